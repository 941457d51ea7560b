#pragma once

#include <fmt/core.h>

#include <stdexcept>

namespace judge {

// The user can mend this: bad usage, or a bad file. The message names the file and the cause.
struct InputError : std::runtime_error {
  template <class... Args>
  explicit InputError(fmt::format_string<Args...> format, Args&&... args)
      : runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

// The judge, the machine or a problem's own program failed. Never the contestant's fault.
struct JudgeError : std::runtime_error {
  template <class... Args>
  explicit JudgeError(fmt::format_string<Args...> format, Args&&... args)
      : runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

// The caller's stop token fired. Not a runtime_error, so that it is never taken for a failure.
struct Cancelled : std::exception {
  const char* what() const noexcept override { return "cancelled"; }
};

}  // namespace judge
