#pragma once

#include "judge/web/http/http.hpp"

namespace judge::web {

// Imports the problem in a message from the Competitive Companion extension. The sender has no secret,
// so this runs nothing and replaces nothing: a different problem of the same name gets a new id.
// It takes one message at a time.
Reply receive_problem(const std::string& text);

}  // namespace judge::web
