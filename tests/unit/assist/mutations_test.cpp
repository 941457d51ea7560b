#include "judge/assist/harden/mutations.hpp"

#include <gmock/gmock.h>

#include <random>

namespace judge {
namespace {

using testing::ElementsAre;

Strings changes_in(const std::string& body) {
  Strings changes;
  for (const Mutation& mutation : mutations_of(Tokens::of_c("void f() { " + body + " }")))
    changes.push_back(mutation.description + (mutation.site ? "" : ", apart"));
  return changes;
}

TEST(Mutations, TellTemplatesFromComparisons) {
  EXPECT_THAT(changes_in("map<int, vector<int>> a; if (b < c && d > e) {}"),
              ElementsAre("< to <=", "&& to ||", "> to >="));
}

TEST(Mutations, DropAWholeOperandAndKeepNumbersWhole) {
  EXPECT_THAT(changes_in("return x % m[k].value * 1e-9;"), ElementsAre("dropped % m[k].value"));
}

TEST(Mutations, NeedABuildOfTheirOwnForATypeOrAnArray) {
  EXPECT_THAT(changes_in("long long a[2000];"), testing::Each(testing::EndsWith(", apart")));
}

TEST(Mutations, LeaveAloneWhatCannotMatter) {
  EXPECT_THAT(changes_in("cin.tie(0); assert(a < b); int n = 0; cin >> n;"), ElementsAre("dropped cin >> n"));
}

TEST(Mutations, StayInsideAnyJumbleOfTokens) {
  const Strings pieces = split_words(
      "( ) { } [ ] < > ; , = + % 1 1000 x if for while return break long struct case : # \" ' // /* . do "
      "else auto");
  std::mt19937 random(17);
  for (int round = 0; round < 3000; ++round) {
    std::string source = round % 2 == 0 ? "int main() { " : "";
    for (size_t count = random() % 40; count > 0; --count)
      source += pieces[random() % pieces.size()] + (random() % 8 == 0 ? "\n" : " ");
    if (round % 2 == 0) source += "\n}";
    for (const Tokens& tokens : {Tokens::of_c(source), Tokens::of_python(source)}) {
      for (const Mutation& mutation : mutations_of(tokens)) {
        ASSERT_LT(mutation.first, mutation.end) << source;
        ASSERT_LE(mutation.end, tokens.size()) << source;
        ASSERT_NE(mutated(source, tokens, mutation), source);
      }
    }
  }
}

}  // namespace
}  // namespace judge
