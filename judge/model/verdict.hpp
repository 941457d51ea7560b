#pragma once

#include <optional>
#include <string_view>

namespace judge {

enum class Verdict { AC, PA, WA, TLE, MLE, OLE, RE, CE, JE };

std::string_view code(Verdict verdict);   // "WA"
std::string_view title(Verdict verdict);  // "Wrong answer"
std::optional<Verdict> parse_verdict(std::string_view text);

// The checker took the output, whether or not it earned every point.
constexpr bool passed(Verdict verdict) { return verdict == Verdict::AC || verdict == Verdict::PA; }

}  // namespace judge
