#include "judge/assist/explain/profile/timeout.hpp"

#include <algorithm>
#include <future>
#include <span>

#include "judge/assist/explain/profile/endless_loop.hpp"
#include "judge/assist/explain/profile/growth.hpp"
#include "judge/assist/explain/profile/slow_causes.hpp"

namespace judge {

namespace {

struct Hot {
  Place place;
  double share = 0;
};

// By their share of all the moments, largest first.
std::vector<Hot> hottest_lines(std::span<const Moment> moments) {
  std::map<Place, double> shares;
  for (const Moment& moment : moments) {
    if (moment.place.file != nullptr) shares[moment.place] += 1.0 / static_cast<double>(moments.size());
  }
  std::vector<Hot> lines;
  lines.reserve(shares.size());
  for (const auto& [place, share] : shares) lines.push_back({place, share});
  std::ranges::stable_sort(lines, std::greater{}, &Hot::share);
  return lines;
}

// A closing brace gets the blame for code that the compiler has moved or added. The line that was seen just
// before is the better guess.
void pass_over_braces(std::vector<Moment>& moments) {
  for (size_t index = 1; index < moments.size(); ++index) {
    Place& place = moments[index].place;
    if (place.file != nullptr && place.text() == "}") place = moments[index - 1].place;
  }
}

// The one that most of the line's moments show.
std::string cause_at(const Place& place, const Profile& profile) {
  std::map<std::pair<std::string, bool>, std::string> known;
  std::map<std::string, size_t> votes;
  size_t count = 0;
  for (const Moment& moment : profile.moments) {
    if (moment.place != place) continue;
    const auto [cause, is_new] = known.try_emplace({moment.calls, moment.is_recursive});
    if (is_new) cause->second = usual_cause(moment, profile);
    ++votes[cause->second];
    ++count;
  }
  votes.erase("");
  const auto most = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
  return most != votes.end() && 2 * most->second >= count ? most->first : "";
}

std::string percent(double share) { return fmt::format("{:.0f}%", 100 * share); }

Diagnosis describe_slow(const std::vector<Hot>& lines, const Profile& profile, const Source& source) {
  const std::string cause = cause_at(lines[0].place, profile);
  std::string text =
      fmt::format("{} of the time goes here{}", percent(lines[0].share), cause.empty() ? "" : ": " + cause);
  for (const Hot& line : std::span(lines).subspan(1, std::min<size_t>(2, lines.size() - 1))) {
    if (line.share < 0.1) break;
    const std::string its_cause = cause_at(line.place, profile);
    text += fmt::format("\n{} goes to line {}, `{}`{}.", percent(line.share), line.place.line,
                        shorten(line.place.text(), 60),
                        its_cause.empty() || its_cause == cause ? "" : ": " + its_cause);
  }
  return diagnosis_at(lines[0].place, "slow", text, source);
}

std::optional<Diagnosis> describe(const Profile& profile, const Inquiry& inquiry) {
  const std::span<const Moment> late = std::span(profile.moments).subspan(profile.moments.size() / 2);
  if (profile.run.stop == Stop::wall_time && !late.empty() && late.back().is_waiting &&
      late.back().place.file != nullptr) {
    const Blocked how = profile.run.blocked;
    return diagnosis_at(
        late.back().place, "stuck",
        how == Blocked::reading
            ? "this waits for input that never comes; was the output flushed, and is that much input sent?"
        : how == Blocked::sleeping ? "this sleeps"
                                   : "this waits without end",
        inquiry.source);
  }
  std::vector<Moment> running;
  std::ranges::copy_if(profile.moments, std::back_inserter(running), std::not_fn(&Moment::is_waiting));
  const std::vector<Hot> lines = hottest_lines(running);
  const std::vector<Hot> late_lines = hottest_lines(late);
  if (running.size() < fewest_moments || late_lines.empty() || lines.empty()) return std::nullopt;
  if (profile.run.stop != Stop::none) {
    if (auto endless = find_endless_loop(inquiry, late_lines[0].place, late)) return endless;
  }
  if (inquiry.failure.verdict == Verdict::OLE)
    return diagnosis_at(late_lines[0].place, "output",
                        "this is still printing when the output limit is reached", inquiry.source);
  return describe_slow(lines, profile, inquiry.source);
}

}  // namespace

std::optional<Diagnosis> explain_timeout(const Inquiry& inquiry) {
  RunLimits limits = inquiry.limits_within(inquiry.package.limits);
  const bool was_waiting = inquiry.failure.verdict == Verdict::TLE && inquiry.failure.time < limits.cpu_time;
  limits.cpu_time = std::max<Duration>(limits.cpu_time, 400ms);
  limits.overtime = 0;
  if (was_waiting) limits.wall_time = 2 * inquiry.failure.time + 500ms;
  auto growth_ready =
      std::async(std::launch::async, [&] { return was_waiting ? std::nullopt : measure_growth(inquiry); });
  std::optional<Profile> profile = take_profile(inquiry, Sampling::time, limits);
  if (profile) pass_over_braces(profile->moments);
  std::optional<Diagnosis> diagnosis = profile ? describe(*profile, inquiry) : std::nullopt;
  const std::optional<Growth> growth = growth_ready.get();
  if (!growth || inquiry.failure.verdict != Verdict::TLE || (diagnosis && diagnosis->kind != "slow"))
    return diagnosis;
  if (!diagnosis) diagnosis = {0, "", "slow"};
  diagnosis->text += (diagnosis->text.empty() ? "" : "\n") + growth->words();
  diagnosis->growth = growth->exponent;
  return diagnosis;
}

}  // namespace judge
