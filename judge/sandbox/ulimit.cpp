#include "judge/sandbox/ulimit.hpp"

#include <algorithm>

namespace judge {
namespace {

struct Ulimit {
  int resource;
  const char* option;
  rlim_t scale;
  const char* unit;
};

constexpr Ulimit ulimits[] = {{RLIMIT_AS, "-v", 1024, " KiB"},    {RLIMIT_DATA, "-d", 1024, " KiB"},
                              {RLIMIT_STACK, "-s", 1024, " KiB"}, {RLIMIT_FSIZE, "-f", 1024, " KiB"},
                              {RLIMIT_CPU, "-t", 1, " s"},        {RLIMIT_NPROC, "-u", 1, ""},
                              {RLIMIT_NOFILE, "-n", 1, ""}};

}  // namespace

rlim_t hard_ulimit(int resource) {
  rlimit limit{};
  getrlimit(resource, &limit);
  return limit.rlim_max;
}

void raise_soft_ulimits() {
  for (const Ulimit& ulimit : ulimits) {
    const rlim_t hard = hard_ulimit(ulimit.resource);
    // Each run is given its own stack, and an unlimited one would change how memory is laid out.
    const rlimit raised{ulimit.resource == RLIMIT_STACK ? std::min<rlim_t>(hard, 8 << 20) : hard, hard};
    setrlimit(ulimit.resource, &raised);
  }
}

std::string name_ulimits(std::initializer_list<int> resources) {
  std::string names;
  for (const Ulimit& ulimit : ulimits) {
    const rlim_t hard = hard_ulimit(ulimit.resource);
    if (hard == RLIM_INFINITY || !std::ranges::contains(resources, ulimit.resource)) continue;
    names += std::string(names.empty() ? "ulimit " : " or ulimit ") + ulimit.option + " of " +
             std::to_string(hard / ulimit.scale) + ulimit.unit;
  }
  return names;
}

std::string ulimits_behind(std::string_view error) {
  const auto says = [&](std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(phrases, [&](auto phrase) { return error.find(phrase) != error.npos; });
  };
  if (says({"Resource temporarily unavailable", "start new thread"}))
    return name_ulimits({RLIMIT_NPROC, RLIMIT_AS, RLIMIT_DATA});
  if (says({"allocate memory", "out of memory", "memory exhausted", "bad_alloc", "MemoryError"}))
    return name_ulimits({RLIMIT_AS, RLIMIT_DATA});
  if (says({"File too large", "File size limit", "disk I/O error"})) return name_ulimits({RLIMIT_FSIZE});
  if (says({"Too many open files", "Bad file descriptor"}) && hard_ulimit(RLIMIT_NOFILE) <= 1024)
    return name_ulimits({RLIMIT_NOFILE});
  if (says({"ended unexpectedly"})) return name_ulimits({RLIMIT_AS, RLIMIT_DATA, RLIMIT_CPU});
  return "";
}

std::string with_ulimits_behind(const std::string& error) {
  const std::string names = ulimits_behind(error);
  return names.empty() ? error : error + "; this shell's hard " + names + " may be too low";
}

}  // namespace judge
