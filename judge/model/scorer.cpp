#include "judge/model/scorer.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace judge {
namespace {

bool holds_samples(const Group& group) {
  return group.role == Group::Role::samples || group.role == Group::Role::ignored_samples;
}

// Thirds of 100 must add up to 100.
double snapped(double score, std::optional<double> max_score) {
  return max_score && std::abs(score - *max_score) <= 1e-9 * *max_score ? *max_score : score;
}

}  // namespace

double aggregate(const Group& group, const std::vector<double>& scores) {
  return scores.empty() ? 0 : group.rule->combine(scores, group.max_score);
}

Scorer::Scorer(const ProblemSpec& problem, GroupGrader grader)
    : problem_(problem),
      grader_(std::move(grader)),
      marks_(problem.tests.size()),
      groups_(problem.groups.size()) {
  for (size_t test = 0; test < problem.tests.size(); ++test) {
    std::optional<Member> newcomer = Member{false, test, test};
    for (const size_t group : lineage(problem.tests[test].group)) {
      GroupState& state = groups_[group];
      const bool is_new = state.members.empty();
      if (newcomer) state.members.push_back(*newcomer);
      state.last_test = test;
      newcomer = is_new ? std::optional(Member{true, group, test}) : std::nullopt;
    }
  }
}

bool Scorer::wanted(size_t test) const {
  return std::ranges::none_of(lineage(problem_.tests[test].group), [&](size_t group) {
    return groups_[group].blocked || test > groups_[group].cutoff;
  });
}

void Scorer::record(size_t test, const TestResult& result) {
  if (!wanted(test)) return;
  marks_[test] = Standing{result.verdict, passed(result.verdict) ? result.score : 0};
  const std::optional<double> worth = problem_.tests[test].max_score;
  for (const size_t group : lineage(problem_.tests[test].group)) {
    GroupState& state = groups_[group];
    state.started = true;
    if (result.verdict != Verdict::PA) continue;
    state.partial |= !worth;
    state.lowest_share =
        std::min(state.lowest_share, worth > 0 ? result.score / *worth : result.share.value_or(1));
    block_dependants_of_partial(group);
  }
  if (!passed(result.verdict)) fail(problem_.tests[test].group, result.verdict);
  stop_groups_after(test);
}

Total Scorer::total() const {
  Total total{.score = grade_group(0).score, .max_score = problem_.groups[0].max_score, .groups = {}};
  bool samples_only = true;
  bool judge_failed = false;
  for (size_t test = 0; test < marks_.size(); ++test) {
    samples_only &= !marks_[test] || problem_.tests[test].sample;
    judge_failed |= marks_[test] && marks_[test]->verdict == Verdict::JE;
  }
  if (judge_failed) {
    total.verdict = Verdict::JE;
  } else if (problem_.scored && !samples_only) {
    total.verdict = verdict_of(0, total.score);
  } else {
    total.verdict = groups_[0].failure.value_or(Verdict::AC);
  }
  for (size_t index = 0; index < groups_.size() && !samples_only; ++index) {
    const Group& group = problem_.groups[index];
    if (group.role != Group::Role::subtask) continue;
    const double score = grade_group(index).score;
    const bool skipped = groups_[index].blocked || !groups_[index].started;
    total.groups.push_back({group.name, verdict_of(index, score), score, group.max_score, skipped});
  }
  return total;
}

std::vector<size_t> Scorer::lineage(size_t group) const {
  std::vector<size_t> chain{group};
  while (chain.back() != 0) chain.push_back(problem_.groups[chain.back()].parent);
  return chain;
}

void Scorer::fail(size_t group, Verdict verdict) {
  for (const size_t failed : lineage(group)) {
    if (groups_[failed].failure) return;
    groups_[failed].failure = verdict;
    for (size_t other = 0; other < groups_.size(); ++other) {
      if (!std::ranges::contains(problem_.groups[other].required, failed)) continue;
      groups_[other].blocked = true;
      fail(other, verdict);
    }
  }
}

void Scorer::block_dependants_of_partial(size_t group) {
  for (size_t other = 0; other < groups_.size(); ++other) {
    const Group& dependant = problem_.groups[other];
    if (!dependant.requires_full_marks || !std::ranges::contains(dependant.required, group)) continue;
    groups_[other].blocked = true;
    fail(other, Verdict::WA);
  }
}

