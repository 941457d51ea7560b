#include "judge/sandbox/wire.hpp"

#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <type_traits>

namespace judge::wire {
namespace {

using Streams = std::array<int, 4>;  // those that are sent come first, and the rest are -1

// Both ends are built together, so plain values travel as their bytes.
struct Writer {
  std::string bytes;

  template <class Plain>
  void operator()(const Plain& value) {
    static_assert(std::is_trivially_copyable_v<Plain>);
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
  void operator()(const std::string& text) {
    (*this)(text.size());
    bytes += text;
  }
  void operator()(const std::vector<std::string>& texts) {
    (*this)(texts.size());
    for (const std::string& text : texts) (*this)(text);
  }
};

struct Reader {
  std::string_view bytes;

  template <class Plain>
  void operator()(Plain& value) {
    bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(&value), sizeof value));
  }
  void operator()(std::string& text) {
    size_t size = 0;
    (*this)(size);
    text = bytes.substr(0, size);
    bytes.remove_prefix(text.size());
  }
  void operator()(std::vector<std::string>& texts) {
    size_t count = 0;
    (*this)(count);
    texts.resize(count);
    for (std::string& text : texts) (*this)(text);
  }
};

void visit_spec(auto& visit, auto& spec) {
  visit(spec.command);
  visit(spec.environment);
  visit(spec.readable);
  visit(spec.writable);
  visit(spec.probed);
  visit(spec.system_calls);
  visit(spec.limits);
  visit(spec.policy);
  visit(spec.toolchain_files);
}

void visit_reply(auto& visit, auto& reply, auto& facts) {
  visit(facts);
  visit(reply.outcome.errors);
  visit(reply.outcome.refused);
  visit(reply.outcome.missing_file);
  visit(reply.outcome.ulimit);
  visit(reply.failure);
}

class Envelope {
 public:
  explicit Envelope(std::string& bytes) : data_{bytes.data(), bytes.size()} {
    message.msg_iov = &data_;
    message.msg_iovlen = 1;
  }
  cmsghdr* make_room_for_streams() {
    message.msg_control = control_.data();
    message.msg_controllen = control_.size();
    return CMSG_FIRSTHDR(&message);
  }

  msghdr message{};

 private:
  iovec data_;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(Streams))> control_{};
};

bool send_message(int socket, std::string& bytes, const Streams* streams = nullptr) {
  Envelope envelope(bytes);
  if (streams != nullptr) {
    cmsghdr* header = envelope.make_room_for_streams();
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    header->cmsg_len = CMSG_LEN(sizeof(Streams) - std::ranges::count(*streams, -1) * sizeof(int));
    envelope.message.msg_controllen = header->cmsg_len;
    std::memcpy(CMSG_DATA(header), streams, sizeof(Streams));
  }
  return TEMP_FAILURE_RETRY(sendmsg(socket, &envelope.message, MSG_NOSIGNAL)) > 0;
}

std::optional<std::string> receive_message(int socket, Streams& streams) {
  const ssize_t size = TEMP_FAILURE_RETRY(recv(socket, nullptr, 0, MSG_PEEK | MSG_TRUNC));
  if (size <= 0) return std::nullopt;
  std::string bytes(size, '\0');
  Envelope envelope(bytes);
  envelope.make_room_for_streams();
  if (TEMP_FAILURE_RETRY(recvmsg(socket, &envelope.message, MSG_CMSG_CLOEXEC)) != size) return std::nullopt;
  if (const cmsghdr* header = CMSG_FIRSTHDR(&envelope.message)) {
    std::memcpy(&streams, CMSG_DATA(header), header->cmsg_len - CMSG_LEN(0));
  }
  return bytes;
}

}  // namespace

bool send_order(int socket, Order order) {
  Writer write;
  write(order);
  return send_message(socket, write.bytes);
}

bool send_run(int socket, const RunSpec& spec) {
  Writer write;
  write(Order::run);
  visit_spec(write, spec);
  write(spec.lookup_log >= 0);
  Streams streams{spec.input, spec.output, spec.lookup_log, spec.error_copy};
  if (spec.lookup_log < 0) std::swap(streams[2], streams[3]);
  return send_message(socket, write.bytes, &streams);
}

bool send_reply(int socket, const Reply& reply) {
  Writer write;
  visit_reply(write, reply, static_cast<const RunFacts&>(reply.outcome));
  return send_message(socket, write.bytes);
}

std::optional<Request> receive_request(int socket) {
  Streams streams{-1, -1, -1, -1};
  const std::optional<std::string> bytes = receive_message(socket, streams);
  if (!bytes) return std::nullopt;
  Request request{Order::run,
                  {},
                  Descriptor(streams[0]),
                  Descriptor(streams[1]),
                  Descriptor(streams[2]),
                  Descriptor(streams[3])};
  Reader read{*bytes};
  read(request.order);
  if (request.order != Order::run) return request;
  visit_spec(read, request.spec);
  bool has_lookup_log = false;
  read(has_lookup_log);
  if (!has_lookup_log) std::swap(request.lookup_log, request.error_copy);
  request.spec.input = request.input.get();
  request.spec.output = request.output.get();
  request.spec.lookup_log = request.lookup_log.get();
  request.spec.error_copy = request.error_copy.get();
  return request;
}

std::optional<Reply> receive_reply(int socket) {
  Streams none{};
  const std::optional<std::string> bytes = receive_message(socket, none);
  if (!bytes) return std::nullopt;
  Reply reply;
  RunFacts facts;
  Reader read{*bytes};
  visit_reply(read, reply, facts);
  static_cast<RunFacts&>(reply.outcome) = facts;
  return reply;
}

}  // namespace judge::wire
