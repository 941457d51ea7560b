#pragma once

#include "judge/compile/gcc/opening.hpp"
#include "judge/compile/gcc/precompiled.hpp"

// What is made with the judge, for the table's first C++ language, because most sources can use it.
namespace judge {

// A precompiled set of standard headers, and the source rearranged to start with it.
struct UsualHeader {
  SharedBuild build;
  HoistedOpening opening;
};

// The largest such set that the source includes anyway.
std::optional<UsualHeader> find_usual_header(const Language& language, const Source& source);

bool has_usual_header();  // that of bits/stdc++.h
void install_usual_builds(Sandbox& sandbox);

// Builds, now, the headers that enough of these sources share to repay the wait.
void precompile_shared_openings(const std::vector<const Source*>& sources, Sandbox& sandbox);

}  // namespace judge
