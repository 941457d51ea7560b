#pragma once

#include <sys/types.h>

#include <array>
#include <cstdint>
#include <string>

#include "judge/os/descriptor.hpp"
#include "judge/sandbox/samples.hpp"

namespace judge {

struct SystemCall {
  long number = -1;
  std::array<std::uint64_t, 6> args{};
};

// A traced thread while it is stopped.
class Tracee {
 public:
  explicit Tracee(pid_t thread) : thread_(thread) {}

  pid_t id() const { return thread_; }
  SystemCall call() const;  // the one that the filter stopped it at
  long result() const;      // of the call that it is leaving
  std::uint64_t stack_pointer() const;
  std::uint64_t fault_address() const;
  pid_t event_thread() const;
  std::string read_registers(SampleRecord& record) const;  // returns the floating-point ones

  std::string read_path(std::uint64_t address) const;
  bool is_readable(std::uint64_t address) const;
  bool read(std::uint64_t address, void* bytes, size_t size) const;
  bool write(std::uint64_t address, const void* bytes, size_t size) const;

  // The path as it would be from the root. Empty stays empty.
  std::string absolute(int folder, const std::string& path) const;

  // The file that it means by a path, or by a descriptor if the path is empty. Sets errno if none.
  Descriptor locate(int folder, const std::string& path, bool follow_link) const;

  void resume(int signal = 0) const;
  void resume_until_result() const;
  void answer(long result) const;  // skips the call

 private:
  pid_t thread_;
};

}  // namespace judge
