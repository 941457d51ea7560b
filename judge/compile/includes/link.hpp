#pragma once

#include "judge/model/source.hpp"

namespace judge {

// Rewrites each include of an own header as the path to it among the source's files. No compiler then needs
// an include folder, or anything on the user's disk.
Source with_includes_linked(Source source);

}  // namespace judge
