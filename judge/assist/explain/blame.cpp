#include "judge/assist/explain/blame.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/compile/language.hpp"

namespace judge {
namespace {

struct Place {
  const NamedFile* file = nullptr;
  int line = 0;

  bool operator==(const Place&) const = default;
};

// Libraries' frames have relative paths, or lie under /usr.
bool is_compiled_from(const std::string& path, const NamedFile& file, const Source& source) {
  if (!path.starts_with('/') || path.starts_with("/usr/lib") || path.starts_with("/usr/include"))
    return false;
  const std::string& renamed = language_of(source)->rename;
  const std::string name = source.files.size() == 1 && !renamed.empty() ? renamed : file.name;
  return path.ends_with("/" + name) || path.ends_with("/_" + name.substr(1));
}

// The calls in the user's own files, innermost first.
std::vector<Place> own_places(const Fault& fault, const Source& source) {
  std::vector<Place> places;
  for (const Frame& frame : fault.stack) {
    for (const NamedFile& file : source.files) {
      if (frame.line > 0 && is_compiled_from(frame.file, file, source)) places.push_back({&file, frame.line});
    }
  }
  return places;
}

Diagnosis at(const Place& place, std::string text, const Source& source) {
  if (source.files.size() > 1) text += fmt::format(" (in {})", place.file->name);
  const std::vector<std::string_view> lines = split_lines(without_bom(place.file->bytes));
  const bool exists = place.line <= std::ssize(lines);
  return {place.line, std::move(text), "", exists ? shorten(trim(lines[place.line - 1]), 200) : ""};
}

Diagnosis locate(const Fault& fault, const Source& source) {
  const std::vector<Place> places = own_places(fault, source);
  const bool overflowed = fault.kind == Fault::Kind::stack_overflow;
  if (places.empty()) {
    return {0, fmt::format("A fault was found, but on no line of the source: {}.",
                           overflowed ? "the stack overflowed" : fault.text)};
  }
  if (!overflowed) return at(places.front(), fault.text, source);
  const auto calls = [&](const Place& place) { return std::ranges::count(places, place); };
  const Place commonest = std::ranges::max(places, {}, calls);
  return at(commonest,
            calls(commonest) > 2 ? "this recursion overflowed the stack"
                                 : "the local variables here are too large for the stack",
            source);
}

}  // namespace

Diagnosis blame(const std::vector<Fault>& faults, const Source& source) {
  Diagnosis first = locate(faults.front(), source);
  if (faults.back().kind == Fault::Kind::arithmetic) return first;
  // An overflow before a crash may be its cause, or may be harmless, as in a hash.
  Diagnosis last = locate(faults.back(), source);
  if (last.line == 0 || last.line == first.line) return first;
  if (first.line > 0) last.text += fmt::format("; earlier, on line {}, {}", first.line, first.text);
  return last;
}

}  // namespace judge
