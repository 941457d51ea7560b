#pragma once

#include "judge/model/source.hpp"

namespace judge {

// Older versions of GCC brought <cassert> and <cstdint> in with other headers, and packages count on that.
// This includes them in each C++ file that uses them unasked. Lines keep their numbers.
Source with_lost_headers(Source source);

}  // namespace judge
