#pragma once

#include <filesystem>
#include <functional>

#include "judge/model/source.hpp"
#include "judge/model/text.hpp"
#include "judge/sandbox/run_spec.hpp"

namespace judge {

// A row of the language table; docs/languages.md describes the fields.
struct Language {
  // How `judge explain` finds the line at fault.
  enum class Explain { not_at_all, by_sanitizers, by_traceback };

  std::string id;
  std::string name;
  Strings extensions;
  std::string package;  // Debian's
  std::string icpc;     // its code in a problem package
  Strings polygon;      // patterns of Polygon's source types
  Strings reference;    // the extensions that are preferred for a package's reference solution

  std::string rename;
  std::string main_mark;
  bool drop_bom = false;
  std::vector<NamedFile> files;
  Strings compile;
  Strings compile_environment;
  bool compiler_is_script = false;
  std::string driver;
  std::string gcc;    // "c" or "c++" if the compiler is GCC
  Strings version;    // the arguments that make its tool print that
  std::string probe;  // a program that must compile, to tell a broken compiler from a broken source

  Strings run;
  Strings environment;
  Strings readable;
  Strings system_calls;
  Strings tries;
  Policy policy = Policy::program;
  double time_factor = 1;

  CrashMarks crash_marks;
  Explain explain = Explain::not_at_all;
  std::string frame;
  Strings debug_compile;
  Strings debug_run;
  std::string profiler;
  std::string prelude;  // GCC reads it before the source; no row has one

  // Its compiler, or its interpreter if it has none.
  const std::string& tool() const { return compile.empty() ? run[0] : compile[0]; }
  bool is_source(const std::filesystem::path& file) const;
  Source probe_source() const { return {{{"probe." + extensions[0], probe}}}; }

  // The source under the names that its tools will see, with its main file as the entry.
  Source arrange(Source source) const;
};

const std::vector<Language>& languages();
// The first row that is wanted, or null. Reading a row takes time, so those whose text lacks the word are
// passed over.
const Language* find_language(std::string_view word, const std::function<bool(const Language&)>& wanted);
const Language* language_with_id(const std::string& id);  // exactly; null if there is none
const Language& language_by_id(const std::string& id);
const Language* language_of_file(const std::filesystem::path& file);  // null if there is none

// A folder with a `build` or `run` script needs no language.
bool is_scripted(const Source& source);

// The source's stated language, or else the one that its files' extensions give. Null if none.
const Language* language_of(const Source& source);

// Of the source's stated language; 1 if the table has none such.
double time_factor_of(const Source& source);

}  // namespace judge
