#include "judge/web/contest/submitting.hpp"

#include "judge/compile/language.hpp"
#include "judge/model/task_type.hpp"
#include "judge/os/archive.hpp"
#include "judge/report/contest/api_json.hpp"
#include "judge/web/contest/gate.hpp"
#include "judge/web/routes/uploads.hpp"

namespace judge::web {
namespace {

constexpr size_t most_source_files = 100;

std::string either(const Request& request, const std::string& name, const std::string& other) {
  return request.flag(name) ? request.field(name) : request.field(other);
}

const ContestProblem& chosen_problem(const Call& call) {
  const std::string id = either(call.request, "problem_id", "problem");
  const std::span<const ContestProblem> problems = call.view.problems();
  if (const ContestProblem* problem = with_id(problems, id)) return *problem;
  throw InputError("problem_id: there is no problem {}", quote(id));
}

// Empty if the files' names are to tell.
std::string chosen_language(const Call& call) {
  const std::string id = either(call.request, "language_id", "language");
  for (const ContestLanguage& language : call.view.rules().languages) {
    if (language.id == id || language.own_id == id) return id == Source::outputs_label ? "" : language.own_id;
  }
  if (!id.empty()) throw InputError("language_id: there is no language {}", quote(id));
  return "";
}

bool is_archive(const NamedFile& file) { return file.bytes.starts_with("PK\3\4"); }

// They are unpacked here, and only once, so that all stays within the contest's limit.
std::vector<NamedFile> unpacked(const std::vector<NamedFile>& sent, Bytes limit) {
  std::vector<NamedFile> files;
  for (const NamedFile& file : sent) {
    if (!is_archive(file)) {
      files.push_back(file);
      continue;
    }
    const Uploads zip({NamedFile{"the zip", file.bytes}});
    const TemporaryFolder folder;
    zip.naming_files([&] { unzip(zip.top_level()[0], folder.path(), {.total = limit}); });
    for (const fs::path& name : list_files(folder.path())) {
      if (fs::is_symlink(folder / name)) continue;
      files.push_back({name, read_file(folder / name)});
      limit -= std::ssize(files.back().bytes);
    }
  }
  return files;
}

Source read_sent_source(const Call& call, const Package& package) {
  const std::string language = chosen_language(call);
  std::vector<NamedFile> files =
      unpacked(call.request.files, package.task->takes_outputs ? largest_upload(call.view.rules())
                                                               : 2 * package.other_limits.source);
  const auto is_source = [](const NamedFile& file) { return language_of_file(file.name) != nullptr; };
  const bool are_outputs =
      package.task->takes_outputs && language.empty() && !std::ranges::all_of(files, is_source);
  Bytes size = 0;
  for (NamedFile& file : files) {
    file.name = are_outputs ? "outputs/" + file.name : fs::path(file.name).filename().native();
    size += std::ssize(file.bytes);
  }
  if (!are_outputs && (files.size() > most_source_files || size > package.other_limits.source))
    throw InputError("a program may have {} files, and {} in all", most_source_files,
                     format_size(package.other_limits.source));

  if (std::ranges::any_of(files, is_archive)) throw InputError("a zip may not hold another");
  Source source = read_uploads(package, files, language).source;
  if (!std::ranges::contains(call.view.rules().languages, source.language_label(), &ContestLanguage::own_id))
    throw InputError("this contest does not have the language {}", source.language_label());
  source.entry = call.request.field("entry_point");
  return source;
}

// The jury may submit for a team, at a time of its choice.
std::pair<std::string, Instant> author_and_time(const Call& call) {
  const Visitor& visitor = call.view.visitor();
  const std::string team = call.request.field("team_id");
  const std::string time = call.request.field("time");
  if (call.request.flag("id")) throw InputError("id: the server chooses it");
  if (!visitor.is_jury() && (!time.empty() || (!team.empty() && team != visitor.team)))
    throw NotAllowed("only the jury may give a time, or another's team_id");
  if (!team.empty() && with_id(call.view.rules().teams, team) == nullptr)
    throw InputError("team_id: there is no team {}", quote(team));
  const std::optional<Instant> given = time.empty() ? call.view.now() : parse_instant(time);
  if (!given || given > call.view.now())
    throw InputError("time: expected one that has passed, not {}", quote(time));
  return {team.empty() ? visitor.author() : team, *given};
}

}  // namespace

Reply post_submission(const Call& call) {
  call.contest.admit_submission(call.view);
  const auto [author, time] = author_and_time(call);
  const ContestProblem& problem = chosen_problem(call);
  // A small zip may hold many MiB of outputs, so those are taken one at a time.
  static std::mutex unpacking;
  std::unique_lock turn(unpacking, std::defer_lock);
  if (problem.package->task->takes_outputs) turn.lock();
  const Entry entry = call.contest.submit(author, problem, read_sent_source(call, *problem.package), time);
  return {.body = dump(api::submission(call.view, entry)),
          .status = 201,
          .headers = {
              {"Location", fmt::format("/api/contests/{}/submissions/{}", call.view.rules().id, entry.id)}}};
}

}  // namespace judge::web
