#include "db/contest_store.hpp"

#include <cmath>

#include "db/database.hpp"

namespace judge {
namespace {

const std::string result_columns =
    "j.id, j.judged_at, j.verdict, j.score, j.time, j.max_score, j.output_only";

Instant instant_at(std::int64_t milliseconds) { return Instant(std::chrono::milliseconds(milliseconds)); }

// Reads judgings, each with the points of its subtasks or outputs.
class ResultReader {
 public:
  explicit ResultReader(Database& database)
      : groups_(database.query("SELECT name, score, max_score FROM group_results WHERE judging = ?")),
        outputs_(database.query("SELECT name, score, max_score FROM test_results WHERE judging = ?")) {}

  std::optional<EntryResult> read(Query& row) {
    EntryResult result;
    std::int64_t judged_at = 0;
    std::string verdict;
    double max_score = 0;  // 0 if it is unbounded
    bool output_only = false;
    row.read(result.judging, judged_at, verdict, result.score, result.time, max_score, output_only);
    if (result.judging == 0) return std::nullopt;
    result.judged_at = instant_at(judged_at * 1000);
    result.verdict = parse_verdict(verdict).value_or(Verdict::JE);
    read_parts(groups_, max_score, result);
    if (!result.parts && output_only) read_parts(outputs_, max_score, result);
    return result;
  }

 private:
  // Only a sum can be put together from the best of several submissions' parts.
  static void read_parts(Query& rows, double max_score, EntryResult& result) {
    std::map<std::string, double> parts;
    double sum = 0;
    double most = 0;
    for (rows.with(result.judging); rows.next_row();) {
      std::string name;
      double score = 0;
      double worth = 0;
      rows.read(name, score, worth);
      parts[name] += score;
      sum += score;
      most += worth;
    }
    const auto is_near = [](double one, double other) { return std::abs(one - other) < 1e-6; };
    if (!parts.empty() && is_near(sum, result.score) && (max_score == 0 || is_near(most, max_score)))
      result.parts = std::make_shared<const std::map<std::string, double>>(std::move(parts));
  }

