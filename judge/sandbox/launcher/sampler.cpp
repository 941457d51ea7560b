#include "judge/sandbox/launcher/sampler.hpp"

#include <fcntl.h>
#include <sys/syscall.h>

#include <csignal>
#include <vector>

namespace judge {

namespace {

constexpr size_t page = 4 * KiB;
constexpr Bytes largest_log = 64 * MiB;
constexpr std::uint64_t end_of_globals =
    2 * GiB + 16 * MiB;  // in a program that is loaded at a fixed address

void pause_thread(pid_t thread) { syscall(SYS_tkill, thread, SIGSTOP); }

}  // namespace

void Sampler::on_tick(const Threads& threads, pid_t main, Duration cpu_time) {
  if (sampling_ != Sampling::time) return;
  const std::vector<pid_t> running = threads.running();
  if (running.empty() && waiting_.insert(main).second) pause_thread(main);
  // A thread that has had no core since its last sample would seem to have made no progress.
  if (cpu_time < sampled_at_ + 1ms) return;
  sampled_at_ = cpu_time;
  for (const pid_t thread : running) {
    if (running_.insert(thread).second) pause_thread(thread);
  }
}

void Sampler::on_pause(const Tracee& tracee) {
  const bool was_waiting = waiting_.erase(tracee.id()) > 0;
  if (running_.erase(tracee.id()) > 0 || was_waiting)
    write_sample(tracee, {was_waiting ? SampleRecord::Kind::waiting : SampleRecord::Kind::running}, 4 * page);
}

void Sampler::on_call_done(const Tracee& tracee) {
  if (sampling_ != Sampling::allocations) return;
  const Bytes size = data_size_of(tracee.id());
  if (size != std::exchange(data_size_, size))
    write_sample(tracee, {.kind = SampleRecord::Kind::allocation, .size = static_cast<std::uint64_t>(size)},
                 page);
}

void Sampler::on_end(pid_t main) {
  if (sampling_ != Sampling::allocations || std::exchange(has_ended_, true)) return;
  const Descriptor map(open(("/proc/" + std::to_string(main) + "/pagemap").c_str(), O_RDONLY | O_CLOEXEC));
  const auto page_size = static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  std::vector<std::uint64_t> entries(end_of_globals / page_size);
  if (read(map.get(), entries.data(), entries.size() * sizeof entries[0]) <= 0) return;
  const auto is_present = [&](size_t index) { return index < entries.size() && entries[index] >> 63 != 0; };
  for (size_t first = 0, end = 0; first < entries.size(); first = end + 1) {
    for (end = first; is_present(end);) ++end;
    if (end > first)
      write({.kind = SampleRecord::Kind::resident,
             .address = first * page_size,
             .size = (end - first) * page_size});
  }
}

void Sampler::write_sample(const Tracee& tracee, SampleRecord record, size_t most_stack) {
  const std::string vector_registers = tracee.read_registers(record);
  std::string stack;
  // Page by page, since the stack may end anywhere.
  for (size_t size = page - record.stack_pointer % page; stack.size() < most_stack; size = page) {
    std::array<char, page> piece;
    if (!tracee.read(record.stack_pointer + stack.size(), piece.data(), size)) break;
    stack.append(piece.data(), size);
  }
  const std::string_view registers(reinterpret_cast<const char*>(&record.registers), sizeof record.registers);
  record.state = std::hash<std::string>()(std::string(registers) + vector_registers + stack +
                                          input_position_of(tracee.id())) ^
                 record.address;
  record.stack_size = stack.size();
  write(record, stack);
}

void Sampler::write(const SampleRecord& record, std::string_view stack) {
  if (written_ > largest_log && record.kind != SampleRecord::Kind::resident) return;
  const std::string bytes = std::string(reinterpret_cast<const char*>(&record), sizeof record).append(stack);
  written_ += std::max<ssize_t>(0, ::write(log_, bytes.data(), bytes.size()));
}

}  // namespace judge
