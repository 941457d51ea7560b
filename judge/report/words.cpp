#include "judge/report/words.hpp"

#include <array>
#include <ctime>

#include "judge/model/task_type.hpp"

namespace judge {

std::string kind_name(const Package& package) {
  if (package.task->name != "batch") return std::string(package.task->name);
  return package.scored ? "scored" : "pass-fail";
}

std::string_view status_name(Record::Status status) {
  constexpr std::string_view names[] = {"judged", "queued", "running", "interrupted", "cancelled"};
  return names[static_cast<size_t>(status)];
}

std::string format_date(std::int64_t unix_time) {
  const auto time = static_cast<std::time_t>(unix_time);
  std::tm local{};
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", localtime_r(&time, &local))};
}

std::string format_points(double score, std::optional<double> max_score) {
  return format_score(score) + (max_score ? "/" + format_score(*max_score) : "");
}

Span verdict_cell(const Record& record) {
  if (record.status != Record::Status::judged)
    return {std::string(status_name(record.status)), Tone::partial};
  const Judging& judging = record.judging;
  const std::string points = judging.scored ? " " + format_points(judging.score, judging.max_score) : "";
  return {std::string(code(judging.verdict)) + points, tone_of(judging.verdict)};
}

}  // namespace judge
