#pragma once

#include "judge/assist/explain/inquiry.hpp"
#include "judge/compile/source_place.hpp"

namespace judge {

constexpr size_t fewest_moments = 10;  // that anything is concluded from

// Where a program was at one moment.
struct Moment {
  Place place = {};                 // the innermost that is the user's own; its file is null if there is none
  std::vector<Place> callers = {};  // the user's own, from there outwards
  std::string calls = {};           // in the library from there on, outermost first and between bars
  std::string function = {};
  bool is_recursive = false;
  bool is_waiting = false;
  std::optional<std::uint64_t> state = {};  // the same again only if it has made no progress
  Bytes growth = 0;                         // of its memory since the moment before
};

struct Global {
  std::string name;
  Place place;
  Bytes size = 0;
  Bytes resident = 0;
};

struct Profile {
  RunOutcome run;
  bool is_interactive = false;
  std::vector<Moment> moments = {};
  std::vector<Global> globals = {};                     // the large ones
  std::map<std::string, std::string> large_types = {};  // of the variables that hold long lists or strings
};

// Runs the failed test again, and samples it. Nothing if the language has no way to.
std::optional<Profile> take_profile(const Inquiry& inquiry, Sampling sampling, const RunLimits& limits);

// Fills in a moment from its stack, which is given innermost first.
class StackReader {
 public:
  explicit StackReader(const Source& source) : source_(source) {}

  void start(Moment& moment);
  void add_call(std::string_view file, int line, std::string_view function);

 private:
  const Source& source_;
  Moment* moment_ = nullptr;
  std::map<std::string, int> depths_;  // of the user's functions
  std::map<std::string, const NamedFile*, std::less<>> files_;
};

std::optional<Profile> profile_native(const Inquiry& inquiry, Sampling sampling, const RunLimits& limits);
std::optional<Profile> profile_script(const Inquiry& inquiry, const RunLimits& limits);

}  // namespace judge
