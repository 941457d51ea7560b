#include "db/store.hpp"

#include <ctime>

#include "db/database.hpp"
#include "db/job_locks.hpp"
#include "db/sources.hpp"
#include "judge/os/folders.hpp"

namespace judge {
namespace {

const std::string judging_columns =
    "j.verdict, j.score, j.max_score, j.scored, j.time, j.memory, j.time_limit, j.memory_limit, "
    "j.test_count, j.fingerprint, j.toolchain, j.confined, j.message, j.compile_log, j.output_only, "
    "j.time_limit_is_provisional, d.line, d.text, d.test, d.source_line, d.kind, d.growth, d.case_number";

const std::string select_records =
    // Format 1 took a name of any length.
    "SELECT s.id, s.submitted_at, s.problem, s.location, substr(s.user, 1, 1000), s.language, s.entry, "
    "s.samples_only, s.time_limit, s.memory_limit, s.output_limit, s.tolerance, s.checker, s.ignore_case, "
    "s.input_file, s.output_file, s.interactor, s.only_test, s.defines, s.judging, jobs.state, "
    "jobs.failure, " +
    judging_columns +
    " FROM submissions s LEFT JOIN judgings j ON j.id = s.judging LEFT JOIN diagnoses d ON d.judging = "
    "s.judging LEFT JOIN jobs ON jobs.submission = s.id ";

const std::string of_latest_judging =
    " WHERE judging = (SELECT judging FROM submissions WHERE id = ?) ORDER BY position";

// A result under limits of the user's own choosing is not their best on a problem that has its own.
const std::string on_equal_terms =
    " AND s.only_test = '' AND (s.location != '' OR (s.checker || s.input_file || s.output_file || "
    "s.interactor = '' "
    "AND NOT s.ignore_case AND "
    "coalesce(s.time_limit, s.memory_limit, s.output_limit, s.tolerance) IS NULL)) ";

Verdict read_verdict(Query& row) {
  std::string text;
  row.read(text);
  return parse_verdict(text).value_or(Verdict::JE);
}

Judging read_judging(Query& row) {
  Judging j;
  j.verdict = read_verdict(row);
  row.read(j.score, j.max_score, j.scored, j.time, j.memory, j.time_limit, j.memory_limit, j.test_count,
           j.fingerprint, j.toolchain, j.confined, j.message, j.compile_log, j.output_only,
           j.time_limit_is_provisional);
  Diagnosis diagnosis;
  row.read(diagnosis.line, diagnosis.text, diagnosis.test, diagnosis.source_line, diagnosis.kind,
           diagnosis.growth, diagnosis.case_number);
  if (!diagnosis.text.empty()) j.diagnosis = std::move(diagnosis);
  return j;
}

Record read_record(const Database& database, Query& row) {
  Record record;
  Submission& s = record.submission;
  Overrides& set = s.problem.overrides;
  std::int64_t judging = 0;
  std::string job_state;
  std::string defines;
  row.read(record.id, record.submitted_at, s.problem.id, s.problem.location, s.user, s.source.language,
           s.source.entry, s.samples_only, set.time, set.memory, set.output, set.tolerance, set.checker,
           set.ignore_case, set.input_file, set.output_file, set.interactor, s.only_test, defines, judging,
           job_state, record.rejudge_failure);
  for (const std::string_view define : split_lines(defines))
    s.source.preprocessing.defines.emplace_back(define);
  s.source.is_outputs = s.source.language == Source::outputs_label;
  if (s.source.is_outputs) s.source.language.clear();
  if (judging != 0) {
    record.judging = read_judging(row);
    record.rejudging = is_live_job(database, record.id, job_state);
  } else if (job_state == "cancelled") {
    record.status = Record::Status::cancelled;
  } else if (is_job_locked(database, record.id)) {
    record.status = Record::Status::running;
  } else if (job_state == "queued") {
    record.status = Record::Status::queued;
    record.judging.message = fmt::format("it waits for judge serve; or run: judge rejudge {}", record.id);
  } else {
    record.status = Record::Status::interrupted;
    record.judging.message = fmt::format("judging was interrupted; run: judge rejudge {}", record.id);
  }
  return record;
}

void read_details(Database& database, Record& record) {
  read_files(database, record.id, record.submission.source);
  Query tests = database.query(
      "SELECT verdict, name, score, max_score, time, memory, message, input, answer, output, errors, line, "
      "token, expected, actual, judge_message, sample, expected_at, actual_at FROM test_results" +
      of_latest_judging);
  for (tests.with(record.id); tests.next_row();) {
    TestResult& t = record.judging.tests.emplace_back();
    Evidence& e = t.evidence;
    Mismatch m;
    t.verdict = read_verdict(tests);
    tests.read(t.name, t.score, t.max_score, t.time, t.memory, t.message, e.input, e.answer, e.output,
               e.errors, m.line, m.token, m.expected, m.actual, t.judge_message, t.sample, m.expected_at,
               m.actual_at);
    if (m.line > 0) e.mismatch = std::move(m);
  }
  if (record.judging.diagnosis) {
    Query row = database.query(
        "SELECT input FROM diagnoses WHERE judging = (SELECT judging FROM submissions WHERE id = ?)");
    if (row.with(record.id).next_row()) row.read(record.judging.diagnosis->input);
  }
  Query turns = database.query("SELECT test, from_judge, text, skipped FROM turns" + of_latest_judging);
  for (turns.with(record.id); turns.next_row();) {
    size_t test = 0;
    Turn turn;
    turns.read(test, turn.from_judge, turn.text, turn.skipped);
    record.judging.tests.at(test).evidence.transcript.push_back(std::move(turn));
  }
  Query groups = database.query("SELECT verdict, name, score, max_score, skipped FROM group_results" +
                                of_latest_judging);
  for (groups.with(record.id); groups.next_row();) {
    GroupResult& g = record.judging.groups.emplace_back();
    g.verdict = read_verdict(groups);
    groups.read(g.name, g.score, g.max_score, g.skipped);
  }
}

void write_transcript(Database& database, std::int64_t judging, size_t test, const Transcript& transcript) {
  Query turns = database.query("INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?)");
  for (size_t position = 0; const Turn& turn : transcript)
    turns.with(judging, test, position++, turn.from_judge, turn.text, turn.skipped).run();
}

void write_details(Database& database, std::int64_t id, const Judging& judging) {
  Query tests = database.query(
      "INSERT INTO test_results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
  for (size_t position = 0; const TestResult& t : judging.tests) {
    const Evidence& e = t.evidence;
    const Mismatch m = e.mismatch.value_or(Mismatch{});
    if (!e.transcript.empty()) write_transcript(database, id, position, e.transcript);
    tests
        .with(id, position++, t.name, code(t.verdict), t.score, t.max_score, t.time, t.memory, t.message,
              e.input, e.answer, e.output, e.errors, m.line, m.token, m.expected, m.actual, t.judge_message,
              t.sample, m.expected_at, m.actual_at)
        .run();
  }
  Query groups = database.query("INSERT INTO group_results VALUES (?, ?, ?, ?, ?, ?, ?)");
  for (size_t position = 0; const GroupResult& g : judging.groups) {
    groups.with(id, position++, g.name, code(g.verdict), g.score, g.max_score, g.skipped).run();
  }
}

void write_test_scores(Database& database, std::int64_t submission, const Judging& judging) {
  database.query("DELETE FROM test_scores WHERE submission = ?").with(submission).run();
  Query scores = database.query(
      "INSERT OR REPLACE INTO test_scores SELECT id, ?, problem, location, user, ?, ? FROM submissions s "
      "WHERE id = ?" +
      on_equal_terms);
  for (const TestResult& test : judging.tests) {
    if (test.score > 0) scores.with(test.name, test.score, test.test_digest, submission).run();
  }
}

void write_diagnosis(Database& database, std::int64_t submission, const Diagnosis& d) {
  database
      .query(
          "INSERT OR REPLACE INTO diagnoses SELECT judging, ?, ?, ?, ?, ?, ?, ?, ? FROM submissions WHERE id "
          "= ? AND "
          "judging IS NOT NULL")
      .with(d.line, d.text, d.test, d.source_line, d.kind, d.growth, d.case_number, d.input, submission)
      .run();
}

}  // namespace

Store::Store() : Store(home_folder()) {}

Store::Store(const fs::path& folder) : database_(std::make_unique<Database>(folder / "judge.db")) {}

Store::~Store() = default;

std::int64_t Store::insert_submission(const Submission& s, Instant received) {
  const std::int64_t milliseconds = received.time_since_epoch().count();
  const Overrides& set = s.problem.overrides;
  database_
      ->query(
          "INSERT INTO submissions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL, "
          "?, ?, ?, ?, ?, ?, ?)")
      .with(milliseconds / 1000, s.problem.id, s.problem.location, s.user, s.source.language_label(),
            s.source.entry, digest_of(s.source), s.samples_only, set.time, set.memory, set.output,
            set.tolerance, set.checker, set.ignore_case, set.input_file, set.output_file, set.interactor,
            s.only_test, join(s.source.preprocessing.defines, "\n"), milliseconds % 1000)
      .run();
  const std::int64_t id = database_->last_id();
  insert_files(*database_, id, s.source);
  return id;
}

std::int64_t Store::insert_judging(std::int64_t submission, const Judging& j) {
  database_->query("INSERT INTO judgings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
      .with(submission, std::time(nullptr), code(j.verdict), j.score, j.max_score, j.scored, j.time, j.memory,
            j.time_limit, j.memory_limit, j.test_count, j.fingerprint, j.toolchain, j.confined, j.message,
            j.compile_log, j.output_only, j.time_limit_is_provisional)
      .run();
  const std::int64_t id = database_->last_id();
  write_details(*database_, id, j);
  return id;
}

void Store::make_latest(std::int64_t submission, std::int64_t id, const Judging& j) {
  database_->query("UPDATE submissions SET judging = ?, verdict = ?, score = ? WHERE id = ?")
      .with(id, code(j.verdict), j.score, submission)
      .run();
  write_test_scores(*database_, submission, j);
  if (j.diagnosis) write_diagnosis(*database_, submission, *j.diagnosis);
}

void Store::add_diagnosis(std::int64_t submission, const Diagnosis& diagnosis) {
  database_->write([&] { write_diagnosis(*database_, submission, diagnosis); });
}

Record Store::record(std::int64_t submission) {
  Record record;
  database_->read([&] {
    Query row = database_->query(select_records + "WHERE s.id = ?");
    if (!row.with(submission).next_row()) throw InputError("there is no submission {}", submission);
    record = read_record(*database_, row);
    read_details(*database_, record);
  });
  return record;
}

std::vector<Judging> Store::judgings(std::int64_t submission) {
  std::vector<Judging> all;
  database_->read([&] {
    Query rows = database_->query(
        "SELECT " + judging_columns +
        " FROM judgings j LEFT JOIN diagnoses d ON d.judging = j.id WHERE j.submission = ? ORDER BY j.id");
    for (rows.with(submission); rows.next_row();) all.push_back(read_judging(rows));
  });
  return all;
}

std::vector<Record> Store::history(const HistoryFilter& filter) {
  const std::pair<std::string, std::string> conditions[] = {
      {"problem", filter.location.empty() ? filter.problem : ""},
      {"location", filter.location},
      {"user", filter.user},
      {"verdict", filter.verdict ? std::string(code(*filter.verdict)) : ""}};
  std::string sql =
      select_records + "WHERE s.id < ?" + (filter.location.empty() ? "" : " AND s.location != ''");
  for (const auto& [column, value] : conditions) {
    // An interrupted submission has no verdict stored, and shows as JE.
    const bool or_none = column == "verdict" && filter.verdict == Verdict::JE;
    if (!value.empty())
      sql += fmt::format(
          or_none ? fmt::runtime(" AND (s.{0} = ? OR s.{0} IS NULL)") : fmt::runtime(" AND s.{0} = ?"),
          column);
  }
  const Strings among = filter.among.value_or(Strings());
  // The plus keeps SQLite from sorting all that those users have submitted.
  if (filter.among) sql += " AND +s.user IN (" + join(Strings(among.size(), "?"), ", ") + ")";
  std::vector<Record> records;
  database_->read([&] {
    Query rows = database_->query(sql + " ORDER BY s.id DESC LIMIT ?");
    rows.add(filter.before > 0 ? filter.before : INT64_MAX);
    for (const auto& [column, value] : conditions) {
      if (!value.empty()) rows.add(value);
    }
    for (const std::string& user : among) rows.add(user);
    rows.add(filter.limit > 0 ? filter.limit : -1);
    while (rows.next_row()) records.push_back(read_record(*database_, rows));
  });
  return records;
}

Strings Store::users() {
  Strings users;
  database_->read([&] {
    for (Query rows = database_->query("SELECT DISTINCT user FROM submissions"); rows.next_row();)
      rows.read(users.emplace_back());
  });
  return users;
}

std::vector<Attempts> Store::attempts(const ProblemRef& problem, Objective objective, size_t latest) {
  std::vector<Attempts> all;
  database_->read([&] {
    Query rows = database_->query(
        "SELECT user, id, score, verdict FROM submissions s INDEXED BY submissions_by_problem_and_user WHERE "
        "problem "
        "= ? AND location = ? "
        "AND samples_only = 0 AND verdict != 'JE'" +
        on_equal_terms + "ORDER BY user DESC, id DESC");
    for (rows.with(problem.id, problem.location); rows.next_row();) {
      std::string user;
      Attempts::Try one;
      std::string verdict;
      rows.read(user, one.submission, one.score, verdict);
      one.verdict = parse_verdict(verdict).value_or(Verdict::JE);
      if (all.empty() || all.back().user != user) all.push_back({user, 0, one});
      Attempts& attempts = all.back();
      if (!is_better({attempts.best.verdict, attempts.best.score}, {one.verdict, one.score}, objective))
        attempts.best = one;
      if (++attempts.count <= latest) attempts.latest.insert(attempts.latest.begin(), one);
    }
  });
  return all;
}

std::optional<Record> Store::best(const ProblemRef& problem, Objective objective, const std::string& user) {
  const std::string order = objective == Objective::maximum
                                ? "s.score DESC"
                                : "s.verdict = 'AC' DESC, s.verdict = 'PA' DESC, s.score";
  std::optional<Record> record;
  database_->read([&] {
    Query row = database_->query(select_records +
                                 "WHERE s.problem = ? AND s.location = ? AND s.user = ? AND s.samples_only = "
                                 "0 AND s.score IS NOT NULL " +
                                 on_equal_terms + "ORDER BY " + order + ", s.id LIMIT 1");
    if (row.with(problem.id, problem.location, user).next_row()) record = read_record(*database_, row);
  });
  return record;
}

std::optional<BestScore> Store::best_on_test(const ProblemRef& problem, const TestCase& test,
                                             const std::string& user) {
  std::optional<BestScore> best;
  database_->read([&] {
    Query row =
        database_->query(fmt::format("SELECT submission, score FROM test_scores WHERE problem = ? AND "
                                     "location = ? AND test = ? AND digest IN (?, '') {} "
                                     "ORDER BY score DESC, submission LIMIT 1",
                                     user.empty() ? "" : "AND user = ?"));
    row.with(problem.id, problem.location, test.name, test.digest);
    if (!user.empty()) row.add(user);
    if (!row.next_row()) return;
    best.emplace();
    row.read(best->submission, best->score);
  });
  return best;
}

void Store::forget_scores(const ProblemRef& problem, const Strings& tests) {
  database_->write([&] {
    Query rows = database_->query(
        "DELETE FROM test_scores WHERE problem = ? AND location = ? AND test = ? AND digest = ''");
    for (const std::string& test : tests) rows.with(problem.id, problem.location, test).run();
  });
}

std::optional<std::int64_t> Store::find_same(const Submission& s) {
  std::optional<std::int64_t> id;
  database_->read([&] {
    Query row = database_->query(
        "SELECT max(id) FROM submissions INDEXED BY submissions_by_digest WHERE digest = ? AND user = ? AND "
        "problem = ? "
        "AND location = ? AND samples_only = ? AND time_limit IS ? AND memory_limit IS ? AND output_limit IS "
        "? "
        "AND tolerance IS ? AND checker = ? AND ignore_case = ? AND input_file = ? AND output_file = ? "
        "AND interactor = ? AND only_test = ?");
    const Overrides& set = s.problem.overrides;
    row.with(digest_of(s.source), s.user, s.problem.id, s.problem.location, s.samples_only, set.time,
             set.memory, set.output, set.tolerance, set.checker, set.ignore_case, set.input_file,
             set.output_file, set.interactor, s.only_test)
        .next_row();
    row.read(id);
  });
  return id;
}

}  // namespace judge
