#pragma once

#include "judge/compile/driver.hpp"

namespace judge {

// Adds the fastest linker and, if one is ready, a precompiled header.
class GccDriver : public Driver {
 public:
  using Driver::Driver;

  Tool compiler() const override;
  RunOutcome compile(const Source& given, const BuildSite& site) const override;
  RunOutcome probe(const Source& sound, const RunOutcome& failed, const BuildSite& site) const override;
  Strings libraries() const override;

 private:
  RunOutcome plain(const Source& source, const BuildSite& site, Strings flags = {},
                   const Strings& readable = {}) const;
  RunOutcome tuned(const Source& source, const BuildSite& site) const;
};

// The name of the fastest linker that is installed, as -fuse-ld takes it.
std::string fastest_linker();

}  // namespace judge
