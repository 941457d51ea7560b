#pragma once

#include <string>
#include <string_view>

namespace judge {

std::string escaped(std::string_view text);  // for an element's contents, not for an attribute

// Nothing if there is no text. The tag may have attributes.
std::string element(std::string_view tag, std::string_view text);

}  // namespace judge
