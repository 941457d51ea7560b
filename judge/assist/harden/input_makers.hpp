#pragma once

#include "judge/model/package.hpp"
#include "judge/task/package_build.hpp"

namespace judge {

// The ways of making a new input: the user's generator, or else the package's, and its recipes with other
// seeds. Any number of threads may use it.
class InputMakers {
 public:
  InputMakers(const Package& package, const std::optional<Source>& generator, Sandbox& sandbox);

  bool empty() const { return makers_.empty(); }

  // Each seed has its way. Nothing if that fails, as a recipe may on a seed that it did not expect.
  std::optional<std::string> make(std::int64_t seed, Slot& slot) const;

 private:
  struct Maker {
    Program program;
    Strings arguments;  // with {seed}
    bool is_recipe = false;
  };

  void add_recipes(Sandbox& sandbox);

  const Package& package_;
  bool is_users_;
  std::vector<Maker> makers_;
};

}  // namespace judge
