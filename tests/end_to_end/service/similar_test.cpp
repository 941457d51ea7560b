#include <fmt/core.h>

#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

class Similar : public JudgeTest {
 protected:
  static std::string reference(const std::string& name) {
    return read_file(source_folder() / "reference" / name);
  }

  const std::string starter = reference("spartakiad/accepted/main.cpp");
  const std::string search =
      "int find(int* items, int count, int wanted) {\n  int low = 0, high = count;\n"
      "  while (high - low > 1) {\n    int middle = (low + high) / 2;\n"
      "    if (items[middle] <= wanted) low = middle; else high = middle;\n  }\n  return low;\n}\n";
  const std::string power =
      "long power(long base, long times) {\n  long result = 1;\n  for (; times > 0; times /= 2) {\n"
      "    if (times % 2 == 1) result = result * base % 97;\n    base = base * base % 97;\n  }\n  return "
      "result;\n}\n";
};

TEST_F(Similar, FindsACopyThatIsRenamedReformattedAndReordered) {
  std::string copy = "// my own work\n" + power + search;
  for (const auto& [from, to] : {std::pair{"low", "l"},
                                 {"high", "r"},
                                 {"times", "n"},
                                 {"base", "x"},
                                 {"{\n", "\n{ /* so */ "},
                                 {" = ", "="}})
    copy = replace_all(copy, from, to);
  write("class/one/four-suits.cpp", search + power);
  write("class/two/main.cpp", copy);
  write("class/three/four-suits.cpp", starter);
  const Json pairs = judge_json({"similar", "class"});
  ASSERT_EQ(pairs.size(), 1U) << pairs;
  EXPECT_EQ(pairs[0]["a"], "one");
  EXPECT_EQ(pairs[0]["b"], "two");
  EXPECT_EQ(pairs[0]["problem"], "four-suits");
  EXPECT_GT(pairs[0]["similarity"], 0.8);
  EXPECT_THAT(judge({"similar", "class"}).out,
              testing::ContainsRegex(R"(while \(high - low > 1\) \{ += +[0-9]+ +while \(r - l > 1\))"));
  EXPECT_THAT(judge({"similar", "class", "--pair", "2"}).err, HasSubstr("there is no pair 2"));
}

TEST_F(Similar, IgnoresWhatMostOfTheClassShares) {
  for (int person = 0; person < 5; ++person) write(fmt::format("class/p{}.cpp", person), starter);
  EXPECT_EQ(judge_json({"similar", "class"}), Json::array());
  write("class/p1.cpp", starter + search);
  write("class/p2.cpp", starter + power);
  write("class/p3.cpp", search + starter);
  const Json pairs = judge_json({"similar", "class"});
  ASSERT_EQ(pairs.size(), 1U) << pairs;
  EXPECT_EQ(pairs[0]["b"], "p3");
}

TEST_F(Similar, FindsTheProblemOfUnnamedCopiesByItsSamples) {
  for (const char* person : {"one", "two", "three"}) write(fmt::format("class/{}/main.cpp", person), starter);
  const Json pairs = judge_json({"similar", "class"});
  ASSERT_EQ(pairs.size(), 3U);
  for (const Json& pair : pairs) EXPECT_EQ(pair["problem"], "spartakiad");
}

TEST_F(Similar, FindsACopyAmongPadding) {
  write("class/one/four-suits.cpp", search + power);
  write("class/two/four-suits.cpp", reference("four-suits/accepted/main.cpp") + search + power + starter);
  EXPECT_GT(judge_json({"similar", "class"}).at(0)["similarity"], 0.7);
}

}  // namespace
}  // namespace judge::test
