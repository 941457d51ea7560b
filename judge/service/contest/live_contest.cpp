#include "judge/service/contest/live_contest.hpp"

#include <utility>

#include "judge/service/contest/contest_folder.hpp"

namespace judge {
namespace {

constexpr int questions_per_minute = 10;
constexpr size_t most_questions = 200;  // of one team
constexpr size_t longest_message = 4 * KiB;
constexpr Bytes most_stored = 256 * MiB;  // of one team

// The database holds everyone's sources, so no other user of the machine may read it.
FileLock lock_data_folder(const fs::path& folder) {
  const fs::path data = contest_data_folder(folder);
  if (!fs::exists(data)) read_contest_folder(folder);  // so that a mistaken folder is left as it is
  make_folders(data);
  fs::permissions(data, fs::perms::owner_all);
  FileLock lock(data, FileLock::Mode::exclusive_if_free);
  if (!lock) throw InputError("{} is being served already", folder.string());
  return lock;
}

}  // namespace

LiveContest::LiveContest(const fs::path& folder, Sandbox& sandbox, FolderWatch::Report report)
    : sandbox_(sandbox),
      only_server_(lock_data_folder(folder)),
      store_(contest_data_folder(folder)),
      ledger_(store_),
      logins_(store_),
      watch_(folder, ledger_, logins_, sandbox, std::move(report)),
      jobs_(store_, sandbox, queue_policy()) {}

// One job a team, so that a flood takes no more than anyone's share. A few more jobs than cores let quick
// ones pass slow ones.
QueuePolicy LiveContest::queue_policy() {
  const auto find_problem = [this](const ProblemRef& stored) {
    const std::shared_ptr<const Contest> contest = ledger_.state()->contest;
    if (const ContestProblem* problem = with_id(contest->problems, stored.id)) return problem->package->ref;
    throw JudgeError("{} is no longer in the contest", stored.id);
  };
  const auto on_end = [this](const Job& job) {
    try {
      if (!job.is_preview) ledger_.read_entries(job.submission);
    } catch (const JudgeError& error) {
      ledger_.set_faults({error.what()});
    }
  };
  return {2 * sandbox_.cores() + 2, 1, find_problem, on_end};
}

ContestView LiveContest::view(const std::optional<std::string>& username, Instant now) const {
  const std::shared_ptr<const ContestState> state = ledger_.state();
  const auto& accounts = state->contest->accounts;
  return {state, username && accounts.contains(*username) ? accounts.at(*username) : Visitor(), now};
}

void LiveContest::admit_submission(const ContestView& view) {
  if (view.visitor().is_jury()) return;
  const Timetable& times = view.rules().timetable;
  if (!times.has_started(view.now())) throw NotAllowed("the contest has not started");
  if (times.has_ended(view.now()) && times.late == Timetable::Late::refuse)
    throw NotAllowed("the contest is over");
  submissions_.take(view.visitor().team, view.rules().submissions_per_minute);
}

Entry LiveContest::submit(const std::string& author, const ContestProblem& problem, Source source,
                          Instant time) {
  if (store_.size_of_files(author) > most_stored)
    throw NotAllowed("one team's submissions may take {} in all", format_size(most_stored));
  const std::int64_t id = store_.queue_new({problem.package->ref, author, std::move(source)}, {}, time);
  ledger_.read_entries(id);
  jobs_.look_for_jobs();
  const std::shared_ptr<const ContestState> state = ledger_.state();
  Entry entry = *with_id(state->entries, id);
  entry.result.reset();
  return entry;
}

std::optional<Record> LiveContest::record(const ContestView& view, std::int64_t id) {
  const std::optional<Entry> entry = view.entry(id);
  const std::optional<Viewer> viewer = entry ? view.viewer_of(*entry) : std::nullopt;
  if (!viewer) return std::nullopt;
  Record record = store_.record(id);
  record.rejudging = false;  // a preview is the jury's own affair
  return shown_to(*viewer, std::move(record));
}

Clarification LiveContest::post(const ContestView& view, Clarification message) {
  const Visitor& sender = view.visitor();
  message.text = printable(trim(replace_all(message.text, "\r\n", "\n")));
  if (message.text.empty()) throw InputError("the text is empty");
  if (message.text.size() > longest_message)
    throw InputError("the text is longer than the limit of {}", format_size(longest_message));
  if (!message.problem.empty() && with_id(view.problems(), message.problem) == nullptr)
    throw InputError("there is no problem {}", printable(message.problem));
  const std::vector<Clarification> earlier = view.clarifications();
  if (message.reply_to != 0 && with_id(earlier, message.reply_to) == nullptr)
    throw InputError("there is no clarification {}", message.reply_to);
  if (!message.from_team.empty() && message.from_team != sender.team)
    throw NotAllowed("you cannot write as that team");
  if (!message.to_team.empty() && !sender.is_jury()) throw NotAllowed("a team can write only to the jury");
  if (!message.to_team.empty() && with_id(view.rules().teams, message.to_team) == nullptr)
    throw InputError("there is no team {}", printable(message.to_team));
  if (!sender.is_jury()) {
    if (std::cmp_greater_equal(std::ranges::count(earlier, sender.team, &Clarification::from_team),
                               most_questions))
      throw NotAllowed("a team may ask at most {} questions", most_questions);
    questions_.take(sender.team, questions_per_minute);
  }
  message.from_team = sender.team;
  message.time = view.now();
  return ledger_.add(std::move(message));
}

void LiveContest::start_preview(const ContestView& view, const EntryFilter& filter) {
  std::vector<std::int64_t> ids;
  for (const Entry& entry : view.entries()) {
    if (entry.result && filter.admits(entry)) ids.push_back(entry.id);
  }
  if (ids.empty()) throw InputError("no judged submission is like that");
  if (!store_.start_preview(ids)) throw NotAllowed("apply or drop the rejudging that is under way first");

  jobs_.look_for_jobs();
}

void LiveContest::end_preview(bool apply) {
  if (apply && store_.preview().waiting > 0) throw NotAllowed("the rejudging has not finished");
  store_.end_preview(apply);
  if (apply) ledger_.read_entries();
}

void LiveContest::work_for(const ContestView& view, const std::function<void(Store&, Sandbox&)>& work) {
  const std::string author = view.visitor().author();
  submissions_.take(author, view.rules().submissions_per_minute);
  std::unique_lock lock(mutex_);
  if (at_work_.size() >= 4 * sandbox_.cores() || !at_work_.insert(author).second)
    throw TooOften("requests at once", 5s);
  lock.unlock();
  const std::shared_ptr<void> until_done(nullptr, [&](void* /*nothing*/) {
    const std::lock_guard again(mutex_);
    at_work_.erase(author);
  });
  Sandbox share(sandbox_, author);
  work(store_, share);
}

}  // namespace judge
