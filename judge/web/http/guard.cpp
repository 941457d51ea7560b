#include "judge/web/http/guard.hpp"

#include <nettle/memops.h>

#include <utility>

#include "judge/service/intake.hpp"
#include "judge/web/http/secret.hpp"

namespace judge::web {
namespace {

constexpr size_t longest_path = 1024;
constexpr Bytes max_upload_size = max_outputs_size + 1 * MiB;  // with room for the form around the files
constexpr Bytes max_companion_size = 16 * MiB;
constexpr std::uint64_t room_for_companion = 2 * max_companion_size;

// In constant time, so that timing tells nothing of the token.
bool is_token(std::string_view text, const std::string& token) {
  return text.size() == token.size() && memeql_sec(text.data(), token.data(), token.size()) != 0;
}

bool is_extension(const std::string& origin) {
  return origin.starts_with("chrome-extension://") || origin.starts_with("moz-extension://");
}

void check_body(const RequestHead& head, Bytes limit) {
  if (std::cmp_greater(head.length, limit))
    throw Refusal(413, "the request is larger than the limit of " + format_size(limit));
}

}  // namespace

Guard::Guard(int port, std::string secret)
    : port_(std::to_string(port)), secret_(std::move(secret)), ticket_(random_token()) {}

bool Guard::is_own_host(const std::string& host) const {
  const std::string with_port = !host.contains(':') ? host + ":80" : host;
  return with_port == "127.0.0.1:" + port_ || with_port == "localhost:" + port_;
}

Guard::Entrance Guard::admit(const RequestHead& head) {
  // Any other name means that a site has pointed its own at this machine.
  if (!is_own_host(lowercase(head.host))) throw Refusal(403, "only 127.0.0.1 and localhost are served");
  const bool is_post = head.method == "POST";
  if (is_post && head.path == "/" && (!head.origin || is_extension(*head.origin))) {
    check_body(head, max_companion_size);
    return Entrance::companion;
  }
  if (head.origin && *head.origin != "http://" + head.host)
    throw Refusal(403, "requests from other sites are refused");
  if (!is_post && head.method != "GET") throw Refusal(405, "only GET and POST are served");
  if (!is_post && head.length > 0) throw Refusal(400, "only a POST may have a body");
  if (head.path.size() > longest_path) throw Refusal(414, "the address is too long");

  const size_t slash = head.path.find('/', 1);
  const std::string first = head.path.starts_with('/') ? head.path.substr(1, slash - 1) : "";
  if (!is_post && is_token(first, ticket_) && !std::exchange(ticket_used_, true)) return Entrance::redirect;
  if (!is_token(first, secret_)) {
    if (!is_post && head.wants_page) return Entrance::lost;
    throw Refusal(403, "open the address that judge serve printed");
  }
  check_body(head, max_upload_size);
  return slash == std::string::npos ? Entrance::redirect : Entrance::page;
}

std::shared_ptr<void> Guard::reserve_for_companion(const RequestHead& head) {
  if (reserved_ + head.length > room_for_companion)
    throw Refusal(503, "too many problems are arriving at once; send this one again");
  reserved_ += head.length;
  return {nullptr, [this, share = head.length](void* /*nothing*/) { reserved_ -= share; }};
}

}  // namespace judge::web
