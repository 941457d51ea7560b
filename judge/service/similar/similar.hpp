#pragma once

#include "judge/model/likeness.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/service/grade/class_work.hpp"

namespace judge {

// The class's programs, each as one text.
std::vector<Authored> sources_of(const ClassWork& work);

// The pairs by different people that are at least this alike, most alike first, and each two people once for
// a problem. What most people on a problem share does not count. The pairs point into `sources`.
std::vector<Likeness> find_likenesses(const std::vector<Authored>& sources, double least);

// Finds the problem of the first few pairs whose names do not tell it, by the samples.
void name_problems(std::vector<Likeness>& pairs, ClassWork work, Sandbox& sandbox);

// Fills in which lines match.
void match_lines(Likeness& pair);

}  // namespace judge
