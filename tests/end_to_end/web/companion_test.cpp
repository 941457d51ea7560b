#include <csignal>
#include <list>

#include "tests/end_to_end/web/server.hpp"

namespace judge::test {
namespace {

class Companion : public Web {
 protected:
  httplib::Response send(const Json& message, const std::string& sender = "chrome-extension://abc") const {
    return answered(client().Post("/", {{"Origin", sender}}, message.dump(), "application/json"));
  }
  std::string id_given_to(const Json& message) const { return Json::parse(send(message).body).at("id"); }

  Json task = Json::parse(R"({
    "name": "A. Two: Numbers", "group": "Practice - Round 1", "url": "https://judge.example/1/A",
    "interactive": false, "memoryLimit": 64, "timeLimit": 1500, "testType": "single",
    "input": {"type": "stdin"}, "output": {"type": "stdout"},
    "tests": [{"input": "1 2\n", "output": "3\n"}, {"input": "2 2\n", "output": "4\n"}]})");
};

TEST_F(Companion, StoresAProblemThatCanBeJudged) {
  ASSERT_EQ(id_given_to(task), "a-two-numbers");
  const Json stored = judge_json({"statement", "a-two-numbers"});
  EXPECT_EQ(stored["title"], "A. Two: Numbers");
  EXPECT_EQ(stored["time_limit_ms"], 1500);
  EXPECT_EQ(stored["memory_limit_kib"], 64 * 1024);
  EXPECT_EQ(stored["samples"], task["tests"]);
  EXPECT_THAT(stored["markdown"].get<std::string>(), HasSubstr("https://judge.example/1/A"));
  EXPECT_EQ(judge_json({"submit", "a-two-numbers", write("a.cpp", sum_solution())})["verdict"], "AC");
}

TEST_F(Companion, ReplacesNothingAndStoresNothingTwice) {
  EXPECT_EQ(id_given_to(task), id_given_to(task));
  task["tests"][0]["output"] = "4\n";
  EXPECT_EQ(id_given_to(task), "a-two-numbers-2");
  EXPECT_EQ(judge_json({"statement", "a-two-numbers"})["samples"][0]["output"], "3\n");
  for (const auto& [name, id] : std::map<std::string, std::string>{{"Sum", "sum-2"},
                                                                   {"sports", "sports-2"},
                                                                   {"../../up", "up"},
                                                                   {"?", "problem"},
                                                                   {"B. сумма", "b-сумма"}}) {
    task["name"] = name;
    EXPECT_EQ(id_given_to(task), id);
  }
}

TEST_F(Companion, KeepsNamedFiles) {
  task["output"] = {{"type", "file"}, {"fileName", "sum.out"}};
  write("files.cpp", R"(#include <cstdio>
    int main() {
      int a, b;
      if (std::fscanf(std::fopen("sum_input.txt", "r"), "%d %d", &a, &b) == 2)
        std::fprintf(std::fopen("sum.out", "w"), "%d\n", a + b);
    })");
  for (const Json& input : {Json{{"type", "file"}, {"fileName", "sum_input.txt"}},
                            Json{{"type", "regex"}, {"pattern", "sum_.*input[.]txt"}}}) {
    task["input"] = input;
    EXPECT_EQ(id_given_to(task), "a-two-numbers") << input;
  }
  EXPECT_EQ(judge_json({"submit", "a-two-numbers", "files.cpp"})["verdict"], "AC");
  EXPECT_THAT(judge({"statement", "a-two-numbers"}).out, HasSubstr("sum_input.txt"));
}

TEST_F(Companion, RefusesAFileThatItCannotName) {
  for (const std::string& name : Strings{"../a", "/a", "..", "", "a`b", std::string(10'000, 'a')}) {
    task["output"] = {{"type", "file"}, {"fileName", name}};
    EXPECT_THAT(error_in(send(task)), HasSubstr("cannot name the output file"));
  }
  task["input"] = {{"type", "regex"}, {"pattern", "(a|b)+"}};
  EXPECT_EQ(error_in(send(task)), "\"(a|b)+\" cannot name the input file");
  task["input"] = {{"type", "socket"}};
  EXPECT_EQ(error_in(send(task)), "\"socket\" is no type of input");
}

TEST_F(Companion, JudgesNoInteractiveProblemWithoutAnInteractor) {
  ASSERT_EQ(id_given_to(task), "a-two-numbers");
  EXPECT_FALSE(get_json("api/problems/a-two-numbers").contains("missing_interactor"));
  task["interactive"] = true;
  const std::string id = id_given_to(task);
  EXPECT_EQ(id, "a-two-numbers-2");
  EXPECT_EQ(id_given_to(task), id);
  const std::string folder = path("home/problems") / id / "output_validator/";
  EXPECT_EQ(get_json("api/problems/" + id)["missing_interactor"], folder);
  EXPECT_THAT(submit({upload("a.cpp", sum_solution())}, id).back().value("error", ""), HasSubstr(folder));
  EXPECT_THAT(get_json("api/history"), testing::IsEmpty());
}

TEST_F(Companion, ShowsWhatArrived) {
  ASSERT_EQ(id_given_to(task), "a-two-numbers");
  std::map<std::string, Json> receipts;
  for (const Json& problem : get_json("api/problems")) receipts[problem["id"]] = problem.at("received");
  EXPECT_EQ(receipts["a-two-numbers"], Json({{"url", "https://judge.example/1/A"}}));
  EXPECT_EQ(receipts["sum"], nullptr);
  EXPECT_EQ(get_json("api/problems/a-two-numbers")["received"], receipts["a-two-numbers"]);
  server->signal(SIGTERM);
  EXPECT_THAT(server->wait().err, HasSubstr("Received a-two-numbers\n  A. Two: Numbers\n"
                                            "  https://judge.example/1/A\n  2 samples, 1.5 s, 64 MiB\n"));
}

TEST_F(Companion, StopsAtTheLimitOnProblemsUntilOneIsRemoved) {
  for (int number = 1; number < 2000; ++number)
    write("home/problems/p" + std::to_string(number) + "/received.json", R"({"url": "", "size": 1})");
  EXPECT_EQ(id_given_to(task), "a-two-numbers");
  start({"--no-open"});
  EXPECT_EQ(id_given_to(task), "a-two-numbers");
  task["name"] = "B";
  EXPECT_THAT(error_in(send(task)), HasSubstr("limited to 2000"));
  ASSERT_EQ(judge({"remove", "p1"}).status, 0);
  EXPECT_EQ(id_given_to(task), "b");
}

TEST_F(Companion, CountsTheSpaceThatTinySamplesTake) {
  write("home/problems/large/received.json", Json({{"url", ""}, {"size", 502 * MiB}}).dump());
  task["tests"] = std::vector<Json>(1000, task["tests"][0]);
  EXPECT_EQ(send(task).status, 200);
  task["name"] = "B";
  EXPECT_THAT(error_in(send(task)), HasSubstr("512 MiB in all"));
  EXPECT_FALSE(fs::exists(path("home/problems/b")));
}

TEST_F(Companion, RefusesAMessageOfManyValuesInLittleMemory) {
  const auto error_of = [&](const std::string& text) {
    return error_in(answered(client().Post("/", text, "application/json")));
  };
  const Bytes before = peak_memory();
  for (const char* value : {"{},", "[],", "0,", R"({"a":0},)"})
    EXPECT_THAT(error_of("[" + repeated(value, 1'000'000) + "0]"), HasSubstr("more values than")) << value;
  EXPECT_THAT(error_of(std::string(8 * MiB, '\n')), HasSubstr("line breaks"));
  EXPECT_LT(peak_memory() - before, 48 * MiB);
}

TEST_F(Companion, SharesAFixedRoomAmongUnfinishedMessages) {
  std::list<RawConnection> unfinished;
  while (unfinished.size() < 2) {
    unfinished.emplace_back(port).send(
        head("POST /", "Content-Length: 16777216\r\nExpect: 100-continue\r\n"));
    ASSERT_THAT(unfinished.back().read_until("\r\n\r\n"), HasSubstr("100 Continue"));
  }
  EXPECT_THAT(error_in(send(task)), HasSubstr("too many problems are arriving"));
  unfinished.clear();
  EXPECT_TRUE(eventually([&] { return send(task).status == 200; }));
}

TEST_F(Companion, RefusesWebPagesAndBadMessages) {
  for (const std::string& page : Strings{"https://site.example", "null", origin})
    EXPECT_EQ(send(task, page).status, 403) << page;
  for (const char* change : {R"({"name": 1})", R"({"tests": []})", R"({"tests": [{"input": "1"}]})",
                             R"({"timeLimit": -1})", R"({"memoryLimit": "64"})", "[]"}) {
    Json changed = task;
    changed.merge_patch(Json::parse(change));
    EXPECT_EQ(send(changed).status, 400) << change;
  }
  EXPECT_EQ(answered(client().Post("/", std::string(100'000, '['), "application/json")).status, 400);
  EXPECT_FALSE(fs::exists(path("home/problems/a-two-numbers")));
}

TEST_F(Companion, CanDeliverIntoAWorkingFolderWithTheTemplate) {
  write("judge.yaml", "template: start.cpp\n");
  write("start.cpp", sum_solution());
  const auto receiver = start_judge({"receive", "--port", "0"});
  ASSERT_TRUE(eventually([&] { return receiver->output_so_far().ends_with("/\n"); }));
  httplib::Client extension(replace_all(receiver->output_so_far(), "/\n", ""));
  const auto deliver = [&] {
    return Json::parse(answered(extension.Post("/", task.dump(), "application/json")).body).at("id");
  };
  ASSERT_EQ(deliver(), "a-two-numbers");
  const Json record = judge_json({"submit", "./a-two-numbers", "a-two-numbers/solution.cpp"});
  EXPECT_EQ(record["verdict"], "AC");
  EXPECT_EQ(record["time_limit_ms"], 1500);

  write("a-two-numbers/solution.cpp", "my work");
  EXPECT_EQ(deliver(), "a-two-numbers");
  EXPECT_EQ(read_file(path("a-two-numbers/solution.cpp")), "my work");
  task["tests"][0]["output"] = "? 1\n";
  task["interactive"] = true;
  EXPECT_EQ(deliver(), "a-two-numbers-2");
  EXPECT_THAT(judge({"submit", "./a-two-numbers-2", "start.cpp"}).err, HasSubstr("interactor.cpp"));
  EXPECT_EQ(answered(extension.Get("/api/history")).status, 403);
  EXPECT_EQ(judge_json({"statement", id_given_to(task)})["samples"], task["tests"]);
  task["name"] = "No samples";
  task["tests"] = Json::array();
  EXPECT_EQ(deliver(), "no-samples");
  EXPECT_TRUE(fs::exists(path("no-samples/solution.cpp")));
}

}  // namespace
}  // namespace judge::test
