#pragma once

#include <array>
#include <cstdint>

namespace judge {

// A run's sample log is a series of these, each followed by `stack_size` bytes from its stack pointer up.
struct SampleRecord {
  enum class Kind : std::uint32_t { running, waiting, allocation, resident };

  Kind kind = Kind::running;
  std::uint32_t stack_size = 0;
  std::uint64_t address = 0;  // of the instruction, or of the resident pages
  std::uint64_t size = 0;     // of all its data after the allocation, or of those pages
  std::uint64_t state = 0;    // a hash of its registers, its stack and how far it has read
  std::uint64_t stack_pointer = 0;
  std::uint32_t register_count = 0;
  std::array<std::uint64_t, 32> registers{};  // as DWARF numbers them
};

}  // namespace judge
