#pragma once

#include "judge/os/files.hpp"

// Text files as Windows saves them. Each function takes constant memory, and refuses UTF-16 under the
// name that it is given.
namespace judge {

enum class TextForm {
  clean,
  windows,  // with a byte-order mark, or CRLF anywhere
  binary,
};

TextForm form_of(const fs::path& file, const std::string& name, Bytes limit = INT64_MAX);

// Hands over the text without its byte-order mark, and with LF for each CRLF.
void read_clean_text(const fs::path& file, const std::function<void(std::string_view)>& take);

}  // namespace judge
