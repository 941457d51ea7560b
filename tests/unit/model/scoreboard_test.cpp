#include "judge/model/contest/scoreboard.hpp"

#include <gmock/gmock.h>

#include <random>

#include "judge/model/contest/view.hpp"

namespace judge {
namespace {

using enum Verdict;
using testing::ElementsAre;

class Scoreboards : public testing::Test {
 protected:
  Scoreboards() {
    contest.timetable = {.start = start, .length = Minutes(300), .freeze = Minutes(60)};
    contest.problems = {{"a", "A", ""}, {"b", "B", ""}};
    contest.teams = {{"x", "x"}, {"y", "y"}, {"z", "z"}};
    contest.public_teams = {"x", "y", "z"};
  }

  Entry& add(const std::string& team, const std::string& problem, double minute,
             std::optional<Verdict> verdict) {
    Entry& entry = entries.emplace_back(
        Entry{std::ssize(entries) + 1, later_by(from_seconds(60 * minute), start), team, problem});
    if (verdict) entry.result = {.verdict = *verdict, .score = verdict == AC ? 100.0 : 0};
    return entry;
  }

  void add_points(const std::string& team, double minute, double first, double second) {
    EntryResult& result = *add(team, "a", minute, PA).result;
    result.score = first + second;
    result.parts = std::make_shared<std::map<std::string, double>>(
        std::map<std::string, double>{{"1", first}, {"2", second}});
  }

  static Strings lines(const Scoreboard& board, bool with_cells = false) {
    Strings all;
    for (const ScoreRow& row : board) {
      all.push_back(
          fmt::format("{} {} {} {} {}", row.rank, row.team->id, row.solved, row.penalty.count(), row.score));
      for (const ScoreCell& cell : with_cells ? row.cells : std::vector<ScoreCell>())
        all.back() += fmt::format(" {}+{} {} {} {} {}", cell.judged, cell.pending, cell.solved, cell.first,
                                  cell.score, cell.time.count());
    }
    return all;
  }
  Scoreboard board() const { return make_scoreboard(contest, entries); }

  ContestView view(const Visitor& visitor, int minute) const {
    return {std::make_shared<ContestState>(std::make_shared<Contest>(contest), entries), visitor,
            start + Minutes(minute)};
  }

  void add_at_random(std::mt19937& random) {
    const std::optional<Verdict> verdicts[] = {AC, WA, TLE, CE, JE, std::nullopt};
    for (int count = 0; count < 25; ++count) {
      add(contest.teams[random() % 3].id, contest.problems[random() % 2].id,
          static_cast<double>(random() % 3300) / 10 - 10, verdicts[random() % 6]);
    }
  }

