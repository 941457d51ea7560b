#pragma once

#include "judge/compile/build_site.hpp"
#include "judge/compile/language.hpp"
#include "judge/compile/program.hpp"

namespace judge {

// The name of the file that {program} stands for.
constexpr std::string_view program_name = "judge-program";

// Holds the sources and lists that rows and drivers need.
fs::path helpers_folder();

// Runs a language's `compile` command just as its row gives it. A subclass knows one compiler, and can
// make it quicker or clearer, but never changes what a source means.
class Driver {
 public:
  explicit Driver(const Language& language) : language_(language) {}
  virtual ~Driver() = default;

  virtual Tool compiler() const;
  std::optional<Tool> runtime() const;  // nothing if the compiled program runs by itself

  // The row's words, with the places of its tools and helpers filled in.
  std::string filled(std::string word) const;
  // The files that the row's `readable` stands for.
  Strings readable() const;
  // A call of one of the language's tools, with all that its row grants a compiler.
  ToolCall call(Tool tool, Strings arguments) const;

  // Finds or makes what all builds and runs in the language share.
  virtual CacheEntry warm_up(Sandbox& /*sandbox*/, const std::stop_token& /*stop*/) const { return {}; }
  // Lets a program that is otherwise ready make use of that.
  virtual void use_warmed(Program& /*program*/) const {}

  virtual RunOutcome compile(const Source& source, const BuildSite& site) const;

  // Compiles a sound source far enough to show whether the compiler itself was the cause of `failed`.
  virtual RunOutcome probe(const Source& sound, const RunOutcome& failed, const BuildSite& site) const;

  // What a compiled program must be able to read, such as the compiler's shared libraries.
  virtual Strings libraries() const;

 protected:
  // The flags go just before the sources.
  RunOutcome run(const Source& source, const BuildSite& site, const Strings& flags = {},
                 const Strings& readable = {}) const;
  const Language& language() const { return language_; }

 private:
  const Language& language_;
};

const Strings& driver_names();  // as a row's `driver` gives them
std::unique_ptr<Driver> driver_for(const Language& language);

}  // namespace judge
