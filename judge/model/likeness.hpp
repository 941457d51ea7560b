#pragma once

#include "judge/model/source.hpp"
#include "judge/model/text.hpp"

namespace judge {

// One of the sources that are compared.
struct Authored {
  std::string person;
  std::string problem;  // empty if its name does not tell
  std::string file;
  std::string text;
  bool is_python = false;
};

// How alike two people's sources are. It says nothing of why.
struct Likeness {
  const Authored* a = nullptr;
  const Authored* b = nullptr;
  std::string problem;
  double similarity = 0;                   // from 0 to 1
  std::map<size_t, size_t> matching = {};  // for a line of `a`, the like line of `b`; both from 0
};

}  // namespace judge
