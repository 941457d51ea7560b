#pragma once

#include <filesystem>

#include "judge/web/http/http.hpp"

// Files that a request names. Neither ".." nor a link leads out of their folder.
namespace judge::web {

Reply asset(const std::string& name);
Reply image(const std::filesystem::path& folder, const std::string& name);

}  // namespace judge::web
