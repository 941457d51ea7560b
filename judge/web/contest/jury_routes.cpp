#include <ranges>

#include "judge/report/contest/page_json.hpp"
#include "judge/report/csv.hpp"
#include "judge/web/contest/routes.hpp"
#include "judge/web/routes/page_parts.hpp"

namespace judge::web {
namespace {

constexpr size_t page_length = 100;

EntryFilter requested_filter(const Request& request) {
  return {request.field("problem"), request.field("team"), request.field("verdict"),
          request.number("submission", 0)};
}

Reply get_entries(const Call& call) {
  const EntryFilter filter = requested_filter(call.request);
  const std::int64_t before = call.request.number("before", INT64_MAX);
  const std::vector<Entry> entries = call.view.entries();
  Json page = Json::array();
  for (const Entry& entry : entries | std::views::reverse) {
    if (page.size() < page_length && entry.id < before && filter.admits(entry))
      page.push_back(json_entry(call.view, entry));
  }
  const auto waiting = std::ranges::count_if(entries, [](const Entry& entry) { return !entry.result; });
  return {dump({{"entries", page}, {"is_full", page.size() == page_length}, {"waiting", waiting}})};
}

Reply post_settings(const Call& call) {
  std::map<std::string, std::string> values;
  for (const std::string key : {"start_time", "duration", "scoreboard_freeze_duration",
                                "scoreboard_thaw_time", "late_submissions", "feedback"}) {
    if (!call.request.fields.contains(key)) continue;
    const std::string value(trim(call.request.field(key)));
    values[key] = value == "now" ? format_instant(call.view.now()) : value;  // by the server's clock
  }
  call.contest.change_settings(values);
  return {"{}\n"};
}

Reply get_preview(const Call& call) { return {dump(json_preview(call.view, call.contest.preview()))}; }

Reply post_preview(const Call& call) {
  call.contest.start_preview(call.view, requested_filter(call.request));
  return get_preview(call);
}

template <bool applies>
Reply post_end_of_preview(const Call& call) {
  call.contest.end_preview(applies);
  return {"{}\n"};
}

Reply get_results(const Call& call) { return download(scoreboard_csv(call.view)); }

// As team/problem/17-WA/a.cpp.
Reply get_sources(const Call& call) {
  const std::vector<Entry> entries = call.view.entries();
  if (entries.empty()) throw Refusal(404, "there are no submissions yet");
  return zip_download([&](const fs::path& folder) {
    for (const Entry& entry : entries) {
      const std::string team = entry.author.contains(':') ? "(jury)" : entry.author;
      const std::string name =
          fmt::format("{}-{}{}", entry.id, entry.result ? code(entry.result->verdict) : "waiting",
                      call.view.rules().timetable.counts(entry.time) ? "" : "-practice");
      write_files(call.contest.record(call.view, entry.id)->submission.source,
                  folder / team / entry.problem / name);
    }
  });
}

}  // namespace

std::vector<ContestRoute> contest_jury_routes() {
  using enum Visitor::Role;
  return {{"GET", "/api/jury/submissions", jury, get_entries},
          {"POST", "/api/jury/settings", jury, post_settings},
          {"GET", "/api/jury/rejudging", jury, get_preview},
          {"POST", "/api/jury/rejudging", jury, post_preview},
          {"POST", "/api/jury/rejudging/apply", jury, post_end_of_preview<true>},
          {"POST", "/api/jury/rejudging/drop", jury, post_end_of_preview<false>},
          {"GET", "/api/jury/results.csv", jury, get_results},
          {"GET", "/api/jury/sources.zip", jury, get_sources}};
}

}  // namespace judge::web
