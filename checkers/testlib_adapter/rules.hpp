#pragma once

#include <cmath>
#include <cstdlib>
#include <functional>
#include <optional>
#include <sstream>
#include <string>

// What a testlib checker's or interactor's report means. The judge uses this, and so does the adapter that
// goes into exported packages, so it needs only standard C++17.
namespace testlib {

// In the words of testlib's own XML report.
struct Report {
  std::string outcome;
  std::string amount;
  std::string message;
};

// What a test can earn, and how the checker counts it.
struct Worth {
  std::optional<double> points;  // unbounded if absent
  bool in_percent = false;
  bool pass_fail = false;  // the problem has no points at all
};

struct Ruling {
  enum class Kind { accepted, partial, rejected, failed };

  Kind kind = Kind::accepted;
  std::string message;
  std::optional<double> points = {};  // absent means all that the test is worth
  std::optional<double> share = {};   // of a test that has no points, but may cap those of others
};

inline Report report_from_exit(int status, const std::string& errors) {
  // The verdict is the last thing that testlib writes, and _pc(0) exits like an accepted output.
  const auto amount_after = [&](const std::string& words) {
    const size_t at = ("\n" + errors).rfind("\n" + words);
    std::string amount;
    if (at != std::string::npos) std::istringstream(errors.substr(at + words.size())) >> amount;
    return amount.substr(0, amount.find(')'));
  };
  if (const std::string percent = amount_after("partially correct ("); !percent.empty())
    return {"partially-correct", percent, errors};
  if (status == 0) return {"accepted", "", errors};
  if (status == 7) return {"points", amount_after("points "), errors};
  // Python and Java also exit with 1 when they crash.
  const bool crashed = errors.find("Traceback (most recent call last):") != std::string::npos ||
                       errors.find("Exception in thread") != std::string::npos;
  if (!crashed && (status == 1 || status == 2 || status == 4 || status == 8))
    return {"wrong-answer", "", errors};
  return {"fail", "", "exit status " + std::to_string(status) + ": " + errors};
}

inline std::optional<double> amount_of(const Report& report) {
  char* end = nullptr;
  const double amount = std::strtod(report.amount.c_str(), &end);
  return report.amount.empty() || *end != '\0' || !std::isfinite(amount) ? std::nullopt
                                                                         : std::optional(amount);
}

// What an interactor made of the jury's solution, from its points or from nothing if it simply accepted.
inline Report report_of(const std::string& points) {
  return {points.empty() ? "accepted" : "points", points, ""};
}

// Where the package does not say what a test is worth, the standard is what the jury's own answer earns.
// `check_jury` is called only then.
inline Ruling rule(const Report& report, const Worth& worth, const std::function<Report()>& check_jury = {}) {
  using Kind = Ruling::Kind;
  const auto& [outcome, amount, message] = report;
  if (outcome == "accepted") return {Kind::accepted, message};
  if (outcome == "wrong-answer" || outcome == "presentation-error" || outcome == "unexpected-eof")
    return {Kind::rejected, message};
  if (outcome != "points" && outcome != "partially-correct") return {Kind::failed, "failed: " + message};
  const std::optional<double> number = amount_of(report);
  if (!number) return {Kind::failed, "gave \"" + amount + "\" points, which is not a number"};

  const bool is_percentage = worth.in_percent || outcome == "partially-correct";
  if (is_percentage && worth.points == 0) {
    if (*number >= 100) return {Kind::accepted, message};
    return {worth.pass_fail || *number <= 0 ? Kind::rejected : Kind::partial, message, {}, *number / 100};
  }
  if (is_percentage || worth.points > 0) {
    if (*number == 0) return {Kind::rejected, message};
    return {Kind::accepted, message, is_percentage ? *number / 100 * worth.points.value_or(100) : *number};
  }

  // A jury's answer that is simply accepted beats any number of points.
  const Report jury = check_jury ? check_jury() : Report{};
  const std::optional<double> standard = jury.outcome == "accepted" ? HUGE_VAL : amount_of(jury);
  if (*number == 0 && standard != 0) return {Kind::rejected, message};
  if (!standard || *number >= *standard * (1 - 1e-9)) return {Kind::accepted, message, number};
  std::ostringstream told;
  told << *number << " points, and the jury's answer ";
  jury.outcome == "accepted" ? told << "is accepted outright" : told << "earns " << *standard;
  told << (message.empty() ? "" : ": ") << message;
  const Kind kind = worth.pass_fail ? Kind::rejected : worth.points ? Kind::accepted : Kind::partial;
  return {kind, told.str(), number};
}

// An interactor may give points, and so may the checker after it. The lower count.
inline std::optional<double> lower_of(std::optional<double> one, std::optional<double> other) {
  return one && (!other || *one < *other) ? one : other;
}

}  // namespace testlib
