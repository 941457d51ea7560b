// SPDX-License-Identifier: MIT
// GCC loads only plugins whose licence is compatible with the GPL, so this file is under MIT.
//
// A precompiled header keeps its templates' pending instantiations, and every compile that uses it does them
// again. At `#pragma judge instantiate`, this has GCC do them as it would at the end of a source.

// clang-format off
#include "judge/compile/gcc/plugin/same_gcc.hpp"
#include <tree.h>
#include <cp/cp-tree.h>
#include <c-family/c-pragma.h>
// clang-format on

int plugin_is_GPL_compatible;

namespace {

void instantiate(cpp_reader* /*reader*/) {
  const int before = at_eof;
  at_eof = 1;
  instantiate_pending_templates(0);
  at_eof = before;
}

void register_pragma(void* /*event*/, void* /*own*/) {
  c_register_pragma("judge", "instantiate", instantiate);
}

}  // namespace

int plugin_init(plugin_name_args* plugin, plugin_gcc_version* version) {
  if (!is_same_gcc(*version)) return 1;
  register_callback(plugin->base_name, PLUGIN_PRAGMAS, register_pragma, nullptr);
  return 0;
}