// A group that ends rejected stops the one above it just as a failed test would.
void Scorer::stop_groups_after(size_t test) {
  bool rejected = !passed(marks_[test]->verdict);
  size_t settled_through = test;
  for (const size_t index : lineage(problem_.tests[test].group)) {
    const Group& group = problem_.groups[index];
    if (rejected && group.stop_on_failure) {
      groups_[index].cutoff = test;
      settled_through = groups_[index].last_test;
    }
    if (settled_through < groups_[index].last_test) return;
    rejected = group.role != Group::Role::ignored_samples && !grade_group(index).accepted;
  }
}

// The lowest share in any group that this one requires, directly or not.
double Scorer::cap_on(size_t group) const {
  double cap = 1;
  std::set<size_t> seen;
  for (std::vector<size_t> waiting = problem_.groups[group].required; !waiting.empty();) {
    const size_t required = waiting.back();
    waiting.pop_back();
    if (!seen.insert(required).second) continue;
    cap = std::min(cap, groups_[required].lowest_share);
    std::ranges::copy(problem_.groups[required].required, std::back_inserter(waiting));
  }
  return cap;
}

Scorer::Grade Scorer::grade(const Member& member) const {
  if (member.is_group) return grade_group(member.index);
  if (const std::optional<Standing>& mark = marks_[member.index]) return {passed(mark->verdict), mark->score};
  return {problem_.tests[member.index].sample, 0};  // a sample that was not run is no failure
}

Verdict Scorer::verdict_for_grader(const Member& member, const Grade& part) const {
  if (part.accepted) return Verdict::AC;
  if (member.is_group) return part.ruling.value_or(groups_[member.index].failure.value_or(Verdict::WA));
  return marks_[member.index].value_or(Standing{Verdict::WA}).verdict;
}

bool Scorer::has_full_marks(size_t group) const {
  const GroupState& state = groups_[group];
  return !state.failure && state.lowest_share == 1 && marks_[state.last_test];
}

Scorer::Grade Scorer::grade_group(size_t index) const {
  const Group& group = problem_.groups[index];
  const GroupState& state = groups_[index];
  if (state.blocked) return {};
  if (group.penalty > 0 && state.failure) return {false, -group.penalty};
  if (group.full_if_all_pass && has_full_marks(index)) return {true, group.max_score.value_or(0)};
  const bool has_grader = group.grader_args && grader_ && state.started;
  bool all_pass = true;
  bool any_passes = false;
  const double cap = group.capped_by_required ? cap_on(index) : 1;
  std::vector<double> scores;
  std::vector<Standing> for_grader;
  for (const Member& member : state.members) {
    if (member.first_test > state.cutoff) break;
    if (member.is_group && problem_.groups[member.index].role == Group::Role::ignored_samples) continue;
    Grade part = grade(member);

    if (cap < 1 && !member.is_group)
      part.score = std::min(part.score, cap * problem_.tests[member.index].max_score.value_or(part.score));
    all_pass &= part.accepted;
    any_passes |= part.accepted;
    if (has_grader) for_grader.push_back({verdict_for_grader(member, part), part.score});
    if (!member.is_group || !holds_samples(problem_.groups[member.index])) scores.push_back(part.score);
  }
  if (has_grader) {
    const auto [verdict, score] = grader_(*group.grader_args, for_grader);
    return {passed(verdict), passed(verdict) ? snapped(score, group.max_score) : 0, verdict};
  }
  const bool lenient = group.acceptance == Group::Acceptance::always ||
                       (group.acceptance == Group::Acceptance::if_any_passes && any_passes);
  const bool accepted = all_pass || (lenient && !group.rule->needs_every_test);
  return {accepted, accepted ? snapped(aggregate(group, scores), group.max_score) : 0};
}

Verdict Scorer::verdict_of(size_t group, double score) const {
  const std::optional<double> max_score = problem_.groups[group].max_score;
  const std::optional<Verdict> failure = groups_[group].failure;
  const bool has_target = max_score && *max_score > 0;
  // A grader may reject what passed every test.
  if (grader_ && !failure && groups_[group].started && !grade_group(group).accepted) return Verdict::WA;
  if (has_target ? score >= *max_score : !failure && !groups_[group].partial) return Verdict::AC;
  return score > 0 ? Verdict::PA : failure.value_or(Verdict::WA);
}

}  // namespace judge
