#include "judge/service/grade/roster.hpp"

#include <algorithm>
#include <set>

#include "judge/model/error.hpp"
#include "judge/os/csv_reader.hpp"
#include "judge/os/folding.hpp"

namespace judge {
namespace {

Strings words_of(const std::string& name) {
  std::string text = folded(name);
  std::erase_if(text, [](char c) { return c == '\'' || c == '"'; });
  std::ranges::replace_if(text, [](unsigned char c) { return std::ispunct(c) != 0; }, ' ');
  return split_words(text);
}

std::vector<size_t> name_columns(const Roster& roster) {
  const auto first = roster.column({"first name", "firstname", "first_name", "given name", "first", "Имя",
                                    "vorname", "prénom", "förnamn", "nombre"});
  const auto last = roster.column({"last name", "lastname", "last_name", "surname", "family name", "last",
                                   "Фамилия", "nachname", "nom", "efternamn", "apellidos"});
  const auto whole = roster.column({"full name", "student name", "ФИО", "Полное имя", "name", "names",
                                    "student", "students", "pupil", "person"});
  // Beside one part of a name, "Name" is the other.
  const bool is_part = (first || last) && whole == roster.column({"name"});
  std::vector<size_t> columns;
  for (const std::optional<size_t>& column : {first ? first : whole, last ? last : whole}) {
    if (column && !std::ranges::contains(columns, *column)) columns.push_back(*column);
  }
  return whole && !is_part && !(first && last) ? std::vector{*whole} : columns;
}

School school_of(const Roster& roster) {
  if (roster.column({"identifier"}) && roster.column({"grade"})) return School::moodle;
  return roster.column({"student"}) && roster.column({"id"}) && roster.column({"section"}) ? School::canvas
                                                                                           : School::none;
}

// Canvas lists these among the people.
bool is_nobody(const std::string& name) {
  return name.empty() || name == "Points Possible" || name == "Student, Test" || name == "Test Student";
}

}  // namespace

Roster read_roster(const fs::path& file) {
  std::vector<Strings> rows = read_csv(file);
  Roster roster;
  // A title may stand above the heading.
  const auto heading = std::ranges::find_if(rows, [&](const Strings& row) {
    roster.heading = row;
    return !name_columns(roster).empty();
  });
  if (heading != rows.end()) rows.erase(rows.begin(), heading);
  if (!rows.empty()) roster.heading = rows[0];
  for (const char* title : {"identifier", "id", "id number", "student id", "sis user id", "sis login id",
                            "username", "login", "email", "e-mail", "email address"}) {
    if (const auto column = roster.column({title})) roster.identifying_columns.push_back(*column);
  }
  std::ranges::sort(roster.identifying_columns);
  roster.school = school_of(roster);
  std::vector<size_t> names = name_columns(roster);
  const bool has_heading = !names.empty() || !roster.identifying_columns.empty();
  const auto has_more_than_a_name = [](const Strings& row) {
    return row.size() > 1 && !row[1].empty() && !row[1].contains('@');
  };
  if (!has_heading && std::ranges::any_of(rows, has_more_than_a_name)) {
    throw InputError(
        "{}: the first row must say which column holds the names, by \"Name\", or \"First name\" and \"Last "
        "name\"",
        file.string());
  }
  if (names.empty()) names = {has_heading ? roster.identifying_columns[0] : 0};
  const std::optional<size_t> numbers =
      roster.column({roster.school == School::moodle ? "identifier" : "id"});
  for (size_t index = has_heading ? 1 : 0; index < rows.size(); ++index) {
    Strings& cells = rows[index];
    cells.resize(roster.heading.size());
    std::string name;
    for (const size_t column : names) name += cells[column] + " ";
    name = join(split_words(name), " ");
    // Moodle writes "Participant 1001".
    const std::string number =
        numbers ? cells[*numbers].substr(cells[*numbers].find_last_not_of("0123456789") + 1) : "";
    if (!is_nobody(name)) roster.rows.push_back({std::move(cells), name, number});
  }
  if (roster.rows.empty()) throw InputError("{} lists nobody", file.string());
  return roster;
}

// Canvas runs the surname and the other names together, so each order is kept without its blanks.
RosterIndex::RosterIndex(const Roster& roster) : roster_(roster) {
  for (size_t row = 0; row < roster.rows.size(); ++row) {
    std::set<std::string> keys;
    Strings words = words_of(roster.rows[row].name);
    for (size_t turn = 0; turn < words.size(); ++turn) {
      keys.insert(join(words, ""));
      std::ranges::rotate(words, words.begin() + 1);
    }
    for (const size_t column : roster.identifying_columns) {
      const std::string& cell = roster.rows[row].cells[column];
      keys.insert({join(words_of(cell), ""), join(words_of(cell.substr(0, cell.find('@'))), "")});
    }
    keys.erase("");
    for (const std::string& key : keys) rows_.emplace(key, row);
  }
}

std::optional<size_t> RosterIndex::row_of(const Person& person) const {
  const auto has_number = [&](size_t row) {
    return !person.number.empty() && roster_.rows[row].number == person.number;
  };
  const bool shares_numbers = person.school != School::none && person.school == roster_.school;
  std::vector<size_t> found;
  if (shares_numbers) {
    for (size_t row = 0; row < roster_.rows.size(); ++row) found.push_back(row);
  } else {
    const auto [first, end] = rows_.equal_range(join(words_of(person.name), ""));
    std::transform(first, end, std::back_inserter(found), [](const auto& entry) { return entry.second; });
  }
  // A roster may have a middle name that the folder lacks.
  const Strings words = words_of(person.name);
  for (size_t row = 0, exact = found.size(); exact == 0 && words.size() > 1 && row < roster_.rows.size();
       ++row) {
    const Strings listed = words_of(roster_.rows[row].name);
    if (std::ranges::all_of(words,
                            [&](const std::string& word) { return std::ranges::contains(listed, word); }))
      found.push_back(row);
  }
  if (shares_numbers || found.size() > 1) std::erase_if(found, std::not_fn(has_number));
  return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
}

}  // namespace judge
