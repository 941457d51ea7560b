#include "judge/assist/explain/profile/memory.hpp"

#include <algorithm>

#include "judge/assist/explain/profile/profile.hpp"

namespace judge {

namespace {

struct Holder {
  Place place;
  Bytes held = 0;
  std::string text;
};

// What each line had allocated when the total was largest.
std::map<Place, Bytes> allocations_at_peak(const std::vector<Moment>& moments) {
  std::map<Place, Bytes> now;
  std::map<Place, Bytes> at_peak;
  for (Bytes total = 0, peak = 0; const Moment& moment : moments) {
    if (moment.calls.contains("pthread_create")) continue;  // a stack, which is hardly touched
    now[moment.place] += moment.growth;
    total += moment.growth;
    if (total <= peak) continue;
    peak = total;
    at_peak = now;
  }
  return at_peak;
}

std::vector<Holder> holders_in(const Profile& profile) {
  std::vector<Holder> holders;
  const bool never_started =
      profile.moments.empty() && profile.run.stop == Stop::memory && profile.run.memory < 16 * MiB;
  for (const Global& global : profile.globals) {
    const Bytes held = never_started ? global.size : global.resident;
    const std::string used =
        held < global.size * 9 / 10
            ? fmt::format(", of which {}{} is used", profile.run.stop == Stop::none ? "" : "at least ",
                          format_size(held))
            : "";
    holders.push_back(
        {global.place, held,
         fmt::format("the array `{}` takes {}{}", global.name, format_size(global.size), used)});
  }
  for (const auto& [place, size] : allocations_at_peak(profile.moments)) {
    const bool was_cut_short = profile.run.stop != Stop::none && size < 2 * profile.run.memory;
    if (place.file != nullptr)
      holders.push_back(
          {place, size,
           fmt::format("this allocates {}{}", was_cut_short ? "at least " : "", format_size(size))});
  }
  std::ranges::stable_sort(holders, std::greater{}, &Holder::held);
  return holders;
}

}  // namespace

std::optional<Diagnosis> explain_memory(const Inquiry& inquiry) {
  const Limits& own = inquiry.package.limits;
  // With more room, the size that it really wants may show.
  const RunLimits limits =
      inquiry.limits_within({own.time + 1s, own.memory + std::min(own.memory, 512 * MiB), own.output});
  const std::optional<Profile> profile = take_profile(inquiry, Sampling::allocations, limits);
  if (!profile) return std::nullopt;
  const std::vector<Holder> holders = holders_in(*profile);
  if (holders.empty() || 4 * holders[0].held < std::max(own.memory, profile->run.memory)) return std::nullopt;
  std::string text = fmt::format("{}, and the memory limit is {}", holders[0].text, format_size(own.memory));
  for (size_t index = 1;
       index < std::min<size_t>(holders.size(), 3) && 4 * holders[index].held > holders[0].held; ++index)
    text += fmt::format("\nOn line {}, {}.", holders[index].place.line, holders[index].text);
  if (holders[0].place.file == nullptr) return Diagnosis{0, "Most is in one place: " + text, "memory"};
  return diagnosis_at(holders[0].place, "memory", text, inquiry.source);
}

}  // namespace judge
