#include "judge/web/http/secret.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

#include "judge/os/folders.hpp"
#include "judge/os/temporary.hpp"

namespace judge::web {
namespace {

constexpr size_t token_bytes = 16;

}  // namespace

std::string random_token() {
  std::array<unsigned char, token_bytes> bytes{};
  if (getentropy(bytes.data(), bytes.size()) != 0) throw_system_error("make a secret");
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::string lasting_secret(bool renew) {
  const fs::path file = home_folder() / "server-secret";
  const FileLock only_writer(home_folder());
  struct stat info{};
  const bool is_private = lstat(file.c_str(), &info) == 0 && info.st_uid == geteuid() &&
                          (info.st_mode & (S_IRWXG | S_IRWXO)) == 0;
  std::string secret = is_private && !renew ? read_file(file) : "";
  if (secret.size() == 2 * token_bytes && secret.find_first_not_of("0123456789abcdef") == std::string::npos)
    return secret;
  secret = random_token();
  const TemporaryFolder unseen(home_folder());
  write_file(unseen / "secret", secret);
  fs::permissions(unseen / "secret", fs::perms::owner_read | fs::perms::owner_write);
  fs::rename(unseen / "secret", file);
  return secret;
}

}  // namespace judge::web
