#include "judge/compile/gcc/opening.hpp"

#include <gtest/gtest.h>

#include <random>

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

}  // namespace
}  // namespace judge
