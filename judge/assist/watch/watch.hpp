#pragma once

#include "db/store.hpp"
#include "judge/model/assistance.hpp"
#include "judge/model/event.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/service/own_work/workspace.hpp"

namespace judge {

struct WatchOptions {
  ProblemRef problem;
  fs::path file;
  SourceSettings source;
  std::string user;
  bool samples_only = false;
  bool explain = true;
  EventSink events = ignore_events;
  std::function<void(const WatchNews&)> news = {};  // called by one thread at a time
};

// Judges the file now and after every save, until the process is interrupted. A newer save cancels the run
// in progress. A save is stored only if it scores more than all those before it.
[[noreturn]] void watch(Store& store, Sandbox& sandbox, const WatchOptions& options);

}  // namespace judge
