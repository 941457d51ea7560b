#include "judge/service/contest/logins.hpp"

#include <sodium.h>

#include <algorithm>
#include <array>
#include <ranges>

#include "judge/engine/parallel.hpp"
#include "judge/os/hash.hpp"

namespace judge {
namespace {

// The least that OWASP advises for Argon2id.
constexpr unsigned long long hash_passes = 2;
constexpr size_t hash_memory = 19 * MiB;

constexpr int guesses_per_minute = 10;  // at one account, from one address
constexpr int guesses_of_an_address = 100;
constexpr size_t most_sessions_of_a_user = 20;
constexpr std::chrono::days session_life{30};

std::string random_hex() {
  std::array<unsigned char, 32> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  std::array<char, 2 * bytes.size() + 1> text{};
  return sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
}

std::string hashed(const std::string& password) {
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str(hash.data(), password.data(), password.size(), hash_passes, hash_memory) != 0)
    throw JudgeError("there is no memory to hash a password");
  return hash.data();
}

std::string digest_of_token(const std::string& token) { return Hash().add(token).hex(); }

}  // namespace

Logins::Logins(ContestStore& store) : store_(store), sessions_(store.sessions()) {
  if (sodium_init() < 0) throw JudgeError("libsodium cannot start");
  key_ = random_hex();
  decoy_ = hashed(random_hex());
}

std::string Logins::quick_digest(const std::string& password) const {
  return Hash().add(key_).add(password).hex();
}

Logins::Known Logins::known(const std::string& username) {
  const std::lock_guard lock(mutex_);
  return accounts_.contains(username) ? accounts_.at(username) : Known{};
}

bool Logins::is_hash_of(const std::string& hash, const std::string& password) {
  hashing_.acquire();
  const bool is_same = crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
  hashing_.release();
  return is_same;
}

Strings Logins::learn(const std::map<std::string, std::string>& passwords, const std::string& file_stamp) {
  const std::vector<std::pair<std::string, std::string>> listed(passwords.begin(), passwords.end());
  const std::map<std::string, StoredPassword> before = store_.passwords();
  std::vector<Known> learnt(listed.size());
  for_each_in_parallel(listed.size(), 2, [&](size_t index) {
    const auto& [username, password] = listed[index];
    Known& account = learnt[index] = known(username);
    if (before.contains(username))
      account.stored = before.at(username);  // also after a spell out of the file
    if (password.empty()) return;
    const bool is_unchanged = account.quick == quick_digest(password) ||
                              (!file_stamp.empty() && account.stored.file_stamp == file_stamp) ||
                              (!account.stored.hash.empty() && is_hash_of(account.stored.hash, password));
    account = {{is_unchanged ? account.stored.hash : hashed(password), file_stamp}, quick_digest(password)};
  });
  Strings locked_out;
  std::map<std::string, Known> accounts;
  std::map<std::string, StoredPassword> stored;
  for (const auto& [account, given] : std::views::zip(learnt, listed)) {
    if (account.stored.hash.empty()) {
      locked_out.push_back(given.first);
      continue;
    }
    accounts[given.first] = account;
    stored[given.first] = account.stored;
  }
  const std::lock_guard only_change(changing_);
  store_.set_passwords(stored);
  std::map<std::string, Session> sessions = store_.sessions();
  const std::lock_guard lock(mutex_);
  accounts_ = std::move(accounts);
  sessions_ = std::move(sessions);
  return locked_out;
}

bool Logins::is_right(const std::string& username, const std::string& password, const std::string& address,
                      Effort effort) {
  // Not by the account alone, or a rival could lock its owner out.
  const std::string guesser = Hash().add(address).add(username).hex();
  const Known account = known(username);
  const std::string quick = quick_digest(password);
  const bool is_known = account.quick.size() == quick.size() &&
                        sodium_memcmp(account.quick.data(), quick.data(), quick.size()) == 0;
  by_account_.check(guesser, guesses_per_minute);
  by_address_.check(address, guesses_of_an_address);
  if (is_known) return true;
  by_account_.take(guesser, guesses_per_minute);
  by_address_.take(address, guesses_of_an_address);
  if (effort == Effort::quick ||
      !is_hash_of(account.stored.hash.empty() ? decoy_ : account.stored.hash, password))
    return false;
  by_account_.give_back(guesser, guesses_per_minute);
  by_address_.give_back(address, guesses_of_an_address);
  const std::lock_guard lock(mutex_);
  const auto current = accounts_.find(username);
  if (current == accounts_.end() || current->second.stored.hash != account.stored.hash) return false;
  current->second.quick = quick;
  return true;
}

std::string Logins::start_session(const std::string& username) {
  std::string token = random_hex();
  const Session session{username, time_now()};
  const std::lock_guard only_change(changing_);
  store_.add_session(digest_of_token(token), session);
  std::multimap<Instant, std::string> own;
  std::unique_lock lock(mutex_);
  for (const auto& [digest, other] : sessions_) {
    if (other.username == username) own.emplace(other.started, digest);
  }
  sessions_[digest_of_token(token)] = session;
  if (own.size() < most_sessions_of_a_user) return token;
  sessions_.erase(own.begin()->second);
  lock.unlock();
  store_.remove_session(own.begin()->second);
  return token;
}

std::optional<std::string> Logins::user_of(const std::string& token) {
  const std::string digest = digest_of_token(token);
  const std::lock_guard lock(mutex_);
  const auto session = sessions_.find(digest);
  if (session == sessions_.end() || session->second.started + session_life < time_now()) return std::nullopt;
  return session->second.username;
}

void Logins::end_session(const std::string& token) {
  const std::lock_guard only_change(changing_);
  store_.remove_session(digest_of_token(token));
  const std::lock_guard lock(mutex_);
  sessions_.erase(digest_of_token(token));
}

}  // namespace judge
