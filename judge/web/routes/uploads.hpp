#pragma once

#include "judge/model/error.hpp"
#include "judge/os/temporary.hpp"
#include "judge/service/intake.hpp"

namespace judge::web {

// Files from a form, saved under their own names, with their folders, for as long as this exists.
class Uploads {
 public:
  explicit Uploads(const std::vector<NamedFile>& files);

  const fs::path& folder() const { return scratch_.path(); }
  const std::vector<fs::path>& top_level() const { return top_level_; }

  // The user knows the files by their names, not by the place where they were saved.
  std::string by_name(std::string_view text) const { return replace_all(text, (scratch_ / "").native(), ""); }
  auto naming_files(const auto& read) const {
    try {
      return read();
    } catch (const InputError& error) {
      throw InputError("{}", by_name(error.what()));
    }
  }

 private:
  TemporaryFolder scratch_;
  std::vector<fs::path> top_level_;
};

// Reads uploaded files just as `judge submit` reads those on its command line.
Intake read_uploads(const ProblemSpec& problem, const std::vector<NamedFile>& files,
                    const std::string& language);

}  // namespace judge::web
