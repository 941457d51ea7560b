#pragma once

#include "judge/compile/build_site.hpp"
#include "judge/compile/language.hpp"

namespace judge {

// The name of the file that {program} stands for.
constexpr std::string_view program_name = "judge-program";

// Runs a language's `compile` command just as its row gives it. A subclass knows one compiler, and can
// make it quicker or clearer, but never changes what a source means.
class Driver {
 public:
  explicit Driver(const Language& language) : language_(language) {}
  virtual ~Driver() = default;

  virtual Tool compiler() const;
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

std::unique_ptr<Driver> driver_for(const Language& language);

}  // namespace judge
