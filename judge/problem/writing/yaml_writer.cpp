#include "judge/problem/writing/yaml_writer.hpp"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include "judge/os/files.hpp"
#include "judge/os/yaml.hpp"

namespace judge {
namespace {

struct ValueWriter {
  YAML::Emitter& out;
  bool is_nested = false;

  void operator()(const std::string& text) const { out << YAML::DoubleQuoted << text; }
  void operator()(double number) const {
    out << fmt::format("{}", number);
  }  // the library would print 17 digits
  void operator()(bool flag) const { out << flag; }

  void operator()(const Strings& texts) const {
    out << YAML::Flow << YAML::BeginSeq;
    for (const std::string& text : texts) (*this)(text);
    out << YAML::EndSeq;
  }

  void operator()(const YamlFields& fields) const {
    out << YAML::BeginMap;
    for (const auto& [key, value] : fields) {
      // A nested key may be a language's code, such as "no".
      out << YAML::Key << (is_nested && key.size() <= 3 ? YAML::DoubleQuoted : YAML::Auto) << key
          << YAML::Value;
      std::visit(ValueWriter{out, true}, value);
    }
    out << YAML::EndMap;
  }
};

}  // namespace

std::string yaml_text(const YamlFields& fields) {
  YAML::Emitter out;
  ValueWriter{out}(fields);
  return std::string(out.c_str()) + "\n";
}

void write_yaml(const fs::path& file, const YamlFields& fields) {
  if (!fields.empty()) write_file(file, yaml_text(fields));
}

void set_yaml_field(const fs::path& file, const YamlField& field) {
  YAML::Node settings = YAML::Load(fs::exists(file) ? read_settings(file) : "");
  settings[field.key] = YAML::Load(yaml_text({field}))[field.key];
  write_file(file, YAML::Dump(settings) + "\n");
}

}  // namespace judge
