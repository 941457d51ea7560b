#include "judge/service/intake.hpp"

#include <pwd.h>

#include <algorithm>
#include <climits>
#include <map>

#include "judge/compile/language.hpp"
#include "judge/model/error.hpp"
#include "judge/model/task_type.hpp"
#include "judge/os/archive.hpp"
#include "judge/os/temporary.hpp"
#include "judge/problem/formats/plain/test_file_name.hpp"
#include "judge/problem/reading/folder.hpp"
#include "judge/task/programs.hpp"

namespace judge {
namespace {

NamedFile read_source_file(const fs::path& path, Bytes limit) {
  std::error_code missing;
  const std::string name = path.string();
  if (fs::is_directory(path, missing)) throw InputError("{} is a folder; give the source file itself", name);
  std::string bytes = read_file(path, limit);
  refuse_utf16(bytes, name);
  if (bytes.starts_with("\177ELF") || bytes.starts_with("PK\3\4") ||
      bytes.substr(0, 4 * KiB).contains('\0')) {
    throw InputError("{} is a binary file; give the source code, not a compiled program or an archive", name);
  }
  if (trim(without_bom(bytes)).empty()) throw InputError("{} is empty; has it been saved?", name);
  return {path.filename(), std::move(bytes)};
}

std::string without_notepad_suffix(const fs::path& path) {
  std::string name = lowercase(path.native());
  if (name.ends_with(".out.txt")) name.resize(name.size() - 4);
  // CMS calls the output for the test 007 output_007.txt.
  const fs::path file = name;
  const std::string stem = file.stem();
  if (file.extension() == ".txt" && stem.starts_with("output_"))
    return file.parent_path() / (stem.substr(7) + ".out");
  return name;
}

std::string output_base_name(const fs::path& path) { return without_notepad_suffix(path.filename()); }

bool holds_outputs(const fs::path& path) {
  std::error_code missing;
  return fs::is_directory(path, missing) || is_zip(path) || output_base_name(path).ends_with(".out");
}

class OutputCollector {
 public:
  explicit OutputCollector(const ProblemSpec& problem) : problem_(problem) {
    for (const TestCase& test : problem.tests) {
      if (!test.sample) wanted_.emplace(output_base_name(test.output_name()), &test);
    }
  }

  void add(const fs::path& path) {
    std::error_code missing;
    if (fs::is_directory(path, missing)) return add_folder(path, path);
    if (!is_zip(path)) return add_file(path, path);
    const TemporaryFolder unpacked;
    unzip(path, unpacked.path(), {.total = max_outputs_size});
    add_folder(unpacked.path(), path);
  }

  Intake finish(const fs::path& first_path) {
    if (intake_.source.files.empty() && unreadable_) throw InputError(*unreadable_);
    if (intake_.source.files.empty()) {
      throw InputError("{} holds no output for {}; a file must be named after its test, such as {}",
                       first_path.string(), problem_.ref.id,
                       wanted_.empty() ? "1.out" : wanted_.begin()->second->output_name());
    }
    std::ranges::sort(intake_.source.files, natural_less, &NamedFile::name);
    intake_.source.is_outputs = true;
    return std::move(intake_);
  }

 private:
  void add_folder(const fs::path& folder, const fs::path& shown) {
    for (const fs::path& name : list_files(folder)) {
      // A link could pass off the jury's answer as an output.
      if (fs::is_symlink(folder / name)) {
        intake_.ignored.push_back({shown / name, "it is a link"});
      } else {
        add_file(folder / name, shown / name);
      }
    }
  }

  // Of the tests that share a last name, the one whose folders the path also ends with.
  const TestCase* test_of(const fs::path& path, const fs::path& shown) const {
    const TestCase* found = nullptr;
    Strings names;
    for (auto [each, end] = wanted_.equal_range(output_base_name(path)); each != end; ++each) {
      const TestCase& test = *each->second;
      names.push_back(test.output_name());
      if (is_output_for(test, path) && (found == nullptr || test.file_stem.size() > found->file_stem.size()))
        found = &test;
    }
    if (found == nullptr && !names.empty())
      throw InputError("{} could be for several tests; keep it in its folder, as one of {}", shown.string(),
                       join(names, ", "));
    return found;
  }

