#include "judge/service/own_work/own_headers.hpp"

#include <algorithm>
#include <set>

#include "judge/compile/includes/directives.hpp"
#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/os/folders.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/problem/reading/folder.hpp"

namespace judge {

namespace {

constexpr size_t most_headers = 2000;
constexpr size_t deepest_nesting = 200;  // as in GCC
constexpr Bytes most_bytes = 16 * MiB;

bool holds(const fs::path& folder, const fs::path& file) {
  return file.native().starts_with((folder / "").native());
}

bool is_code(const fs::path& file) {
  static const Strings extensions =
      split_words(".h .hh .hpp .hxx .h++ .inc .inl .ipp .tcc .tpp .c .cc .cpp .cxx");
  return std::ranges::contains(extensions, extension_of(file));
}

// Tests' files often have no extension either.
bool has_directives(const fs::path& file) {
  const std::string start = read_range(open_for_reading(file).get(), 0, 64 * KiB);
  return std::ranges::any_of(find_directives(start).all, [](const Directive& directive) {
    return directive.name == "include" || directive.name == "define" || directive.is_pragma_once();
  });
}

// The compiler has these anyway.
bool is_systems(const fs::path& folder) { return folder == "/usr/include" || folder == "/usr/local/include"; }

class HeaderFinder {
 public:
  HeaderFinder(Intake& intake, const ProblemSpec& problem, std::vector<fs::path> include_folders)
      : intake_(intake), problem_(problem), include_folders_(std::move(include_folders)) {
    std::erase_if(include_folders_, is_systems);
  }

  void run(const std::vector<fs::path>& paths) {
    std::vector<std::pair<fs::path, const NamedFile*>> sources;
    for (const NamedFile& file : intake_.source.files) {
      const fs::path given = fs::absolute(*std::ranges::find(
          paths, file.name, [](const fs::path& path) { return path.filename().native(); }));
      sources.emplace_back(given, &file);
      names_[file_identity(given)] = file.name;
    }
    source_folder_ = fs::weakly_canonical(sources.at(0).first.parent_path());
    for (const auto& [path, file] : sources) follow_includes(path, *file);
  }

 private:
  // A file that is being read, and whether it would be read again, up to the include that is being followed.
  struct Open {
    std::string name;
    bool repeats = true;
  };

  void follow_includes(const fs::path& path, const NamedFile& file) {
    const std::vector<Directive> directives = find_directives(file.bytes).all;
    const bool is_once = std::ranges::any_of(directives, &Directive::is_pragma_once);
    open_.push_back({file.name});
    if (open_.size() > deepest_nesting)
      throw InputError("{}: headers are nested more than {} deep", path.string(), deepest_nesting);
    for (int depth = 0; const Directive& directive : directives) {
      depth += directive.opens_branch() ? 1 : directive.name == "endif" ? -1 : 0;
      open_.back().repeats = !is_once && depth == 0 && directive.name == "include";
      for (const Directive::Reference& reference : directive.references) {
        const std::string spelling = reference.spelling.in(file.bytes);
        if (const auto found = locate(spelling, path.parent_path())) {
          if (const auto name = take(*found))
            intake_.source.preprocessing.includes[{file.name, spelling}] = *name;
        }
      }
    }
    open_.pop_back();
  }

  std::optional<fs::path> locate(const std::string& spelling, const fs::path& beside) {
    const fs::path name = replace_all(spelling.substr(1, spelling.size() - 2), "\\", "/");
    std::vector<fs::path> folders = include_folders_;
    if (spelling[0] == '"') folders.insert(folders.begin(), beside);
    std::error_code missing;
    for (const fs::path& folder : folders) {
      if (fs::is_regular_file(folder / name, missing)) return folder / name;
      if (spelling[0] == '"') intake_.header_paths.push_back(folder / name);
    }
    return std::nullopt;
  }

