#pragma once

#include "judge/model/source.hpp"
#include "judge/web/companion/companion.hpp"

namespace judge::web {

// Writes each problem as a plain folder, with its limits in judge.yaml and the user's template beside the
// samples.
class Delivery {
 public:
  explicit Delivery(fs::path folder);

  Place deliver(const CompanionMessage& message);

 private:
  std::optional<NamedFile> read_template() const;

  fs::path folder_;
  size_t delivered_ = 0;
  Bytes size_ = 0;
};

}  // namespace judge::web
