#pragma once

#include "judge/web/http/http.hpp"

namespace judge::web {

std::optional<std::string> from_base64(std::string_view text);

// Reads an object as the Contest API posts it. Its plain values become fields, null an empty one, and the
// `data` of its `files` files called files.zip.
void read_json_form(const std::string& body, Form& form);

}  // namespace judge::web
