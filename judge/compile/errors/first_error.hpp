#pragma once

#include "judge/model/diagnosis.hpp"
#include "judge/model/source.hpp"

namespace judge {

// The first error that a compiler's log places in the user's own code, in one plain sentence.
std::optional<Diagnosis> first_compile_error(std::string_view log, const Source& source);

}  // namespace judge
