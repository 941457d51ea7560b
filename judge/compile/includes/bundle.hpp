#pragma once

#include "judge/model/source.hpp"

namespace judge {

// The source's first file, with its defines and its own headers written into it. Throws InputError if a
// header is missing, or includes itself without end.
std::string bundle(const Source& source);

}  // namespace judge
