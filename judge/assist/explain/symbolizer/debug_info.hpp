#pragma once

#include <elfutils/libdwfl.h>

#include <map>
#include <string>
#include <vector>

namespace judge {

// What a statically linked program's symbols and debug information say.
class DebugInfo {
 public:
  struct Call {
    std::string function;
    std::string file;  // empty if it is not known
    int line = 0;
  };
  struct Global {
    std::string name;
    Dwarf_Addr address = 0;
    Dwarf_Word size = 0;
    int line = 0;
    std::string file = {};
  };

  explicit DebugInfo(Dwfl_Module* program);

  // Those that were inlined there and the one that holds them, innermost first.
  const std::vector<Call>& calls_at(Dwarf_Addr address);
  std::vector<Global> globals(Dwarf_Word least_size) const;

 private:
  struct Scope {
    Dwarf_Die die;
    int outer;  // the one that it is inlined in, or -1
  };
  struct Range {
    Dwarf_Addr begin;
    Dwarf_Addr end;
    int scope;
  };

  void add_children(Dwarf_Die* parent, int scope);

  Dwfl_Module* program_;
  std::vector<Scope> scopes_;
  std::vector<Range> ranges_;                   // an outer scope's come first
  std::map<std::string, Dwarf_Die> variables_;  // by name
  std::map<Dwarf_Addr, std::vector<Call>> known_;
};

}  // namespace judge
