#include <csignal>
#include <future>
#include <list>

#include "judge/os/archive.hpp"
#include "tests/end_to_end/web/server.hpp"

namespace judge::test {
namespace {

using testing::ElementsAre;

TEST_F(Web, ServesThePageAtThePrintedAddress) {
  const httplib::Response page = get("");
  EXPECT_EQ(page.status, 200);
  EXPECT_THAT(page.body, HasSubstr("<main"));
  EXPECT_THAT(page.get_header_value("Content-Security-Policy"),
              HasSubstr("default-src 'none'; script-src 'self';"));
  EXPECT_EQ(page.get_header_value("X-Content-Type-Options"), "nosniff");
  EXPECT_FALSE(page.has_header("Set-Cookie"));
  for (const char* asset : {"main.js", "vendor/katex.min.js", "vendor/fonts/KaTeX_Main-Regular.woff2"})
    EXPECT_EQ(get(asset).status, 200) << asset;
}

TEST_F(Web, NeedsTheSecret) {
  const std::string wrong = "/" + std::string(32, '0') + "/";
  for (const std::string& address : Strings{"/", "/api/history", wrong, home.substr(0, 20) + "/"}) {
    const httplib::Response response = answered(client().Get(address));
    EXPECT_EQ(response.status, 403) << address;
    EXPECT_THAT(response.body, Not(HasSubstr(home.substr(1, 32))));
  }
  EXPECT_EQ(status_of_empty_post(wrong + "api/problems/sum/submissions", {}), 403);
}

TEST_F(Web, RefusesAForeignHostOrOrigin) {
  EXPECT_EQ(get("", {{"Host", "localhost:" + port}}).status, 200);
  EXPECT_EQ(get("", {{"Origin", origin}}).status, 200);
  for (const std::string& host : Strings{"site.example:" + port, "localhost.example:" + port, "localhost:1"})
    EXPECT_EQ(get("", {{"Host", host}}).status, 403) << host;
  for (const char* foreign : {"https://site.example", "http://127.0.0.1:1", "null", "chrome-extension://a"})
    EXPECT_EQ(status_of_empty_post(home + "api/problems/sum/submissions", {{"Origin", foreign}}), 403)
        << foreign;
}

TEST_F(Web, RefusesABodyThatIsLargeOrOfUnknownSizeBeforeReadingIt) {
  for (const std::string& address : Strings{"/", home + "api/problems/sum/submissions"}) {
    EXPECT_THAT(raw_reply(head("POST " + address, "Content-Length: 300000000\r\n")), HasSubstr("1.1 413"));
    EXPECT_THAT(raw_reply(head("POST " + address, "Transfer-Encoding: chunked\r\n")), HasSubstr("1.1 411"));
    EXPECT_EQ(status_of_empty_post(address, {{"Content-Encoding", "gzip"}}), 411);
  }
  EXPECT_THAT(raw_reply(head("POST /", "Content-Length: 17000000\r\n")), HasSubstr("limit of 16 MiB"));
}

TEST_F(Web, KeepsNoBodyThatComesWithoutTheSecret) {
  const Bytes before = peak_memory();
  const std::string reply =
      raw_reply(head("POST /api/history", "Content-Length: 200000000\r\n") + std::string(32 * MiB, 'x'));
  EXPECT_THAT(reply, HasSubstr("open the address that judge serve printed"));
  EXPECT_LT(peak_memory() - before, 16 * MiB);
}

TEST_F(Web, NamesWhatIsWrongWithARequestsHead) {
  const std::string request = "GET " + home + "api/settings";
  const std::string too_large = R"({"error":"the address and headers are larger than the limit of 32 KiB"})";
  EXPECT_THAT(raw_reply(head(request, "Cookie: " + std::string(30'000, 'x') + "\r\n")), HasSubstr("200 OK"));
  EXPECT_THAT(raw_reply(head(request, repeated("a: b\r\n", 10'000))), HasSubstr(too_large));
  EXPECT_THAT(raw_reply(request + std::string(100'000, 'x')), HasSubstr(too_large));
  EXPECT_THAT(raw_reply("hello\r\n\r\n"), HasSubstr("not valid HTTP"));
  EXPECT_THAT(raw_reply(head(request, "Content-Length: 1\r\n")), HasSubstr("only a POST may have a body"));
  EXPECT_THAT(raw_reply(head(request + "%zz")), HasSubstr("the address is malformed"));
  EXPECT_THAT(raw_reply(head(request + "?a=%zz")), HasSubstr("the query or form is malformed"));
}

TEST_F(Web, AnswersEachRequestOnAKeptConnection) {
  const RawConnection connection(port);
  connection.send(head("HEAD " + home) + head("GET " + home + "api/submissions/7?unused&name=я"));
  EXPECT_THAT(connection.read_until("\r\n\r\n"), HasSubstr("text/html"));
  EXPECT_THAT(connection.read_json_reply(), testing::StartsWith("HTTP/1.1 404"));
}

TEST_F(Web, AnswersAmongIdleConnectionsAndClosesThem) {
  std::list<RawConnection> idle;
  while (idle.size() < 600) idle.emplace_back(port).send("GET /");
  EXPECT_EQ(get("api/settings").status, 200);
  EXPECT_EQ(idle.back().read_json_reply(), "");
}

TEST_F(Web, TakesALongUrlencodedForm) {
  const std::string input = "1 2\n" + repeated("3 & 4 = é\n", 5000);
  const httplib::Params form{{"input", input}, {"answer", "3"}, {"name", "long"}};
  EXPECT_EQ(answered(client().Post(home + "api/problems/sum/tests", form)).status, 200);
  EXPECT_EQ(get("api/problems/sum/input?test=added/long").body, input);
}

TEST_F(Web, NamesWhatIsWrongWithAForm) {
  const auto error_of = [&](const std::string& type, const std::string& body) {
    return error_in(answered(client().Post(home + "api/problems/sum/submissions", body, type)));
  };
  const std::string multipart = "multipart/form-data; boundary=b";
  const std::string part = "--b\r\nContent-Disposition: form-data; name=all\r\n\r\non\r\n";
  EXPECT_THAT(error_of(multipart, part + "--b--"), HasSubstr("nothing to judge"));
  EXPECT_THAT(error_of(multipart, "--b--\r\n"), HasSubstr("nothing to judge"));
  EXPECT_THAT(error_of(multipart, part), HasSubstr("cut short"));
  EXPECT_THAT(error_of(multipart, "--b\r\na: b\r\n\r\n\r\n--b--"), HasSubstr("Content-Disposition"));
  EXPECT_THAT(error_of(multipart, "--b\r\n" + repeated("a: b\r\n", 1000) + "\r\n\r\n--b--"),
              HasSubstr("within 2 KiB"));
  EXPECT_THAT(error_of(multipart, repeated(part, 10'001) + "--b--"), HasSubstr("at most 10000 fields"));
  EXPECT_THAT(error_of("application/x-www-form-urlencoded", repeated("a=&", 10'001)),
              HasSubstr("at most 10000 fields"));
  EXPECT_THAT(error_of("multipart/form-data", part), HasSubstr("boundary"));
  EXPECT_THAT(error_of("application/json", "{}"), HasSubstr("send a form"));
}

TEST_F(Web, RefusesALongFieldWithoutRepeatingIt) {
  const std::string value(20'000, 'x');
  const auto refusal = [](const std::string& name) {
    return "the field " + name + " is longer than the limit of 1 KiB";
  };
  for (const std::string& query :
       Strings{"history?problem", "history?user", "history?verdict", "history?limit", "problems/sum?lang",
               "problems/sum/image?name", "problems/sum/input?test", "problems/sum/best?user"})
    EXPECT_EQ(error_in(get("api/" + query + "=" + value)), refusal(query.substr(query.find('?') + 1)));
  for (const auto& [action, name] : std::map<std::string, std::string>{
           {"tests", "name"}, {"remove-test", "test"}, {"submissions", "language"}})
    EXPECT_EQ(error_in(post("api/problems/sum/" + action, {field(name, value)})), refusal(name));
  for (const char* start : {"", "api/problems/", "api/submissions/", "api/history?verdict="})
    EXPECT_LT(error_in(get(start + value.substr(0, 900))).size(), 200U) << start;
}

TEST_F(Web, HoldsFewCopiesOfAnUpload) {
  const Bytes before = peak_memory();
  EXPECT_THAT(submit({upload("a.cpp", std::string(64 * MiB, 'x'))}).back().value("error", ""),
              HasSubstr("limit"));
  EXPECT_LT(peak_memory() - before, 3 * 64 * MiB);
}

TEST_F(Web, SaysThatItsPortIsInUse) {
  const Outcome second = judge({"serve", "--no-open", "--port", port});
  EXPECT_EQ(second.status, 2);
  EXPECT_THAT(second.err, HasSubstr("port " + port + ": it is in use"));
  EXPECT_EQ(judge({"serve", "--port", "65536"}).status, 2);
}

TEST_F(Web, EndsOnASignal) {
  for (const int number : {SIGINT, SIGTERM}) {
    server->signal(number);
    EXPECT_EQ(server->wait().status, -number);
    start({"--no-open"});
  }
}

TEST_F(Web, GivesTheBrowserAnAddressThatWorksOnce) {
  fs::permissions(write("bin/xdg-open", "#!/bin/sh\nprintf %s \"$1\" > draft && mv draft opened\n"),
                  fs::perms::owner_all);
  environment["PATH"] = path("bin").string() + ":" + environment["PATH"];
  start({});
  ASSERT_TRUE(eventually([&] { return fs::exists(path("opened")); }));
  const std::string ticket = read_file(path("opened")).substr(origin.size());
  EXPECT_EQ(answered(client().Get(ticket)).get_header_value("Location"), home);
  EXPECT_EQ(answered(client().Get(ticket)).status, 403);
}

TEST_F(Web, NamesAProblemOnlyByItsId) {
  fs::copy(path("sum"), path("nearby"), fs::copy_options::recursive);
  EXPECT_EQ(get("api/problems/sum").status, 200);
  for (const char* name : {"nearby", ".", "..", ".%2Fnearby"})
    EXPECT_EQ(get(std::string("api/problems/") + name).status, 404) << name;
}

TEST_F(Web, ServesFilesOnlyFromTheirFolder) {
  write("home/problems/sum/statement/figure.svg", "<svg/>");
  const fs::path outside = write("home/problems/sum/outside.png", "private");
  fs::create_symlink("../outside.png", path("home/problems/sum/statement/link.png"));
  const httplib::Response figure = get("api/problems/sum/image?name=figure.svg");
  EXPECT_EQ(figure.body, "<svg/>");
  EXPECT_THAT(figure.get_header_value("Content-Security-Policy"), HasSubstr("sandbox; default-src 'none'"));
  for (const std::string& name : Strings{"../outside.png", outside, "link.png", "problem.en.md", ""})
    EXPECT_EQ(get("api/problems/sum/image?name=" + name).status, 404) << name;
  EXPECT_EQ(get(fs::relative(write("page.html", "private"), build_folder() / "share/judge/web")).status, 404);
}

TEST_F(Web, RendersAStatementWithoutItsHtmlAndWithItsFormulasIntact) {
  write("home/problems/sum/statement/problem.en.md",
        "*Add* $a_1 * b_1 * c$ for \\$5, `$x$`.\n\n$$|a| < b$$\n\n<script>alert(1)</script>\n\n"
        "[go](javascript:alert(1)) <img src=x onerror=alert(1)>\n\n| n |\n|---|\n| $|s|$ |\n");
  const Json problem = get_json("api/problems/sum");
  EXPECT_EQ(problem["formulas"], Json({"$a_1 * b_1 * c$", "$$|a| < b$$", "$|s|$"}));
  const std::string html = problem["html"];
  EXPECT_THAT(html, HasSubstr("<em>Add</em> \uE0000\uE001 for $5, <code>$x$</code>"));
  EXPECT_THAT(html, HasSubstr("<td>\uE0002\uE001</td>"));
  EXPECT_THAT(html, Not(HasSubstr("alert")));
}

TEST_F(Web, OffersEachLanguageOfAStatement) {
  EXPECT_EQ(get_json("api/problems/sports?lang=ru")["title"], "Спортивные баллы");
  EXPECT_EQ(get_json("api/problems/sum?lang=ru")["language"], "en");
}

TEST_F(Web, StreamsEachTestAndRecordsTheVerdict) {
  const std::vector<Json> lines = submit({upload("решение.cpp", sum_solution()), field("user", "coach")});
  Strings tests;
  for (const Json& line : lines) {
    if (line.contains("test")) tests.push_back(line["test"]["name"]);
  }
  EXPECT_THAT(tests, ElementsAre("sample/1", "secret/1"));
  EXPECT_EQ(lines.back()["record"]["verdict"], "AC");
  EXPECT_EQ(judge_json({"show", "1"})["user"], "coach");
  EXPECT_EQ(get_json("api/submissions/1")["files"][0]["name"], "решение.cpp");
  EXPECT_EQ(get("api/submissions/1/file?name=решение.cpp").body, sum_solution());
}

TEST_F(Web, FinishesJudgingIfThePageCloses) {
  httplib::Client page = client();
  const Form sleeper{upload("a.cpp", sum_solution("pause();", "#include <unistd.h>"))};
  [[maybe_unused]] const auto sending =
      std::async(std::launch::async, [&] { page.Post(home + "api/problems/sum/submissions", sleeper); });
  ASSERT_TRUE(eventually([&] { return !get_json("api/history").empty(); }));
  page.stop();
  EXPECT_TRUE(eventually([&] { return get_json("api/submissions/1")["verdict"] == "TLE"; }));
}

TEST_F(Web, SendsAResultWhileTheNextTestRuns) {
  write("home/problems/sum/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 300}\n");
  write("home/problems/sum/data/secret/1.in", "-7 0\n");
  const std::string form = "--b\r\nContent-Disposition: form-data; name=file; filename=a.cpp\r\n\r\n" +
                           sum_solution("if (a == -7) pause();", "#include <unistd.h>") + "\r\n--b--\r\n";
  const RawConnection page(port);
  page.send(head("POST " + home + "api/problems/sum/submissions",
                 "Content-Type: multipart/form-data; boundary=b\r\nExpect: 100-continue\r\nContent-Length: " +
                     std::to_string(form.size()) + "\r\n"));
  EXPECT_EQ(page.read_until("\r\n\r\n"), "HTTP/1.1 100 Continue\r\n\r\n");
  page.send(form);
  EXPECT_THAT(page.read_until(R"("verdict":"AC")"), HasSubstr(R"("name":"sample/1")"));
  EXPECT_EQ(get_json("api/submissions/1")["status"], "running");
}

TEST_F(Web, SaysWhatIsWrongWithAnUpload) {
  const auto error_of = [&](const Form& form) { return submit(form).back().value("error", ""); };
  EXPECT_EQ(error_of({upload("a.cpp", " ")}), "a.cpp is empty; has it been saved?");
  EXPECT_THAT(error_of({field("user", "coach")}), HasSubstr("nothing to judge"));
  EXPECT_THAT(error_of({upload("../a.cpp", "int main() {}")}), HasSubstr("cannot be a file's name"));
  EXPECT_THAT(error_of({upload("a.cpp", "1"), upload("a.cpp", "2")}), HasSubstr("given twice"));
  EXPECT_THAT(get_json("api/history"), testing::IsEmpty());
}

TEST_F(Web, TakesAZipOfOutputs) {
  write("outputs/sports1.out",
        read_file(build_folder() / "share/judge/problems/sports/data/secret/sports1.ans"));
  write("outputs/notes.txt", "later");
  zip_folder(path("outputs"), path("outputs.zip"));
  const Json result = submit({upload("outputs.zip", read_file(path("outputs.zip")))}, "sports").back();
  EXPECT_EQ(result["record"]["score"], 10);
  ASSERT_EQ(result["ignored"].size(), 1U);
  EXPECT_EQ(result["ignored"][0]["file"], "outputs.zip/notes.txt");
  EXPECT_EQ(get_json("api/problems/sports/best")[0]["submission"], 1);
}

TEST_F(Web, ListsTheBestResultsOfOneUser) {
  submit({upload("a.cpp", sum_solution()), field("user", "coach")});
  submit_sum(sum_solution("++a;"));
  const auto best = [&](const std::string& query) {
    for (const Json& problem : get_json("api/problems" + query)) {
      if (problem["id"] == "sum") return problem["best"];
    }
    throw std::runtime_error("sum is not listed");
  };
  EXPECT_EQ(best("")["verdict"], "WA");
  EXPECT_EQ(best("?user=coach")["verdict"], "AC");
  EXPECT_EQ(best("?user=nobody-here"), nullptr);
}

TEST_F(Web, FiltersAndPagesTheHistory) {
  for (const char* statements : {"", "++a;", "", "++a;"}) submit_sum(sum_solution(statements));
  const auto ids = [&](const std::string& query) {
    std::vector<int> found;
    for (const Json& record : get_json("api/history?" + query)) found.push_back(record["id"]);
    return found;
  };
  EXPECT_THAT(ids("limit=3"), ElementsAre(4, 3, 2));
  EXPECT_THAT(ids("limit=3&before=2"), ElementsAre(1));
  EXPECT_THAT(ids("verdict=WA&problem=sum"), ElementsAre(4, 2));
  EXPECT_THAT(ids("user=nobody-here"), ElementsAre());
  EXPECT_EQ(get("api/history?verdict=XX").status, 400);
  EXPECT_EQ(get("api/history?before=-1").status, 400);
  EXPECT_EQ(get("api/submissions/5").status, 404);
}

TEST_F(Web, AddsATestThatMakesAVerdictStaleUntilItIsRejudged) {
  submit_sum(sum_solution("if (a == 5) ++a;"));
  EXPECT_EQ(
      post("api/problems/sum/tests", {field("input", "5 5"), field("answer", "10"), field("name", "five")})
          .status,
      200);
  EXPECT_EQ(get_json("api/submissions/1")["stale"], true);
  EXPECT_EQ(Json::parse(post("api/submissions/1/rejudge", {field("all", "on")}).body)["verdict"], "WA");
  EXPECT_EQ(get("api/problems/sum/input?test=added/five").body, "5 5\n");
  EXPECT_EQ(post("api/problems/sum/remove-test", {field("test", "added/five")}).status, 200);
  EXPECT_EQ(judge_json({"tests", "sum"}).size(), 2);
}

TEST_F(Web, RechecksAcceptedProgramsOnANewTest) {
  submit_sum(sum_solution("if (a == 5) ++a;"));
  const Form test{field("input", "5 5"), field("answer", "10"), field("recheck", "on")};
  EXPECT_EQ(Json::parse(post("api/problems/sum/tests", test).body)["broken"][0]["verdict"], "WA");
}

TEST_F(Web, PassesOnTheValidatorsMessage) {
  const httplib::Response response = post("api/problems/spartakiad/tests", {field("input", "0 1 1\n")});
  EXPECT_EQ(response.status, 400);
  EXPECT_THAT(response.body, HasSubstr("is not a valid input: "));
}

TEST_F(Web, ExplainsAFailure) {
  submit_sum(sum_solution("volatile int* volatile nowhere = nullptr; *nowhere = 1;"));
  EXPECT_EQ(get_json("api/submissions/1")["explainable"], true);
  EXPECT_EQ(status_of_empty_post(home + "api/submissions/1/explain", {}), 200);
  EXPECT_EQ(get_json("api/submissions/1")["diagnosis"]["line"], 6);
}

TEST_F(Web, KeepsItsSecretPrivatelyOverARestartUntilToldToRenewIt) {
  const std::string first = home;
  EXPECT_EQ(fs::status(path("home/server-secret")).permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
  start({"--no-open"});
  EXPECT_EQ(home, first);
  start({"--no-open", "--new-address"});
  EXPECT_NE(home, first);
  const httplib::Response lost = answered(client().Get(first, {{"Accept", "text/html,*/*"}}));
  EXPECT_EQ(lost.status, 403);
  EXPECT_THAT(lost.body, testing::AllOf(HasSubstr("<h1>"), Not(HasSubstr(home.substr(1, 32)))));

  const std::string second = home;
  fs::permissions(path("home/server-secret"), fs::perms::others_read, fs::perm_options::add);
  start({"--no-open"});
  EXPECT_NE(home, second);
}

TEST_F(Web, GivesAllInputsAsOneZipAndNoOutputOfTheJury) {
  unzip(write("inputs.zip", get("api/problems/sports/inputs").body), path("inputs"));
  EXPECT_EQ(list_files(path("inputs")).size(), 10U);
  EXPECT_EQ(read_file(path("inputs/sports1.in")), get("api/problems/sports/input?test=secret/sports1").body);
  EXPECT_EQ(get_json("api/problems/sports/test?test=secret/sports1")["answer"], nullptr);
}

TEST_F(Web, SavesNoUploadOutsideItsFolder) {
  for (const char* name : {"../a.cpp", "/a.cpp", "one/../../a.cpp", "one//", "one/./a.cpp"})
    EXPECT_THAT(error_in(post("api/class", {upload(name, "x")})), HasSubstr("cannot be a file's name"))
        << name;
}

TEST_F(Web, FindsPeopleByPartOfANameInAnyCase) {
  for (const char* user : {"Ученик 50%", "other"}) submit({upload("a.py", "print(3)"), field("user", user)});
  EXPECT_EQ(get_json("api/history?name=%D1%83%D1%87").size(), 1U);
  EXPECT_EQ(get_json("api/history?name=%25").size(), 1U);
  EXPECT_EQ(get_json("api/history?name=nobody").size(), 0U);
  EXPECT_EQ(get_json("api/history?user=oth").size(), 0U);
}

}  // namespace
}  // namespace judge::test
