// An ICPC output validator that runs the testlib `interactor` and `checker` beside it, either of which may
// be missing.
//
// Usage: adapter FOLDER INPUT ANSWER FEEDBACK [--worth POINTS|unbounded] [--percent] [--pass-fail] [--whole]
//                [--jury-points POINTS|none] [ARGUMENT...]
// With --whole, a part of the points counts as none. Other arguments go to the checker.
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <vector>

#include "rules.hpp"

namespace {

using Strings = std::vector<std::string>;
using Kind = testlib::Ruling::Kind;

constexpr int accepted_status = 42;
constexpr int rejected_status = 43;

struct Call {
  std::string folder;
  std::string input;
  std::string answer;
  std::string feedback;
  testlib::Worth worth = {0};
  bool whole = false;
  testlib::Report jury = {};
  Strings checker_arguments = {};
};

Call read_call(const Strings& words) {
  Call call{words.at(0) + "/", words.at(1), words.at(2), words.at(3) + "/"};
  for (size_t i = 4; i < words.size(); ++i) {
    if (words[i] == "--worth") {
      call.worth.points = words.at(++i) == "unbounded" ? std::nullopt : std::optional(std::stod(words[i]));
    } else if (words[i] == "--jury-points") {
      call.jury = testlib::report_of(words.at(++i) == "none" ? "" : words[i]);
    } else if (words[i] == "--percent") {
      call.worth.in_percent = true;
    } else if (words[i] == "--pass-fail") {
      call.worth.pass_fail = true;
    } else if (words[i] == "--whole") {
      call.whole = true;
    } else {
      call.checker_arguments.push_back(words[i]);
    }
  }
  return call;
}

testlib::Report run(const Call& call, const std::string& role, const std::string& output, Strings words) {
  const std::string log = call.feedback + "errors";
  words.insert(words.begin(), {call.folder + role, call.input, output, call.answer});
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0666);
  pid_t child = 0;
  int status = 0;
  const bool ran = posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ) == 0 &&
                   waitpid(child, &status, 0) == child;
  posix_spawn_file_actions_destroy(&actions);
  if (!ran) return {"fail", "", "cannot start the " + role};
  if (WIFSIGNALED(status)) {
    return WTERMSIG(status) == SIGPIPE ? testlib::Report{"wrong-answer", "", "the solution stopped reading"}
                                       : testlib::Report{"fail", "", "the " + role + " crashed"};
  }
  std::ostringstream errors;
  errors << std::ifstream(log).rdbuf();
  return testlib::report_from_exit(WEXITSTATUS(status), errors.str());
}

testlib::Ruling consult(const Call& call) {
  const auto has = [&](const char* role) { return access((call.folder + role).c_str(), F_OK) == 0; };
  const std::string output = call.feedback + "output";
  testlib::Ruling first;
  if (has("interactor")) {
    first = testlib::rule(run(call, "interactor", output, {}), call.worth, [&] { return call.jury; });
  } else {
    std::ofstream(output, std::ios::binary) << std::cin.rdbuf();
  }
  if (first.kind == Kind::rejected || first.kind == Kind::failed || !has("checker")) return first;
  const auto check = [&](const std::string& file) {
    return run(call, "checker", file, call.checker_arguments);
  };
  testlib::Ruling second = testlib::rule(check(output), call.worth, [&] { return check(call.answer); });
  second.points = testlib::lower_of(first.points, second.points);
  return second;
}

}  // namespace

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  const Call call = read_call({argv + 1, argv + argc});
  const testlib::Ruling ruling = consult(call);
  std::ofstream(call.feedback + "judgemessage.txt") << ruling.message;
  if (ruling.kind == Kind::failed) return 1;
  if (ruling.kind == Kind::rejected) return rejected_status;

  const auto write = [&](const char* name, double number) {
    std::ofstream(call.feedback + name) << std::setprecision(17) << number << '\n';
  };
  if (!call.worth.points) write("score.txt", ruling.points.value_or(0));
  if (!ruling.points || !(call.worth.points > 0)) return accepted_status;
  const double share = *ruling.points / *call.worth.points;
  if (std::abs(share - 1) <= 1e-9) return accepted_status;
  if (share > 1) return 1;
  if (call.whole) return rejected_status;
  write("score_multiplier.txt", share);
  return accepted_status;
}
