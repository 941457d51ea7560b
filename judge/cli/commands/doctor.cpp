#include <algorithm>

#include "judge/cli/shared_options.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/terminal/list_views.hpp"
#include "judge/service/doctor.hpp"

namespace judge {
namespace {

struct Options {
  bool json = false;
};

Exit run(const Options& options) {
  const std::vector<Finding> findings = examine_machine();
  Page page;
  write_findings(page, findings);
  print_raw(options.json ? json_text(findings) : page.text());
  return std::ranges::contains(findings, Finding::State::broken, &Finding::state) ? Exit::judge_failed
                                                                                  : Exit::success;
}

}  // namespace

Command doctor_command() {
  static Options options;
  return {"doctor",
          "Say what this machine supports, and how to mend what is missing",
          "judge doctor",
          {json_flag(options.json)},
          [] { return run(options); }};
}

}  // namespace judge
