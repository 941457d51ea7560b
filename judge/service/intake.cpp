#include "judge/service/intake.hpp"

#include <pwd.h>

#include <algorithm>
#include <map>

#include "judge/compile/language.hpp"
#include "judge/engine/judge.hpp"
#include "judge/os/archive.hpp"
#include "judge/problem/programs.hpp"

namespace judge {
namespace {

NamedFile read_source_file(const fs::path& path, Bytes limit) {
  std::error_code missing;
  const std::string name = path.string();
  if (fs::is_directory(path, missing)) throw InputError("{} is a folder; give the source file itself", name);
  std::string bytes = read_file(path, limit);
  refuse_utf16(bytes, name);
  if (bytes.starts_with("\177ELF") || bytes.starts_with("PK\3\4") ||
      bytes.substr(0, 4 * KiB).find('\0') != std::string::npos) {
    throw InputError("{} is a binary file; give the source code, not a compiled program or an archive", name);
  }
  if (trim(without_bom(bytes)).empty()) throw InputError("{} is empty; has it been saved?", name);
  return {path.filename(), std::move(bytes)};
}

class OutputCollector {
 public:
  explicit OutputCollector(const Problem& problem) : problem_(problem) {
    for (const TestCase& test : problem.tests) {
      if (!test.sample) wanted_[lowercase(output_name(test))] = output_name(test);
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
                       wanted_.empty() ? "1.out" : wanted_.begin()->second);
    }
    std::ranges::sort(intake_.source.files, natural_less, &NamedFile::name);
    intake_.source.language = outputs_language;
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

  void add_file(const fs::path& path, const fs::path& shown) {
    std::string name = lowercase(path.filename().native());
    if (name.ends_with(".out.txt")) name.resize(name.size() - 4);  // as Notepad saves it
    if (!wanted_.contains(name)) {
      open_for_reading(path);
      if (!name.ends_with(".in")) intake_.ignored.push_back({shown, "it is not named after a test"});
      return;
    }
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
    intake_.source.files.push_back({wanted_.at(name), std::move(bytes)});
  }

  const Problem& problem_;
  std::map<std::string, std::string> wanted_;
  std::map<std::string, fs::path> origins_;
  std::optional<InputError> unreadable_;
  Bytes total_size_ = 0;
  Intake intake_;
};

}  // namespace

Source read_source(const std::vector<fs::path>& paths, const std::string& language, Bytes limit) {
  Source source{{}, language};
  for (const fs::path& path : paths) {
    NamedFile file = read_source_file(path, limit);
    if (std::ranges::count(source.files, file.name, &NamedFile::name) > 0)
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

Intake read_submission(const Problem& problem, const std::vector<fs::path>& paths,
                       const std::string& language) {
  std::error_code missing;
  const bool is_program =
      !language.empty() || (language_of_file(paths.at(0)) != nullptr && !fs::is_directory(paths[0], missing));
  if (problem.kind != ProblemKind::output_only || is_program) {
    Source source = read_source(paths, language, problem.limits.source);
    with_included_files(problem, source,
                        source.language);  // refuses a language that the problem does not allow
    return {std::move(source), {}};
  }
  OutputCollector outputs(problem);
  for (const fs::path& path : paths) outputs.add(path);
  return outputs.finish(paths[0]);
}

std::string login_name() {
  const passwd* account = getpwuid(getuid());
  return account != nullptr ? account->pw_name : std::to_string(getuid());
}

}  // namespace judge
