#pragma once

#include <string>

namespace judge {

// One sentence, in which "this" is the user's line. A message that is not known comes back as it is.
std::string describe_compile_error(std::string_view message, bool in_library);

}  // namespace judge
