#pragma once

#include <sys/types.h>

#include <map>
#include <set>
#include <vector>

#include "judge/model/run.hpp"

namespace judge {

struct Usage {
  Duration cpu_time = {};
  Duration waiting_for_core = {};
  Bytes memory = 0;
  Bytes stack = 0;
};

// The threads of one run, in all of its processes. A thread stays listed until it is reaped, so
// its id cannot have passed to a stranger.
class Threads {
 public:
  bool add(pid_t thread) { return live_.insert(thread).second; }
  void remove(pid_t thread) { live_.erase(thread); }
  bool contains(pid_t thread) const { return live_.contains(thread); }
  int count() const { return static_cast<int>(live_.size()); }

  void kill_all() const;
  bool any_waits_for_input() const;
  Blocked blocked() const;
  std::vector<pid_t> running() const;
  Usage measure();  // the times include threads that have ended

 private:
  std::set<pid_t> live_;
  std::map<pid_t, Duration> cpu_times_;  // by process
  std::map<pid_t, Duration> waits_;      // by thread
};

// Whether job control has stopped the process, as Ctrl-Z does.
bool is_stopped(pid_t process);

Bytes data_size_of(pid_t thread);  // of its private writable memory, touched or not

std::string input_position_of(pid_t thread);  // changes as it reads its standard input

}  // namespace judge
