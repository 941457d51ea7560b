#pragma once

#include "judge/model/package.hpp"
#include "judge/problem/reading/folder.hpp"

namespace judge {

// Finds a package's programs where each is one source file, among others that it may include or import.
// All paths are from the package's root.
class SourceTree {
 public:
  explicit SourceTree(const Folder& tree) : tree_(tree) {}

  // Where else a header is looked for, as with -I.
  std::vector<fs::path> include_folders;
  std::map<fs::path, std::string> written_headers;  // that the package's own tool would write

  // It is named by its path. Throws InputError if there is no such file.
  PackageProgram program(const fs::path& file);
  // The path may lack its extension. A script or a compiled program serves if there is no source.
  std::optional<PackageProgram> find(const fs::path& file);
  std::optional<PackageProgram> find_first(const Strings& files);

  // The files directly in a folder that are in a known language, in natural order.
  std::vector<fs::path> sources_in(const fs::path& folder) const;

  // Gives the problem a grader for each language in which the folder has a source of this stem.
  void add_graders(const fs::path& folder, const std::string& stem, const std::string& solution_name,
                   Package& package);

  // Lets a generator read those files below `folder` that its arguments name.
  void offer_files(const fs::path& folder, const Strings& command, PackageProgram& generator) const;

 private:
  const Strings& includes_in(const fs::path& file);
  void add_headers(const fs::path& file, const std::string& name, const fs::path& home,
                   PackageProgram& program);
  void add_modules(const fs::path& file, PackageProgram& program) const;

  const Folder& tree_;
  std::map<fs::path, Strings> includes_;  // as they are written, with their quotes
};

// Adds one that must earn full marks, and makes it the reference unless there is a quicker kind.
void add_model_solution(const PackageProgram& program, Package& package);
// Adds one that `verify` only runs.
void add_unlabelled_solution(const PackageProgram& program, Package& package);

// The languages in which solutions can be written: those that have a grader.
Strings languages_with_graders(const Package& package);

}  // namespace judge
