#pragma once

#include "judge/model/grade_book.hpp"

namespace judge {

// A program, and what its name says of its problem.
struct Work {
  size_t person = 0;  // index in ClassWork::people
  Source source;
  std::string shown;
  std::string title;               // its file's name, without the extension
  std::string problem = {};        // an id, if that is sure
  std::string likely = {};         // or one that it is in a folder of, or mentions
  bool has_likely_folder = false;  // which shows that the problem was set
};

// What a class has handed in.
struct ClassWork {
  std::map<std::string, ProblemRef> candidates;  // the problems that it may be for, by id
  bool problems_are_chosen = false;              // by the user, and not just all that there are
  std::vector<Person> people;                    // each under a name of their own
  std::vector<Work> pieces;
  std::vector<LeftOut> unplaced;
  std::optional<Roster> roster;

  const Package& package(const std::string& id);  // loaded when it is first needed
  void leave_out(const Work& piece, const std::string& reason);

 private:
  std::map<std::string, Package> packages_;
};

struct ClassOptions {
  std::vector<ProblemRef> problems = {};  // none means all that are bundled or imported
  std::optional<Roster> roster = {};
  bool by_file = false;  // a file in nobody's folder is one person's, even if several problems are possible
};

// Reads a folder for each person, or a school's export, packed or not. It runs nothing.
ClassWork read_class(const fs::path& folder_or_zip, ClassOptions options);

}  // namespace judge
