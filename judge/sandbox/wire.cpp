#include "judge/sandbox/wire.hpp"

#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <type_traits>

namespace judge::wire {
namespace {

// Each of a spec's descriptors, and its owner on the launcher's side.
constexpr std::pair<int RunSpec::*, Descriptor Request::*> stream_fields[] = {
    {&RunSpec::input, &Request::input},
    {&RunSpec::output, &Request::output},
    {&RunSpec::lookup_log, &Request::lookup_log},
    {&RunSpec::error_copy, &Request::error_copy},
    {&RunSpec::sample_log, &Request::sample_log}};
using Streams =
    std::array<int, std::size(stream_fields)>;  // those that are sent come first, and the rest are -1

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
  visit(spec.sampling);
  for (const auto& [field, owner] : stream_fields) visit(spec.*field);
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
  Streams streams;
  streams.fill(-1);
  for (size_t sent = 0; const auto& [field, owner] : stream_fields) {
    if (spec.*field >= 0) streams[sent++] = spec.*field;
  }
  return send_message(socket, write.bytes, &streams);
}

bool send_reply(int socket, const Reply& reply) {
  Writer write;
  visit_reply(write, reply, static_cast<const RunFacts&>(reply.outcome));
  return send_message(socket, write.bytes);
}

std::optional<Request> receive_request(int socket) {
  Streams streams;
  streams.fill(-1);
  const std::optional<std::string> bytes = receive_message(socket, streams);
  if (!bytes) return std::nullopt;
  Request request;
  Reader read{*bytes};
  read(request.order);
  if (request.order != Order::run) return request;
  visit_spec(read, request.spec);
  for (size_t taken = 0; const auto& [field, owner] : stream_fields) {
    if (request.spec.*field >= 0) request.*owner = Descriptor(request.spec.*field = streams[taken++]);
  }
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
