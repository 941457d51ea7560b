#pragma once

#include "judge/model/grade_book.hpp"

// What the names in a school's export say.
namespace judge {

struct ExportName {
  Person person;
  std::string file;  // as the pupil named it; empty for a folder of their files
};

// For each of a folder's entries, whose it is, if Moodle, Canvas or Google Classroom named it. One name alone
// can look like the last two's by chance, so most must. `problems` help to tell a title from a person.
std::vector<std::optional<ExportName>> read_export_names(const Strings& names, const Strings& problems);

// A file's name without its extension, and without what copying it added: "sum" for "sum (1).cpp.txt".
std::string title_of(const fs::path& file);

// The one that is named so, in any case or spelling: "Four_Suits" names four-suits.
std::optional<std::string> problem_named(const std::string& title, const Strings& problems);
// The longest that is among its words, as in "sum_final".
std::optional<std::string> problem_mentioned(const std::string& title, const Strings& problems);

// "sum.cpp" for "sum.cpp.txt", which is how Notepad saves it.
fs::path without_text_suffix(const fs::path& file);

}  // namespace judge
