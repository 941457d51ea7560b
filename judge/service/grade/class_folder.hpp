#pragma once

#include "judge/model/listing.hpp"

namespace judge {

// What a class has handed in.
struct ClassWork {
  std::map<std::string, Package> problems;  // loaded, by id
  Strings people;                           // also those with nothing that can be judged
  std::vector<Submission> submissions;
  std::vector<LeftOut> unplaced;
};

// Reads FOLDER/person/problem.cpp; or, given one problem, FOLDER/person.cpp. Every file in the
// folder ends up in a submission or among the unplaced.
ClassWork read_class_folder(const fs::path& folder, const std::optional<ProblemRef>& only_problem);

}  // namespace judge
