#pragma once

#include <functional>
#include <string_view>
#include <thread>

#include "judge/os/descriptor.hpp"

namespace judge {

struct Pipe {
  Pipe();

  Descriptor reading;
  Descriptor writing;
};

// Reads a stream on a thread of its own, until that ends or this is destroyed.
class Relay {
 public:
  using Listener = std::function<void(std::string_view)>;  // must not throw

  // The listener hears each piece first. Then it goes on to `pipe`, if there is one, which is closed at the
  // end. The caller keeps that pipe's other end open.
  Relay(int from, Listener listener, Descriptor pipe = {});

  void wait_for_end() { thread_.join(); }

 private:
  std::jthread thread_;
};

}  // namespace judge
