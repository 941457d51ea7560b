#include "judge/web/routes/uploads.hpp"

#include <algorithm>
#include <climits>

#include "judge/web/http/http.hpp"

namespace judge::web {
namespace {

bool stays_inside(const fs::path& name) {
  const auto is_fit = [](const fs::path& part) {
    return !part.empty() && part != "." && part != ".." && part.native().size() <= NAME_MAX;
  };
  return !name.empty() && name.is_relative() && !name.native().contains('\0') &&
         std::ranges::all_of(name, is_fit);
}

}  // namespace

Uploads::Uploads(const std::vector<NamedFile>& files) {
  for (const auto& [name, bytes] : files) {
    if (!stays_inside(name)) throw InputError("{} cannot be a file's name", quote(name));
    std::error_code clash;
    fs::create_directories((scratch_ / name).parent_path(), clash);
    if (clash || fs::exists(scratch_ / name)) throw InputError("{} is given twice", name);
    write_file(scratch_ / name, bytes);
    const fs::path top = scratch_ / *fs::path(name).begin();
    if (!std::ranges::contains(top_level_, top)) top_level_.push_back(top);
  }
}

Intake read_uploads(const ProblemSpec& problem, const std::vector<NamedFile>& files,
                    const std::string& language) {
  if (files.empty()) throw InputError("there is nothing to judge: paste a source or choose a file");
  const Uploads uploads(files);
  Intake intake =
      uploads.naming_files([&] { return read_submission(problem, uploads.top_level(), language); });
  for (LeftOut& ignored : intake.ignored) ignored.file = uploads.by_name(ignored.file);
  return intake;
}

}  // namespace judge::web
