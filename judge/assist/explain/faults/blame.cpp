#include "judge/assist/explain/faults/blame.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/compile/source_place.hpp"

namespace judge {
namespace {

// The calls in the user's own files, innermost first.
std::vector<Place> own_places(const Fault& fault, const Source& source) {
  std::vector<Place> places;
  for (const Frame& frame : fault.stack) {
    // The sanitizers' own sources have paths such as ../../src/libsanitizer/asan/asan_rtl.cpp.
    const NamedFile* file =
        frame.line > 0 && !frame.file.starts_with("../") ? own_file(frame.file, source) : nullptr;
    if (file != nullptr) places.push_back({file, frame.line});
  }
  return places;
}

std::string kind_of(const Fault& fault) {
  constexpr const char* kinds[] = {"fault", "exception", "wrap", "overflow", "stack-overflow"};
  return kinds[static_cast<size_t>(fault.kind)];
}

Diagnosis locate(const Fault& fault, const Source& source) {
  const std::vector<Place> places = own_places(fault, source);
  const bool overflowed = fault.kind == Fault::Kind::stack_overflow;
  if (places.empty()) {
    return {0,
            fmt::format("A fault was found, but on no line of the source: {}.",
                        overflowed ? "the stack overflowed" : fault.text),
            kind_of(fault)};
  }
  const auto at = [&](const Place& place, std::string text) {
    return diagnosis_at(place, kind_of(fault), std::move(text), source);
  };
  const auto in_header = [&](const Place& place) {
    return !std::ranges::contains(source.files, place.file->name, &NamedFile::name);
  };
  if (const auto caller = std::ranges::find_if_not(places, in_header);
      !overflowed && caller != places.begin() && caller != places.end()) {
    return at(*caller, fmt::format("this call reaches {}, line {}, where {}\n{}", places[0].file->name,
                                   places[0].line, fault.text, shorten(places[0].text(), 200)));
  }
  if (!overflowed) return at(places.front(), fault.text);
  const auto calls = [&](const Place& place) { return std::ranges::count(places, place); };
  const Place commonest = std::ranges::max(places, {}, calls);
  return at(commonest, calls(commonest) > 2 ? "this recursion overflowed the stack"
                                            : "the local variables here are too large for the stack");
}

}  // namespace

Diagnosis blame(const std::vector<Fault>& faults, const Source& source) {
  Diagnosis first = locate(faults.front(), source);
  if (faults.back().kind == Fault::Kind::arithmetic || faults.size() == 1) return first;
  // An overflow before a crash may be its cause, or may be harmless, as in a hash.
  Diagnosis last = locate(faults.back(), source);
  if (last.line == 0 || last.line == first.line) return first;
  if (first.line > 0) last.text += fmt::format("; earlier, on line {}, {}", first.line, first.text);
  return last;
}

}  // namespace judge
