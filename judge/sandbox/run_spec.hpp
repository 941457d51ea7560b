#pragma once

#include <string>
#include <vector>

#include "judge/model/run.hpp"

namespace judge {

enum class Policy {
  program,    // one process, with threads
  sanitized,  // the same, with the vast address space that the sanitizers reserve
  toolchain,  // may start processes, as compilers and scripts do
};

// When the launcher notes where a program is.
enum class Sampling { never, time, allocations };

constexpr int max_threads = 64;  // beside the main one; under the toolchain policy, processes count too
constexpr int max_new_files = 16;
constexpr int max_new_toolchain_files = 256;

// One program to run, and all that it may touch.
struct RunSpec {
  std::vector<std::string> command;  // starts with an absolute path
  std::vector<std::string> environment = {};
  std::vector<std::string> readable = {};  // files and folders, to read and execute
  std::vector<std::string> writable = {};  // the first is the working folder
  std::vector<std::string> probed = {};    // paths and calls that its runtime tries, so a refusal is no news
  std::vector<std::string> system_calls = {};  // allowed beyond those of its policy
  RunLimits limits = {};
  Policy policy = Policy::program;
  int toolchain_files = max_new_toolchain_files;  // how many it may make under that policy
  CrashMarks crash_marks = {};                    // only handed on to the outcome
  int input = -1;                                 // descriptors; -1 means /dev/null
  int output = -1;
  int error_copy = -1;  // if set, it gets all of standard error as that comes
  // For a toolchain: a file to receive "INODE PATH\0" for each path that it reads or looks for. The inode is
  // 0 if there was no such file, and a folder that was listed ends in a slash. It stays empty if that is not
  // known.
  int lookup_log = -1;
  Sampling sampling = Sampling::never;
  int sample_log = -1;  // a file for that; see samples.hpp
};

}  // namespace judge
