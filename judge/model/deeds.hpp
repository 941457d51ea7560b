#pragma once

#include "judge/model/judging.hpp"

// What a failing solution does, in words that tell nothing of the test.
namespace judge {

std::string deed_of(const Judging& judging);  // as many do it: "overflow", "run out of time"
std::string of_one(std::string deed);         // "overflows"

// Nothing for a kind that says no more than the verdict does.
std::optional<std::string> in_general_terms(const Diagnosis& diagnosis);

}  // namespace judge
