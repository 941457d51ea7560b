#include "judge/problem/glob.hpp"

#include <fnmatch.h>

#include "judge/model/text.hpp"

namespace judge {

bool glob_matches(const std::string& pattern, const std::string& path) {
  const size_t close = pattern.find('}');
  const size_t open = close == std::string::npos ? close : pattern.rfind('{', close);
  if (open == std::string::npos) {
    return fnmatch(pattern.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0;
  }
  for (size_t start = open + 1; start <= close;) {
    const size_t end = pattern.find_first_of(",}", start);
    const std::string choice = std::string(trim(pattern.substr(start, end - start)));
    if (glob_matches(pattern.substr(0, open) + choice + pattern.substr(close + 1), path)) return true;
    start = end + 1;
  }
  return false;
}

}  // namespace judge
