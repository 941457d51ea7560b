#include "judge/sandbox/launcher.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>

// Boost 1.81 leaves these two out when it uses std::filesystem.
#include <boost/optional.hpp>
#include <boost/type_traits.hpp>

#include <boost/asio/io_context.hpp>
#include <boost/process/v2/process.hpp>
#include <boost/process/v2/stdio.hpp>
#include <map>
#include <mutex>

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/os/folders.hpp"
#include "judge/sandbox/confinement.hpp"
#include "judge/sandbox/wire.hpp"

namespace judge {
namespace {

namespace bp = boost::process::v2;

struct Launchers {
  std::mutex mutex;
  boost::asio::io_context context;
  std::map<int, pid_t> by_socket;
  std::vector<pid_t> in_background;  // to be reaped, by a judge that runs for long
};

Launchers& launchers() {
  static auto* const instance = new Launchers;  // outlives static destructors: a signal may come at any time
  return *instance;
}

int null_device() {
  static const int device = open("/dev/null", O_RDWR | O_CLOEXEC);
  return device;
}

bp::process spawn(const fs::path& program, const Strings& arguments, int input) {
  try {
    return bp::process(launchers().context, program, arguments,
                       bp::process_stdio{input, null_device(), null_device()});
  } catch (const std::exception& error) {
    throw JudgeError("cannot start {}: {}", program.string(), error.what());
  }
}

}  // namespace

struct Launcher::Process {
  bp::process child;
};

Launcher::Launcher(bool confined) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) throw_system_error("create a socket");
  socket_ = Descriptor(ends[0]);
  const Descriptor theirs(ends[1]);
  const Strings arguments{std::to_string(confined ? landlock_abi() : 0)};
  const std::lock_guard lock(launchers().mutex);
  process_ =
      std::make_unique<Process>(Process{spawn(library_folder() / "judge-launcher", arguments, ends[1])});
  launchers().by_socket[socket_.get()] = process_->child.id();
}

Launcher::~Launcher() {
  const std::lock_guard lock(launchers().mutex);
  launchers().by_socket.erase(socket_.get());
  shutdown(socket_.get(), SHUT_RDWR);
  boost::system::error_code ignored;
  process_->child.wait(ignored);
  process_.reset();
}

void Launcher::start(RunSpec spec) {
  if (spec.input < 0) spec.input = null_device();
  if (spec.output < 0) spec.output = null_device();
  crash_marks_ = std::move(spec.crash_marks);
  broken_ = true;  // until the reply has been read
  if (!wire::send_run(socket_.get(), spec)) fail();
}

RunOutcome Launcher::wait(const std::stop_token& stop) {
  const std::stop_callback on_stop(stop, [this] { cancel(); });
  std::optional<wire::Reply> reply = wire::receive_reply(socket_.get());
  if (!reply) fail();
  broken_ = false;
  if (!reply->failure.empty()) throw JudgeError("{}", reply->failure);
  if (reply->outcome.stop == Stop::cancelled && stop.stop_requested()) throw Cancelled();
  if (!reply->outcome.ulimit.empty()) {
    throw UlimitError("a program ran into this shell's hard {}; run the judge with a higher one",
                      reply->outcome.ulimit);
  }
  reply->outcome.crash_marks = std::move(crash_marks_);
  return std::move(reply->outcome);
}

void Launcher::cancel() { wire::send_order(socket_.get(), wire::Order::cancel); }

void Launcher::stop_when_idle() { wire::send_order(socket_.get(), wire::Order::stop_when_idle); }

void Launcher::fail() {
  const std::lock_guard blocks_if_exiting(launchers().mutex);
  throw JudgeError("the sandbox's launcher ended unexpectedly");
}

void stop_launchers_for_exit() {
  launchers().mutex.lock();
  for (const auto& [socket, pid] : launchers().by_socket) shutdown(socket, SHUT_RDWR);
  for (const auto& [socket, pid] : launchers().by_socket) waitpid(pid, nullptr, 0);
}

void start_in_background(const Strings& arguments) {
  const std::lock_guard lock(launchers().mutex);
  std::erase_if(launchers().in_background, [](pid_t pid) { return waitpid(pid, nullptr, WNOHANG) != 0; });
  bp::process process = spawn(program_path(), arguments, null_device());
  launchers().in_background.push_back(process.id());
  process.detach();
}

void replace_process(Strings command) {
  std::vector<char*> arguments(command.size() + 1);
  for (size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  execv(arguments[0], arguments.data());
  throw_system_error("start " + command[0]);
}

}  // namespace judge
