#pragma once

#include "judge/compile/driver.hpp"
#include "judge/compile/warm_up.hpp"

namespace judge {

// For a compiler that leaves class files. It makes {program} a file of arguments for `java`, which names
// the class to start, and it gives the JVM an archive of the classes that solutions use.
class JvmDriver : public Driver {
 public:
  using Driver::Driver;

  CacheEntry warm_up(Sandbox& sandbox, const std::stop_token& stop) const override;
  void use_warmed(Program& program) const override;
  RunOutcome compile(const Source& source, const BuildSite& site) const override;

 private:
  std::string library_path() const;  // what the row puts on the class path before {folder}
  WarmUp archive() const;
};

// Also names each source after its public class.
class JavacDriver : public JvmDriver {
 public:
  using JvmDriver::JvmDriver;

  RunOutcome compile(const Source& source, const BuildSite& site) const override;
};

}  // namespace judge
