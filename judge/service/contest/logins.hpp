#pragma once

#include <semaphore>

#include "db/contest_store.hpp"
#include "judge/service/contest/rate_limit.hpp"

namespace judge {

// A contest's passwords and sessions. Only their hashes are stored. Any number of threads may use it.
class Logins {
 public:
  explicit Logins(ContestStore& store);

  // These are the accounts from now on. An empty password leaves the stored one. A stamp that the stored
  // hashes already have spares checking each of them. It gives the users who have no password at all.
  Strings learn(const std::map<std::string, std::string>& passwords, const std::string& file_stamp);

  // A quick check never waits, and may refuse a password that is only stored and has not been used yet.
  enum class Effort { quick, whole };
  // Throws TooOften after many wrong guesses from that address.
  bool is_right(const std::string& username, const std::string& password, const std::string& address,
                Effort effort = Effort::whole);
  std::string hash_of(const std::string& username) {
    return known(username).stored.hash;
  }  // changes with the password

  std::string start_session(const std::string& username);  // gives its token
  std::optional<std::string> user_of(const std::string& token);
  void end_session(const std::string& token);

 private:
  struct Known {
    StoredPassword stored;
    std::string quick =
        {};  // a keyed digest of the right password, since the API is given it with every request
  };

  std::string quick_digest(const std::string& password) const;
  Known known(const std::string& username);
  bool is_hash_of(const std::string& hash, const std::string& password);

  ContestStore& store_;
  std::string key_;
  std::string decoy_;  // a hash for unknown users, so that they take as long to refuse
  RateLimit by_account_{"wrong passwords"};
  RateLimit by_address_{"wrong passwords"};
  std::counting_semaphore<> hashing_{2};  // each takes 19 MiB
  std::mutex changing_;                   // held from the store's change until the maps have it
  std::mutex mutex_;                      // for the two maps
  std::map<std::string, Known> accounts_;
  std::map<std::string, Session> sessions_;  // by digest
};

}  // namespace judge