  // Its name among the source's files.
  std::optional<std::string> take(const fs::path& path) {
    const std::string identity = file_identity(path);
    if (const auto known = names_.find(identity); known != names_.end()) {
      refuse_cycle_to(known->second);
      return known->second;
    }
    const fs::path real = fs::canonical(path);
    if (const auto reason = reason_to_refuse(real)) {
      if (!std::ranges::contains(intake_.ignored, path.native(), &LeftOut::file))
        intake_.ignored.push_back({path, *reason});
      return std::nullopt;
    }
    const NamedFile header{name_for(real), read_file(real, most_bytes)};
    refuse_utf16(header.bytes, real);
    size_ += std::ssize(header.bytes);
    if (size_ > most_bytes || intake_.source.preprocessing.headers.size() == most_headers)
      throw InputError("{} includes more than the limit of {} own headers, or of {}", open_[0].name,
                       most_headers, format_size(most_bytes));
    names_[identity] = header.name;
    intake_.header_paths.push_back(real);
    intake_.source.preprocessing.headers.push_back(header);
    follow_includes(path, header);
    return header.name;
  }

  void refuse_cycle_to(const std::string& name) const {
    const auto first = std::ranges::find(open_, name, &Open::name);
    if (first == open_.end() || !std::all_of(first, open_.end(), std::mem_fn(&Open::repeats))) return;
    Strings cycle;
    std::transform(first, open_.end(), std::back_inserter(cycle), std::mem_fn(&Open::name));
    throw InputError("there is an include cycle: {} includes {}; give one of them #pragma once",
                     join(cycle, " includes "), name);
  }

  // The source may be a stranger's, and the compiler's messages quote what it includes.
  std::optional<std::string> reason_to_refuse(const fs::path& file) const {
    const bool is_library =
        !file.has_extension() && std::ranges::any_of(include_folders_, [&](const fs::path& folder) {
          return holds(folder, file) && !is_clutter(file.lexically_relative(folder));
        });
    if (!is_code(file) && !(is_library && has_directives(file)))
      return "it is neither named like a header or a source, nor a header with no extension in an include "
             "folder";
    std::vector<fs::path> guarded{home_folder(), share_folder(), cache_folder()};
    if (!problem_.ref.location.empty() && !is_plain_folder(problem_.ref))
      guarded.emplace_back(problem_.ref.location);
    for (const fs::path& folder : guarded) {
      const fs::path real = fs::weakly_canonical(folder);
      if (holds(real, file) && !holds(real, source_folder_ / ""))
        return "it belongs to a problem, or to the judge";
    }
    if (test_files_.empty()) {
      for (const TestCase& test : problem_.tests)
        test_files_.insert({file_identity(test.input), file_identity(test.answer)});
    }
    if (test_files_.contains(file_identity(file))) return "it is a test's file";
    return std::nullopt;
  }

  // As the user would know it in a message.
  std::string name_for(const fs::path& file) const {
    fs::path base = source_folder_;
    const auto library =
        std::ranges::find_if(include_folders_, [&](const fs::path& folder) { return holds(folder, file); });
    if (!holds(base, file) && library != include_folders_.end()) base = *library;
    while (!holds(base, file)) base = base.parent_path();
    const std::string plain = replace_all(file.lexically_relative(base).native(), "\"", "_");
    std::string name = plain;
    const auto collides = [&](const auto& taken) {
      return holds(taken.second, name + "/") || holds(name, taken.second);
    };
    for (int number = 2; std::ranges::any_of(names_, collides); ++number)
      name = fmt::format("{}/{}", number, plain);
    return name;
  }

  Intake& intake_;
  const ProblemSpec& problem_;
  std::vector<fs::path> include_folders_;
  fs::path source_folder_;
  std::map<std::string, std::string> names_;  // by the file's identity
  mutable std::set<std::string> test_files_;
  std::vector<Open> open_;
  Bytes size_ = 0;
};

}  // namespace

void add_own_headers(Intake& intake, const ProblemSpec& problem, const std::vector<fs::path>& paths,
                     const std::vector<fs::path>& include_folders) {
  HeaderFinder(intake, problem, include_folders).run(paths);
}

}  // namespace judge
