#pragma once

#include <optional>
#include <string>

#include "judge/os/descriptor.hpp"
#include "judge/sandbox/run_spec.hpp"

// The messages between the judge and a launcher, over a socket that keeps their boundaries.
namespace judge::wire {

enum class Order : char { run, cancel, stop_when_idle };

struct Request {
  Order order = Order::run;
  RunSpec spec;
  Descriptor input;
  Descriptor output;
  Descriptor lookup_log;
  Descriptor error_copy;
  Descriptor sample_log;
};

struct Reply {
  RunOutcome outcome;
  std::string failure;  // set if the program could not be started
};

// Sending gives false, and receiving nothing, if the other side has gone.
bool send_order(int socket, Order order);
bool send_run(int socket, const RunSpec& spec);
bool send_reply(int socket, const Reply& reply);
std::optional<Request> receive_request(int socket);
std::optional<Reply> receive_reply(int socket);

}  // namespace judge::wire