  Query groups_;
  Query outputs_;
};

}  // namespace

std::vector<Entry> ContestStore::entries(std::optional<std::int64_t> only) {
  std::vector<Entry> entries;
  database_->read([&] {
    ResultReader results(*database_);
    Query rows = database_->query(
        "SELECT s.id, submitted_at * 1000 + millisecond, user, problem, language, " + result_columns +
        " FROM submissions s LEFT JOIN judgings j ON j.id = s.judging"
        " WHERE s.id BETWEEN ? AND ? ORDER BY s.id");
    for (rows.with(only.value_or(0), only.value_or(INT64_MAX)); rows.next_row();) {
      Entry& entry = entries.emplace_back();
      std::int64_t time = 0;
      rows.read(entry.id, time, entry.author, entry.problem, entry.language);
      entry.time = instant_at(time);
      entry.result = results.read(rows);
    }
  });
  return entries;
}

bool ContestStore::was_rejudged() {
  bool found = false;
  database_->read([&] {
    found =
        database_
            ->query("SELECT 1 FROM submissions s JOIN judgings j ON j.submission = s.id AND j.id < s.judging")
            .next_row();
  });
  return found;
}

Bytes ContestStore::size_of_files(const std::string& author) {
  Bytes size = 0;
  database_->read([&] {
    Query row = database_->query(
        "SELECT total(length(bytes)) FROM submissions JOIN submission_files ON submission = id WHERE user = "
        "?");
    row.with(author).next_row();
    row.read(size);
  });
  return size;
}

std::vector<Clarification> ContestStore::clarifications() {
  std::vector<Clarification> messages;
  database_->read([&] {
    for (Query rows = database_->query("SELECT * FROM clarifications ORDER BY id"); rows.next_row();) {
      Clarification& message = messages.emplace_back();
      std::int64_t time = 0;
      rows.read(message.id, time, message.from_team, message.to_team, message.reply_to, message.problem,
                message.text);
      message.time = instant_at(time);
    }
  });
  return messages;
}

std::int64_t ContestStore::add(const Clarification& message) {
  std::int64_t id = 0;
  database_->write([&] {
    database_->query("INSERT INTO clarifications VALUES (NULL, ?, ?, ?, ?, ?, ?)")
        .with(message.time.time_since_epoch().count(), message.from_team, message.to_team, message.reply_to,
              message.problem, message.text)
        .run();
    id = database_->last_id();
  });
  return id;
}

bool ContestStore::start_preview(const std::vector<std::int64_t>& submissions) {
  bool is_first = false;
  database_->write([&] {
    is_first =
        !database_->query("SELECT 1 FROM previews UNION ALL SELECT 1 FROM jobs WHERE is_preview").next_row();
    if (!is_first) return;
    Query jobs = database_->query(
        "INSERT OR REPLACE INTO jobs SELECT id, 'queued', ?, 0, '', 0, '', 1 FROM submissions "
        "WHERE id = ? AND judging IS NOT NULL");
    for (const std::int64_t id : submissions) jobs.with(static_cast<int>(Job::Priority::rejudging), id).run();
  });
  return is_first;
}

Preview ContestStore::preview() {
  Preview preview;
  database_->read([&] {
    Query counts = database_->query(
        "SELECT total(state = 'queued'), total(state = 'failed') FROM jobs WHERE is_preview");
    counts.next_row();
    counts.read(preview.waiting, preview.failed);
    ResultReader results(*database_);
    Query rows = database_->query("SELECT p.submission, " + result_columns +
                                  " FROM previews p JOIN judgings j ON j.id = p.judging");
    while (rows.next_row()) {
      std::int64_t submission = 0;
      rows.read(submission);
      preview.results[submission] = *results.read(rows);
    }
  });
  return preview;
}

void ContestStore::end_preview(bool apply) {
  database_->write([&] {
    if (apply) {
      database_
          ->query(
              "UPDATE submissions SET judging = j.id, verdict = j.verdict, score = j.score "
              "FROM previews p JOIN judgings j ON j.id = p.judging WHERE p.submission = submissions.id")
          .run();
    }
    database_->query("DELETE FROM previews").run();
    database_->query("DELETE FROM jobs WHERE is_preview").run();
  });
}

std::map<std::string, StoredPassword> ContestStore::passwords() {
  std::map<std::string, StoredPassword> passwords;
  database_->read([&] {
    for (Query rows = database_->query("SELECT * FROM passwords"); rows.next_row();) {
      std::string username;
      rows.read(username);
      rows.read(passwords[username].hash, passwords[username].file_stamp);
    }
  });
  return passwords;
}

void ContestStore::set_passwords(const std::map<std::string, StoredPassword>& passwords) {
  const std::map<std::string, StoredPassword> before = this->passwords();
  database_->write([&] {
    Query removal = database_->query("DELETE FROM passwords WHERE username = ?");
    for (const auto& [username, old] : before) {
      if (passwords.contains(username) && passwords.at(username).hash != old.hash)
        removal.with(username).run();
    }
    Query rows = database_->query(
        "INSERT INTO passwords VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET file_stamp = excluded.file_stamp");
    for (const auto& [username, password] : passwords)
      rows.with(username, password.hash, password.file_stamp).run();
  });
}

std::map<std::string, Session> ContestStore::sessions() {
  std::map<std::string, Session> sessions;
  database_->read([&] {
    for (Query rows = database_->query("SELECT * FROM sessions"); rows.next_row();) {
      std::string digest;
      std::string username;
      std::int64_t started = 0;
      rows.read(digest, username, started);
      sessions[digest] = {username, instant_at(started)};
    }
  });
  return sessions;
}

void ContestStore::add_session(const std::string& digest, const Session& session) {
  database_->write([&] {
    database_->query("INSERT INTO sessions VALUES (?, ?, ?)")
        .with(digest, session.username, session.started.time_since_epoch().count())
        .run();
  });
}

void ContestStore::remove_session(const std::string& digest) {
  database_->write([&] { database_->query("DELETE FROM sessions WHERE digest = ?").with(digest).run(); });
}

}  // namespace judge
