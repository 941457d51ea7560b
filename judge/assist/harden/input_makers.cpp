#include "judge/assist/harden/input_makers.hpp"

#include <algorithm>
#include "judge/engine/test_making.hpp"

namespace judge {
namespace {

constexpr RunLimits generator_limits{10s, 20s, 2048 * MiB, 64 * MiB};
constexpr size_t most_recipes = 16;

}  // namespace

InputMakers::InputMakers(const Package& package, const std::optional<Source>& generator, Sandbox& sandbox)
    : package_(package), is_users_(generator.has_value()) {
  if (generator) {
    const Build built = build(*generator, CompileLimits{}, sandbox, {});
    if (!built.program)
      throw InputError("the generator {} does not compile:\n{}", generator->files.at(0).name,
                       shorten(built.log, 4000));
    makers_.push_back({*built.program, {"{seed}"}});
    return;
  }
  if (package.generator)
    makers_.push_back({build_package_program(package, *package.generator, sandbox, {}).program, {"{seed}"}});
  add_recipes(sandbox);
}

// Those of the smallest tests, which are quick to try and easy to read.
void InputMakers::add_recipes(Sandbox& sandbox) {
  std::multimap<std::uintmax_t, const Strings*> by_size;
  for (const TestCase& test : package_.tests) {
    if (!test.recipe.reseeded.empty() && package_.recipe_generators.contains(test.recipe.reseeded[0]))
      by_size.emplace(fs::file_size(test.input), &test.recipe.reseeded);
  }
  std::set<Strings> seen;
  for (const auto& [size, command] : by_size) {
    if (seen.size() == most_recipes || !seen.insert(*command).second) continue;
    makers_.push_back(
        {build_package_program(package_, package_.recipe_generators.at(command->front()), sandbox, {})
             .program,
         {command->begin() + 1, command->end()},
         true});
  }
}

std::optional<std::string> InputMakers::make(std::int64_t seed, Slot& slot) const {
  const Maker& maker = makers_[(seed - 1) % makers_.size()];
  const auto [output, fault] =
      run_generator(maker.program, with_seed(maker.arguments, seed), generator_limits, slot);
  if (fault && is_users_) throw InputError("the generator failed on seed {}: {}", seed, trim(*fault));
  if (fault) return std::nullopt;
  const std::string input =
      replace_all(without_bom(read_range(output.get(), 0, size_of(output.get()))), "\r\n", "\n");
  return maker.is_recipe ? package_.input_header + input + package_.input_footer : input;
}

}  // namespace judge
