#pragma once

#include "judge/model/package.hpp"

namespace judge::web {

struct CompanionMessage {
  Package package;  // a plain folder of tests, with an id made from its title
  std::string url;  // may be empty
};

// Reads the JSON that Competitive Companion sends, and writes the problem's files to the folder.
CompanionMessage read_companion_message(const std::string& text, const fs::path& folder);

}  // namespace judge::web
