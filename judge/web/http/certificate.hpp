#pragma once

#include <filesystem>

#include "judge/web/http/listener.hpp"

namespace judge::web {

// The one that is kept in the folder. A new one is made, and signs itself, if that is not for the first of
// these addresses and names, or is about to expire.
Certificate own_certificate(const std::filesystem::path& folder, const Strings& names);

std::string fingerprint_of(const Certificate& certificate);  // SHA-256, as browsers show it

}  // namespace judge::web
