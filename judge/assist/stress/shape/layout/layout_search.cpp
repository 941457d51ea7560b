#include "judge/assist/stress/shape/layout/layout_search.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <set>

#include "judge/assist/stress/shape/layout/line_rules.hpp"
#include "judge/assist/stress/shape/layout/row_hints.hpp"

namespace judge::shape {
namespace {

constexpr size_t most_rules_in_a_row = 12;
constexpr int deepest_block = 2;
constexpr int most_visits = 3;
constexpr double cost_amid_its_like = 4;
constexpr double least_cost_of_rows = 2.5;
constexpr size_t fewest_constant_rows = 5;  // that are taken for a repeat without a count

// The search stops after it has looked at so many tokens.
constexpr std::int64_t basic_work = 3'000'000;
constexpr std::int64_t work_for_each_token = 30;
constexpr std::int64_t work_for_each_step = 500;

// The start of a layout, and where it leaves each sample. A block of several lines that repeats is guessed
// from its first turn, and then tried on all the others.
struct Attempt {
  std::vector<Rule> rules = {};
  Scope scope = {};
  std::vector<Cursor> cursors = {};
  double cost = 0;
  std::shared_ptr<const Attempt> outer = {};  // what precedes the unfinished block
  Rule block = {};
  int depth = 0;
};

// The next line of each sample, which is empty at its end.
SampleLines next_lines(const std::vector<Cursor>& cursors) {
  SampleLines sample_lines;
  for (const Cursor& at : cursors)
    sample_lines.push_back({at.lines_left() > 0 ? (*at.lines)[at.line] : Tokens(), &at});
  return sample_lines;
}

std::string common_last_line(const std::vector<Cursor>& cursors) {
  const auto last_line = [](const Cursor& at) {
    return at.lines_left() > 0 ? at.lines->text_of(at.lines->size() - 1, at.lines->size()) : "";
  };
  const std::string_view last = last_line(cursors[0]);
  const bool is_common =
      std::ranges::all_of(cursors, [&](const Cursor& at) { return last_line(at) == last; });
  return is_common && cursors.size() > 1 ? std::string(last) : "";
}

std::int64_t lines_before(Cursor cursor, const std::string& terminator) {
  const size_t start = cursor.line;
  while (cursor.lines_left() > 0 && !cursor.is_at(terminator)) ++cursor.line;
  return static_cast<std::int64_t>(cursor.line - start);
}

class Search {
 public:
  Search(const std::vector<Lines>& samples, bool ties_equal_counts) {
    Attempt start{.scope = {.ties_equal_counts = ties_equal_counts}};
    for (const Lines& lines : samples) {
      start.cursors.push_back({&lines});
      work_left_ += work_for_each_token * static_cast<std::int64_t>(lines.token_count());
    }
    enqueue(std::move(start));
  }

  std::optional<Attempt> run() {
    while (!steps_.empty() && work_left_ > 0 && (!found_ || steps_.begin()->first < found_->cost))
      steps_.extract(steps_.begin()).mapped()();
    return found_;
  }

 private:
  using Shared = std::shared_ptr<const Attempt>;

  static bool has_ended(const Cursor& cursor) { return cursor.lines_left() == 0; }

  void enqueue(Attempt attempt) {
    if (!attempt.outer && std::ranges::all_of(attempt.cursors, has_ended)) {
      if (!found_ || attempt.cost < found_->cost) found_ = std::move(attempt);
      return;
    }
    const Shared shared = std::make_shared<const Attempt>(std::move(attempt));
    steps_.emplace(shared->cost, [this, shared] { go_on_from(shared); });
  }

  void go_on_from(const Shared& attempt) {
    if (attempt->outer && attempt->rules.size() > 1) close_block(*attempt);
    if (attempt->rules.size() == most_rules_in_a_row || is_outdone(*attempt)) return;
    const SampleLines next = next_lines(attempt->cursors);
    if (std::ranges::none_of(attempt->cursors, has_ended)) {
      const double doubt = is_amid_its_like(attempt->cursors) ? cost_amid_its_like : 0;
      for (const LineGuess& guess : guess_lines(attempt->scope, next, false))
        append(*attempt, guess.rule, guess.scope, guess.cost + doubt);
    }
    // Rows take long to look at, so that waits until nothing cheaper is left.
    const auto has_room = [](const SampleLine& first, std::int64_t height) {
      return height >= 0 && static_cast<size_t>(height) <= first.cursor->lines_left();
    };
    for (const LengthGuess& guess : counted_lengths(attempt->scope, next, has_room))
      steps_.emplace(attempt->cost + guess.cost + least_cost_of_rows,
                     [=, this] { add_counted(attempt, next, guess); });
    if (attempt->outer) return;
    for (const std::string& terminator : std::set<std::string>{"", common_last_line(attempt->cursors)})
      steps_.emplace(attempt->cost + uncounted_cost, [=, this] { add_uncounted(attempt, next, terminator); });
  }