  void add_file(const fs::path& path, const fs::path& shown) {
    const TestCase* test = test_of(path, shown);
    if (test == nullptr) {
      open_for_reading(path);
      if (language_of_file(path) != nullptr) {
        intake_.ignored.push_back(
            {shown, "it is a source, and output files came with it; submit it alone to run it"});
      } else if (extension_of(path) != ".in") {
        intake_.ignored.push_back({shown, "it is not named after a test"});
      }
      return;
    }
    const std::string name = test->output_name();
    if (const auto [earlier, is_new] = origins_.emplace(name, shown); !is_new) {
      throw InputError("{} and {} are outputs for the same test; keep one", earlier->second.string(),
                       shown.string());
    }
    std::string bytes = read_file(path, max_outputs_size);
    try {
      refuse_utf16(bytes, shown);
    } catch (const InputError& error) {
      unreadable_ = error;
      return intake_.ignored.push_back({shown, replace_all(error.what(), shown.native(), "it")});
    }
    total_size_ += std::ssize(bytes);
    if (total_size_ > max_outputs_size)
      throw InputError("the outputs are larger than the limit of {}", format_size(max_outputs_size));
    intake_.source.files.push_back({name, std::move(bytes)});
  }

  const ProblemSpec& problem_;
  std::multimap<std::string, const TestCase*> wanted_;
  std::map<std::string, fs::path> origins_;
  std::optional<InputError> unreadable_;
  Bytes total_size_ = 0;
  Intake intake_;
};

Intake read_program_files(const ProblemSpec& problem, std::vector<fs::path> paths,
                          const std::string& language) {
  Intake intake;
  const auto is_test_data = [](const fs::path& path) { return TestFileName(path.filename()).is_certain; };
  if (!std::ranges::all_of(paths, is_test_data)) {
    for (const fs::path& path : paths) {
      if (is_test_data(path))
        intake.ignored.push_back({path, "it is test data, and this problem takes a program"});
    }
    std::erase_if(paths, is_test_data);
  }
  intake.source = read_source(paths, language, problem.other_limits.source);
  with_included_files(problem, intake.source,
                      intake.source.language);  // refuses a language that is not allowed
  return intake;
}

}  // namespace

bool is_output_for(const TestCase& test, const fs::path& file) {
  return without_notepad_suffix(fs::absolute(file).lexically_normal())
      .ends_with("/" + lowercase(test.output_name()));
}

void check_user_name(const std::string& user) {
  if (user.size() > NAME_MAX) throw InputError("a user's name may have up to {} bytes", NAME_MAX);
}

Source read_source(const std::vector<fs::path>& paths, const std::string& language, Bytes limit) {
  Source source{{}, language};
  for (const fs::path& path : paths) {
    NamedFile file = read_source_file(path, limit);
    if (std::ranges::contains(source.files, file.name, &NamedFile::name))
      throw InputError("{} is given twice", file.name);
    source.files.push_back(std::move(file));
  }
  const Language* known = language.empty() ? nullptr : &language_by_id(language);
  for (const NamedFile& file : source.files) {
    const Language* own = language.empty() ? language_of_file(lowercase(file.name)) : nullptr;
    if (own != nullptr && known != nullptr && own != known) {
      throw InputError("{} is {}, but another file is {}; submit one solution at a time", file.name,
                       own->name, known->name);
    }
    if (own != nullptr) known = own;
  }
  if (known == nullptr) {
    throw InputError("{}: its extension names no known language; rename it, or pass --language",
                     paths.at(0).string());
  }
  source.language = known->id;
  return source;
}

Intake read_submission(const ProblemSpec& problem, const std::vector<fs::path>& paths,
                       const std::string& language) {
  const auto is_source = [](const fs::path& path) { return language_of_file(path) != nullptr; };
  const bool is_program = std::ranges::none_of(paths, holds_outputs) &&
                          (!language.empty() || std::ranges::any_of(paths, is_source));
  if (!problem.task->takes_outputs || is_program) return read_program_files(problem, paths, language);
  OutputCollector outputs(problem);
  for (const fs::path& path : paths) outputs.add(path);
  return outputs.finish(paths[0]);
}

std::string login_name() {
  const passwd* account = getpwuid(getuid());
  return account != nullptr ? account->pw_name : std::to_string(getuid());
}

}  // namespace judge
