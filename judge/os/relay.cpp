#include "judge/os/relay.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/eventfd.h>

#include <array>

#include "judge/os/files.hpp"

namespace judge {

namespace {

void relay(const std::stop_token& stop, int from, const Relay::Listener& listener, Descriptor pipe) {
  const Descriptor wake(eventfd(0, EFD_CLOEXEC));
  const std::stop_callback on_stop(stop, [&] { eventfd_write(wake.get(), 1); });
  const auto is_ready = [&](int stream, short events) {
    pollfd sources[] = {{stream, events, 0}, {wake.get(), POLLIN, 0}};
    return TEMP_FAILURE_RETRY(poll(sources, 2, -1)) > 0 && sources[1].revents == 0;
  };
  if (pipe) fcntl(pipe.get(), F_SETFL, O_NONBLOCK);
  std::array<char, 64 * KiB> block;
  for (ssize_t size = 0; is_ready(from, POLLIN) && (size = read(from, block.data(), block.size())) > 0;) {
    std::string_view rest(block.data(), size);
    if (listener) listener(rest);
    while (pipe && !rest.empty() && is_ready(pipe.get(), POLLOUT))
      rest.remove_prefix(std::max<ssize_t>(0, write(pipe.get(), rest.data(), rest.size())));
  }
}

}  // namespace

Pipe::Pipe() {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) throw_system_error("create a pipe");
  reading = Descriptor(ends[0]);
  writing = Descriptor(ends[1]);
}

Relay::Relay(int from, Listener listener, Descriptor pipe)
    : thread_(relay, from, std::move(listener), std::move(pipe)) {}

}  // namespace judge
