#pragma once

#include <optional>

#include "judge/model/error.hpp"
#include "judge/model/source.hpp"
#include "judge/os/temporary.hpp"
#include "judge/sandbox/launcher.hpp"

namespace judge {

// A launcher with a working folder of its own.
class Box {
 public:
  explicit Box(bool confined) : launcher(confined) {}

  // The folder, with these files in it and nothing else. They are written again only if a run touched them.
  const fs::path& fresh_folder(const SharedFiles& files = nullptr);
  const fs::path& folder() const { return folder_.path(); }

  // An empty folder apart from that one, for a checker's report.
  const fs::path& fresh_report_folder();
  const fs::path& report_folder() const { return report_folder_->path(); }

  // Runs in the folder as it is.
  RunOutcome run(RunSpec spec, const std::stop_token& stop);
  void start(RunSpec spec);
  RunOutcome wait(const std::stop_token& stop);

  // Says that the judge itself has put files in the folder.
  void mark_used() { used_ = true; }

 private:
  std::string stamp_of_files() const;

  TemporaryFolder folder_;
  std::optional<TemporaryFolder> report_folder_;
  SharedFiles files_;
  std::string stamp_;
  bool used_ = false;

 public:
  Launcher launcher;  // last, so that the run ends before its folder is removed
};

}  // namespace judge
