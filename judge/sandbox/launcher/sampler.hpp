#pragma once

#include <set>

#include "judge/sandbox/launcher/threads.hpp"
#include "judge/sandbox/launcher/tracee.hpp"
#include "judge/sandbox/run_spec.hpp"
#include "judge/sandbox/samples.hpp"

namespace judge {

// Writes a run's sample log, if its spec asks for one.
class Sampler {
 public:
  explicit Sampler(const RunSpec& spec) : sampling_(spec.sampling), log_(spec.sample_log) {}

  // Stops the threads that are to be sampled.
  void on_tick(const Threads& threads, pid_t main, Duration cpu_time);
  void on_pause(const Tracee& tracee);
  void on_call_done(const Tracee& tracee);
  // While the program's memory is still there.
  void on_end(pid_t main);

 private:
  void write_sample(const Tracee& tracee, SampleRecord record, size_t most_stack);
  void write(const SampleRecord& record, std::string_view stack = {});

  Sampling sampling_;
  int log_;
  std::set<pid_t> running_;
  std::set<pid_t> waiting_;
  Duration sampled_at_ = {};
  Bytes data_size_ = 0;
  Bytes written_ = 0;
  bool has_ended_ = false;
};

}  // namespace judge
