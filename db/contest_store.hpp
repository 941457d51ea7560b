#pragma once

#include "db/store.hpp"
#include "judge/model/contest/entry.hpp"

namespace judge {

struct StoredPassword {
  std::string hash;
  std::string file_stamp;
};

struct Session {
  std::string username;
  Instant started;
};

// The store in a contest's folder, which also keeps its logins and clarifications.
class ContestStore : public Store {
 public:
  using Store::Store;

  std::vector<Entry> entries(std::optional<std::int64_t> only = {});  // by id
  bool was_rejudged();
  Bytes size_of_files(const std::string& author);

  std::vector<Clarification> clarifications();
  std::int64_t add(const Clarification& message);

  // Queues those that have a verdict. False if there is a preview already.
  bool start_preview(const std::vector<std::int64_t>& submissions);
  Preview preview();
  void end_preview(bool apply);  // either way, what has not been judged yet is dropped

  std::map<std::string, StoredPassword> passwords();
  // Any others stay. The sessions end of each user whose hash changes.
  void set_passwords(const std::map<std::string, StoredPassword>& passwords);

  std::map<std::string, Session> sessions();  // by digest
  void add_session(const std::string& digest, const Session& session);
  void remove_session(const std::string& digest);
};

}  // namespace judge
