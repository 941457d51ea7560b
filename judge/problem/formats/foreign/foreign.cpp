#include "judge/problem/formats/foreign/foreign.hpp"

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/problem/formats/format.hpp"

namespace judge {
namespace {

struct Sign {
  const char* judge;
  const char* file;
  const char* words = "";  // where other tools use the same name, the file must hold one of these
};

constexpr Sign signs[] = {
    {"Sinol", "config.yml", "sinol_ time_limit: memory_limit: scores:"},
    {"Luogu", "config.yml", "timeLimit memoryLimit subtaskId"},
    {"SYZOJ", "data.yml", "subtasks: inputFile specialJudge interactor"},
    {"Pisek", "config", "[task]"},
    {"QingdaoU", "info", "\"test_cases\""},
    {"rbx", "problem.rbx.yml"},
    {"ejudge", "problem.cfg"},
};

struct Mark {
  std::string judge;
  fs::path file;
};

std::optional<Mark> foreign_mark(const Folder& top) {
  if (!top["description"].name.empty() && !top["limits"].name.empty())
    return Mark{"BOCA", top["limits"].path};
  for (const Sign& sign : signs) {
    for (const auto& [name, file] : top.files) {
      if (is_spelling_of(name, sign.file) && (*sign.words == 0 || top.has_file_with(sign.file, sign.words)))
        return Mark{sign.judge, file};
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
