#pragma once

#include <functional>
#include <map>
#include <optional>

#include "judge/model/source.hpp"
#include "judge/model/text.hpp"

// Requests and replies as plain values, so that few files see the HTTP libraries, which are slow to compile.
namespace judge::web {

// A request that is answered with this status and message. An InputError is answered with 400.
struct Refusal : std::runtime_error {
  Refusal(int its_status, const std::string& message) : runtime_error(message), status(its_status) {}

  int status;
};

// Its reply also has the fields that the Contest API asks for.
struct ApiRefusal : Refusal {
  using Refusal::Refusal;
};

// What is known of a request before its body is read.
struct RequestHead {
  std::string method;  // a HEAD counts as a GET
  std::string path;    // still percent-encoded, as is the query
  std::string query;
  std::string host;
  std::optional<std::string> origin;
  std::string content_type;
  std::uint64_t length = 0;
  bool wants_page = false;  // a person has opened this address in a browser
  std::string cookies = {};
  std::string authorization = {};
  std::string address = {};  // the client's
  bool is_secure = false;
  bool is_from_script = false;  // of one of the judge's own pages
};

// The fields of a query and a form, and the form's files.
struct Form {
  std::map<std::string, std::string> fields = {};
  std::vector<NamedFile> files = {};
};

struct Request : Form {
  std::string subject = {};                       // the part of the path that the route's :id stands for
  std::map<std::string, std::string> parts = {};  // likewise for each of its names

  // An absent field is empty.
  std::string field(const std::string& name) const;          // a name or a choice; a long one is refused
  std::string_view contents(const std::string& name) const;  // of any length, such as a test's input
  bool flag(const std::string& name) const { return !contents(name).empty(); }
  std::int64_t number(const std::string& name, std::int64_t fallback) const;
};

// Sends a piece of the reply without waiting. Pieces are dropped if the browser has left.
using Send = std::function<void(std::string_view)>;
using Stream = std::function<void(const Send&)>;

// Gives the next piece of an endless reply: empty if nothing is new, and none to end it. It is asked again
// and again while the client listens, and holds no thread between.
using Feed = std::function<std::optional<std::string>()>;

struct Reply {
  std::string body;
  std::string type = "application/json";
  int status = 200;
  bool untrusted = false;  // someone's file, in which the browser must run nothing
  Stream stream = {};      // replaces the body
  std::map<std::string, std::string> headers = {};
  Feed feed = {};  // likewise
};

Reply error_reply(const std::exception& error);
Reply download(std::string bytes);
Reply redirect(std::string location);

// The start of a value from a request, in quotes, for a message.
std::string quote(std::string_view value);

// Throws InputError, naming `what`, unless the text is a whole number from 0 up.
std::int64_t whole_number(const std::string& text, std::string_view what);

}  // namespace judge::web
