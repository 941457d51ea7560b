// SPDX-License-Identifier: MIT
#pragma once

// clang-format off
#include <gcc-plugin.h>
#include <plugin-version.h>
// clang-format on

// GCC's own check also compares the arguments of configure, whose paths differ once GCC has been moved.
static bool is_same_gcc(plugin_gcc_version running) {
  running.configuration_arguments = gcc_version.configuration_arguments;
  return plugin_default_version_check(&running, &gcc_version);
}
