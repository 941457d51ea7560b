#include "judge/report/html.hpp"

#include <fmt/core.h>

#include "judge/model/text.hpp"

namespace judge {

std::string escaped(std::string_view text) {
  return replace_all(replace_all(printable(replace_all(text, "\r\n", "\n")), "&", "&amp;"), "<", "&lt;");
}

std::string element(std::string_view tag, std::string_view text) {
  return text.empty() ? "" : fmt::format("<{}>{}</{}>\n", tag, escaped(text), tag.substr(0, tag.find(' ')));
}

}  // namespace judge
