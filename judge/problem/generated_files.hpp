#pragma once

#include <map>
#include <string>
#include "judge/os/files.hpp"

namespace judge {

// What `generate` last made for one place in a package.
struct GeneratedFile {
  std::string recipe;  // a hash of all that it was made from
  std::string digest;  // of what was made; a file with other contents is the user's own
  bool operator==(const GeneratedFile&) const = default;
};

// By the path from the package's root. They are kept in a hidden file there.
using GeneratedFiles = std::map<fs::path, GeneratedFile>;
GeneratedFiles read_generated_files(const fs::path& root);
void write_generated_files(const fs::path& root, const GeneratedFiles& files);

}  // namespace judge
