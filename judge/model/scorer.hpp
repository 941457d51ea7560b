#pragma once

#include <functional>
#include <vector>

#include "judge/model/judging.hpp"

namespace judge {

struct Total {
  Verdict verdict = Verdict::AC;
  double score = 0;
  std::optional<double> max_score;
  std::vector<GroupResult> groups;  // the subtasks of a scored problem, if it has any
};

// Runs a problem's own program on the results of a group's members, given the group's arguments.
using GroupGrader = std::function<Standing(const Strings&, const std::vector<Standing>&)>;

// Takes results in test order, says which later tests still matter, and adds up the score.
class Scorer {
 public:
  // Without its grader, a problem that has one can only be asked for its maximum.
  explicit Scorer(const ProblemSpec& problem, GroupGrader grader = {});

  // False once the results so far make the test pointless. It never turns true again.
  bool wanted(size_t test) const;
  void record(size_t test, const TestResult& result);

  // A test without a result scores nothing. Results of unwanted tests change nothing.
  Total total() const;

 private:
  struct Member {
    bool is_group = false;
    size_t index = 0;
    size_t first_test = 0;
  };
  struct GroupState {
    std::vector<Member> members;
    size_t last_test = 0;
    size_t cutoff = SIZE_MAX;        // tests after this one are not run
    std::optional<Verdict> failure;  // the first, at any depth
    double lowest_share = 1;         // of its worth, that any passed test earned
    bool partial = false;            // some test with no maximum earned less than the jury's answer
    bool started = false;            // some test in it has a result
    bool blocked = false;            // a group that it requires failed
  };
  struct Grade {
    bool accepted = false;
    double score = 0;
    std::optional<Verdict> ruling = {};  // a grader's
  };

  std::vector<size_t> lineage(size_t group) const;  // the group, then each one above it
  void fail(size_t group, Verdict verdict);
  void stop_groups_after(size_t test);
  void block_dependants_of_partial(size_t group);
  double cap_on(size_t group) const;
  Verdict verdict_for_grader(const Member& member, const Grade& part) const;
  bool has_full_marks(size_t group) const;
  Grade grade(const Member& member) const;
  Grade grade_group(size_t index) const;
  Verdict verdict_of(size_t group, double score) const;

  const ProblemSpec& problem_;
  GroupGrader grader_;
  std::vector<std::optional<Standing>> marks_;
  std::vector<GroupState> groups_;
};

// The aggregate of a group's members. That of no members is 0.
double aggregate(const Group& group, const std::vector<double>& scores);

}  // namespace judge
