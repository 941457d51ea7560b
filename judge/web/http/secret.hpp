#pragma once

#include <string>

namespace judge::web {

std::string random_token();  // 128 bits, in hex

// The one in JUDGE_HOME, so that bookmarks and open pages outlive a restart. It is replaced if another user
// could have read it.
std::string lasting_secret(bool renew);

}  // namespace judge::web
