#include "judge/web/contest/credentials.hpp"

#include <fmt/core.h>

#include <ranges>

#include "judge/web/contest/json_form.hpp"

namespace judge::web {

std::optional<Credentials> basic_credentials(const RequestHead& head) {
  if (head.authorization.empty()) return std::nullopt;
  const Strings words = split_words(head.authorization);
  const std::string pair =
      words.size() == 2 && lowercase(words[0]) == "basic" ? from_base64(words[1]).value_or("") : "";
  if (!pair.contains(':')) throw Refusal(401, "send a username and a password by HTTP Basic");
  return Credentials{pair.substr(0, pair.find(':')), pair.substr(pair.find(':') + 1)};
}

std::string session_token(const RequestHead& head, const std::string& contest) {
  const std::string start = "session-" + contest + "=";
  for (const auto part : std::views::split(head.cookies, ';')) {
    const std::string_view cookie = trim(std::string_view(part));
    if (cookie.starts_with(start)) return std::string(cookie.substr(start.size()));
  }
  return "";
}

std::string session_cookie(const RequestHead& head, const std::string& contest, const std::string& token) {
  return fmt::format("session-{}={}; Path=/; HttpOnly; SameSite=Strict{}{}", contest, token,
                     head.is_secure ? "; Secure" : "", token.empty() ? "; Max-Age=0" : "");
}

// Behind a proxy the page may have come by HTTPS, though this request did not.
bool is_from_another_site(const RequestHead& head) {
  return head.origin && *head.origin != "https://" + head.host &&
         (head.is_secure || *head.origin != "http://" + head.host);
}

}  // namespace judge::web
