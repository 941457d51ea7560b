#include "judge/web/http/router.hpp"

#include <ranges>
#include <restinio/helpers/http_field_parsers/content-disposition.hpp>
#include <restinio/helpers/multipart_body.hpp>
#include <restinio/router/express.hpp>
#include <restinio/uri_helpers.hpp>

#include "judge/model/error.hpp"

// RESTinio's parsers, without its server, which reads the whole body before it shows a request to anyone.
namespace judge::web {
namespace {

namespace headers = restinio::http_field_parsers;
namespace multipart = restinio::multipart_body;

constexpr size_t most_fields = 10'000;
constexpr size_t longest_part_head = 2 * KiB;

// curl sends a query as it was typed, with letters that a browser would escape.
struct AsTyped : restinio::parse_query_traits::relaxed {
  static constexpr bool ordinary_char(char /*c*/) { return true; }
};

void check_count(size_t fields) {
  if (fields > most_fields) throw Refusal(413, fmt::format("a form may have at most {} fields", most_fields));
}

// One pair at a time, because the library would join a name that has no "=" to the next.
void read_urlencoded(std::string_view text, Form& form) {
  check_count(std::ranges::count(text, '&') + 1);
  for (const auto pair : std::views::split(text, '&')) {
    const auto parsed = restinio::try_parse_query<AsTyped>({pair.begin(), pair.end()});
    if (!parsed) throw InputError("the query or form is malformed: {}", parsed.error().description());
    for (const auto& [name, value] : *parsed) form.fields[std::string(name)] = value;
  }
}

void read_part(std::string_view text, Form& form) {
  if (!text.substr(0, longest_part_head).contains("\r\n\r\n"))
    throw InputError("the headers of a form's part must end within {}", format_size(longest_part_head));
  const auto part = multipart::try_parse_part(text);
  const auto disposition = headers::content_disposition_value_t::try_parse(
      part ? part->fields.get_field_or(restinio::http_field::content_disposition, "") : "");
  if (!disposition) throw InputError("a part of the form has no valid Content-Disposition");
  const auto parameter = [&](std::string_view key) {
    return std::string(headers::find_first(disposition->parameters, key).value_or(""));
  };
  // The second is as DOMjudge's submit client names them.
  if (parameter("name") == "file" || parameter("name") == "code[]") {
    form.files.push_back({parameter("filename"), std::string(part->body)});
  } else {
    form.fields[parameter("name")] = part->body;
  }
}

void read_multipart(std::string body, std::string_view boundary, Form& form) {
  if (multipart::check_boundary_value(boundary)) throw InputError("the form has no valid boundary");
  const std::string delimiter = fmt::format("--{}", boundary);
  if (!body.ends_with("\r\n")) body += "\r\n";  // RFC 2046 lets it be left out, and the library does not
  const auto parts = multipart::split_multipart_body(body, delimiter);
  if (parts.empty() && body != delimiter + "--\r\n") throw InputError("the form is malformed or cut short");
  check_count(parts.size());
  for (const std::string_view part : parts) read_part(part, form);
}

restinio::http_method_id_t method_id(std::string_view method) {
  if (method == "GET") return restinio::http_method_get();
  if (method == "POST") return restinio::http_method_post();
  return method == "PATCH" ? restinio::http_method_patch() : restinio::http_method_unknown();
}

}  // namespace

Form read_form(const RequestHead& head, std::string body) {
  Form form;
  read_urlencoded(head.query, form);
  if (body.empty()) return form;
  const auto parsed = headers::content_type_value_t::try_parse(head.content_type);
  const std::string type = parsed ? parsed->media_type.type + "/" + parsed->media_type.subtype : "";
  if (type == "application/x-www-form-urlencoded") {
    read_urlencoded(body, form);
  } else if (type == "multipart/form-data") {
    read_multipart(std::move(body),
                   headers::find_first(parsed->media_type.parameters, "boundary").value_or(""), form);
  } else {
    throw Refusal(415, "send a form, as multipart/form-data or application/x-www-form-urlencoded");
  }
  return form;
}

std::string decoded(std::string_view path) {
  auto text = restinio::utils::try_unescape_percent_encoding<AsTyped>(path);
  if (!text) throw InputError("the address is malformed: {}", text.error().description());
  return std::move(*text);
}

struct Router::Pattern {
  restinio::router::express_route_entry_t<> entry;
  Strings names;
};

Router::Router() = default;
Router::~Router() = default;

void Router::add(std::string_view method, std::string_view pattern) {
  Strings names;
  for (const auto part : std::views::split(pattern, '/')) {
    if (std::string_view(part).starts_with(':')) names.emplace_back(std::string_view(part).substr(1));
  }
  const auto exactly = restinio::path2regex::options_t().sensitive(true).strict(true);
  patterns_.push_back({{method_id(method), pattern, exactly, nullptr}, std::move(names)});
}

std::optional<size_t> Router::match(const RequestHead& head, Request& request) const {
  decoded(head.path);  // refuses a malformed one, before the library throws in its own way
  const restinio::http_request_header_t method(method_id(head.method), "");
  restinio::router::impl::target_path_holder_t path(head.path);
  restinio::router::route_params_t parameters;
  for (const auto& [index, pattern] : std::views::enumerate(patterns_)) {
    if (!pattern.entry.match(method, path, parameters)) continue;
    for (const std::string& name : pattern.names) request.parts[name] = decoded(parameters[name]);
    request.subject = decoded(parameters.get_param("id").value_or(""));
    return index;
  }
  return std::nullopt;
}

}  // namespace judge::web