  // Cheaper attempts have come to the same lines. They may know other counts, so a few go on.
  bool is_outdone(const Attempt& attempt) {
    std::vector<size_t> place{static_cast<size_t>(attempt.depth)};
    for (const Attempt* at = &attempt; at; at = at->outer.get()) {
      for (const Cursor& cursor : at->cursors) place.push_back(cursor.line);
    }
    return ++visits_[place] > most_visits;
  }

  std::vector<LineGuess> guess_lines(const Scope& scope, const SampleLines& lines, bool repeats) {
    for (const SampleLine& line : lines) work_left_ -= std::ssize(line.tokens) + 1;
    if (lines.empty()) return {};
    std::vector<LineGuess> guesses = line_guesses(scope, lines, repeats);
    if (repeats && !guesses.empty() && take_turns(lines))
      std::erase_if(guesses, [](const LineGuess& guess) { return guess.rule.kind != Rule::Kind::choice; });
    return guesses;
  }

  std::optional<Attempt> extended(Attempt attempt, const Rule& rule, Scope scope, double cost) {
    work_left_ -= work_for_each_step;
    for (Cursor& cursor : attempt.cursors) {
      const size_t start = cursor.line;
      const bool matches = cursor.pass(rule);
      work_left_ -= static_cast<std::int64_t>(cursor.line - start);
      if (!matches) return std::nullopt;
    }
    // What is read within rows counts nothing after them.
    if (rule.kind == Rule::Kind::rows)
      std::erase_if(scope.counters, [&](const Counter& counter) { return counter.field > rule.field; });
    attempt.rules.push_back(rule);
    attempt.scope = std::move(scope);
    attempt.cost += cost;
    return attempt;
  }

  void append(const Attempt& attempt, const Rule& rule, const Scope& scope, double cost) {
    if (auto longer = extended(attempt, rule, scope, cost)) enqueue(std::move(*longer));
  }

  static SampleLines rows_at(const SampleLines& next, const Measure& height) {
    SampleLines rows;
    for (const SampleLine& first : next) {
      const Cursor& at = *first.cursor;
      const size_t end = at.line + height(first);
      for (size_t line = at.line; line < end; ++line) rows.push_back({(*at.lines)[line], &at});
    }
    return rows;
  }

  void add_counted(const Shared& attempt, const SampleLines& next, const LengthGuess& guess) {
    const Measure height = [&](const SampleLine& first) { return first.cursor->turns(guess.length); };
    if (guess.is_constant && height(next[0]) < 2 && next.size() > 3) return;
    const SampleLines rows = rows_at(next, height);
    if (rows.empty()) return;
    Scope scope = attempt->scope;
    const bool is_unused = std::ranges::find(scope.counters, guess.length.field, &Counter::field)->uses == 0;
    scope.use(guess.length);
    Rule rule{Rule::Kind::rows, scope.new_field(), guess.length};
    const double cost = 1 + guess.cost + (counts_vertices(scope, guess, rows) ? 0.05 : 0);
    if (is_unused && guess.length.offset == 0 && guess.length.factor == 1)
      open_block(attempt, rule, scope, cost + 1.5);
    for (const LineGuess& line : guess_lines(scope, rows, true)) {
      rule.parts = {line.rule};
      append(*attempt, rule, line.scope, cost + line.cost);
    }
  }

