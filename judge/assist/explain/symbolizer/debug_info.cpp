#include "judge/assist/explain/symbolizer/debug_info.hpp"

#include <cxxabi.h>
#include <dwarf.h>

#include <algorithm>
#include <memory>

namespace judge {

namespace {

std::string or_empty(const char* text) { return text == nullptr ? "" : text; }

std::string without_template_arguments(std::string_view name) {
  std::string plain;
  int depth = 0;
  for (size_t at = 0; at < name.size(); ++at) {
    size_t start = at;
    while (start > 0 && std::string_view("<>-=").contains(name[start - 1])) --start;
    const bool is_operator = name.substr(0, start).ends_with("operator");
    if (name[at] == '<' && !is_operator) ++depth;
    if (depth == 0) plain += name[at];
    if (name[at] == '>' && !is_operator && depth > 0) --depth;
  }
  return plain;
}

std::string demangled(const char* symbol) {
  if (!or_empty(symbol).starts_with("_Z")) return or_empty(symbol);
  const std::unique_ptr<char, decltype(&free)> name(abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr),
                                                    free);
  return name ? without_template_arguments(name.get()) : symbol;
}

std::string name_of(Dwarf_Die* die) {
  Dwarf_Attribute attribute;
  const char* symbol = dwarf_formstring(dwarf_attr_integrate(die, DW_AT_linkage_name, &attribute));
  return symbol != nullptr ? demangled(symbol) : or_empty(dwarf_diename(die));
}

Dwarf_Word number_of(Dwarf_Die* die, unsigned name) {
  Dwarf_Attribute attribute;
  Dwarf_Word value = 0;
  dwarf_formudata(dwarf_attr(die, name, &attribute), &value);
  return value;
}

std::string file_of_call(Dwarf_Die* die) {
  Dwarf_Die unit;
  Dwarf_Files* files = nullptr;
  if (dwarf_getsrcfiles(dwarf_diecu(die, &unit, nullptr, nullptr), &files, nullptr) != 0) return "";
  return or_empty(dwarf_filesrc(files, number_of(die, DW_AT_call_file), nullptr, nullptr));
}

}  // namespace

// libdw's own search would miss a lambda, which is described inside a function that does not hold its code.
DebugInfo::DebugInfo(Dwfl_Module* program) : program_(program) {
  Dwarf_Addr bias = 0;
  for (Dwarf_Die* unit = nullptr; (unit = dwfl_module_nextcu(program, unit, &bias)) != nullptr;)
    add_children(unit, -1);
}

void DebugInfo::add_children(Dwarf_Die* parent, int scope) {
  Dwarf_Die die;
  for (int more = dwarf_child(parent, &die); more == 0; more = dwarf_siblingof(&die, &die)) {
    const int tag = dwarf_tag(&die);
    int inner = scope;
    if (tag == DW_TAG_subprogram || tag == DW_TAG_inlined_subroutine) {
      inner = static_cast<int>(scopes_.size());
      scopes_.push_back({die, tag == DW_TAG_subprogram ? -1 : scope});
      Range range{0, 0, inner};
      Dwarf_Addr base = 0;
      for (ptrdiff_t at = 0; (at = dwarf_ranges(&die, at, &base, &range.begin, &range.end)) > 0;)
        ranges_.push_back(range);
    } else if (tag == DW_TAG_variable && dwarf_hasattr(&die, DW_AT_location) != 0) {
      variables_.emplace(or_empty(dwarf_diename(&die)), die);
    }
    add_children(&die, inner);
  }
}

const std::vector<DebugInfo::Call>& DebugInfo::calls_at(Dwarf_Addr address) {
  const auto [known, is_new] = known_.try_emplace(address);
  std::vector<Call>& calls = known->second;
  if (!is_new) return calls;
  const auto innermost = std::find_if(ranges_.rbegin(), ranges_.rend(), [&](const Range& range) {
    return address >= range.begin && address < range.end;
  });
  if (innermost == ranges_.rend()) return calls = {{demangled(dwfl_module_addrname(program_, address)), ""}};
  Call call;
  if (Dwfl_Line* line = dwfl_module_getsrc(program_, address))
    call.file = or_empty(dwfl_lineinfo(line, nullptr, &call.line, nullptr, nullptr, nullptr));
  for (int scope = innermost->scope; scope >= 0; scope = scopes_[scope].outer) {
    Dwarf_Die* die = &scopes_[scope].die;
    call.function = name_of(die);
    calls.push_back(call);
    call = {"", file_of_call(die), static_cast<int>(number_of(die, DW_AT_call_line))};
  }
  return calls;
}

std::vector<DebugInfo::Global> DebugInfo::globals(Dwarf_Word least_size) const {
  std::vector<Global> found;
  for (int index = 0; index < dwfl_module_getsymtab(program_); ++index) {
    GElf_Sym symbol;
    GElf_Addr address = 0;
    const char* name = dwfl_module_getsym_info(program_, index, &symbol, &address, nullptr, nullptr, nullptr);
    if (name == nullptr || GELF_ST_TYPE(symbol.st_info) != STT_OBJECT || symbol.st_size < least_size)
      continue;
    Global& global = found.emplace_back(Global{demangled(name), address, symbol.st_size});
    global.name.erase(0, global.name.rfind(':') + 1);
    global.name = global.name.substr(0, global.name.find_first_of("[."));
    if (const auto variable = variables_.find(global.name); variable != variables_.end()) {
      Dwarf_Die die = variable->second;
      dwarf_decl_line(&die, &global.line);
      global.file = or_empty(dwarf_decl_file(&die));
    }
  }
  return found;
}

}  // namespace judge
