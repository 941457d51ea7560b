#pragma once

#include <map>

#include "judge/sandbox/launcher/tracee.hpp"

namespace judge {

// Every path that a run has read or looked for, in the form that RunSpec::lookup_log describes.
class LookupLog {
 public:
  // False if the call does anything but look a path up.
  bool note(const Tracee& tracee, const SystemCall& call);

  void write_to(int file) const;

 private:
  bool note_path(const Tracee& tracee, std::uint64_t folder, std::uint64_t path, std::uint64_t flags = 0);

  std::map<std::string, ino_t> inodes_;
  size_t size_ = 0;
};

}  // namespace judge
