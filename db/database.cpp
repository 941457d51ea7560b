#include "db/database.hpp"

#include <sqlite3.h>

#include "judge/os/files.hpp"

namespace judge {
namespace {

constexpr const char* migrations[] = {
#include "migrations.inc"
};
constexpr int latest_version = std::size(migrations);
constexpr int application_id = 0x4A444745;  // "JDGE"
constexpr int patience_ms = 120'000;

}  // namespace

// The rollback journal keeps all in one file, which can be copied, and read in a read-only folder.
Database::Database(fs::path file) : file_(std::move(file)) {
  make_folders(file_.parent_path());
  bool is_current = false;
  try {
    connection_.emplace(file_.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, patience_ms);
    // Before the journal is set, which could change a file that is not this version's.
    read([&] { is_current = version() == latest_version; });
    // With a journal that is emptied, not deleted, FULL makes a commit survive a power cut.
    connection_->exec("PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
  } catch (const SQLite::Exception& error) {
    fail(error);
  }
  if (is_current) return;
  const bool is_read_only =
      access(file_.c_str(), W_OK) != 0 || access(file_.parent_path().c_str(), W_OK) != 0;
  // An older database that cannot be changed is read through a copy in memory.
  if (is_read_only)
    connection_.emplace(":memory:", SQLite::OPEN_READWRITE).backup(file_.c_str(), SQLite::Database::Load);
  write([&] { migrate(); });
  if (is_read_only) connection_->exec("PRAGMA query_only = ON");
}

int Database::version() {
  const int found = connection_->execAndGet("PRAGMA user_version").getInt();
  if (found > latest_version) {
    throw JudgeError(
        "{} was made by a newer judge (format {}; this one reads up to {}). Upgrade judge; the file is "
        "unchanged",
        file_.string(), found, latest_version);
  }
  if (connection_->execAndGet("PRAGMA application_id").getInt() != application_id &&
      connection_->execAndGet("SELECT count(*) FROM sqlite_master").getInt() > 0) {
    throw JudgeError("{} is another program's database; the file is unchanged", file_.string());
  }
  return found;
}

void Database::migrate() {
  for (int done = version(); done < latest_version; ++done) connection_->exec(migrations[done]);
  connection_->exec(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, latest_version));
}

void Database::transact(const char* begin, const std::function<void()>& work) {
  const std::lock_guard lock(mutex_);
  try {
    connection_->exec(begin);
    work();
    connection_->exec("COMMIT");
  } catch (const SQLite::Exception& error) {
    connection_->tryExec("ROLLBACK");
    fail(error);
  } catch (...) {
    connection_->tryExec("ROLLBACK");
    throw;
  }
}

void Database::fail(const SQLite::Exception& error) const {
  switch (error.getErrorCode()) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      throw JudgeError(
          "{} is damaged ({}); the file is unchanged. Restore a copy, or move it away to start afresh",
          file_.string(), error.what());
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
      throw JudgeError("cannot write to {}: it or its folder is read-only ({})", file_.string(),
                       error.what());
    case SQLITE_FULL:
    case SQLITE_IOERR:
      throw JudgeError("cannot write to {}: the disk is full or failing ({})", file_.string(), error.what());
    default:
      throw JudgeError("{}: {}", file_.string(), error.what());
  }
}

}  // namespace judge
