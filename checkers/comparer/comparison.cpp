#include "checkers/comparer/comparison.hpp"

#include <cmath>
#include <map>
#include <stdexcept>

#include "judge/model/tokens.hpp"

namespace judge {

Comparison Comparison::from_flags(const std::vector<std::string>& flags) {
  static const std::map<std::string, Spacing> own_spacings{{"line_breaks", Spacing::line_breaks},
                                                           {"line_tokens", Spacing::line_tokens},
                                                           {"lines", Spacing::line_ends},
                                                           {"last_line_end", Spacing::last_line_end},
                                                           {"exact", Spacing::exact}};
  Comparison comparison;
  for (size_t i = 0; i < flags.size(); ++i) {
    const std::string& flag = flags[i];
    const auto tolerance = [&] {
      const std::optional<double> value = i + 1 < flags.size() ? parse_number(flags[i + 1]) : std::nullopt;
      if (!value || *value < 0)
        throw std::invalid_argument("the comparer's flag " + flag + " needs a number that is not negative");
      return value;
    };
    if (flag == "case_sensitive" || flag == "ignore_case") {
      comparison.case_sensitive = flag == "case_sensitive";
    } else if (flag == "space_change_sensitive") {
      comparison.spacing = Spacing::exact;
    } else if (own_spacings.contains(flag)) {
      comparison.spacing = own_spacings.at(flag);
      comparison.case_sensitive = true;
    } else if (flag == "float_tolerance" || flag == "float_absolute_tolerance" ||
               flag == "float_relative_tolerance") {
      if (flag != "float_relative_tolerance") comparison.absolute_tolerance = tolerance();
      if (flag != "float_absolute_tolerance") comparison.relative_tolerance = tolerance();
      ++i;
    } else {
      throw std::invalid_argument('"' + flag + "\" is not a flag of the built-in comparer");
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
