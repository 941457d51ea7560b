#include "tests/harness/child.hpp"

#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

namespace judge::test {
namespace {

std::vector<char*> pointers_to(Strings& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  for (size_t i = 0; i < texts.size(); ++i) pointers[i] = texts[i].data();
  return pointers;
}

std::string contents(const Descriptor& file) { return read_range(file.get(), 0, size_of(file.get())); }

}  // namespace

Json Outcome::json() const {
  if (!Json::accept(out)) throw std::runtime_error("not JSON: " + out + err);
  return Json::parse(out);
}

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
  return stream << "status " << outcome.status << "\n" << printable(outcome.out) << printable(outcome.err);
}

Child::Child(const Strings& command, const Environment& environment, const fs::path& folder,
             const std::string& input) {
  Strings arguments = command;
  Strings variables;
  for (const auto& [name, value] : environment) variables.push_back(name + "=" + value);
  const Descriptor in = memory_file(input);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, in.get(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, out_.get(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, err_.get(), STDERR_FILENO);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  errno = posix_spawnp(&pid_, arguments[0].c_str(), &actions, nullptr, pointers_to(arguments).data(),
                       pointers_to(variables).data());
  if (errno != 0) throw_system_error("start " + arguments[0]);
  posix_spawn_file_actions_destroy(&actions);
}

Child::~Child() {
  if (pid_ == 0) return;
  signal(SIGKILL);
  wait();
}

std::string Child::output_so_far() const { return contents(out_); }

void Child::signal(int number) const {
  if (pid_ != 0) kill(pid_, number);
}

Outcome Child::wait() {
  int status = 0;
  waitpid(std::exchange(pid_, 0), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), contents(out_), contents(err_)};
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + 300s;
  while (std::chrono::steady_clock::now() < deadline) {
    if (condition()) return true;
    std::this_thread::sleep_for(10ms);
  }
  return false;
}

}  // namespace judge::test
