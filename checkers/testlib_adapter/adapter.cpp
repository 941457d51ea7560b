// An ICPC output validator that runs the `interactor` and `checker` beside it, either of which may be
// missing.
//
// Usage: adapter FOLDER INPUT ANSWER FEEDBACK [--protocol cms|uoj|icpc] [--worth POINTS|unbounded]
// [--percent]
//                [--pass-fail] [--whole] [--full-score POINTS] [--jury-points POINTS|none] [ARGUMENT...]
// The usual protocol is testlib's. With --whole, a part of the points counts as none. With --full-score, the
// score is written as the legacy format wants it. Other arguments go to the checker.
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <vector>

#include <cstdio>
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
  std::string protocol = "testlib";
  std::optional<double> full_score = {};
};

Call read_call(const Strings& words) {
  Call call{words.at(0) + "/", words.at(1), words.at(2), words.at(3) + "/"};
  for (size_t i = 4; i < words.size(); ++i) {
    if (words[i] == "--worth") {
      call.worth.points = words.at(++i) == "unbounded" ? std::nullopt : std::optional(std::stod(words[i]));
    } else if (words[i] == "--jury-points") {
      call.jury = testlib::report_of(words.at(++i) == "none" ? "" : words[i]);
    } else if (words[i] == "--protocol") {
      call.protocol = words.at(++i);
    } else if (words[i] == "--full-score") {
      call.full_score = std::stod(words.at(++i));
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

std::string take_file(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  std::remove(path.c_str());
  return text.str();
}

testlib::Report with_share(const std::string& share, const std::string& message) {
  char* end = nullptr;
  const double number = std::strtod(share.c_str(), &end);
  if (end == share.c_str()) return {"fail", "", "\"" + share + "\" is not a number"};
  return {"partially-correct", std::to_string(100 * number), message};
}

testlib::Report read_icpc_report(const Call& call, int status) {
  const std::string message = take_file(call.feedback + "judgemessage.txt");
  std::string score;
  std::istringstream(take_file(call.feedback + "score.txt")) >> score;
  const std::string share = take_file(call.feedback + "score_multiplier.txt");
  if (status != accepted_status) return {status == rejected_status ? "wrong-answer" : "fail", "", message};
  if (!share.empty()) return with_share(share, message);
  return {score.empty() || call.worth.points == 0 ? "accepted" : "points", score, message};
}

testlib::Report read_report(const Call& call, int status) {
  const std::string errors = take_file(call.feedback + "errors");
  if (call.protocol == "icpc") return read_icpc_report(call, status);
  if (call.protocol == "cms")
    return with_share(status == 0 ? take_file(call.feedback + "printed") : "", errors);
  testlib::Report report = testlib::report_from_exit(status, errors);
  if (call.protocol != "uoj" || report.outcome != "points") return report;
  return testlib::amount_of(report) > 1 ? testlib::Report{"partially-correct", report.amount, errors}
                                        : with_share(report.amount, errors);
}

testlib::Report run(const Call& call, const std::string& role, const std::string& output, Strings words) {
  const std::string log = call.feedback + "errors";
  const std::string printed = call.feedback + "printed";
  const std::string last = call.protocol == "icpc" ? call.feedback : output;
  const bool answer_comes_first = call.protocol == "icpc" || call.protocol == "cms";
  words.insert(words.begin(), {call.folder + role, call.input, answer_comes_first ? call.answer : last,
                               answer_comes_first ? last : call.answer});
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0666);
  if (role == "checker") {
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, output.c_str(), O_RDONLY | O_CREAT, 0666);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, printed.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                     0666);
  }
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
  return read_report(call, WEXITSTATUS(status));
}

testlib::Ruling consult(const Call& call) {
  const auto has = [&](const char* role) { return access((call.folder + role).c_str(), F_OK) == 0; };
  const std::string output = call.feedback + "output";
  testlib::Ruling first;
  if (has("interactor")) {
    first = testlib::rule(
        run(call, "interactor", output, call.protocol == "icpc" ? call.checker_arguments : Strings()),
        call.worth, [&] { return call.jury; });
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
  const double share = ruling.points && call.worth.points > 0 ? *ruling.points / *call.worth.points : 1;
  const bool is_full = std::abs(share - 1) <= 1e-9;
  if (!is_full && share > 1) return 1;
  if (!is_full && call.whole) return rejected_status;
  if (!call.worth.points) {
    write("score.txt", ruling.points.value_or(0));
  } else if (call.full_score) {
    write("score.txt", *call.full_score * (is_full ? 1 : share));
  } else if (!is_full) {
    write("score_multiplier.txt", share);
  }
  return accepted_status;
}
