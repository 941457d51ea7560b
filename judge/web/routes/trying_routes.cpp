// Trying a source without submitting it.

#include "judge/assist/run/run.hpp"
#include "judge/assist/stress/stress.hpp"
#include "judge/compile/gcc/precompiled.hpp"
#include "judge/compile/language.hpp"
#include "judge/model/task_type.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/report/json/assist_json.hpp"
#include "judge/report/json/json.hpp"
#include "judge/web/routes/live.hpp"
#include "judge/web/routes/routes.hpp"
#include "judge/web/routes/uploads.hpp"

namespace judge::web {
namespace {

constexpr size_t shown_output = 64 * KiB;
constexpr std::int64_t longest_search = 60;

Source requested_program(const Package& package, const Request& request) {
  Source source = read_uploads(package, request.files, request.field("language")).source;
  if (source.is_outputs) throw InputError("output files can be submitted, but only a program can be run");
  return source;
}

// A generator or a reference solution, whose name gives its language.
std::optional<Source> requested_helper(const Package& package, const Request& request,
                                       const std::string& role) {
  if (!request.flag(role)) return std::nullopt;
  const Uploads uploads({{request.field(role + "_name"), std::string(request.contents(role))}});
  if (language_of_file(uploads.top_level()[0]) == nullptr)
    throw InputError("the extension of {} names no known language", quote(request.field(role + "_name")));
  return uploads.naming_files(
      [&] { return read_source(uploads.top_level(), "", package.other_limits.source); });
}

Reply post_run(Site& site, const Request& request) {
  const Package loaded = load_package(named_problem(request));
  if (!loaded.task->has_answers)
    throw InputError("{} is {}, so a program cannot be run alone", loaded.ref.id, loaded.task->name);
  std::string input = replace_all(without_bom(request.contents("input")), "\r\n", "\n");
  if (!input.empty() && !input.ends_with('\n')) input += '\n';
  return reply_as_asked(request, [&site, ref = loaded.ref, input,
                                  source = requested_program(loaded, request)](const EventSink& events) {
    Sandbox sandbox = site.fair_share();
    const TemporaryFolder scratch;
    write_file(scratch / "input", input);
    const Descriptor file = open_for_reading(scratch / "input");
    RunReport report = run_once(open_package(ref, site.sandbox, events),
                                {.name = "this input", .input = {}, .answer = {}}, source, sandbox,
                                {file.get(), false, true, events,
                                 [&](const RunReport&) { events({"Running"}); }, [](const RunReport&) {}});
    start_requested_headers();
    report.output = shorten(report.output, shown_output);
    return Json::parse(json_text(report));
  });
}

Reply post_stress(Site& site, const Request& request) {
  const Package loaded = load_package(named_problem(request));
  StressPrograms programs{requested_program(loaded, request), requested_helper(loaded, request, "generator"),
                          requested_helper(loaded, request, "reference")};
  if (!programs.generator && !loaded.generator)
    throw InputError("this problem has no generator, so choose one of your own");
  if (!programs.reference && !loaded.reference && loaded.task->has_answers)
    throw InputError(
        "this problem has no reference solution, so choose one of your own, such as a brute force");
  const std::chrono::seconds time(std::clamp<std::int64_t>(request.number("seconds", 10), 1, longest_search));
  return reply_as_asked(
      request, [&site, ref = loaded.ref, programs = std::move(programs), time](const EventSink& events) {
        Sandbox sandbox = site.fair_share();
        const StressReport report = stress(open_package(ref, site.sandbox, events), programs, sandbox,
                                           {.search_time = time, .events = events});
        return Json::parse(json_text(report, {}, {}));
      });
}

}  // namespace

std::vector<Route> trying_routes() {
  return {{"POST", "/api/problems/:id/run", post_run}, {"POST", "/api/problems/:id/stress", post_stress}};
}

}  // namespace judge::web
