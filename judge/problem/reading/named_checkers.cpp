#include "judge/problem/reading/named_checkers.hpp"

#include "judge/model/error.hpp"
#include "judge/os/folders.hpp"
#include "judge/problem/reading/folder.hpp"

namespace judge {

PackageProgram python_checker() {
  return {.name = "the checker",
          .files = scan_top(share_folder() / "python_checker").files,
          .protocol = Protocol::cms,
          .entry = "run_checker.py",
          .arguments = {"{input}", "{answer}", "{output}", "{source}"}};
}

Strings use_testlib_checker(const std::string& name, const std::string& place, Package& package) {
  static const std::map<std::string, std::string> flags{{"ncmp", "case_sensitive"},
                                                        {"wcmp", "case_sensitive"},
                                                        {"icmp", "case_sensitive"},
                                                        {"hcmp", "case_sensitive"},
                                                        {"caseicmp", "case_sensitive"},
                                                        {"casencmp", "case_sensitive"},
                                                        {"casewcmp", "case_sensitive"},
                                                        {"yesno", "ignore_case"},
                                                        {"nyesno", "ignore_case"},
                                                        {"lcmp", "line_tokens"},
                                                        {"fcmp", "last_line_end"},
                                                        {"bcmp", "exact"},
                                                        {"rcmp4", "float_tolerance 1e-4"},
                                                        {"rcmp6", "float_tolerance 1e-6"},
                                                        {"rcmp9", "float_tolerance 1e-9"},
                                                        {"dcmp", "float_tolerance 1e-6"},
                                                        {"acmp", "float_absolute_tolerance 1.5e-6"},
                                                        {"rcmp", "float_absolute_tolerance 1.5e-6"},
                                                        {"rncmp", "float_absolute_tolerance 1.5e-5"}};
  if (flags.contains(name)) return split_words(flags.at(name));
  if (name != "uncmp")
    throw InputError("{}: the standard checker {} is not supported; put its source in the package", place,
                     name);
  package.checker = python_checker();
  package.comparer_flags = {"case_sensitive"};
  return {"unordered", "{}"};
}

}  // namespace judge
