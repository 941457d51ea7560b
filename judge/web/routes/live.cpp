#include "judge/web/routes/live.hpp"

namespace judge::web {

Reply live_reply(LiveWork work) {
  auto stream = [work = std::move(work)](const Send& send) {
    send(dump(work([&](const Event& event) {
      Json json{{"activity", event.activity}, {"done", event.done}, {"total", event.total}};
      if (event.submission != 0) json["id"] = event.submission;
      if (event.result != nullptr) json["test"] = json_value(*event.result);
      send(dump(json));
    })));
  };
  return {.body = "", .type = "application/x-ndjson", .stream = std::move(stream)};
}

Reply reply_as_asked(const Request& request, LiveWork work) {
  if (!request.flag("live")) return {dump(work(ignore_events))};
  return live_reply(
      [work = std::move(work)](const EventSink& events) { return Json{{"result", work(events)}}; });
}

}  // namespace judge::web
