#include <algorithm>
#include <span>

#include "judge/compile/language.hpp"
#include "judge/model/task_type.hpp"
#include "judge/model/viewer.hpp"
#include "judge/problem/added_tests.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/problem/derived_limit.hpp"
#include "judge/report/json/assist_json.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/json/json_values.hpp"
#include "judge/service/added_tests/add_tests.hpp"
#include "judge/service/added_tests/recheck.hpp"
#include "judge/service/browse.hpp"
#include "judge/service/intake.hpp"
#include "judge/web/companion/received.hpp"
#include "judge/web/routes/live.hpp"
#include "judge/web/routes/page_parts.hpp"
#include "judge/web/routes/routes.hpp"

namespace judge::web {
namespace {

constexpr size_t shown_attempts = 200;
constexpr size_t shown_attempts_in_all = 10'000;
constexpr Bytes shown_test = 8 * KiB;

Package requested_package(const Request& request) { return load_package(named_problem(request)); }

Reply get_settings(Site& /*site*/, const Request& /*request*/) {
  Json json;
  json["user"] = login_name();
  for (const Language& language : languages())
    json["languages"].push_back(
        {{"id", language.id}, {"name", language.name}, {"extensions", language.extensions}});
  json["verdicts"] = json_verdict_titles();
  return {dump(json)};
}

// Null for the user's own problems.
Json json_receipt(const std::string& id) {
  const std::optional<Receipt> receipt = receipt_of(id);
  return receipt ? Json{{"url", receipt->url}} : Json();
}

Reply get_problems(Site& site, const Request& request) {
  Json problems =
      json_value(list_problems(site.store, request.flag("user") ? request.field("user") : login_name()));
  for (Json& problem : problems) problem["received"] = json_receipt(problem["id"]);
  return {dump(problems)};
}

Reply get_problem(Site& /*site*/, const Request& request) {
  const Package package = requested_package(request);
  Json json = json_statement(package, request);
  if (const TimeLimit derived =
          package.timing.derived ? DerivedLimit(package).read() : TimeLimit{.is_provisional = true};
      !derived.is_provisional)
    json["time_limit_ms"] = to_ms(derived.time);

  json["runs_alone"] = package.task->has_answers;
  json["has_generator"] = package.generator.has_value();
  json["has_reference"] = package.reference.has_value();
  json["received"] = json_receipt(package.ref.id);
  if (package.task->needs_interactor && !package.interactor)
    json["missing_interactor"] = (package.root / "output_validator/").native();

  return {dump(json)};
}

Reply get_statement_file(Site& /*site*/, const Request& request) {
  return statement_download(requested_package(request), request);
}

Reply get_image(Site& /*site*/, const Request& request) {
  return statement_picture(requested_package(request), request);
}

Reply get_best(Site& site, const Request& request) {
  return {dump(json_value(best_by_test(site.store, requested_package(request), request.field("user"))))};
}

Reply get_tests(Site& /*site*/, const Request& request) {
  return {json_text(requested_package(request).tests)};
}

Reply get_progress(Site& site, const Request& request) {
  const Package package = requested_package(request);
  std::vector<Attempts> people = site.store.attempts(package.ref, package.objective, shown_attempts);
  std::ranges::sort(people, natural_less, &Attempts::user);
  const auto json_try = [](const Attempts::Try& one) {
    return Json{{"id", one.submission}, {"score", json_score(one.score)}};
  };
  Json json = Json::array();
  for (const Attempts& person : people) {
    Json& item = json.emplace_back(
        Json{{"user", person.user}, {"count", person.count}, {"best", json_try(person.best)}});
    const size_t share =
        std::min(person.latest.size(), std::max<size_t>(shown_attempts_in_all / people.size(), 10));
    for (const Attempts::Try& one : std::span(person.latest).last(share))
      item["latest"].push_back(json_try(one));
  }
  return {dump(json)};
}

TestCase requested_test(const Request& request) {
  const Package package = requested_package(request);
  const auto test = std::ranges::find(package.tests, request.field("test"), &TestCase::name);
  if (test == package.tests.end() || test->input.empty()) throw Refusal(404, "there is no such input");
  return shown_to(Viewer::owner, *test, *package.task);
}

Reply get_input(Site& /*site*/, const Request& request) {
  return download(read_file(requested_test(request).input));
}

Reply get_test(Site& /*site*/, const Request& request) {
  const TestCase test = requested_test(request);
  const auto start_of = [](const fs::path& file) {
    return file.empty()
               ? Json()
               : Json(shorten(read_range(open_for_reading(file).get(), 0, shown_test + 1), shown_test));
  };
  return {dump({{"name", test.name}, {"input", start_of(test.input)}, {"answer", start_of(test.answer)}})};
}

Reply get_inputs(Site& /*site*/, const Request& request) {
  return inputs_download(public_inputs(requested_package(request)));
}

Reply post_test(Site& site, const Request& request) {
  const auto scratch = std::make_shared<TemporaryFolder>();
  const auto save = [&](const char* field) {
    write_file(*scratch / field, request.contents(field));
    return *scratch / field;
  };
  const TestDraft draft{request.field("name"), "this test", save("input"),
                        request.flag("answer") ? save("answer") : "", request.flag("name")};
  return reply_as_asked(
      request, [&site, scratch, draft, ref = named_problem(request), force = request.flag("force"),
                rechecks = request.flag("recheck")](const EventSink& events) {
        Store store;
        Sandbox sandbox = site.fair_share();
        const auto accepted = rechecks ? accepted_programs(store, ref) : std::vector<Record>();
        const AddedTests added = add_tests(ref, {draft}, force, sandbox, events);
        return Json::parse(json_text(added, recheck(store, sandbox, accepted, events)));
      });
}

Reply post_remove_test(Site& site, const Request& request) {
  Store store;
  Sandbox sandbox = site.fair_share();
  return {
      json_text(remove_test(store, sandbox, named_problem(request), request.field("test"), ignore_events))};
}

}  // namespace

std::vector<Route> problem_routes() {
  return {{"GET", "/api/settings", get_settings},
          {"GET", "/api/problems", get_problems},
          {"GET", "/api/problems/:id", get_problem},
          {"GET", "/api/problems/:id/statement", get_statement_file},
          {"GET", "/api/problems/:id/image", get_image},
          {"GET", "/api/problems/:id/best", get_best},
          {"GET", "/api/problems/:id/tests", get_tests},
          {"GET", "/api/problems/:id/progress", get_progress},
          {"GET", "/api/problems/:id/test", get_test},
          {"GET", "/api/problems/:id/input", get_input},
          {"GET", "/api/problems/:id/inputs", get_inputs},
          {"POST", "/api/problems/:id/tests", post_test},
          {"POST", "/api/problems/:id/remove-test", post_remove_test}};
}

}  // namespace judge::web
