#pragma once

#include "judge/compile/driver.hpp"
#include "judge/compile/gcc/opening.hpp"
#include "judge/compile/installed.hpp"

namespace judge {

// Adds the fastest linker and, if they are ready, a precompiled header and the lean library.
class GccDriver : public Driver {
 public:
  using Driver::Driver;

  Tool compiler() const override;
  RunOutcome compile(const Source& given, const BuildSite& site) const override;
  RunOutcome probe(const Source& sound, const RunOutcome& failed, const BuildSite& site) const override;
  Strings libraries() const override;

 private:
  // Flags that only make a compile quicker, and the folders that they name.
  struct Tuning {
    Strings flags = {};
    Strings readable = {};
    bool has_prelude = false;  // as a precompiled header does

    void use(const SharedBuild& build, const BuildSite& site);
  };

  RunOutcome plain(const Source& source, const BuildSite& site, const Tuning& tuning) const;
  RunOutcome tuned(const Source& source, const BuildSite& site) const;
  RunOutcome with_header(const Source& source, const BuildSite& site, const Tuning& tuning) const;
  RunOutcome with_shared_header(const Source& source, const BuildSite& site, const Tuning& tuning) const;
  RunOutcome with_opening(const Source& source, const Opening& opening, const SharedBuild& header,
                          const BuildSite& site, Tuning tuning) const;
};

// The name of the fastest linker that is installed, as -fuse-ld takes it.
std::string fastest_linker();

}  // namespace judge
