#include "judge/web/http/http.hpp"

#include <charconv>

#include "judge/model/error.hpp"
#include "judge/report/json/json_values.hpp"

namespace judge::web {

std::string Request::field(const std::string& name) const {
  constexpr size_t longest = 1 * KiB;
  if (contents(name).size() > longest)
    throw InputError("the field {} is longer than the limit of {}", name, format_size(longest));
  return std::string(contents(name));
}

std::string_view Request::contents(const std::string& name) const {
  const auto found = fields.find(name);
  return found == fields.end() ? std::string_view() : found->second;
}

std::int64_t Request::number(const std::string& name, std::int64_t fallback) const {
  return field(name).empty() ? fallback : whole_number(field(name), name);
}

Reply error_reply(const std::exception& error) {
  int status = dynamic_cast<const InputError*>(&error) != nullptr ? 400 : 500;
  if (const auto* refusal = dynamic_cast<const Refusal*>(&error)) status = refusal->status;
  Json json{{"error", error.what()}};
  if (dynamic_cast<const ApiRefusal*>(&error) != nullptr)
    json.update({{"code", status}, {"message", error.what()}});
  return {.body = dump(json), .status = status};
}

Reply download(std::string bytes) {
  return {.body = std::move(bytes), .type = "application/octet-stream", .untrusted = true};
}

Reply redirect(std::string location) {
  return {.body = "", .status = 302, .headers = {{"Location", std::move(location)}}};
}

std::string quote(std::string_view value) { return '"' + printable(shorten(value, 80)) + '"'; }

std::int64_t whole_number(const std::string& text, std::string_view what) {
  std::int64_t number = -1;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, number).ptr == end && number >= 0) return number;
  throw InputError("{} must be a whole number, not {}", what, quote(text));
}

}  // namespace judge::web
