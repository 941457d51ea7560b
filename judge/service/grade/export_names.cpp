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

// NAME[_LATE]_NUMBER_FILE'S NUMBER_FILE, or a page with what was typed. A file that is sent again gains "-1".
std::optional<ExportName> as_canvas(const std::string& name, const NameHints& hints) {
  static const std::regex form(R"(([^ .]+?)(?:_LATE|_late)?_(\d+)_(?:\d+_(.+\..+)|(text\.html|link\.html)))");
  static const std::regex anonymous(R"((?:LATE_)?(anon_\w{5})()_(?:\d+_(.+\..+)|(text\.html|link\.html)))");
  static const std::regex sent_again(R"(-\d+(\.[^-]+)$)");
  std::smatch parts;
  if (!std::regex_match(name, parts, anonymous) && !std::regex_match(name, parts, form)) return std::nullopt;
  std::string file = parts[3].matched ? parts[3] : parts[4];
  if (!problem_named(title_of(file), hints.problems)) file = std::regex_replace(file, sent_again, "$1");
  return ExportName{{parts[1], School::canvas, parts[2]}, file};
}

int likeness_to_a_person(const std::string& text, const NameHints& hints) {
  if (hints.is_in_roster(text)) return 4;
  if (text.size() == 1 || hints.is_no_person(title_of(text)) || language_of_file(text) != nullptr) return -3;
  const bool has_marks = text.find_first_of("0123456789_") != std::string::npos;
  return (has_marks ? -1 : 0) + (text.contains(' ') ? 1 : 0) -
         (problem_mentioned(text, hints.problems) ? 2 : 0);
}

// PERSON - TITLE for a copy of the teacher's file, and TITLE - PERSON for one that was uploaded.
Names as_classroom(const Strings& names, const NameHints& hints) {
  constexpr std::string_view dash = " - ";
  Strings titles;
  std::set<std::string> firsts;
  std::set<std::string> lasts;
  for (const std::string& name : names) {
    const std::string& title = titles.emplace_back(replace_all(title_of(name), " - Copy - ", dash));
    if (!title.contains(dash)) continue;
    firsts.insert(title.substr(0, title.find(dash)));
    lasts.insert(title.substr(title.rfind(dash) + dash.size()));
  }
  Names read(names.size());
  for (size_t i = 0; i < names.size(); ++i) {
    const std::string& title = titles[i];
    const std::string extension = without_text_suffix(names[i]).extension();
    if (!title.contains(dash) || extension.empty() || extension.contains(' ')) continue;
    const std::string first = title.substr(0, title.find(dash));
    const std::string last = title.substr(title.rfind(dash) + dash.size());
    // Where neither end shows itself, there are more people than titles.
    const bool person_is_last = std::pair(likeness_to_a_person(last, hints), lasts.size()) >
                                std::pair(likeness_to_a_person(first, hints), firsts.size());
    const std::string rest =
        person_is_last ? title.substr(0, title.rfind(dash)) : title.substr(first.size() + dash.size());
    read[i] = {{person_is_last ? last : first}, title_of(rest) + extension};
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

bool NameHints::is_no_person(const std::string& title) const {
  return lowercase(title) == "main" || lowercase(title) == "solution" ||
         (title.size() > 1 && problem_named(title, problems));
}

Names read_export_names(const Strings& names, const NameHints& hints) {
  Names read(names.size());
  std::ranges::transform(names, read.begin(), as_moodle);
  if (std::ranges::any_of(read, &std::optional<ExportName>::has_value)) return read;
  std::ranges::transform(names, read.begin(),
                         [&](const std::string& name) { return as_canvas(name, hints); });
  return are_mostly_read(read) ? read : as_classroom(names, hints);
}

fs::path without_text_suffix(const fs::path& file) {
  const bool is_saved_as_text = extension_of(file) == ".txt" && language_of_file(file.stem()) != nullptr;
  return is_saved_as_text ? fs::path(file).replace_extension() : file;
}

std::string without_copy_marks(const std::string& name) {
  static const std::regex copy_marks(R"(^Copy of |( ?\(\d+\)| - Copy| copy( \d+)?)+$)");
  return std::regex_replace(name, copy_marks, "");
}

std::string title_of(const fs::path& file) {
  const fs::path name = without_text_suffix(file.filename());
  // A person's name may hold a full stop.
  const bool has_extension = !name.extension().native().contains(' ');
  return without_copy_marks(has_extension ? name.stem() : name);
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
    if (words.contains(spaced_words(id)) && id.size() > longest.value_or("").size()) longest = id;
  }
  return longest;
}

}  // namespace judge
