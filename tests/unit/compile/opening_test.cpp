#include "judge/compile/gcc/opening.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

#include "judge/model/text.hpp"

namespace judge {
namespace {

std::string header_of(std::string_view source) { return split_opening(source).value_or(Opening{}).header; }

TEST(Opening, LeavesItsLinesBlankAndItsCommentsBehind) {
  const Opening opening =
      split_opening("\xEF\xBB\xBF// a\r\n#define N 5\r\n# include<map> // b\r\nint a;\r\n").value();
  EXPECT_EQ(opening.header, "#define N 5\n#include <map>\n");
  EXPECT_EQ(opening.source_lines, (std::vector{2, 3}));
  EXPECT_EQ(opening.rest, "// a\r\n\r\n\r\nint a;\r\n");
}

TEST(Opening, EndsWithASystemInclude) {
  EXPECT_EQ(header_of("#include <map>\n#define N 5\n"), "#include <map>\n");
  EXPECT_EQ(header_of("#include <bits/stdc++.h>\n#include <map>\n"), "#include <bits/stdc++.h>\n");
  EXPECT_FALSE(split_opening("#define N 5\nint a;\n#include <map>\n"));
}

TEST(Opening, StopsAtWhatMayMeanSomethingElseInAnotherFile) {
  for (const std::string line : {"#include \"own.h\"", "#include <../own.h>", "#define HERE __LINE__",
                                 "#pragma once", "// \\", "#ifdef OPEN", "#endif", "/*", "/**/ int a;"}) {
    EXPECT_EQ(header_of("#include <map>\n" + line + "\n#include <set>\n"), "#include <map>\n") << line;
  }
}

TEST(Opening, KeepsEveryOtherLineAtItsNumber) {
  const Strings pieces{"#include <map>",
                       "#include<set> // a",
                       "#define N 5",
                       "#ifdef N",
                       "#else",
                       "#endif",
                       "/*",
                       "*/",
                       "// b",
                       "",
                       "#",
                       "int a;",
                       "#include <",
                       "#define M \\"};
  std::mt19937 random(1);
  int splits = 0;
  for (int round = 0; round < 5000; ++round) {
    std::string source;
    for (int line = 0; line < 8; ++line) {
      source += pieces[random() % pieces.size()];
      source += round % 2 == 0 ? "\n" : "\r\n";
    }
    const std::optional<Opening> opening = split_opening(source);
    if (!opening) continue;
    ++splits;
    std::vector<std::string_view> expected = split_lines(source);
    for (const int line : opening->source_lines) expected.at(line - 1) = "";
    ASSERT_EQ(split_lines(opening->rest), expected) << source;
    ASSERT_EQ(split_lines(opening->header).size(), opening->source_lines.size()) << source;
  }
  EXPECT_GT(splits, 500);
}

TEST(Opening, APragmaIsUndoneAfterTheLastDirectiveAndRedoneInItsOwnLine) {
  const Opening opening = split_opening("#pragma GCC optimize(\"O3\")\n#include <map>\nint a;\n").value();
  EXPECT_TRUE(opening.rest.starts_with("#pragma GCC optimize(\"O3\")\n_Pragma("));
  const std::string header = with_last_directive(opening.header, "#last");
  EXPECT_TRUE(header.starts_with("#pragma GCC optimize(\"O3\")\n#include <map>\n#last\n"));
  EXPECT_TRUE(header.ends_with("reset_options\n"));
}

TEST(Hoisting, MovesTheOtherIncludesDownAndKeepsMacrosFirst) {
  const auto opening =
      hoist("#define N 5\n#include <map>\n\n#include <set>\n#include <list>\nint a;", {"list", "set"}, "h");
  EXPECT_EQ(opening.value().rest, "#define N 5\n#include \"h\"\n\n#include <map>\n#include <list>\nint a;");
  EXPECT_EQ(opening.value().source_lines, (std::vector{5, 4}));
  EXPECT_FALSE(opening.value().comes_first);
}

TEST(Hoisting, NeverCrossesAnythingButAStandardHeader) {
  for (const std::string line : {"#define N 5", "#undef N", "#include <unistd.h>", "#include \"own.h\"",
                                 "int a;", "#pragma GCC optimize(\"O3\")", "#ifdef N\n#endif"}) {
    EXPECT_FALSE(hoist("#include <map>\n" + line + "\n#include <set>\n", {"set"}, "h")) << line;
  }
}

TEST(Hoisting, KeepsTheSetOfHeadersAndEveryLineNumber) {
  const Strings names{"map", "set", "list", "queue", "cmath"};
  std::mt19937 random(1);
  int hoists = 0;
  for (int round = 0; round < 2000; ++round) {
    const auto draw = [&](size_t count) {
      Strings drawn(count);
      for (std::string& name : drawn) name = names[random() % names.size()];
      return drawn;
    };
    const std::string source = includes_of(draw(1 + random() % 6)) + "int a;\n";
    const std::optional<HoistedOpening> opening = hoist(source, draw(2), "h");
    if (!opening) continue;
    ++hoists;
    const auto lines_of = [](const std::string& text) {
      const std::vector<std::string_view> lines = split_lines(text);
      return std::set<std::string>(lines.begin(), lines.end());
    };
    ASSERT_EQ(lines_of(replace_all(opening->rest, "#include \"h\"\n", opening->header)), lines_of(source));
    ASSERT_EQ(split_lines(opening->rest).size(), split_lines(source).size());
  }
  EXPECT_GT(hoists, 300);
}

}  // namespace
}  // namespace judge
