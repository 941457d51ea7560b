#include "judge/problem/reading/glob.hpp"

#include <climits>

#include <fnmatch.h>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace judge {

namespace {

constexpr int most_choices = 10'000;  // each pair of braces multiplies them

bool matches(const std::string& pattern, const std::string& path, int& choices) {
  const size_t close = pattern.find('}');
  const size_t open = close == std::string::npos ? close : pattern.rfind('{', close);
  if (open == std::string::npos) {
    return fnmatch(pattern.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0;
  }
  for (size_t start = open + 1; start <= close;) {
    if (++choices > most_choices || pattern.size() > PATH_MAX)
      throw InputError("submissions.yaml: the pattern {} has too many choices", shorten(pattern, 60));
    const size_t end = pattern.find_first_of(",}", start);
    const std::string choice = std::string(trim(pattern.substr(start, end - start)));
    if (matches(pattern.substr(0, open) + choice + pattern.substr(close + 1), path, choices)) return true;
    start = end + 1;
  }
  return false;
}

}  // namespace

bool glob_matches(const std::string& pattern, const std::string& path) {
  int choices = 0;
  return matches(pattern, path, choices);
}

}  // namespace judge
