#pragma once

#include "judge/cli/command.hpp"

namespace judge {

Parameter port_option(std::string& port);

// Turns this process into the server. The arguments after the port are those that main.cpp reads.
[[noreturn]] void start_server(const std::string& port, const Strings& arguments);

}  // namespace judge
