#pragma once

#include "judge/model/text.hpp"

namespace judge {

// The cases of an input, each written as a whole input of one case. The samples are other inputs of the same
// problem, and may be few or none. Empty unless the input surely consists of cases: rows of one line each
// could as well be the items of one case. It takes time linear in the size of the texts.
Strings split_cases(std::string_view input, std::vector<std::string_view> samples);

}  // namespace judge
