#pragma once

#include "judge/model/event.hpp"
#include "judge/report/json/json_values.hpp"
#include "judge/web/http/http.hpp"

namespace judge::web {

using LiveWork = std::function<Json(const EventSink&)>;

// One line of JSON for each event, and last the result. The work goes on if the page is closed.
Reply live_reply(LiveWork work);

// The same if the request has the flag `live`, with the result under "result". Otherwise the result alone.
Reply reply_as_asked(const Request& request, LiveWork work);

}  // namespace judge::web
