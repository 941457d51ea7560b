#include "judge/assist/explain/profile/growth.hpp"

#include <algorithm>
#include <cmath>

namespace judge {

namespace {

constexpr double least_measurable = 0.002;  // seconds, beyond those of starting
constexpr Duration time_for_more_tests = 600ms;
constexpr size_t most_tests_sized = 200;

// Digits grow with a number, so where tokens are short it is they that count. A tiny input is its first
// number.
struct Sizes {
  double bytes = 0;
  double tokens = 0;
  double first_number = 0;
};

Sizes sizes_of(const fs::path& input) {
  const Descriptor file = open_for_reading(input);
  const std::string start = read_range(file.get(), 0, 64 * KiB);
  const Strings words = split_words(start);
  const auto bytes = static_cast<double>(size_of(file.get()));
  if (words.empty()) return {};
  return {bytes, bytes * static_cast<double>(words.size()) / static_cast<double>(start.size()),
          parse_number(words[0]).value_or(0)};
}

}  // namespace

std::string Growth::words() const {
  const double whole = std::round(exponent);
  constexpr const char* powers[] = {"n", "n²", "n³", "n⁴"};
  const std::string power = std::abs(exponent - whole) < 0.25 ? powers[static_cast<size_t>(whole) - 1]
                                                              : fmt::format("n^{:.1f}", exponent);
  const double unit = std::pow(10, std::floor(std::log10(largest_seconds)) - (largest_seconds < 3 ? 1 : 0));
  const std::string time =
      largest_seconds > 1e5 ? "days"
                            : "about " + format_time(from_seconds(std::round(largest_seconds / unit) * unit));
  return fmt::format("The time grows like {} with the input's size, so {} on the largest test.", power, time);
}

std::optional<Growth> fit_growth(std::vector<Timed> runs, Timed failing, double largest_size) {
  if (runs.empty()) return std::nullopt;
  std::ranges::sort(runs, {}, &Timed::size);
  // Only a test that is far smaller than the rest tells what starting costs.
  const double fastest = std::ranges::min(runs, {}, &Timed::seconds).seconds;
  const double start = runs.front().size * 30 < runs.back().size ? fastest : 0;
  std::vector<Timed> points;  // logarithms, of the slowest run of each size
  for (const Timed& run : runs) {
    if (run.size <= 0 || run.seconds - start < std::max(least_measurable, start)) continue;
    const Timed point{std::log(run.size), std::log(run.seconds - start)};
    if (!points.empty() && point.seconds < points.back().seconds) continue;
    if (!points.empty() && point.size - points.back().size < 0.2) points.pop_back();
    points.push_back(point);
  }
  if (points.size() > 4) points.erase(points.begin(), points.end() - 4);
  if (points.size() < 2 || points.back().size - points.front().size < std::log(1.9)) return std::nullopt;
  Timed mean;
  for (const Timed& point : points)
    mean = {mean.size + point.size / points.size(), mean.seconds + point.seconds / points.size()};
  double together = 0;
  double spread = 0;
  for (const Timed& point : points) {
    together += (point.size - mean.size) * (point.seconds - mean.seconds);
    spread += (point.size - mean.size) * (point.size - mean.size);
  }
  const double exponent = together / spread;
  const auto predicted = [&](double size) { return mean.seconds + exponent * (size - mean.size); };
  const auto is_near = [&](const Timed& point) {
    return std::abs(predicted(point.size) - point.seconds) < 0.5;
  };
  if (exponent < 0.8 || exponent > 4.2 || !std::ranges::all_of(points, is_near) ||
      predicted(std::log(failing.size)) < std::log(0.5 * failing.seconds))
    return std::nullopt;
  return Growth{std::round(exponent * 100) / 100,
                std::max(failing.seconds, std::exp(predicted(std::log(largest_size))))};
}

std::optional<Growth> measure_growth(const Inquiry& inquiry) {
  const std::vector<TestCase>& tests = inquiry.package.tests;
  if (!inquiry.package.task->has_answers || tests.size() < 3) return std::nullopt;
  const Sizes own = sizes_of(inquiry.test.input);
  const auto measure = own.bytes < 64                ? &Sizes::first_number
                       : own.bytes > 25 * own.tokens ? &Sizes::bytes
                                                     : &Sizes::tokens;
  std::multimap<double, const TestCase*> by_size;
  const size_t step = 1 + tests.size() / most_tests_sized;
  for (size_t index = 0; index < tests.size(); index += step)
    by_size.emplace(sizes_of(tests[index].input).*measure, &tests[index]);
  std::vector<Timed> runs;
  Duration left = time_for_more_tests;
  for (const auto& [size, test] : by_size) {
    const auto known = std::ranges::find(inquiry.judging.tests, test->name, &TestResult::name);
    TestResult result = known == inquiry.judging.tests.end() ? TestResult{"", Verdict::TLE} : *known;
    if (result.name.empty() && left > 20ms && 1.5 * size < own.*measure &&
        (runs.empty() || size > 1.3 * runs.back().size)) {
      result =
          inquiry.run(inquiry.program, *test, inquiry.limits_within({left, inquiry.package.limits.memory}))
              .result;
      left -= result.time + 5ms;
    }
    if (passed(result.verdict) || result.verdict == Verdict::WA)
      runs.push_back({size, to_seconds(result.time)});
  }
  return fit_growth(runs, {own.*measure, to_seconds(inquiry.failure.time)},
                    std::max(own.*measure, by_size.rbegin()->first));
}

}  // namespace judge
