#pragma once

#include <functional>

#include "judge/model/contest/contest.hpp"

namespace judge {

struct ContestDraft {
  std::string name;  // that of the folder if it is empty
  Timetable timetable;
  Contest::Rules rules = Contest::Rules::icpc;
  bool is_lesson = false;
  std::vector<ProblemRef> problems;
  Strings people;
};

// Writes a new contest's folder, whole or not at all. `slips` gives the page of passwords to put in it. The
// first account is the jury's.
std::vector<NewAccount> create_contest(
    const fs::path& folder, const ContestDraft& draft,
    const std::function<std::string(const std::string& name, const std::vector<NewAccount>&)>& slips);

constexpr const char* slips_file = "passwords.html";

}  // namespace judge
