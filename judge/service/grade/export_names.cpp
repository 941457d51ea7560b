#include "judge/service/grade/export_names.hpp"

#include <algorithm>
#include <regex>
#include <set>

#include "judge/compile/language.hpp"
#include "judge/problem/reading/folder.hpp"

namespace judge {
namespace {

using Names = std::vector<std::optional<ExportName>>;

// NAME_NUMBER_assignsubmission_PLUGIN, as a folder or before a file's name.
std::optional<ExportName> as_moodle(const std::string& name) {
  static const std::regex form(R"((.+)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?)");
  std::smatch parts;
  if (!std::regex_match(name, parts, form)) return std::nullopt;
  return ExportName{{parts[1], School::moodle, parts[2]}, parts[3]};
}

// NAME[_LATE]_NUMBER_FILE'S NUMBER_FILE, or a page with what was typed.
std::optional<ExportName> as_canvas(const std::string& name) {
  static const std::regex form(R"(([^ .]+?)(?:_LATE|_late)?_(\d+)_(?:\d+_(.+)|(text\.html|link\.html)))");
  static const std::regex anonymous(R"((?:LATE_)?(anon_\w{5})()_(?:\d+_(.+)|(text\.html|link\.html)))");
  std::smatch parts;
  if (!std::regex_match(name, parts, anonymous) && !std::regex_match(name, parts, form)) return std::nullopt;
  return ExportName{{parts[1], School::canvas, parts[2]}, parts[3].matched ? parts[3] : parts[4]};
}

// PERSON - TITLE for a copy of the teacher's file, and TITLE - PERSON for one that was uploaded.
Names as_classroom(const Strings& names, const Strings& problems) {
  const auto is_title = [&](const std::string& side) {
    return side.size() == 1 || problem_named(title_of(side), problems) || language_of_file(side) != nullptr ||
           lowercase(side) == "main" || lowercase(side) == "solution";
  };
  std::vector<Strings> sides(names.size());
  std::set<std::string> lefts;
  std::set<std::string> rights;
  for (size_t i = 0; i < names.size(); ++i) {
    const std::string title = title_of(names[i]);
    const size_t dash = title.find(" - ");
    if (dash == std::string::npos || !fs::path(names[i]).has_extension()) continue;
    sides[i] = {title.substr(0, dash), title.substr(dash + 3)};
    lefts.insert(sides[i][0]);
    rights.insert(sides[i][1]);
  }
  Names read(names.size());
  for (size_t i = 0; i < names.size(); ++i) {
    if (sides[i].empty()) continue;
    // Where neither side shows itself, there are more people than titles.
    const bool title_is_first =
        is_title(sides[i][0]) != is_title(sides[i][1]) ? is_title(sides[i][0]) : rights.size() > lefts.size();
    if (title_is_first) std::swap(sides[i][0], sides[i][1]);
    read[i] = {{sides[i][0]}, title_of(sides[i][1]) + without_text_suffix(names[i]).extension().string()};
  }
  return read;
}

bool are_mostly_read(const Names& names) {
  return 2 * std::ranges::count_if(names, &std::optional<ExportName>::has_value) > std::ssize(names);
}

// Each word has a blank on either side.
std::string spaced_words(const std::string& name) {
  std::string words = lowercase(name);
  std::ranges::replace_if(
      words, [](char c) { return c == '-' || c == '_' || c == '.' || c == '(' || c == ')'; }, ' ');
  return " " + join(split_words(words), " ") + " ";
}

}  // namespace

Names read_export_names(const Strings& names, const Strings& problems) {
  Names read(names.size());
  std::ranges::transform(names, read.begin(), as_moodle);
  if (std::ranges::any_of(read, &std::optional<ExportName>::has_value)) return read;
  std::ranges::transform(names, read.begin(), as_canvas);
  if (!are_mostly_read(read)) read = as_classroom(names, problems);
  return are_mostly_read(read) ? read : Names(names.size());
}

fs::path without_text_suffix(const fs::path& file) {
  const bool is_saved_as_text = extension_of(file) == ".txt" && language_of_file(file.stem()) != nullptr;
  return is_saved_as_text ? fs::path(file).replace_extension() : file;
}

std::string title_of(const fs::path& file) {
  static const std::regex copy_marks(R"(^Copy of |( ?\(\d+\)| - Copy| copy( \d+)?)+$)");
  const fs::path name = without_text_suffix(file.filename());
  // A person's name may hold a full stop.
  const bool has_extension = name.extension().native().find(' ') == std::string::npos;
  return std::regex_replace((has_extension ? name.stem() : name).native(), copy_marks, "");
}

std::optional<std::string> problem_named(const std::string& title, const Strings& problems) {
  const auto loose_form = [](const std::string& name) { return replace_all(spaced_words(name), " ", ""); };
  auto found = std::ranges::find(problems, lowercase(title), lowercase);
  if (found == problems.end()) found = std::ranges::find(problems, loose_form(title), loose_form);
  return found == problems.end() ? std::nullopt : std::optional(*found);
}

std::optional<std::string> problem_mentioned(const std::string& title, const Strings& problems) {
  const std::string words = spaced_words(title);
  std::optional<std::string> longest;
  for (const std::string& id : problems) {
    if (words.find(spaced_words(id)) != std::string::npos && id.size() > longest.value_or("").size())
      longest = id;
  }
  return longest;
}

}  // namespace judge
