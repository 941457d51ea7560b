#pragma once

#include <memory>

#include "judge/web/http/http.hpp"

namespace judge::web {

// Finds which of some routes a request is for.
class Router {
 public:
  // Each route has a `method`, and a `pattern` in which a :name stands for one part of the path.
  explicit Router(const auto& routes) : Router() {
    for (const auto& route : routes) add(route.method, route.pattern);
  }
  ~Router();

  // Its index. The request gets the parts of the path.
  std::optional<size_t> match(const RequestHead& head, Request& request) const;

 private:
  Router();
  void add(std::string_view method, std::string_view pattern);

  struct Pattern;
  std::vector<Pattern> patterns_;
};

// Decodes the query and the form. It takes the body, so that its memory is free before the handler starts.
Form read_form(const RequestHead& head, std::string body);

std::string decoded(std::string_view path);

}  // namespace judge::web
