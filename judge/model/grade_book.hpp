#pragma once

#include "judge/model/listing.hpp"

// A class, and how it did.
namespace judge {

// A school's system that gives people numbers of its own.
enum class School { none, moodle, canvas };

struct Person {
  std::string name;
  School school = School::none;
  std::string number = {};  // in that system
  std::optional<size_t> roster_row = {};
  bool is_absent = false;
  bool has_unplaced_work = false;  // which may be a solution
};

// A list of the class, as a spreadsheet saved it.
struct Roster {
  struct Row {
    Strings cells;
    std::string name;
    std::string number;
  };

  School school = School::none;  // whose own grading sheet it is
  Strings heading;
  std::vector<Row> rows;
  std::vector<size_t> identifying_columns;  // such as an e-mail address

  std::optional<size_t> column(std::initializer_list<std::string_view> titles) const;  // in lower case
};

// People whose solutions to one problem fail alike.
struct Mistake {
  std::string problem;
  std::string deed;  // "overflow"
  std::string test;
  Strings people = {};
  std::vector<std::int64_t> submissions = {};

  std::string sentence() const;  // "9 people overflow on secret/07"
};

struct GradeBook {
  struct Row {
    Person person;
    std::map<std::string, Record> results = {};  // by problem id; of their tests, only the first that failed
    double total = 0;

    bool has_total() const { return !results.empty() || !person.has_unplaced_work; }
  };

  Strings problems;
  std::optional<double> max_total = 0;
  std::vector<Row> rows;
  std::vector<LeftOut> unplaced;
  std::optional<Roster> roster;
  Strings doubtful_problems;  // that most did not hand in, and that may not have been set at all

  Strings notes() const;  // on the roster
  // Whether its total can go to the school: no part of it may be missing for want of a verdict.
  bool is_final(const Row& row) const;
  std::vector<Mistake> mistakes() const;  // the most common first
};

}  // namespace judge
