#pragma once

#include "judge/model/judging.hpp"

namespace judge {

// What `judge run` saw.
struct RunReport {
  Judging judging;  // of one test, which is AC if the program ended soundly; of none if it does not compile
  int exit_status = 0;
  int signal = 0;
  std::string output = {};  // if it was not passed on, and likewise the errors
  std::string errors = {};
};

}  // namespace judge
