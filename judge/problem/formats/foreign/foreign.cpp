#include "judge/problem/formats/foreign/foreign.hpp"

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/problem/formats/format.hpp"

namespace judge {
namespace {

struct Sign {
  const char* judge;
  const char* file;
  const char* words = "";  // where other tools use the same name, the file must hold one of these
};

constexpr Sign signs[] = {
    {"DMOJ", "init.yml"},
    {"UOJ", "problem.conf"},
    {"Sinol", "config.yml", "sinol_ time_limit memory_limit scores:"},
    {"Luogu", "config.yml", "timeLimit memoryLimit subtaskId"},
    {"Hydro", "config.yaml", "time: memory: subtasks: cases: checker interactor filename: type: score:"},
    {"Hydro", "problem.yaml", "pid: nSubmit:"},
    {"SYZOJ", "data.yml", "subtasks: inputFile specialJudge interactor"},
    {"CMS or task-maker", "task.yaml"},
    {"task-maker", "task.yaml.orig"},
    {"TPS", "problem.json", "\"time_limit\" \"memory_limit\" \"has_grader\""},
    {"Library Checker", "info.toml", "timelimit [[tests]]"},
    {"Pisek", "config", "[task]"},
    {"QingdaoU", "info", "\"test_cases\""},
    {"rbx", "problem.rbx.yml"},
    {"ejudge", "problem.cfg"},
};

bool is_borne_out(const Sign& sign, const fs::path& file) {
  const Strings words = split_words(sign.words);
  if (words.empty()) return true;
  const std::string text = read_range(open_for_reading(file).get(), 0, 64 * KiB);
  return std::ranges::any_of(words,
                             [&](const std::string& word) { return text.find(word) != std::string::npos; });
}

struct Mark {
  std::string judge;
  fs::path file;
};

std::optional<Mark> foreign_mark(const Folder& top) {
  // These two keep their marks a folder down.
  const bool has_metadata = top.files.contains("problem.yaml");
  if (has_metadata && !top["testdata"].name.empty()) return Mark{"Hydro", top["testdata"].path};
  if (!top["description"].name.empty() && !top["limits"].name.empty())
    return Mark{"BOCA", top["limits"].path};
  for (const Sign& sign : signs) {
    for (const auto& [name, file] : top.files) {
      if (is_spelling_of(name, sign.file) && is_borne_out(sign, file)) return Mark{sign.judge, file};
    }
  }
  return std::nullopt;
}

}  // namespace

extern const Format foreign_format{
    .detect = [](const Folder& top) { return foreign_mark(top) ? Fit::own_mark : Fit::none; },
    .load = [](Package& package) { refuse_foreign(scan_top(package.root)); }};

void refuse_foreign(const Folder& top) {
  const std::optional<Mark> mark = foreign_mark(top);
  if (!mark) return;
  throw InputError(
      "{} belongs to {}'s problem format, which is not supported. To judge on its tests alone, copy them to "
      "a folder of their own, and pass --time-limit, --memory-limit and --checker",
      mark->file.string(), mark->judge);
}

}  // namespace judge
