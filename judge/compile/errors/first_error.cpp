#include "judge/compile/errors/first_error.hpp"

#include <regex>

#include "judge/compile/errors/error_words.hpp"
#include "judge/compile/language.hpp"
#include "judge/compile/source_place.hpp"

namespace judge {

namespace {

constexpr size_t longest_line = 1500;  // std::regex recurses once a character

// The ways in which compilers name a file and a line.
std::optional<Place> place_in(const std::string& line, const Source& source) {
  static const std::regex forms[] = {
      std::regex(R"(^(?:In file included from | +from | *--> )?([^:]+):(\d+)(?::|,|$))"),
      std::regex(R"(^([^:(]+)\((\d+)[,)])"), std::regex(R"re(^ *File "(.+)", line (\d+))re")};
  for (const std::regex& form : forms) {
    std::smatch match;
    if (!std::regex_search(line, match, form)) continue;
    if (const NamedFile* file = own_file(match.str(1), source))
      return Place{file, std::atoi(match.str(2).c_str())};
  }
  return std::nullopt;
}

std::optional<std::string> error_in(const std::string& line) {
  static const std::regex form(
      R"((?:^(?=\w)|[:)] )(?:(?:fatal )?error(?:\[\w+\]| CS\d+)?|\w*Error|Fatal): (.*)|(undefined reference to .*)|^\S+\.go:\d+:\d+: (.*))");
  std::smatch match;
  if (line.starts_with(' ') || !std::regex_search(line, match, form)) return std::nullopt;
  return match.str(1) + match.str(2) + match.str(3);
}

}  // namespace

std::optional<Diagnosis> first_compile_error(std::string_view log, const Source& source) {
  if (language_of(source) == nullptr) return std::nullopt;
  const std::vector<std::string_view> lines = split_lines(log);
  std::optional<Place> cause;  // the user's last line that was named, which led to an error elsewhere
  for (size_t index = 0; index < lines.size(); ++index) {
    const std::string line = shorten(lines[index], longest_line);
    std::optional<Place> place = place_in(line, source);
    const std::optional<std::string> error = error_in(line);
    if (!error) {
      if (line.contains(": warning: ")) cause.reset();
      const bool is_aside = line.contains(": warning: ") || line.contains(": note: ") ||
                            (trim(line).starts_with("from ") || line.starts_with("In file included"));
      if (place && !is_aside) cause = place;
      continue;
    }
    const bool in_library = !place && line.starts_with('/');
    if (!place && index + 1 < lines.size() && trim(lines[index + 1]).starts_with("-->"))
      place = place_in(shorten(lines[index + 1], longest_line), source);
    if (!place) place = cause;
    std::string text = describe_compile_error(*error, in_library && place);
    if (place) return diagnosis_at(*place, "compile", std::move(text), source);
    if (!error->starts_with("undefined ")) return std::nullopt;
    return Diagnosis{0, "It does not link: " + text + ".", "compile"};
  }
  return std::nullopt;
}

}  // namespace judge
