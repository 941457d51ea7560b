#include "judge/sandbox/launcher/tracee.hpp"

#include <elf.h>
#include <fcntl.h>
#include <sys/ptrace.h>
#include <sys/uio.h>
#include <sys/user.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstring>

namespace judge {
namespace {

__ptrace_syscall_info syscall_info(pid_t thread) {
  __ptrace_syscall_info info{};
  ptrace(PTRACE_GET_SYSCALL_INFO, thread, sizeof info, &info);
  return info;
}

bool skip_call(pid_t thread, long result) {
  user_regs_struct registers{};
  iovec all{&registers, sizeof registers};
  if (ptrace(PTRACE_GETREGSET, thread, NT_PRSTATUS, &all) != 0) return false;
#if defined(__x86_64__)
  registers.orig_rax = -1;
  registers.rax = result;
#elif defined(__aarch64__)
  int no_call = -1;
  iovec number{&no_call, sizeof no_call};
  if (ptrace(PTRACE_SETREGSET, thread, NT_ARM_SYSTEM_CALL, &number) != 0) return false;
  registers.regs[0] = result;
#else
#error "the sandbox supports x86-64 and AArch64"
#endif
  return ptrace(PTRACE_SETREGSET, thread, NT_PRSTATUS, &all) == 0;
}

std::string link_to(pid_t thread, int folder) {
  return "/proc/" + std::to_string(thread) + (folder == AT_FDCWD ? "/cwd" : "/fd/" + std::to_string(folder));
}

}  // namespace

SystemCall Tracee::call() const {
  const auto info = syscall_info(thread_);
  SystemCall call;
  if (info.op != PTRACE_SYSCALL_INFO_SECCOMP) return call;
  call.number = static_cast<long>(info.seccomp.nr);
  std::ranges::copy(info.seccomp.args, call.args.begin());
  return call;
}

long Tracee::result() const { return syscall_info(thread_).exit.rval; }

std::uint64_t Tracee::stack_pointer() const { return syscall_info(thread_).stack_pointer; }

std::uint64_t Tracee::fault_address() const {
  siginfo_t info{};
  ptrace(PTRACE_GETSIGINFO, thread_, 0, &info);
  return reinterpret_cast<std::uint64_t>(info.si_addr);
}

pid_t Tracee::event_thread() const {
  unsigned long thread = 0;
  ptrace(PTRACE_GETEVENTMSG, thread_, 0, &thread);
  return static_cast<pid_t>(thread);
}

std::string Tracee::read_registers(SampleRecord& record) const {
  user_regs_struct r{};
  iovec general{&r, sizeof r};
  ptrace(PTRACE_GETREGSET, thread_, NT_PRSTATUS, &general);
#if defined(__x86_64__)
  record.registers = {r.rax, r.rdx, r.rcx, r.rbx, r.rsi, r.rdi, r.rbp, r.rsp, r.r8,
                      r.r9,  r.r10, r.r11, r.r12, r.r13, r.r14, r.r15, r.rip};
  record.register_count = 17;
  record.address = r.rip;
  record.stack_pointer = r.rsp;
#else
  std::ranges::copy(r.regs, record.registers.begin());
  record.registers[31] = record.stack_pointer = r.sp;
  record.register_count = 32;
  record.address = r.pc;
#endif
  std::string others(1024, '\0');
  iovec floating{others.data(), others.size()};
  ptrace(PTRACE_GETREGSET, thread_, NT_PRFPREG, &floating);
  return others;
}

std::string Tracee::read_path(std::uint64_t address) const {
  std::string path;
  std::array<char, 256> piece;
  // Aligned pieces never reach into a page that the text does not.
  for (size_t size = piece.size() - address % piece.size(); path.size() < PATH_MAX; size = piece.size()) {
    if (!read(address + path.size(), piece.data(), size)) break;
    const size_t length = strnlen(piece.data(), size);
    path.append(piece.data(), length);
    if (length < size) break;
  }
  return path;
}

bool Tracee::is_readable(std::uint64_t address) const {
  char byte = 0;
  return read(address, &byte, 1);
}

bool Tracee::read(std::uint64_t address, void* bytes, size_t size) const {
  const iovec here{bytes, size};
  const iovec there{reinterpret_cast<void*>(address), size};
  return process_vm_readv(thread_, &here, 1, &there, 1, 0) == static_cast<ssize_t>(size);
}

bool Tracee::write(std::uint64_t address, const void* bytes, size_t size) const {
  const iovec here{const_cast<void*>(bytes), size};
  const iovec there{reinterpret_cast<void*>(address), size};
  return process_vm_writev(thread_, &here, 1, &there, 1, 0) == static_cast<ssize_t>(size);
}

std::string Tracee::absolute(int folder, const std::string& path) const {
  if (path.empty() || path.starts_with('/')) return path;
  std::string base(PATH_MAX, '\0');
  base.resize(std::max<ssize_t>(0, readlink(link_to(thread_, folder).c_str(), base.data(), base.size())));
  return base + "/" + path;
}

Descriptor Tracee::locate(int folder, const std::string& path, bool follow_link) const {
  const std::string own = "/proc/" + std::to_string(thread_);
  std::string full = link_to(thread_, folder);
  if (path.starts_with("/proc/self/")) {
    full = own + path.substr(std::strlen("/proc/self"));
  } else if (path == "/dev/stdin") {
    full = own + "/fd/0";
  } else if (!path.empty()) {
    full = path.starts_with('/') ? path : full + "/" + path;
  }
  return Descriptor(open(full.c_str(), O_PATH | O_CLOEXEC | (follow_link || path.empty() ? 0 : O_NOFOLLOW)));
}

void Tracee::resume(int signal) const { ptrace(PTRACE_CONT, thread_, 0, signal); }

void Tracee::resume_until_result() const { ptrace(PTRACE_SYSCALL, thread_, 0, 0); }

void Tracee::answer(long result) const {
  // A call that cannot be skipped must not go ahead.
  if (!skip_call(thread_, result)) kill(thread_, SIGKILL);
  resume();
}

}  // namespace judge
