#pragma once

#include "judge/sandbox/run_spec.hpp"

namespace judge {

// Limits the calling process to the spec's files and its own standard streams. It allocates nothing,
// so a vfork child may call it. On failure it returns false and sets errno.
bool restrict_files(const RunSpec& spec, int abi);

}  // namespace judge
