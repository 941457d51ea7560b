#include "judge/assist/explain/cases/failing_case.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <unordered_map>

#include "judge/assist/explain/cases/unreset.hpp"
#include "judge/assist/explain/output/wrong_output.hpp"
#include "judge/assist/stress/shape/cases.hpp"
#include "judge/compile/source_place.hpp"

namespace judge {

namespace {

constexpr Bytes largest_input = 64 * MiB;
constexpr Duration longest_search = 4s;  // reckoned from the time that the whole input took
constexpr size_t cases_tried_alone = 6;
constexpr std::string_view one_case = "1\n";

struct OutOfRuns {};

using Lines = std::vector<std::string_view>;

// By the layout that the problem's tests share.
Strings cases_by_layout(const Inquiry& inquiry, const std::string& input) {
  Strings others;
  for (const TestCase& test : inquiry.package.tests) {
    if (&test != &inquiry.test && others.size() < 8 && fs::file_size(test.input) < 100 * KiB)
      others.push_back(read_file(test.input));
  }
  Strings cases = split_cases(input, {others.begin(), others.end()});
  return cases.empty() || cases[0].starts_with(one_case) ? cases : Strings{};
}

// A count, and as many lines for each. Only the answers can tell whether those are cases.
Strings cases_of_equal_height(std::string_view input) {
  const Lines lines = split_lines(trim(input));
  const auto count =
      static_cast<size_t>(std::max(0.0, lines.empty() ? 0 : parse_number(trim(lines[0])).value_or(0)));
  if (count < 2 || count >= lines.size() || (lines.size() - 1) % count != 0) return {};
  Strings cases(count, std::string(one_case));
  for (size_t line = 1; line < lines.size(); ++line)
    cases[(line - 1) / ((lines.size() - 1) / count)].append(lines[line]) += '\n';
  return cases;
}

// Without labels such as "Case #7:", which differ when a case is run alone.
Lines values_in(std::string_view text) {
  Lines values;
  const Lines tokens = tokens_of(text);
  for (size_t index = 0; index < tokens.size(); ++index) {
    const bool is_label =
        lowercase(tokens[index]) == "case" && index + 1 < tokens.size() && tokens[index + 1].ends_with(':');
    is_label ? void(++index) : values.push_back(tokens[index]);
  }
  return values;
}

class CaseSearch {
 public:
  CaseSearch(const Inquiry& inquiry, Strings cases, std::string_view answer, std::string_view output)
      : inquiry_(inquiry),
        cases_(std::move(cases)),
        comparison_(comparison_for(inquiry.package, inquiry.test)),
        rules_("", "", comparison_),
        answer_(values_in(answer)),
        output_(values_in(output)) {
    right_until_ = std::ranges::mismatch(answer_, output_,
                                         [&](auto one, auto other) { return rules_.matches(one, other); })
                       .in1 -
                   answer_.begin();
    const Lines lines = split_lines(trim(answer));
    if (lines.size() % cases_.size() != 0 || split_lines(trim(output)).size() != lines.size()) return;
    starts_ = {0};
    for (size_t line = 0, values = 0; line < lines.size(); ++line) {
      values += values_in(lines[line]).size();
      if ((line + 1) % (lines.size() / cases_.size()) == 0) starts_.push_back(values);
    }
  }

  std::optional<Diagnosis> run(bool are_surely_cases) {
    const std::optional<std::pair<size_t, size_t>> failing =
        are_surely_cases || !starts_.empty() ? locate() : std::nullopt;
    if (!failing) return std::nullopt;
    const auto [index, start] = *failing;
    const bool passes = passes_alone(index, start);
    if (passes && index == 0) return std::nullopt;
    if (!are_surely_cases &&
        !(has_one_answer_for_each_case() && behaves_alike_alone(index) && others_behave_alike_alone(index)))
      return std::nullopt;
    const std::string which = fmt::format("case {} of {}", index + 1, cases_.size());
    Diagnosis diagnosis =
        passes ? carried_over(index, start, which)
               : Diagnosis{
                     0, fmt::format("The first to fail is {}, and it fails when it is run alone too.", which),
                     "case"};
    diagnosis.case_number = index + 1;
    if (!passes) diagnosis.input = cases_[index];
    return diagnosis;
  }

 private:
  std::string input_of(size_t first, size_t end) const {
    std::string input = fmt::format("{}\n", end - first);
    for (size_t index = first; index < end; ++index) input.append(cases_[index], one_case.size());
    return input;
  }

  // How many values it prints for these cases, if they are all right and the first belongs at `start`.
  std::optional<size_t> right_values(const Program& program, size_t first, size_t end, size_t start) const {
    spent_ += inquiry_.failure.time * static_cast<std::int64_t>(end - first) / std::ssize(cases_);
    if (spent_ > longest_search) throw OutOfRuns();
    const std::optional<std::string> output = inquiry_.output_of(program, input_of(first, end));
    const Lines found = output ? values_in(*output) : Lines();
    const bool is_whole = starts_.empty() ? !found.empty() && start + found.size() <= answer_.size()
                                          : found.size() == starts_[end] - start;
    const auto matches = [&](auto one, auto other) { return rules_.matches(other, one); };
    return output && is_whole && std::equal(found.begin(), found.end(), answer_.begin() + start, matches)
               ? std::optional(found.size())
               : std::nullopt;
  }

