#pragma once

#include <functional>
#include <map>

#include "judge/sandbox/launcher/resource_limits.hpp"
#include "judge/sandbox/launcher/threads.hpp"
#include "judge/sandbox/launcher/tracee.hpp"
#include "judge/sandbox/run_spec.hpp"

namespace judge {

// Decides the system calls that the filter does not pass, and notes the first that it refuses.
// Another thread could change memory after it is read, so a call goes ahead only on the strength
// of its registers. Where the path matters, the gatekeeper makes the call itself.
class Gatekeeper {
 public:
  Gatekeeper(const RunSpec& spec, const Threads& threads, RunOutcome& outcome)
      : spec_(spec), limits_(spec), threads_(threads), outcome_(outcome) {}

  void on_call(const Tracee& tracee, const SystemCall& call);
  void on_result(const Tracee& tracee);
  void note_refusal(const std::string& action);

 private:
  void open_file(const Tracee& tracee, std::uint64_t path, std::uint64_t flags);
  void stat_file(const Tracee& tracee, int folder, std::uint64_t path, std::uint64_t result, int flags);
  void change_mode(const Tracee& tracee, int folder, const std::string& path, mode_t mode);
  void start_thread(const Tracee& tracee, std::uint64_t flags);
  void map_memory(const Tracee& tracee, std::uint64_t size, std::uint64_t protection, std::uint64_t flags);
  void note_refused_memory(std::uint64_t size);
  void note_refused_reading(const std::string& path);
  bool may_create_file(const Tracee& tracee);
  void await_result(const Tracee& tracee, std::function<void(long)> note);
  void allow_if(bool allowed, const Tracee& tracee, const std::string& action);
  void refuse(const Tracee& tracee, const std::string& action, int error);
  bool is_probed(const std::string& name) const;
  bool is_toolchain() const { return spec_.policy == Policy::toolchain; }

  const RunSpec& spec_;
  ResourceLimits limits_;
  const Threads& threads_;
  RunOutcome& outcome_;
  std::map<pid_t, std::function<void(long)>> awaited_;
  bool script_opened_ = false;
  int given_files_ = 0;
  int unlisted_files_ = 0;  // removed or nameless, but perhaps still open
  int creations_ = 0;
};

}  // namespace judge
