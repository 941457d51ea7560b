#include <algorithm>
#include <span>

#include "judge/assist/explain/profile/profile.hpp"
#include "judge/compile/driver.hpp"

namespace judge {

namespace {

// Reads the log of helpers/profile_python.py: stacks as faulthandler writes them, and lines of its own.
class ScriptLog {
 public:
  ScriptLog(const Source& source, Profile& profile) : stack_(source), profile_(profile) {}

  void read(std::string_view line) {
    constexpr std::string_view file_mark = "  File \"";
    constexpr std::string_view line_mark = "\", line ";
    const Strings words = split_words(line);
    if (const size_t at = line.rfind(line_mark);
        line.starts_with(file_mark) && at != std::string_view::npos) {
      const std::string rest(line.substr(at + line_mark.size()));
      stack_.add_call(line.substr(0, at).substr(file_mark.size()), std::atoi(rest.c_str()), words.back());
    } else if (line.contains("most recent call first")) {
      // The main thread is in no line of the user's while it waits for another at the end.
      if (profile_.moments.size() > shared_ && profile_.moments.back().place.file == nullptr)
        profile_.moments.pop_back();
      stack_.start(profile_.moments.emplace_back());
    } else if (words.size() == 3 && words[0] == "large") {
      profile_.large_types[words[1]] = words[2];
    } else if (words.size() == 3 && words[0] == "state" && !profile_.moments.empty()) {
      profile_.moments.back().state = std::hash<std::string>()(words[1]);
      share_out(std::atoll(words[2].c_str()) * KiB);
    }
  }

  // What the memory has grown by goes to the moments since it was last known.
  void share_out(Bytes memory) {
    const std::span since = std::span(profile_.moments).subspan(shared_);
    for (Moment& moment : since) moment.growth = (memory - memory_) / std::ssize(since);
    shared_ = profile_.moments.size();
    memory_ = memory;
  }

 private:
  StackReader stack_;
  Profile& profile_;
  size_t shared_ = 0;
  Bytes memory_ = 10 * MiB;  // about what the interpreter starts with
};

}  // namespace

std::optional<Profile> profile_script(const Inquiry& inquiry, const RunLimits& limits) {
  Program program = inquiry.program;
  const std::string profiler = helpers_folder() / inquiry.language.profiler;
  const auto script = std::ranges::find(inquiry.language.run, "{main}") - inquiry.language.run.begin();
  program.command.insert(program.command.begin() + script, profiler);
  program.readable.push_back(profiler);
  const Rerun rerun = inquiry.run(program, inquiry.test, limits, "judge-samples");
  Profile profile{rerun.execution.run, inquiry.package.task->needs_interactor};
  ScriptLog log(inquiry.source, profile);
  for (const std::string_view line : split_lines(rerun.log)) log.read(line);
  log.share_out(profile.run.memory);
  for (Moment& moment : profile.moments) moment.is_waiting = profile.run.stop == Stop::wall_time;
  return profile;
}

}  // namespace judge
