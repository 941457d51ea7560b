#include "tests/harness/judge_test.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

namespace judge::test {

fs::path source_folder() { return JUDGE_SOURCE; }
fs::path build_folder() { return JUDGE_BUILD; }
fs::path judge_binary() { return build_folder() / "bin/judge"; }

JudgeTest::JudgeTest() : folder_(fs::temp_directory_path() / fmt::format("judge-tests-{}", getuid())) {
  const char* shared_cache = std::getenv("JUDGE_TEST_CACHE");
  environment = {{"PATH", JUDGE_TOOLS ":/usr/local/bin:/usr/bin:/bin"},
                 {"JUDGE_HOME", path("home")},
                 {"JUDGE_CACHE", shared_cache != nullptr ? shared_cache : path("cache")},
                 {"JUDGE_BACKGROUND", "0"}};
}

fs::path JudgeTest::write(const fs::path& relative, std::string_view bytes) const {
  make_folders(path(relative).parent_path());
  write_file(path(relative), bytes);
  return path(relative);
}

std::vector<fs::path> JudgeTest::cached(const std::string& name) const {
  std::vector<fs::path> files;
  if (!fs::exists(path("cache/entries"))) return files;
  for (const fs::path& file : list_files(path("cache/entries"))) {
    if (file.filename() == name) files.push_back(path("cache/entries") / file);
  }
  return files;
}

Outcome JudgeTest::run(const Strings& command, const std::string& input) const {
  return Child(command, environment, folder_.path(), input).wait();
}

Outcome JudgeTest::judge(Strings arguments, const std::string& input) const {
  arguments.insert(arguments.begin(), judge_binary());
  return run(arguments, input);
}

Json JudgeTest::judge_json(Strings arguments) const {
  arguments.emplace_back("--json");
  return judge(std::move(arguments)).json();
}

std::unique_ptr<Child> JudgeTest::start_judge(Strings arguments) const {
  arguments.insert(arguments.begin(), judge_binary());
  return std::make_unique<Child>(arguments, environment, folder_.path());
}

void JudgeTest::write_sum_problem(const std::string& limits) const {
  write("sum/problem.yaml",
        "problem_format_version: 2025-09\nname: Sum\nuuid: 6f1d3c52-7b0e-4a5d-9c47-2e8a1b90d413\nlimits: " +
            limits + "\n");
  write("sum/statement/problem.en.md", "Read two integers and print their sum.\n");
  write("sum/data/sample/1.in", "1 2\n");
  write("sum/data/sample/1.ans", "3\n");
  write("sum/data/secret/1.in", "4000000000 -7\n");
  write("sum/data/secret/1.ans", "3999999993\n");
}

Json JudgeTest::submit_to_sum(std::string_view source, Strings options, const std::string& name) const {
  options.insert(options.begin(), {"submit", "./sum", write(name, source)});
  return judge_json(std::move(options));
}

std::string JudgeTest::sql(const std::string& statement) const {
  const SQLite::Database database(environment.at("JUDGE_HOME") + "/judge.db", SQLite::OPEN_READWRITE, 60'000);
  SQLite::Statement query(database, statement);
  return query.executeStep() ? query.getColumn(0).getString() : "";
}

std::string sum_solution(std::string_view statements, std::string_view declarations) {
  return fmt::format(R"(#include <cstdio>
{}
int main() {{
  long long a = 0, b = 0;
  if (std::scanf("%lld %lld", &a, &b) != 2) return 1;
  {}
  std::printf("%lld\n", a + b);
}}
)",
                     declarations, statements);
}

std::string cpp_program(std::string_view body) {
  return fmt::format(
      "#include <unistd.h>\n#include <csignal>\n#include <cstdio>\n#include <cstdlib>\n"
      "int main(int, char** argv) {{ {} }}\n",
      body);
}

std::string sports_answer(int test) {
  return read_file(build_folder() /
                   fmt::format("share/judge/problems/sports/data/secret/sports{}.ans", test));
}

}  // namespace judge::test