  const Instant start = Instant(std::chrono::days(20'000));
  Contest contest;
  std::vector<Entry> entries;
};

TEST_F(Scoreboards, PenaltyIsInWholeMinutesAndOnlyForTriesBeforeTheFirstAc) {
  for (const Verdict verdict : {WA, CE, JE, RE}) add("x", "a", 1, verdict);
  add("x", "a", 10.99, AC);
  add("x", "a", 11, WA);
  add("x", "a", 12, AC);
  add("x", "b", 13, WA);
  EXPECT_THAT(lines(board()), ElementsAre("1 x 1 50 0", "2 y 0 0 0", "2 z 0 0 0"));
  EXPECT_EQ(board()[0].cells[0].judged, 3);
}

TEST_F(Scoreboards, TiesGoByTheLastAcAndAreThenShared) {
  for (const auto& [team, first, second] : {std::tuple("x", 10, 30.0), {"y", 20, 20.9}, {"z", 20, 20.1}}) {
    add(team, "a", first, AC);
    add(team, "b", second, AC);
  }
  EXPECT_THAT(lines(board()), ElementsAre("1 y 2 40 0", "1 z 2 40 0", "3 x 2 40 0"));
}

TEST_F(Scoreboards, NobodyIsFirstToSolveWhileAnEarlierSubmissionWaits) {
  add("y", "a", 5.5, AC);
  add("x", "a", 5.2, std::nullopt);
  EXPECT_FALSE(board()[0].cells[0].first);
  entries.back().result = {.verdict = WA};
  EXPECT_TRUE(board()[0].cells[0].first);
  entries.back().result = {.verdict = AC};
  EXPECT_TRUE(board()[0].cells[0].first && board()[0].team->id == "x" && !board()[1].cells[0].first);
}

TEST_F(Scoreboards, OnlyWhatIsSubmittedWithinTheContestCountsUnlessLateWorkDoes) {
  add("x", "a", -0.001, AC);
  add("y", "a", 299.999, AC);
  add("z", "a", 300, AC);
  EXPECT_THAT(lines(board()), ElementsAre("1 y 1 299 0", "2 x 0 0 0", "2 z 0 0 0"));
  contest.timetable.late = Timetable::Late::count;
  EXPECT_EQ(lines(board())[1], "2 z 1 300 0");
}

TEST_F(Scoreboards, IoiRulesAddUpTheBestOfEachSubtask) {
  contest.rules = Contest::Rules::ioi;
  add_points("x", 1, 30, 0);
  add_points("x", 2, 10, 40);
  add_points("x", 3, 0, 0);
  add_points("y", 1, 30, 40);
  EXPECT_THAT(lines(board()), ElementsAre("1 x 0 0 70", "1 y 0 0 70", "3 z 0 0 0"));
  EXPECT_EQ(board()[0].cells[0].time, Minutes(2));
}

TEST_F(Scoreboards, TheOrderOfArrivalChangesNothing) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    std::mt19937 random(seed);
    entries.clear();
    add_at_random(random);
    const Strings before = lines(board(), true);
    std::ranges::shuffle(entries, random);
    ASSERT_EQ(lines(board(), true), before) << seed;
  }
}

TEST_F(Scoreboards, NoResultBehindTheFreezeChangesWhatOthersSee) {
  const Visitor rival{.role = Visitor::Role::contestant, .team = "x"};
  size_t seen_by_the_jury = 0;
  for (unsigned seed = 0; seed < 200; ++seed) {
    std::mt19937 random(seed);
    contest.rules = seed % 2 == 0 ? Contest::Rules::icpc : Contest::Rules::ioi;
    entries.clear();
    add_at_random(random);
    const auto seen_by = [&](const Visitor& visitor) { return lines(view(visitor, 330).scoreboard(), true); };
    const Strings by_rival = seen_by(rival);
    const Strings by_jury = seen_by({Visitor::Role::jury});
    for (Entry& entry : entries) {
      if (entry.time >= start + Minutes(240))
        entry.result = {.verdict = random() % 2 == 0 ? AC : CE, .score = 100};
    }
    ASSERT_EQ(seen_by(rival), by_rival) << seed;
    ASSERT_EQ(seen_by({}), by_rival) << seed;
    seen_by_the_jury += seen_by({Visitor::Role::jury}) != by_jury ? 1 : 0;
  }
  EXPECT_GT(seen_by_the_jury, 50U);
}

TEST(Instants, AreReadAsTheFormatsWriteThem) {
  for (const char* text : {"2014-06-25T10:00:00+01", "2014-06-25T09:00Z", "2014-06-25 03:30:00.000-05:30"})
    EXPECT_EQ(format_instant(parse_instant(text).value()), "2014-06-25T09:00:00.000+00:00") << text;
  for (const char* text :
       {"", "2014-02-30T10:00Z", "2014-06-25", "2014-06-25T10:00:99Z", "2014-06-25T10:00 soon"})
    EXPECT_FALSE(parse_instant(text)) << text;
  EXPECT_EQ(format_span(parse_span("100:05").value()), "100:05:00");
  EXPECT_EQ(format_span(-parse_span("0:00:01.5").value()), "-0:00:01.500");
  for (const char* text : {"", "5", "5:", ":30", "5:60", "5:3", "-1:00", "5:00:00x", "99999999:00"})
    EXPECT_FALSE(parse_span(text)) << text;
}

}  // namespace
}  // namespace judge
