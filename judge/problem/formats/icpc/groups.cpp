#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/model/scorer.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/formats/icpc/icpc.hpp"

namespace judge {
namespace {

using Folders = std::vector<DataFolder>;

constexpr double score_bound = 1e15;

bool is_sample_folder(const DataFolder& folder) { return folder.name.starts_with("sample"); }

void refuse_unsupported(const Yaml& settings, const Package& package) {
  const bool is_custom = settings["grading"].text("default") != "default";
  if (is_custom && !package.scored) settings["grading"].unsupported("a custom grader in a pass-fail problem");
  if (is_custom && !package.group_grader)
    settings["grading"].fail("this needs exactly one program in graders/");
  if (const Yaml& field = settings["static_validation_score"]) field.unsupported("static validation");
  if (const Yaml& field = settings["reject_score"]; field && field.number() != 0) {
    field.unsupported("a score for rejected tests");
  }
  for (const std::string& flag : settings["grader_flags"].words()) {
    if (!package.scored &&
        (flag == "always_accept" || flag == "accept_if_any_accepted" || flag == "ignore_sample")) {
      settings["grader_flags"].unsupported(flag + " in a pass-fail problem");
    }
  }
}

// ---- The legacy format: every folder is a group, and settings are inherited.

const Yaml& inherited(const Folders& folders, size_t index, std::string_view key) {
  while (index != 0 && !folders[index].settings[key]) index = folders[index].parent;
  return folders[index].settings[key];
}

void apply_grader_flags(const Yaml& flags, Group& group) {
  static const std::map<std::string, const ScoreRule*> modes{{"sum", &score_rules::sum},
                                                             {"avg", &score_rules::average},
                                                             {"min", &score_rules::min},
                                                             {"max", &score_rules::max}};
  bool always = false;
  bool if_any = false;
  for (const std::string& flag : flags.words()) {
    if (modes.contains(flag)) {
      group.rule = modes.at(flag);
    } else if (flag == "always_accept" || flag == "worst_error" || flag == "first_error") {
      always = flag == "always_accept";
    } else if (flag == "accept_if_any_accepted") {
      if_any = true;
    } else if (flag != "ignore_sample") {
      flags.fail(fmt::format("unknown flag \"{}\"", flag));
    }
  }
  group.acceptance = always   ? Group::Acceptance::always
                     : if_any ? Group::Acceptance::if_any_passes
                              : Group::Acceptance::if_all_pass;
}

std::optional<double> top_of_range(const Yaml& range) {
  if (!range) return std::nullopt;
  const Strings ends = range.words();
  if (ends.size() != 2 || (!parse_number(ends[1]) && !ends[1].ends_with("inf")))
    range.fail("expected two numbers");
  return parse_number(ends[1]);
}

Group legacy_group(const Folders& folders, size_t index) {
  const DataFolder& folder = folders[index];
  const Yaml& on_reject = inherited(folders, index, "on_reject");
  if (on_reject && on_reject.text() != "break" && on_reject.text() != "continue") {
    on_reject.fail("expected break or continue");
  }
  Group group{.name = folder.name,
              .parent = index == 0 ? 0 : folder.parent + 1,
              .rule = &score_rules::sum,
              .max_score = top_of_range(inherited(folders, index, "range")),
              .stop_on_failure = on_reject.text() != "continue"};
  const auto has_grader = [&](size_t at) {
    return inherited(folders, at, "grading").text("default") != "default";
  };
  if (has_grader(index)) {
    group.grader_args = inherited(folders, index, "grader_flags").words();
  } else {
    apply_grader_flags(inherited(folders, index, "grader_flags"), group);
  }
  if (folder.name == "sample") {
    const bool ignored =
        !has_grader(0) && std::ranges::contains(folders[0].settings["grader_flags"].words(), "ignore_sample");
    group.role = ignored ? Group::Role::ignored_samples : Group::Role::samples;
  } else if (folders[folder.parent].name == "secret") {
    group.role = Group::Role::subtask;
  }
  return group;
}

// `range` only bounds a score, so the best that the tests allow is the better maximum where it is known.
void tighten_maxima(Package& package) {
  std::vector<std::vector<std::optional<double>>> members(package.groups.size());
  for (const TestCase& test : package.tests) members[test.group].push_back(test.max_score);
  for (size_t index = package.groups.size(); index-- > 0;) {
    Group& group = package.groups[index];
    std::vector<double> known;
    for (const std::optional<double>& worth : members[index]) {
      if (worth) known.push_back(*worth);
    }
    if (known.size() == members[index].size() && !group.grader_args) {
      group.max_score = std::min(aggregate(group, known), group.max_score.value_or(score_bound));
    }
    if (index != 0 && !members[index].empty() && group.name != "sample") {
      members[group.parent].push_back(group.max_score);
    }
  }
}

void load_legacy_groups(const Folders& folders, bool checker_scores, Package& package) {
  package.groups[0].max_score.reset();
  for (size_t index = 0; index < folders.size(); ++index)
    package.groups.push_back(legacy_group(folders, index));
  for (TestCase& test : package.tests) {
    const Yaml& accept_score = inherited(folders, test.group++, "accept_score");
    if (test.sample) continue;
    test.default_score = accept_score ? accept_score.number_in(0, score_bound) : 1;
    // DOMjudge takes a validator's scores even if problem.yaml does not announce them.
    const bool may_score = checker_scores || (!accept_score && (package.checker || package.interactor));
    test.max_score = may_score ? std::nullopt : test.default_score;
  }
  tighten_maxima(package);
  if (package.objective == Objective::maximum) return;
  for (Group& group : package.groups) group.max_score.reset();
}

// ---- The current format: sample, secret, and the folders below secret that have settings.

// The drafts kept these keys, under shorter names, in a `scoring` map.
const Yaml& scoring_key(const Yaml& settings, std::string_view key, std::string_view draft_key) {
  return settings[key] ? settings[key] : settings["scoring"][draft_key];
}

Group current_group(const DataFolder& folder, size_t parent, const std::vector<Group>& earlier) {
  if (folder.name == "sample") {
    return {.name = folder.name, .max_score = 0, .stop_on_failure = false, .role = Group::Role::samples};
  }
  const bool is_secret = folder.name == "secret";
  Group group{.name = folder.name, .parent = parent};
  if (!is_secret) group.role = Group::Role::subtask;

  static const std::map<std::string, const ScoreRule*> modes{
      {"pass-fail", &score_rules::all_or_nothing}, {"sum", &score_rules::sum}, {"min", &score_rules::min}};
  const Yaml& aggregation = scoring_key(folder.settings, "score_aggregation", "aggregation");
  const auto mode = modes.find(aggregation.text(is_secret ? "sum" : "pass-fail"));
  if (mode == modes.end()) aggregation.fail("expected pass-fail, sum or min");
  group.rule = mode->second;
  group.stop_on_failure = group.rule != &score_rules::sum;

  const Yaml& max_score = scoring_key(folder.settings, "max_score", "score");
  if (max_score.text(is_secret ? "100" : "unbounded") == "unbounded") {
    group.max_score.reset();
  } else if (max_score) {
    group.max_score = max_score.number_in(0, score_bound);
  }

  const Yaml& required = scoring_key(folder.settings, "require_pass", "require-pass");
  for (const std::string& name : required.texts()) {
    const auto found = std::ranges::find(earlier, name, &Group::name);
    if (found != earlier.end()) {
      group.required.push_back(found - earlier.begin());
    } else if (name != "sample") {
      required.fail(fmt::format("there is no group \"{}\" before this one", name));
    }
  }
  return group;
}

void check_maxima(const Package& package) {
  std::vector<double> sums(package.groups.size());
  for (size_t index = package.groups.size(); index-- > 1;) {
    const Group& group = package.groups[index];
    const std::string file = package.root / "data" / group.name / "test_group.yaml";
    const bool must_be_bounded = group.rule == &score_rules::all_or_nothing ||
                                 (group.parent != 0 && package.groups[group.parent].max_score);
    if (must_be_bounded && !group.max_score) throw InputError("{}: max_score: this group needs one", file);
    if (group.rule == &score_rules::sum && group.max_score && sums[index] > *group.max_score + 1e-6) {
      throw InputError("{}: max_score: its groups are worth {} in all, which is more than {}", file,
                       format_score(sums[index]), format_score(*group.max_score));
    }
    sums[group.parent] += group.max_score.value_or(0);
  }
}

void load_current_groups(const Folders& folders, Package& package) {
  std::vector<size_t> group_of(folders.size());
  for (size_t index = 1; index < folders.size(); ++index) {
    const DataFolder& folder = folders[index];
    group_of[index] = group_of[folder.parent];
    if (folder.parent != 0 && (!folder.has_settings || is_sample_folder(folder))) continue;
    package.groups.push_back(current_group(folder, group_of[index], package.groups));
    group_of[index] = package.groups.size() - 1;
    if (folder.name == "secret") package.groups[0].max_score = package.groups.back().max_score;
  }
  check_maxima(package);

  std::vector<double> sizes(package.groups.size());
  for (TestCase& test : package.tests) ++sizes[test.group = group_of[test.group]];
  for (TestCase& test : package.tests) {
    const Group& group = package.groups[test.group];
    if (group.rule == &score_rules::all_or_nothing) continue;
    test.max_score = group.max_score;
    if (test.max_score && group.rule == &score_rules::sum) *test.max_score /= sizes[test.group];
  }
}

// Packages written to the drafts often kept the legacy scoring keys.
bool uses_legacy_scoring(const DataFolder& folder) {
  return folder.settings["grader_flags"] || folder.settings["accept_score"] || folder.settings["range"] ||
         folder.settings["grading"];
}

}  // namespace

void load_icpc_groups(const Folders& folders, bool checker_scores, Package& package) {
  for (const DataFolder& folder : folders) refuse_unsupported(folder.settings, package);
  package.groups = {package.scored ? scored_root() : Group{}};
  if (!package.scored) {
    for (TestCase& test : package.tests) test.group = 0;
  } else if (package.legacy) {
    load_legacy_groups(folders, checker_scores, package);
  } else if (std::ranges::any_of(folders, uses_legacy_scoring)) {
    load_legacy_groups(folders, package.checker || package.interactor, package);
  } else {
    load_current_groups(folders, package);
  }
  if (std::ranges::none_of(package.groups, [](const Group& group) { return group.grader_args.has_value(); }))
    package.group_grader.reset();
}

}  // namespace judge
