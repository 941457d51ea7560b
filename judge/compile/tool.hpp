#pragma once

#include <filesystem>
#include <optional>

#include "judge/model/text.hpp"

namespace judge {

// A compiler, linker or interpreter on this machine.
struct Tool {
  std::filesystem::path path;
  Strings readable;      // the folders of its installation that hold code, and none that hold data
  Strings probed;        // where it may look for settings, and be refused without harm
  std::string identity;  // changes when it or the C library's headers are upgraded

  std::filesystem::path home() const;  // the folder above the one that really holds it
  std::string search_path() const;     // a PATH on which it finds its helpers
};

enum class Wrappers { allowed, skipped };  // a wrapper script cannot run where processes cannot be started

std::optional<Tool> find_tool(const std::string& name, Wrappers wrappers = Wrappers::allowed);
Tool require_tool(const std::string& name, Wrappers wrappers = Wrappers::allowed);

// Unlike file_stamp, this is the same on every machine that has the same package.
std::string package_stamp(const std::filesystem::path& file);

// Where runtimes and their libraries look for settings that they can do without.
const Strings& runtime_probes();

// What a dynamically linked program or a script needs to read.
const Strings& system_code_folders();

}  // namespace judge
