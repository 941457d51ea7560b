#pragma once

#include <functional>
#include <map>

#include "judge/model/source.hpp"
#include "judge/model/text.hpp"

// Requests and replies as plain values, so that only server.cpp sees the HTTP library.
namespace judge::web {

// A request that is answered with this status and message. An InputError is answered with 400.
struct Refusal : std::runtime_error {
  Refusal(int its_status, const std::string& message) : runtime_error(message), status(its_status) {}

  int status;
};

struct Request {
  std::string method;
  std::string path;                                // decoded, and without the secret: "api/history"
  std::map<std::string, std::string> fields = {};  // from the query and the form
  std::vector<NamedFile> files = {};
  std::string subject = {};  // the part of the path that the route's * stands for

  std::string field(const std::string& name) const;  // empty if absent
  bool flag(const std::string& name) const { return !field(name).empty(); }
  std::int64_t number(const std::string& name, std::int64_t fallback) const;
};

// Sends a piece of the reply at once. Pieces are dropped if the browser has left.
using Send = std::function<void(std::string_view)>;
using Stream = std::function<void(const Send&)>;

struct Reply {
  std::string body;
  std::string type = "application/json";
  int status = 200;
  bool untrusted = false;  // someone's file, in which the browser must run nothing
  Stream stream = {};      // replaces the body
};

Reply error_reply(const std::exception& error);
Reply download(std::string bytes);

// Throws InputError, naming `what`, unless the text is a whole number from 0 up.
std::int64_t whole_number(const std::string& text, std::string_view what);

}  // namespace judge::web
