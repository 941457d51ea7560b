#include "judge/web/routes/uploads.hpp"

#include <climits>

#include "judge/model/error.hpp"
#include "judge/os/temporary.hpp"
#include "judge/web/http/http.hpp"

namespace judge::web {
namespace {

fs::path save(const NamedFile& file, const TemporaryFolder& scratch) {
  const std::string& name = file.name;
  if (name.empty() || name == "." || name == ".." || name.size() > NAME_MAX ||
      name.find('/') != std::string::npos || name.find('\0') != std::string::npos) {
    throw InputError("{} cannot be a file's name", quote(name));
  }
  if (fs::exists(scratch / name)) throw InputError("{} is given twice", name);
  write_file(scratch / name, file.bytes);
  return scratch / name;
}

}  // namespace

Intake read_uploads(const ProblemSpec& problem, const std::vector<NamedFile>& files,
                    const std::string& language) {
  if (files.empty()) throw InputError("there is nothing to judge: paste a source or choose a file");
  const TemporaryFolder scratch;
  // The user knows the files by their names, not by the place where they were saved.
  const auto by_name = [&](std::string_view text) { return replace_all(text, (scratch / "").native(), ""); };
  std::vector<fs::path> paths;
  paths.reserve(files.size());
  for (const NamedFile& file : files) paths.push_back(save(file, scratch));
  try {
    Intake intake = read_submission(problem, paths, language);
    for (LeftOut& ignored : intake.ignored) ignored.file = by_name(ignored.file);
    return intake;
  } catch (const InputError& error) {
    throw InputError("{}", by_name(error.what()));
  }
}

}  // namespace judge::web
