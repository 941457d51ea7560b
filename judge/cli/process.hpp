#pragma once

#include "judge/cli/command.hpp"

namespace judge {

// Does a program's whole work, with Ctrl-C handled and any failure reported. Returns the exit status.
int run_process(const std::function<Exit()>& work);

}  // namespace judge
