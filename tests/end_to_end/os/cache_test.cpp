#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

class Cache : public PackageTest {
 protected:
  Cache() {
    use_own_cache();
    write_sum_problem();
  }
};

TEST_F(Cache, ADamagedOrDeletedEntryIsRebuilt) {
  ASSERT_EQ(submit_to_sum(sum_solution())["verdict"], "AC");
  const fs::path program = cached("judge-program").at(0);
  const std::string stamp = file_stamp(program);
  ASSERT_EQ(submit_to_sum(sum_solution())["verdict"], "AC");
  EXPECT_EQ(file_stamp(program), stamp);
  const std::function<void()> damages[] = {
      [&] { write_file(program, std::string(fs::file_size(program), 'x')); },
      [&] { fs::resize_file(program, 100); }, [&] { fs::remove(program); },
      [&] {
        for (const auto& file : list_files(path("cache"))) write("cache" / file, "junk");
      },
      [&] { fs::remove_all(path("cache")); }};
  for (const auto& damage : damages) {
    damage();
    const Json result = submit_to_sum(sum_solution());
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_EQ(judge_json({"show", "1"})["stale"], false);
  }
}

TEST_F(Cache, StaysUnderItsCap) {
  environment["JUDGE_CACHE_MIB"] = "3";
  for (int i = 0; i < 10; ++i) ASSERT_EQ(submit_to_sum(sum_solution(std::string(i, ';')))["verdict"], "AC");
  std::uintmax_t size = 0;
  for (const fs::path& file : cached("judge-program")) size += fs::file_size(file);
  EXPECT_GT(size, 0U);
  EXPECT_LE(size, 3U * MiB);
}

TEST_F(Cache, DeletingItDuringARunChangesNoVerdict) {
  write("held.cpp",
        sum_solution(R"(std::fopen("held", "w"); while (access("held", F_OK) == 0) usleep(1000);)",
                     "#include <unistd.h>"));
  const auto child =
      start_judge({"submit", "./sum", "held.cpp", "--jobs", "1", "--time-limit", "600", "--json"});
  ASSERT_TRUE(eventually([&] { return !run({"find", "cache", "-name", "held"}).out.empty(); }));
  fs::rename(path("cache"), path("deleted"));
  ASSERT_TRUE(eventually([&] {
    run({"find", ".", "-name", "held", "-delete"});
    return !child->output_so_far().empty();
  }));
  const Outcome outcome = child->wait();
  EXPECT_EQ(outcome.status, 0) << outcome;
}

TEST_F(Cache, DeletingItsEntriesDuringARunChangesNoVerdict) {
  put_metadata();
  for (int test = 1; test <= 30; ++test) put_test("secret/" + std::to_string(test), test);
  put("data/secret/9.in", "9\r\n");
  const auto submitting = start_judge(
      {"submit", "./p", write("a.py", "import time\ntime.sleep(0.03)\n" + right()), "--jobs", "1", "--json"});
  ASSERT_TRUE(eventually([&] {
    std::error_code ignored;
    return std::any_of(fs::directory_iterator(path("cache/entries"), ignored), {},
                       [](const auto& entry) { return fs::exists(entry.path() / "files/program/main.py"); });
  }));
  remove_quietly(path("cache/entries"));
  EXPECT_EQ(submitting->wait().json()["verdict"], "AC");
}

}  // namespace
}  // namespace judge::test
