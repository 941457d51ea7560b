#include "checkers/protocols/reports.hpp"

// UOJ and Hydro go by the words that testlib writes, whatever the exit status. Points are a share of the
// test's, or a percentage if they are above 1.
namespace judge {
namespace {

Check read(const Report& report) {
  const std::string errors(trim(report.run.errors));
  const Strings words = split_words(errors.substr(0, 200));
  if (words.empty() || words[0] == "FAIL" || words[0] == "Traceback") return failed_with_status(report);
  const auto ruling = [&](double share, std::string_view opening) {
    return with_share(share, std::string(trim(std::string_view(errors).substr(opening.size()))), report);
  };
  if (words[0] == "ok") return ruling(1, "ok");
  const bool is_partial = errors.starts_with("partially correct (");
  if (!is_partial && words[0] != "points")
    return ruling(0, errors.starts_with("wrong answer") ? "wrong answer" : "");
  const std::string amount = words.size() == 1 ? ""
                             : is_partial      ? words[2].substr(1, words[2].find(')') - 1)
                                               : words[1];
  const std::optional<double> points = parse_number(amount);
  if (!points) return {Verdict::JE, fmt::format("gave \"{}\" points, which is not a number", amount)};
  return ruling(*points > 1 ? *points / 100 : *points, "");
}

const Strings arguments{"{input}", "{output}", "{answer}"};

}  // namespace

const Convention uoj_convention{arguments, arguments, read};

}  // namespace judge
