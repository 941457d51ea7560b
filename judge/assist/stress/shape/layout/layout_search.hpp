#pragma once

#include <optional>

#include "judge/assist/stress/shape/layout/layout.hpp"
#include "judge/model/text.hpp"

namespace judge::shape {

// The simplest layout that reads every sample, if one is found in time linear in their size.
std::optional<Layout> learn_layout(const std::vector<std::string_view>& samples);

}  // namespace judge::shape
