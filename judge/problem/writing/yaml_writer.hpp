#pragma once

#include <filesystem>
#include <variant>

#include "judge/model/text.hpp"

namespace judge {

struct YamlField;
using YamlFields = std::vector<YamlField>;

// Text is always quoted, so that no other tool takes "1e-6" or "no" for anything else.
struct YamlField {
  std::string key;
  std::variant<std::string, double, bool, Strings, YamlFields> value;

  bool operator==(const YamlField&) const = default;
};

std::string yaml_text(const YamlFields& fields);
void write_yaml(const std::filesystem::path& file, const YamlFields& fields);  // no file if there are none

// Sets one top-level key of a file, which need not exist.
void set_yaml_field(const std::filesystem::path& file, const YamlField& field);

}  // namespace judge
