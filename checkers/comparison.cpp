#include "checkers/comparison.hpp"

#include <cmath>

#include "judge/model/error.hpp"

namespace judge {

Comparison Comparison::from_flags(const Strings& flags) {
  Comparison comparison;
  for (size_t i = 0; i < flags.size(); ++i) {
    const std::string& flag = flags[i];
    const auto tolerance = [&] {
      const std::optional<double> value = i + 1 < flags.size() ? parse_number(flags[i + 1]) : std::nullopt;
      if (!value || *value < 0)
        throw InputError("the comparer's flag {} needs a number that is not negative", flag);

      return value;
    };
    if (flag == "case_sensitive" || flag == "ignore_case") {
      comparison.case_sensitive = flag == "case_sensitive";
    } else if (flag == "space_change_sensitive") {
      comparison.spacing = Spacing::exact;
    } else if (flag == "exact" || flag == "lines") {
      comparison.spacing = flag == "exact" ? Spacing::exact : Spacing::line_ends;
      comparison.case_sensitive = true;
    } else if (flag == "float_tolerance" || flag == "float_absolute_tolerance" ||
               flag == "float_relative_tolerance") {
      if (flag != "float_relative_tolerance") comparison.absolute_tolerance = tolerance();
      if (flag != "float_absolute_tolerance") comparison.relative_tolerance = tolerance();
      ++i;
    } else {
      throw InputError("\"{}\" is not a flag of the built-in comparer", flag);
    }
  }
  return comparison;
}

bool Comparison::is_close(std::string_view actual, std::string_view expected) const {
  const std::optional<double> value = parse_number(actual);
  const std::optional<double> right = parse_number(expected);
  if (!value || !right) return false;
  const double error = std::abs(*value - *right);
  return (absolute_tolerance && error <= *absolute_tolerance) ||
         (relative_tolerance && error <= *relative_tolerance * std::abs(*right));
}

}  // namespace judge
