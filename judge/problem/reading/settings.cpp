#include "judge/problem/reading/settings.hpp"

#include <toml++/toml.h>
#include <nlohmann/json.hpp>
#include <sstream>
#include "judge/model/error.hpp"
#include "judge/os/files.hpp"

namespace judge {
namespace {

using Json = nlohmann::ordered_json;

constexpr int deepest_json = 32;

// JSON is YAML too, once it is indented with blanks.
std::string from_json(const std::string& text, const fs::path& file) {
  const auto refuse_depth = [&](int depth, Json::parse_event_t, Json&) {
    if (depth > deepest_json) throw InputError("{}: its values nest too deeply", file.string());
    return true;
  };
  try {
    return Json::parse(text, refuse_depth).dump(1);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw InputError("{}: {}", file.string(), message.substr(message.find("] ") + 2));
  }
}

std::string from_toml(const std::string& text, const fs::path& file) {
  try {
    const toml::table table = toml::parse(text);
    std::ostringstream json;
    json << toml::json_formatter(table);
    return json.str();
  } catch (const toml::parse_error& error) {
    throw InputError("{}: line {}: {}", file.string(), error.source().begin.line, error.description());
  }
}

Json json_of(const Yaml& value) {
  if (!value) return nullptr;
  Json json = value.is_map() ? Json::object() : Json::array();
  if (value.is_map()) {
    for (const Yaml& field : value.fields()) json[field.key()] = json_of(field);
  } else if (value.is_list()) {
    for (const Yaml& item : value.items()) json.push_back(json_of(item));
  } else {
    json = Json::parse(lowercase(value.text()), nullptr, false);
    if (!json.is_number() && !json.is_boolean()) json = value.text();
  }
  return json;
}

}  // namespace

Yaml read_tree(const Folder& folder, const std::string& name) {
  const std::optional<fs::path> file = folder.find(name);
  if (!file) return {};
  const std::string text = read_settings(*file);
  if (name.ends_with(".json")) return {from_json(text, *file), *file};
  return {name.ends_with(".toml") ? from_toml(text, *file) : text, *file};
}

std::string to_json(const Yaml& value) {
  return json_of(value).dump(1, ' ', false, Json::error_handler_t::replace);
}

std::string plain_file_name(const Yaml& field, const std::string& fallback) {
  if (!field.text().empty() && !is_plain_file_name(field.text())) field.fail("expected a plain file name");
  return field.text(fallback);
}

Duration time_in_seconds(const Yaml& field) { return from_seconds(field.number_in(0.001, 86'400)); }

Bytes size_in_mib(const Yaml& field) { return static_cast<Bytes>(field.number_in(1, 1'048'576) * MiB); }

}  // namespace judge
