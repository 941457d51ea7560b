#pragma once

#include <string>
#include <string_view>

namespace judge {

// For comparing names in any script: in lower case and without accents, however those were encoded.
std::string folded(std::string_view text);

}  // namespace judge
