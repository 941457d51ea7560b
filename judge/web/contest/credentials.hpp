#pragma once

#include "judge/web/http/http.hpp"

namespace judge::web {

struct Credentials {
  std::string username;
  std::string password;
};

std::optional<Credentials> basic_credentials(
    const RequestHead& head);  // throws Refusal if they are malformed

// The cookie is named for the contest, since a browser sends it to every port of the host.
std::string session_token(const RequestHead& head, const std::string& contest);
std::string session_cookie(const RequestHead& head, const std::string& contest,
                           const std::string& token);  // empty ends it

// A browser says where a request comes from whenever it is from another site's form or script.
bool is_from_another_site(const RequestHead& head);

}  // namespace judge::web
