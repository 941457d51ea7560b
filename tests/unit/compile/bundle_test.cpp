#include "judge/compile/includes/bundle.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>

#include "judge/compile/includes/directives.hpp"
#include "judge/model/text.hpp"

namespace judge {
namespace {

Strings includes_in(std::string_view text) {
  Strings spellings;
  for (const Directive& directive : find_directives(text).all) {
    for (const Directive::Reference& reference : directive.references)
      spellings.push_back(reference.spelling.in(text));
  }
  return spellings;
}

TEST(Directives, AreFoundOnlyOutsideCommentsAndLiterals) {
  EXPECT_EQ(includes_in("/*\n#include <a>\n*/ # /**/ include <b//c>\n// \\\n#include <d>\n"),
            Strings{"<b//c>"});
  EXPECT_EQ(
      includes_in("auto s = R\"x(\n#include <a>\n)\"\n)x\";\nint n = 1'000; char c = '\"';\n#include \"b\""),
      Strings{"\"b\""});
  EXPECT_EQ(includes_in("auto s = \"/*\";\n#if __has_include(<a>) && __has_include ( \"b\" )\n"),
            (Strings{"<a>", "\"b\""}));
}

TEST(Directives, AGuardSpansTheWholeFile) {
  EXPECT_EQ(
      find_directives("// a\n#if !defined(G)\n#define G\n#if X\n#else\n#endif\nint a;\n#endif // G").guard,
      "G");
  EXPECT_EQ(find_directives("#ifndef G\n#define G\n#endif\nint a;").guard, "");
  EXPECT_EQ(find_directives("#ifndef G\n#define G\n#else\nint a;\n#endif").guard, "");
  EXPECT_EQ(find_directives("#ifndef G\n#define G\n#endif\n#if X\n#endif").guard, "");
}

// As much of a preprocessor as the sources below need.
struct Preprocessor {
  const Source& source;
  std::set<std::string> defined;
  Strings code = {};

  void read(const NamedFile& file) {
    if (defined.contains(file.name)) return;
    std::vector<bool> taken;
    for (const std::string_view line : split_lines(file.bytes)) {
      const Strings words = split_words(line);
      const std::string& first = words.at(0);
      if (first.starts_with("#if")) {
        taken.push_back(defined.contains(words[1]) == (first == "#ifdef"));
      } else if (first == "#else") {
        taken.back().flip();
      } else if (first == "#endif") {
        taken.pop_back();
      } else if (!std::ranges::contains(taken, false)) {
        obey(words, file);
      }
    }
  }

  void obey(const Strings& words, const NamedFile& file) {
    if (words[0] == "#include") return read(source.preprocessing.headers.at(words[1][1] - '0'));
    if (words[0] == "#pragma") defined.insert(file.name);
    if (words[0] == "#define") defined.insert(words[1]);
    if (words[0][0] != '#') code.push_back(words[0]);
  }
};

// A header with no guard includes only later ones, so that each cycle has a guard in it.
Source random_source(std::mt19937& random) {
  constexpr int count = 5;
  Source source{{{"main", ""}}};
  const auto body = [&](const std::string& name, int least) {
    std::string text;
    for (int step = 0; step < 3 && least < count; ++step) {
      const auto include = [&] { return fmt::format("#include <{}>\n", least + random() % (count - least)); };
      const std::string first = include();
      text += random() % 2 == 0
                  ? first
                  : fmt::format("#ifdef {}\n{}#else\n{}#endif\n", "AB"[random() % 2], first, include());
      text += fmt::format("{}-{}\n", name, step);
    }
    for (int other = 0; other < count; ++other)
      source.preprocessing.includes[{name, fmt::format("<{}>", other)}] = std::to_string(other);
    return text;
  };
  source.files[0].bytes = body("main", 0);
  for (int index = 0; index < count; ++index) {
    const std::string name = std::to_string(index);
    const std::string guard = fmt::format("#ifndef G{0}\n#define G{0}\n", random() % 4);
    const auto kind = random() % 3;
    source.preprocessing.headers.push_back({name, kind == 0   ? body(name, index + 1)
                                                  : kind == 1 ? "#pragma once\n" + body(name, 0)
                                                              : guard + body(name, 0) + "#endif\n"});
  }
  return source;
}

TEST(Bundle, MeansWhatItsSourceMeansWhicheverBranchesAreTaken) {
  std::mt19937 random(1);
  for (int round = 0; round < 100; ++round) {
    const Source source = random_source(random);
    const NamedFile bundled{"bundle", bundle(source)};
    for (const std::set<std::string>& defined : {std::set<std::string>{}, {"A"}, {"B"}, {"A", "B"}}) {
      Preprocessor original{source, defined};
      Preprocessor alone{source, defined};
      original.read(source.files[0]);
      alone.read(bundled);
      ASSERT_EQ(alone.code, original.code) << "round " << round;
    }
  }
}

}  // namespace
}  // namespace judge
