#include "judge/os/yaml.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <span>

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"

namespace judge {

struct YamlReader {
  std::string file;
  Bytes room = 32 * MiB;  // aliases can make a short file expand without end

  void read(const YAML::Node& node, const std::string& field, int depth, Yaml& value) {
    room -= static_cast<Bytes>(sizeof value + file.size() + 2 * field.size() + node.Scalar().size());
    if (room < 0 || depth > 32) throw InputError("{}: it expands to too many values", file);
    value.place_ = field.empty() ? file : file + ": " + field;
    if (node.IsScalar()) {
      value.kind_ = Yaml::Kind::scalar;
      value.text_ = node.Scalar();
    } else if (node.IsSequence()) {
      value.kind_ = Yaml::Kind::list;
      for (const YAML::Node& item : node) read(item, field, depth + 1, value.children_.emplace_back());
    } else if (node.IsMap()) {
      value.kind_ = Yaml::Kind::map;
      // What "<<" merges in comes first, since the last of two keys counts.
      for (const auto& pair : node) {
        if (pair.first.Scalar() != "<<") continue;
        Yaml merged;
        read(pair.second, field, depth + 1, merged);
        for (const Yaml& map : merged.is_list() ? std::span(merged.children_) : std::span(&merged, 1))
          value.children_.insert(value.children_.begin(), map.fields().begin(), map.fields().end());
      }
      for (const auto& pair : node) {
        if (pair.first.Scalar() == "<<") continue;
        Yaml& child = value.children_.emplace_back();
        child.key_ = pair.first.Scalar();
        read(pair.second, field.empty() ? child.key_ : field + "." + child.key_, depth + 1, child);
      }
    }
  }
};

Yaml::Yaml(std::string_view text, const fs::path& file) {
  try {
    YamlReader{file}.read(YAML::Load(std::string(text)), "", 0, *this);
  } catch (const YAML::Exception& error) {
    const std::vector<std::string_view> lines = split_lines(text);
    const auto index = static_cast<size_t>(error.mark.line);
    const std::string_view line = index < lines.size() ? lines[index] : "";
    throw InputError("{}: line {}: {} in \"{}\"", file.string(), index + 1,
                     line.starts_with('\t') ? "YAML allows no tab as an indent" : error.msg,
                     shorten(trim(line), 60));
  }
}

const Yaml& Yaml::operator[](std::string_view key) const {
  static const Yaml absent;
  for (auto field = fields().rbegin(); field != children_.rend(); ++field) {
    if (field->key_ == key) return *field;
  }
  return absent;
}

const Yaml& Yaml::either(std::string_view key, std::string_view older_key) const {
  return (*this)[key] ? (*this)[key] : (*this)[older_key];
}

const std::vector<Yaml>& Yaml::fields() const {
  if (*this && !is_map()) fail("expected lines of the form \"key: value\"");
  return children_;
}

const std::vector<Yaml>& Yaml::items() const {
  if (*this && !is_list()) fail("expected a list");
  return children_;
}

bool Yaml::has(std::string_view key) const { return std::ranges::contains(fields(), key, &Yaml::key_); }

std::string Yaml::text(const std::string& fallback) const {
  if (is_map() || is_list())
    fail(is_map() ? "expected one value, not a map" : "expected one value, not a list");
  return *this ? text_ : fallback;
}

Strings Yaml::texts() const {
  if (!is_list()) return *this ? Strings{text()} : Strings{};
  Strings items;
  for (const Yaml& item : children_) items.push_back(item.text());
  return items;
}

Strings Yaml::words() const { return is_list() ? texts() : split_words(text()); }

bool Yaml::flag() const {
  bool value = false;
  if (*this && !YAML::convert<bool>::decode(YAML::Node(text()), value)) {
    fail(fmt::format("expected true or false, not \"{}\"", text_));
  }
  return value;
}

double Yaml::number() const {
  const std::optional<double> value = parse_number(text());
  if (!value) fail(fmt::format("expected a number, not \"{}\"", text_));
  return *value;
}

double Yaml::number_in(double low, double high) const {
  const double value = number();
  if (value < low || value > high) fail(fmt::format("{} is not between {} and {}", text_, low, high));
  return value;
}

Strings Yaml::unknown_keys(std::string_view known) const {
  const Strings keys = split_words(known);
  Strings complaints;
  for (const Yaml& field : fields()) {
    if (std::ranges::contains(keys, field.key_)) continue;
    const std::optional<std::string> meant = nearest(field.key_, keys);
    complaints.push_back(field.place_ + ": unknown key" + (meant ? "; did you mean " + *meant + "?" : ""));
  }
  return complaints;
}

void Yaml::refuse_unknown_keys(std::string_view known) const {
  const Strings complaints = unknown_keys(known);
  if (!complaints.empty()) throw InputError("{}", complaints.front());
}

void Yaml::fail(const std::string& cause) const { throw InputError("{}: {}", place_, cause); }

void Yaml::unsupported(const std::string& feature) const { fail(feature + " is not supported"); }

std::string read_settings(const fs::path& file, Bytes limit) {
  const std::string bytes = read_file(file, limit);
  refuse_utf16(bytes, file);
  return std::string(without_bom(bytes));
}

}  // namespace judge
