#pragma once

#include <string>

namespace judge::web {

// Asks the desktop to show the URL, and does not wait. Without a desktop it does nothing.
void open_in_browser(std::string url);

}  // namespace judge::web
