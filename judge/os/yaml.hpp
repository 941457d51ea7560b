#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/model/text.hpp"

namespace judge {

// A value in a YAML file that knows where it came from, so that every complaint names file and field.
class Yaml {
 public:
  Yaml() = default;  // absent
  Yaml(std::string_view text, const std::filesystem::path& file);

  explicit operator bool() const { return kind_ != Kind::absent; }
  bool is_map() const { return kind_ == Kind::map; }
  bool is_list() const { return kind_ == Kind::list; }
  const std::string& key() const { return key_; }

  const Yaml& operator[](std::string_view key) const;
  const Yaml& either(std::string_view key, std::string_view older_key) const;
  const std::vector<Yaml>& fields() const;
  const std::vector<Yaml>& items() const;  // of a list
  bool has(std::string_view key) const;    // even with no value

  std::string text(const std::string& fallback = "") const;
  Strings texts() const;  // a list, or one value
  Strings words() const;  // a list, or one value split at blanks
  bool flag() const;
  double number() const;
  double number_in(double low, double high) const;

  // A complaint about each key that is not among the blank-separated `known` ones.
  Strings unknown_keys(std::string_view known) const;
  void refuse_unknown_keys(std::string_view known) const;

  [[noreturn]] void fail(const std::string& cause) const;
  [[noreturn]] void unsupported(const std::string& feature) const;

 private:
  friend struct YamlReader;
  enum class Kind { absent, scalar, list, map };

  Kind kind_ = Kind::absent;
  std::string place_;  // "problem.yaml: limits.memory"
  std::string key_;
  std::string text_;
  std::vector<Yaml> children_;
};

// A settings file as UTF-8, without a byte-order mark.
std::string read_settings(const std::filesystem::path& file, Bytes limit = 1 * MiB);

}  // namespace judge
