#include "judge/service/similar/similar.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_map>

#include "judge/compile/language.hpp"
#include "judge/model/error.hpp"
#include "judge/os/waiting.hpp"
#include "judge/service/grade/by_samples.hpp"
#include "judge/service/similar/phrases.hpp"

namespace judge {
namespace {

constexpr size_t most_sources = 5000;   // every pair is counted
constexpr size_t most_sources_run = 6;  // each must be compiled
constexpr Duration time_for_naming = 2500ms;
constexpr size_t phrases_of_a_long_source = 60;
constexpr double nearly_whole = 0.8;
constexpr size_t fewest_shared_phrases = 12;
constexpr size_t fewest_in_a_crowd = 4;  // so that copies in a tiny class are not taken for what everyone has

using Digests = std::vector<std::uint64_t>;

Digests distinct_phrases(const Authored& source) {
  Digests digests;
  for (const Phrase& phrase : phrases_of(source.text, source.is_python).all) digests.push_back(phrase.digest);
  std::ranges::sort(digests);
  digests.erase(std::unique(digests.begin(), digests.end()), digests.end());
  return digests;
}

struct Member {
  const Authored* source;
  const Digests* phrases;
  double weight = 0;
};

size_t people_among(const std::vector<Member>& members, const std::vector<size_t>& some) {
  std::set<std::string_view> people;
  for (const size_t index : some) people.insert(members[index].source->person);
  return people.size();
}

// Padding a copy lowers the mean, so a long source that lies nearly whole within another counts by its own
// share.
double similarity_of(size_t shared_phrases, double shared_weight, const Member& one, const Member& other) {
  const double of_mean = shared_weight / std::sqrt(one.weight * other.weight);
  const double of_smaller = shared_weight / std::min(one.weight, other.weight);
  const bool lies_within = shared_phrases >= phrases_of_a_long_source && of_smaller >= nearly_whole;
  return std::min(1.0, lies_within ? std::max(of_mean, of_smaller * nearly_whole) : of_mean);
}

// The sources for one problem, and those that may be for any.
void compare_within(std::vector<Member> members, const std::string& problem, double least,
                    std::vector<Likeness>& pairs) {
  std::unordered_map<std::uint64_t, std::vector<size_t>> holders;
  std::set<std::string_view> people;
  for (size_t index = 0; index < members.size(); ++index) {
    people.insert(members[index].source->person);
    for (const std::uint64_t phrase : *members[index].phrases) holders[phrase].push_back(index);
  }
  // The more people have a phrase, the less it tells.
  std::unordered_map<std::uint64_t, double> weights;
  for (const auto& [phrase, indexes] : holders) {
    const size_t count = people_among(members, indexes);
    if (count >= fewest_in_a_crowd && 2 * count > people.size()) continue;
    const double weight =
        std::log(1 + static_cast<double>(people.size()) / static_cast<double>(std::max<size_t>(count, 2)));
    weights[phrase] = weight;
    for (const size_t index : indexes) members[index].weight += weight;
  }
  for (size_t one = 0; one < members.size(); ++one) {
    std::vector<std::pair<size_t, double>> shared(one);  // with each earlier source: the count and the weight
    for (const std::uint64_t phrase : *members[one].phrases) {
      const auto weight = weights.find(phrase);
      if (weight == weights.end()) continue;
      for (const size_t other : holders[phrase]) {
        if (other == one) break;
        ++shared[other].first;
        shared[other].second += weight->second;
      }
    }
    for (size_t other = 0; other < one; ++other) {
      const Authored* a = members[other].source;
      const Authored* b = members[one].source;
      if (shared[other].first < fewest_shared_phrases || a->person == b->person ||
          (a->problem != problem && b->problem != problem))
        continue;
      const double similarity =
          similarity_of(shared[other].first, shared[other].second, members[one], members[other]);
      if (similarity >= least) pairs.push_back({a, b, problem, similarity});
    }
  }
}

}  // namespace

std::vector<Authored> sources_of(const ClassWork& work) {
  std::vector<Authored> sources;
  for (const Work& piece : work.pieces) {
    if (piece.source.is_outputs) continue;
    Authored& source = sources.emplace_back(
        Authored{work.people[piece.person].name, piece.problem.empty() ? piece.likely : piece.problem,
                 piece.shown, "", language_of(piece.source)->is_source("a.py")});
    for (const auto* files : {&piece.source.files, &piece.source.preprocessing.headers}) {
      for (const NamedFile& file : *files) source.text += file.bytes + "\n";
    }
  }
  return sources;
}

std::vector<Likeness> find_likenesses(const std::vector<Authored>& sources, double least) {
  if (sources.size() > most_sources)
    throw InputError("at most {} sources can be compared at once, and there are {}", most_sources,
                     sources.size());
  std::vector<Digests> phrases;
  std::set<std::string> problems;
  for (const Authored& source : sources) {
    phrases.push_back(distinct_phrases(source));
    problems.insert(source.problem);
  }
  std::vector<Likeness> pairs;
  for (const std::string& problem : problems) {
    std::vector<Member> members;
    for (size_t index = 0; index < sources.size(); ++index) {
      // A source of no known problem is measured against the whole class.
      if (problem.empty() || sources[index].problem == problem || sources[index].problem.empty())
        members.push_back({&sources[index], &phrases[index]});
    }
    std::vector<Likeness> found;
    compare_within(std::move(members), problem, least, found);
    for (Likeness& pair : found) {
      if (!problem.empty() || pair.a->problem == pair.b->problem) pairs.push_back(std::move(pair));
    }
  }
  std::ranges::stable_sort(pairs, std::greater{}, &Likeness::similarity);
  std::set<std::tuple<std::string, std::string, std::string>> listed;
  std::erase_if(pairs, [&](const Likeness& pair) {
    return !listed.emplace(pair.a->person, pair.b->person, pair.problem.empty() ? pair.a->file : pair.problem)
                .second;
  });
  return pairs;
}

void name_problems(std::vector<Likeness>& pairs, ClassWork work, Sandbox& sandbox) {
  std::set<std::string> to_try;
  for (const Likeness& pair : pairs) {
    if (pair.problem.empty() && to_try.size() < most_sources_run && !to_try.contains(pair.b->file))
      to_try.insert(pair.a->file);
  }
  std::erase_if(work.pieces,
                [&](const Work& piece) { return piece.problem.empty() && !to_try.contains(piece.shown); });
  place_by_samples(work, sandbox, ignore_events, Alarm(time_for_naming).token());
  std::map<std::string, std::string> problems;  // by file
  for (const Work& piece : work.pieces) problems[piece.shown] = piece.problem;
  for (Likeness& pair : pairs) {
    std::string& a = problems[pair.a->file];
    std::string& b = problems[pair.b->file];
    if (pair.problem.empty()) pair.problem = a.empty() ? b : a;
    a = b = pair.problem;
  }
}

// Each line goes with the one that most of its tokens were found in.
void match_lines(Likeness& pair) {
  const Phrases left = phrases_of(pair.a->text, pair.a->is_python);
  const Phrases right = phrases_of(pair.b->text, pair.b->is_python);
  std::unordered_map<std::uint64_t, size_t> places;
  for (const Phrase& phrase : right.all) places.emplace(phrase.digest, phrase.first);
  std::map<size_t, std::map<size_t, size_t>> votes;
  size_t next = 0;  // where the match would go on
  for (const Phrase& phrase : left.all) {
    const auto place = places.find(phrase.digest);
    if (place == places.end()) continue;
    if (next >= right.all.size() || right.all[next].digest != phrase.digest) next = place->second;
    for (size_t token = 0; token < Phrases::length; ++token)
      ++votes[left.lines[phrase.first + token]][right.lines[next + token]];
    ++next;
  }
  for (const auto& [line, others] : votes)
    pair.matching[line] =
        std::ranges::max_element(others, {}, [](const auto& vote) { return vote.second; })->first;
}

}  // namespace judge
