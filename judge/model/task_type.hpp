#pragma once

#include <memory>
#include <stop_token>

#include "judge/model/problem.hpp"
#include "judge/model/source.hpp"

namespace judge {

struct Build;
class Sandbox;
class Task;

// A kind of problem: how a submission is built, and how one test is run. Each file NAME.cpp in
// judge/task/types defines one, as NAME_task. The other layers ask it questions, and never for its name.
struct TaskType {
  std::string_view name;
  Build (*build)(const ProblemSpec&, const Source&, Sandbox&, const std::stop_token&);
  std::unique_ptr<Task> (*open)(const ProblemSpec&, Sandbox&, const std::stop_token&);

  // Output files may be handed in. The inputs are then public, the answers are solutions, and the samples
  // are not judged.
  bool takes_outputs = false;
  // If not, the problem's own program rules on a run, so none is computed or compared, and a test's files are
  // that program's secret.
  bool has_answers = true;
  bool needs_interactor = false;
};

}  // namespace judge
