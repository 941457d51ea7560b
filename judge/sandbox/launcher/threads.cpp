#include "judge/sandbox/launcher/threads.hpp"

#include <fcntl.h>
#include <seccomp.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <string>

#include "judge/os/descriptor.hpp"

namespace judge {
namespace {

using std::chrono::duration_cast;
using std::chrono::nanoseconds;

std::string proc_file(pid_t thread, const char* name) {
  const Descriptor file(open(("/proc/" + std::to_string(thread) + "/" + name).c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 8 * KiB> text;
  return {text.data(), static_cast<size_t>(std::max<ssize_t>(0, read(file.get(), text.data(), text.size())))};
}

long long number_after(const std::string& text, std::string_view label) {
  const size_t at = text.find(label);
  return at == std::string::npos ? 0 : std::atoll(&text[at + label.size()]);
}

Duration cpu_time_of(pid_t process) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(process, &clock) == 0) clock_gettime(clock, &time);
  return duration_cast<Duration>(std::chrono::seconds(time.tv_sec) + nanoseconds(time.tv_nsec));
}

Blocked blocked_in(pid_t thread) {
  // The file gives the call that a thread is blocked in, and then its arguments.
  const std::string call = proc_file(thread, "syscall");
  char* arguments = nullptr;
  const long number = std::strtol(call.c_str(), &arguments, 10);
  const auto first_is = [&](const char* value) { return std::string_view(arguments).starts_with(value); };
  switch (number) {
    case SCMP_SYS(read):
    case SCMP_SYS(readv):
      return first_is(" 0x0 ") ? Blocked::reading : Blocked::otherwise;
    case SCMP_SYS(write):
    case SCMP_SYS(writev):
      return first_is(" 0x1 ") ? Blocked::writing : Blocked::otherwise;
    case SCMP_SYS(nanosleep):
    case SCMP_SYS(clock_nanosleep):
    case SCMP_SYS(pause):
    case SCMP_SYS(restart_syscall):  // a sleep goes on with this after a sample
      return Blocked::sleeping;
    default:
      return Blocked::otherwise;
  }
}

}  // namespace

void Threads::kill_all() const {
  for (const pid_t thread : live_) kill(thread, SIGKILL);
}

bool Threads::any_waits_for_input() const {
  return std::ranges::contains(live_, Blocked::reading, blocked_in);
}

Blocked Threads::blocked() const {
  Blocked most_telling = Blocked::otherwise;
  for (const pid_t thread : live_) most_telling = std::max(most_telling, blocked_in(thread));
  return most_telling;
}

std::vector<pid_t> Threads::running() const {
  std::vector<pid_t> threads;
  for (const pid_t thread : live_) {
    const std::string status = proc_file(thread, "status");
    // One that the launcher holds at a call is about to go on.
    if (!status.contains("\nState:\tS") && !status.contains("\nState:\tZ")) threads.push_back(thread);
  }
  return threads;
}

Usage Threads::measure() {
  Usage usage;
  std::set<pid_t> measured;
  for (const pid_t thread : live_) {
    waits_[thread] = duration_cast<Duration>(nanoseconds(number_after(proc_file(thread, "schedstat"), " ")));
    const std::string status = proc_file(thread, "status");
    const auto process = static_cast<pid_t>(number_after(status, "\nTgid:"));
    const Bytes memory = number_after(status, "\nVmRSS:") * KiB;
    // A main thread that has exited shows no memory, though the others still use it.
    if (memory == 0 || !measured.insert(process).second) continue;
    usage.memory += memory;
    usage.stack += number_after(status, "\nVmStk:") * KiB;
    cpu_times_[process] = std::max(cpu_times_[process], cpu_time_of(process));
  }
  for (const auto& [process, time] : cpu_times_) usage.cpu_time += time;
  for (const auto& [thread, time] : waits_) usage.waiting_for_core += time;
  return usage;
}

bool is_stopped(pid_t process) { return proc_file(process, "status").contains("\nState:\tT"); }

Bytes data_size_of(pid_t thread) { return number_after(proc_file(thread, "status"), "\nVmData:") * KiB; }

std::string input_position_of(pid_t thread) { return proc_file(thread, "fdinfo/0"); }

}  // namespace judge
