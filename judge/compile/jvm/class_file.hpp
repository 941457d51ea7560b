#pragma once

#include <string>
#include <string_view>

namespace judge {

struct ClassFile {
  // Newer JVMs also start a `main` that is not static or takes no arguments.
  enum class Main { none, other, classic };

  std::string name;  // with its package, as in a.b.C
  Main main = Main::none;
};

// Damaged bytes give a class without a `main`.
ClassFile read_class_file(std::string_view bytes);

}  // namespace judge
