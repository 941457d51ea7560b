#pragma once

#include "judge/compile/driver.hpp"
#include "judge/compile/warm_up.hpp"

namespace judge {

// Compiles and links against a standard library that was built once. `go build` would need a cache that
// it can write to, and submissions must not share one.
class GoDriver : public Driver {
 public:
  using Driver::Driver;

  CacheEntry warm_up(Sandbox& sandbox, const std::stop_token& stop) const override;
  RunOutcome compile(const Source& source, const BuildSite& site) const override;
  RunOutcome probe(const Source& sound, const RunOutcome& failed, const BuildSite& site) const override;
  Strings libraries() const override { return {}; }

 private:
  WarmUp library(const Strings& rare = {}) const;  // the usual packages, and these
  RunOutcome compile_with(const CacheEntry& library, Source source, const BuildSite& site) const;
  Strings standard_packages_missed(const RunOutcome& failed) const;
};

}  // namespace judge
