#pragma once

#include "judge/web/routes/routes.hpp"

namespace judge::web {

// Decodes the path, the query and the form, and answers from the API, or else from the assets.
// The path is the part after the secret: "/api/history".
Reply route(Site& site, const RequestHead& head, std::string body);

}  // namespace judge::web
