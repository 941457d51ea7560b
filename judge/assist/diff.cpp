#include "judge/assist/diff.hpp"

#include <algorithm>
#include <dtl/dtl.hpp>

namespace judge {
namespace {

constexpr size_t context_lines = 3;

std::vector<Hunk::Line> marked_lines(std::string_view before, std::string_view after) {
  dtl::Diff<std::string_view> diff(split_lines(before), split_lines(after));
  diff.onHuge();
  diff.compose();
  std::vector<Hunk::Line> lines;
  for (const auto& [text, step] : diff.getSes().getSequence()) {
    const char mark = step.type == dtl::SES_COMMON ? ' ' : step.type == dtl::SES_ADD ? '+' : '-';
    lines.push_back({mark, std::string(text)});
  }
  // Within a change, what went comes before what came.
  const auto is_common = [](const Hunk::Line& line) { return line.mark == ' '; };
  for (auto start = lines.begin();
       (start = std::find_if_not(start, lines.end(), is_common)) != lines.end();) {
    const auto end = std::find_if(start, lines.end(), is_common);
    std::stable_partition(start, end, [](const Hunk::Line& line) { return line.mark == '-'; });
    start = end;
  }
  return lines;
}

std::vector<Hunk> hunks_of(const std::vector<Hunk::Line>& lines) {
  const auto is_near_a_change = [&](size_t index) {
    return std::any_of(lines.begin() + index - std::min(index, context_lines),
                       lines.begin() + std::min(index + context_lines + 1, lines.size()),
                       [](const Hunk::Line& line) { return line.mark != ' '; });
  };
  std::vector<Hunk> hunks;
  for (size_t index = 0, old_line = 1, new_line = 1; index < lines.size(); ++index) {
    if (is_near_a_change(index)) {
      if (index == 0 || !is_near_a_change(index - 1)) hunks.push_back({old_line, new_line});
      hunks.back().lines.push_back(lines[index]);
    }
    if (lines[index].mark != '+') ++old_line;
    if (lines[index].mark != '-') ++new_line;
  }
  return hunks;
}

std::vector<FileChange> file_changes(const Source& before, const Source& after) {
  // Output files can be huge, and their lines tell less than the tests' scores do.
  const bool by_lines = !before.is_outputs && !after.is_outputs;
  std::map<std::string, std::pair<NamedFile, NamedFile>> pairs;
  const bool are_lone = by_lines && before.files.size() == 1 && after.files.size() == 1;
  for (const NamedFile& file : before.files) pairs[are_lone ? "" : file.name].first = file;
  for (const NamedFile& file : after.files) pairs[are_lone ? "" : file.name].second = file;

  for (const NamedFile& header : before.preprocessing.headers) pairs[header.name].first = header;
  for (const NamedFile& header : after.preprocessing.headers) pairs[header.name].second = header;
  std::vector<FileChange> changes;
  for (const auto& [key, pair] : pairs) {
    const auto& [old_file, new_file] = pair;
    if (old_file.bytes == new_file.bytes) continue;
    changes.push_back({old_file.name, new_file.name});
    if (by_lines) changes.back().hunks = hunks_of(marked_lines(old_file.bytes, new_file.bytes));
  }
  return changes;
}

std::vector<TestChange> test_changes(const Judging& before, const Judging& after) {
  std::vector<TestChange> changes;
  std::map<std::string, size_t> places;
  const auto change_of = [&](const std::string& name) -> TestChange& {
    const auto [place, is_new] = places.try_emplace(name, changes.size());
    return is_new ? changes.emplace_back(TestChange{name}) : changes[place->second];
  };
  for (const TestResult& test : before.tests) change_of(test.name).before = test;
  for (const TestResult& test : after.tests) change_of(test.name).after = test;
  return changes;
}

}  // namespace

SubmissionDiff diff_submissions(Record before, Record after) {
  std::vector<FileChange> files = file_changes(before.submission.source, after.submission.source);
  std::vector<TestChange> tests = test_changes(before.judging, after.judging);
  return {std::move(before), std::move(after), std::move(files), std::move(tests)};
}

}  // namespace judge
