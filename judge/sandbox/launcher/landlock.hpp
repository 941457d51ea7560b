#pragma once

#include "judge/sandbox/run_spec.hpp"

namespace judge {

// Keeps the system's own paths open from run to run: looking them up costs a tenth of a tiny test.
void hold_system_paths(const RunSpec& spec);

// Limits the calling process to the spec's files and its own standard streams. It allocates nothing,
// so a vfork child may call it. On failure it returns false and sets errno.
bool restrict_files(const RunSpec& spec, int abi);

}  // namespace judge
