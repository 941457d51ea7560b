#pragma once

#include <string>

#include "judge/os/descriptor.hpp"

namespace judge {

// A program's standard error. It is a pipe, so the output limit does not apply; only the start
// and the end are kept.
class ErrorLog {
 public:
  explicit ErrorLog(int copy);  // a descriptor that gets all of it, or -1

  Descriptor take_writing_end() { return std::move(writing_end_); }
  int reading_end() const { return reading_end_.get(); }
  void drain();
  std::string text() const;

 private:
  int copy_;
  Descriptor reading_end_;
  Descriptor writing_end_;
  std::string head_;
  std::string tail_;
  bool dropped_ = false;
};

}  // namespace judge
