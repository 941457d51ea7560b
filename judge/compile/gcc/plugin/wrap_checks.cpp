// SPDX-License-Identifier: MIT
// GCC loads only plugins whose licence is compatible with the GPL, so this file is under MIT.
//
// Narrowing and unsigned wrap-around are legal, so no sanitizer of GCC's reports them. This puts a call to
// wrap_reports.cpp before each that the user's own code may do.

// clang-format off
#include "judge/compile/gcc/plugin/same_gcc.hpp"
#include <tree.h>
#include <context.h>
#include <function.h>
#include <basic-block.h>
#include <gimple.h>
#include <gimple-iterator.h>
#include <gimple-fold.h>
#include <tree-pass.h>
// clang-format on

int plugin_is_GPL_compatible;

namespace {

// The library wraps on purpose, except where it adds up in a type of the user's choosing.
bool is_users(location_t location) {
  const expanded_location place = expand_location(location);
  return place.file != nullptr &&
         (!in_system_header_at(location) || strstr(place.file, "stl_numeric.h") != nullptr);
}

// A conversion that nobody wrote has no place of its own.
location_t location_of(gimple_stmt_iterator at) {
  while (!gsi_one_before_end_p(at) && !gimple_has_location(gsi_stmt(at))) gsi_next(&at);
  return gimple_location(gsi_stmt(at));
}

bool is_integer(tree type) {
  return TREE_CODE(type) == INTEGER_TYPE && type != sizetype && TYPE_PRECISION(type) <= 128;
}

// As wrap_reports.cpp takes it, or 0 if the statement cannot wrap.
char operation_of(gimple* statement, location_t location) {
  if (!is_gimple_assign(statement) || !is_users(location)) return 0;
  tree type = TREE_TYPE(gimple_assign_lhs(statement));
  tree from = TREE_TYPE(gimple_assign_rhs1(statement));
  if (!is_integer(type) || !is_integer(from) || (TYPE_PRECISION(type) != 32 && TYPE_PRECISION(type) != 64))
    return 0;
  const tree_code code = gimple_assign_rhs_code(statement);
  if (CONVERT_EXPR_CODE_P(code)) {
    const bool loses_range =
        TYPE_PRECISION(from) > TYPE_PRECISION(type) ||
        (TYPE_PRECISION(from) == TYPE_PRECISION(type) && TYPE_UNSIGNED(from) != TYPE_UNSIGNED(type));
    if (!loses_range) return 0;
    return TYPE_UNSIGNED(type) ? 'u' : 's';
  }
  if (!TYPE_UNSIGNED(type)) return 0;
  if (code == MINUS_EXPR) return '-';
  if (code == MULT_EXPR) return '*';
  // GCC writes x - 1 as x + 0xFFFFFFFF.
  tree other = code == PLUS_EXPR ? gimple_assign_rhs2(statement) : nullptr;
  return other != nullptr && (TREE_CODE(other) != INTEGER_CST || tree_int_cst_sign_bit(other) == 0) ? '+' : 0;
}

const pass_data description{GIMPLE_PASS, "wrap_checks", OPTGROUP_NONE, TV_NONE, PROP_cfg, 0, 0, 0, 0};

struct WrapChecks : gimple_opt_pass {
  WrapChecks() : gimple_opt_pass(description, g) {}

  unsigned execute(function* body) override {
    tree wide = int_n_trees[0].signed_type;
    tree type =
        build_function_type_list(void_type_node, integer_type_node, integer_type_node, wide, wide, nullptr);
    tree check = build_fn_decl("judge_check_wrap", type);
    basic_block block = nullptr;
    FOR_EACH_BB_FN(block, body) {
      for (gimple_stmt_iterator at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at)) {
        gimple* statement = gsi_stmt(at);
        const location_t location = location_of(at);
        const char operation = operation_of(statement, location);
        if (operation == 0) continue;
        gimple_seq added = nullptr;
        tree first = gimple_convert(&added, wide, gimple_assign_rhs1(statement));
        tree second = gimple_num_ops(statement) > 2
                          ? gimple_convert(&added, wide, gimple_assign_rhs2(statement))
                          : first;
        const int bits = TYPE_PRECISION(TREE_TYPE(gimple_assign_lhs(statement)));
        gimple* call = gimple_build_call(check, 4, build_int_cst(integer_type_node, operation),
                                         build_int_cst(integer_type_node, bits), first, second);
        gimple_set_location(call, location);
        gimple_seq_add_stmt(&added, call);
        gsi_insert_seq_before(&at, added, GSI_SAME_STMT);
      }
    }
    return 0;
  }
};

}  // namespace

int plugin_init(plugin_name_args* plugin, plugin_gcc_version* version) {
  if (!is_same_gcc(*version)) return 1;
  register_pass_info place{new WrapChecks, "cfg", 1, PASS_POS_INSERT_AFTER};
  register_callback(plugin->base_name, PLUGIN_PASS_MANAGER_SETUP, nullptr, &place);
  return 0;
}