  // Rows up to a terminator, or to the end if that is empty.
  void add_uncounted(const Shared& attempt, const SampleLines& next, const std::string& terminator) {
    std::map<const Cursor*, std::int64_t> heights;
    for (const Cursor& cursor : attempt->cursors) heights[&cursor] = lines_before(cursor, terminator);
    const Measure height = [&](const SampleLine& first) { return heights.at(first.cursor); };
    const SampleLines rows = rows_at(next, height);
    work_left_ -= std::ssize(rows);
    if (is_constant(next, height) && rows.size() < fewest_constant_rows * next.size()) return;
    const double cost = uncounted_cost - (terminator.empty() ? 0 : 1);
    if (attempt->rules.empty()) {
      Scope scope = attempt->scope;
      const Length length = scope.new_open_length();
      scope.counters.clear();
      const Rule block{Rule::Kind::rows, scope.new_field(), length, terminator};
      open_block(attempt, block, scope, cost + 1.5);
    }
    if (may_be_counted(attempt->scope, next, height)) return;
    Scope scope = attempt->scope;
    const Length length =
        terminator.empty() ? uncounted_length(scope, next, height) : scope.new_open_length();
    scope.counters = attempt->scope.counters;
    Rule rule{Rule::Kind::rows, scope.new_field(), length, terminator};
    for (const LineGuess& line : guess_lines(scope, rows, true)) {
      rule.parts = {line.rule};
      if (line.cost < uncounted_cost || are_alike(rows)) append(*attempt, rule, line.scope, cost + line.cost);
    }
  }

  void open_block(const Shared& outer, const Rule& block, const Scope& scope, double cost) {
    if (outer->depth == deepest_block || (outer->outer && outer->rules.empty())) return;
    Attempt inner{{}, scope, outer->cursors, outer->cost + cost, outer, block, outer->depth + 1};
    std::erase_if(inner.cursors, [&](const Cursor& cursor) {
      return block.length.kind == Length::Kind::open ? cursor.is_at(block.tag)
                                                     : cursor.turns(block.length) == 0;
    });
    if (!inner.cursors.empty()) enqueue(std::move(inner));
  }

  void close_block(const Attempt& inner) {
    Rule block = inner.block;
    block.parts = inner.rules;
    auto whole = extended(*inner.outer, block, inner.scope, inner.cost - inner.outer->cost);
    if (!whole) return;
    if (block.length.kind == Length::Kind::open) {
      // Two arrays are not two cases.
      const SampleLines ends = next_lines(whole->cursors);
      const Measure turns = [&](const SampleLine& end) { return end.cursor->known[block.length.field]; };
      const bool has_count =
          std::ranges::any_of(inner.scope.counters, [](const Counter& one) { return one.uses > 0; });
      const bool are_few = block.tag.empty() && static_cast<size_t>(turns(ends[0])) < fewest_constant_rows;
      if (is_constant(ends, turns) && (are_few || !has_count)) return;
      if (!has_count &&
          has_hidden_count(inner.scope.counters, next_lines(inner.cursors), [&](const SampleLine& one) {
            return static_cast<std::int64_t>(one.cursor->lines->size());
          }))
        return;
    }
    enqueue(std::move(*whole));
  }

  std::multimap<double, std::function<void()>> steps_;  // by the least that their result can cost
  std::optional<Attempt> found_;                        // the cheapest whole layout so far
  std::map<std::vector<size_t>, int> visits_;
  std::int64_t work_left_ = basic_work;
};

void count_uses(const std::vector<Rule>& rules, std::map<int, int>& uses) {
  for (const Rule& rule : rules) {
    if (rule.repeats() && rule.length.kind == Length::Kind::counted && rule.length.offset == 0)
      ++uses[rule.length.field];
    count_uses(rule.parts, uses);
  }
}

// With more sequences than equal constants to count them, there is no telling which counts which.
bool has_doubtful_counts(const Attempt& attempt) {
  std::map<int, int> uses;
  count_uses(attempt.rules, uses);
  for (const auto& [first, first_uses] : uses) {
    for (const auto& [second, second_uses] : uses) {
      const auto are_equal = [a = first, b = second](const Cursor& at) {
        return std::max(a, b) < std::ssize(at.known) && at.known[a] == at.known[b];
      };
      if (first != second && first_uses > 1 && std::ranges::all_of(attempt.cursors, are_equal)) return true;
    }
  }
  return false;
}

}  // namespace

std::optional<Layout> learn_layout(const std::vector<std::string_view>& samples) {
  if (samples.empty()) return std::nullopt;
  const std::vector<Lines> lines(samples.begin(), samples.end());
  std::optional<Attempt> best = Search(lines, false).run();
  if (best && has_doubtful_counts(*best)) best = Search(lines, true).run();
  if (!best) return std::nullopt;
  return Layout{std::move(best->rules), best->scope.fields};
}

}  // namespace judge::shape
