#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace judge {

struct NamedFile {
  std::string name;  // relative, and may hold folders
  std::string bytes;

  bool operator==(const NamedFile&) const = default;
};

// What a C or C++ program needs from its author's disk and command line.
struct Preprocessing {
  std::vector<std::string> defines = {};  // NAME or NAME=VALUE
  std::vector<NamedFile> headers = {};
  // The header's name, by the file that includes it and the way that is written, as in <atcoder/all>.
  std::map<std::pair<std::string, std::string>, std::string> includes = {};
};

// A program's text. A folder with a `build` or `run` script is a program too.
struct Source {
  std::vector<NamedFile> files;
  std::string language = {};  // an id in the language table; empty means by extension
  std::string entry = {};     // the file to start, if the language cannot tell
  bool is_outputs = false;    // the files are an output-only problem's outputs, and no program
  Preprocessing preprocessing = {};

  // As the database and JSON give it.
  static constexpr const char* outputs_label = "outputs";
  std::string language_label() const { return is_outputs ? outputs_label : language; }
};

using SharedFiles = std::shared_ptr<const std::vector<NamedFile>>;

}  // namespace judge