  bool passes_alone(size_t index, size_t start) const {
    return right_values(inquiry_.program, index, index + 1, start).has_value();
  }

  // The case, and where its values start in the answer. If lines do not tell, runs on the first few cases do.
  std::optional<std::pair<size_t, size_t>> locate() const {
    if (right_until_ == answer_.size()) return std::nullopt;
    if (!starts_.empty()) {
      const size_t index = std::ranges::upper_bound(starts_, right_until_) - starts_.begin() - 1;
      return std::pair(index, starts_[index]);
    }
    size_t passing = 0;
    size_t values = 0;
    for (size_t failing = cases_.size(); failing - passing > 1;) {
      const size_t middle = std::min(2 * passing + 1, (passing + failing) / 2);
      const std::optional<size_t> right = right_values(inquiry_.program, 0, middle, 0);
      (right ? passing : failing) = middle;
      values = right.value_or(values);
    }
    return std::pair(passing, values);
  }

  std::span<const std::string_view> values_of(size_t index, const Lines& values) const {
    return std::span(values).subspan(starts_[index], starts_[index + 1] - starts_[index]);
  }

  bool has_one_answer_for_each_case() const {
    std::unordered_map<std::string_view, size_t> firsts;
    for (size_t index = 0; index < cases_.size(); ++index) {
      const size_t first = firsts.try_emplace(cases_[index], index).first->second;
      if (!std::ranges::equal(values_of(first, answer_), values_of(index, answer_))) return false;
    }
    return true;
  }

  // Were it a later item of one case, it would give neither the answer nor the same output alone.
  bool behaves_alike_alone(size_t index) const {
    const std::string alone = inquiry_.output_of(inquiry_.program, cases_[index]).value_or("");
    const auto is_in = [&](const Lines& values) {
      return values.size() == answer_.size() &&
             std::ranges::equal(values_in(alone), values_of(index, values),
                                [&](auto one, auto other) { return rules_.matches(other, one); });
    };
    return is_in(answer_) || is_in(output_);
  }

  // Most items may have the same answer as a first one has, so only two with each answer are tried.
  bool others_behave_alike_alone(size_t failing) const {
    std::map<std::string, int> tries_by_answer;
    size_t tried = 0;
    size_t passed = 0;
    for (size_t index = cases_.size() - 1; index > 0 && tried < cases_tried_alone; --index) {
      if (index == failing ||
          ++tries_by_answer[fmt::to_string(fmt::join(values_of(index, answer_), " "))] > 2)
        continue;
      ++tried;
      passed += behaves_alike_alone(index) ? 1 : 0;
    }
    return 5 * passed >= 4 * tried;
  }

  Diagnosis carried_over(size_t index, size_t start, const std::string& which) const {
    const std::string text = fmt::format(
        "The first to fail is {}. It passes when it is run alone, so something is carried over from an "
        "earlier case.",
        which);
    const size_t first =
        !starts_.empty() && !right_values(inquiry_.program, index - 1, index + 1, starts_[index - 1])
            ? index - 1
            : 0;
    const std::vector<Variable> unreset = find_unreset(inquiry_, [&](const Program& program) {
      const size_t from = first == 0 ? 0 : starts_[first];
      return right_values(program, first, index + 1, from).value_or(0) + from > start;
    });
    if (unreset.empty())
      return {0, text + " That may be a variable, or input that was left unread.", "carry-over"};
    Strings names;
    for (const Variable& variable : unreset) names.push_back("`" + variable.name + "`");
    return diagnosis_at({inquiry_.source.files.data(), unreset[0].line}, "carry-over",
                        fmt::format("{} {} not reset between cases\n{} With that reset, it passes.",
                                    join(names, " and "), names.size() == 1 ? "is" : "are", text),
                        inquiry_.source);
  }

  const Inquiry& inquiry_;
  Strings cases_;
  Comparison comparison_;
  Outputs rules_;
  Lines answer_;
  Lines output_;
  size_t right_until_ = 0;
  mutable Duration spent_ = {};
  std::vector<size_t> starts_;  // of each case's values in the answer, and their end; empty if not known
};

}  // namespace

std::optional<Diagnosis> find_failing_case(const Inquiry& inquiry, const std::string& output) {
  // With a checker, a difference from the jury's output need be no fault.
  if (inquiry.package.checker ||
      std::max(fs::file_size(inquiry.test.input), fs::file_size(inquiry.test.answer)) > largest_input)
    return std::nullopt;
  const std::string input = read_file(inquiry.test.input);
  const std::string answer = read_file(inquiry.test.answer);
  Strings cases = cases_by_layout(inquiry, input);
  const bool are_surely_cases = !cases.empty();
  if (cases.empty()) cases = cases_of_equal_height(input);
  if (cases.size() < 2 || trim(answer).empty()) return std::nullopt;
  try {
    return CaseSearch(inquiry, std::move(cases), answer, output).run(are_surely_cases);
  } catch (const OutOfRuns&) {
    return std::nullopt;
  }
}

}  // namespace judge
