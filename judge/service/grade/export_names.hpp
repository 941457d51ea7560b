#pragma once

#include <functional>

#include "judge/model/grade_book.hpp"

// What the names in a school's export say.
namespace judge {

struct ExportName {
  Person person;
  std::string file;  // as the pupil named it; empty for a folder of their files
};

// What helps to tell a title from a person.
struct NameHints {
  Strings problems;
  std::function<bool(const std::string&)> is_in_roster = [](const std::string&) { return false; };

  bool is_no_person(const std::string& title) const;  // such as "main"
};

// For each of a folder's entries, whose it is, if Moodle, Canvas or Google Classroom named it. One name alone
// can look like Canvas's by chance, so most must.
std::vector<std::optional<ExportName>> read_export_names(const Strings& names, const NameHints& hints);

// A file's name without its extension, and without what copying it added: "sum" for "sum (1).cpp.txt".
std::string title_of(const fs::path& file);
std::string without_copy_marks(const std::string& name);

// The one that is named so, in any case or spelling: "Four_Suits" names four-suits.
std::optional<std::string> problem_named(const std::string& title, const Strings& problems);
// The longest that is among its words, as in "sum_final".
std::optional<std::string> problem_mentioned(const std::string& title, const Strings& problems);

// "sum.cpp" for "sum.cpp.txt", which is how Notepad saves it.
fs::path without_text_suffix(const fs::path& file);

}  // namespace judge
