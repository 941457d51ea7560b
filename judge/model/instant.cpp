#include "judge/model/instant.hpp"

#include <fmt/core.h>

#include <ctime>

#include "judge/model/text.hpp"

namespace judge {
namespace {

// Takes ":SS" or ":SS.fff" from the start of the text, if it is there.
std::optional<Duration> take_seconds(std::string_view& text) {
  if (!text.starts_with(':')) return Duration{};
  const size_t end = std::min(text.find_first_not_of("0123456789.", 1), text.size());
  const std::optional<double> seconds = parse_number(text.substr(1, end - 1));
  text.remove_prefix(end);
  return seconds && *seconds < 60 ? std::optional(from_seconds(*seconds)) : std::nullopt;
}

}  // namespace

Instant time_now() { return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now()); }

std::string format_instant(Instant instant) {
  const auto whole = std::chrono::floor<std::chrono::seconds>(instant);
  const std::time_t seconds = whole.time_since_epoch().count();
  std::tm parts{};
  gmtime_r(&seconds, &parts);
  return fmt::format("{}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}+00:00", parts.tm_year + 1900, parts.tm_mon + 1,
                     parts.tm_mday, parts.tm_hour, parts.tm_min, parts.tm_sec, (instant - whole).count());
}

std::string format_span(Duration span) {
  const std::chrono::hh_mm_ss parts(std::chrono::floor<std::chrono::milliseconds>(span));
  const auto rest = parts.subseconds().count();
  return fmt::format("{}{}:{:02}:{:02}{}", parts.is_negative() ? "-" : "", parts.hours().count(),
                     parts.minutes().count(), parts.seconds().count(),
                     rest == 0 ? "" : fmt::format(".{:03}", rest));
}

std::optional<Instant> parse_instant(const std::string& text) {
  std::tm parts{};
  const char* end = strptime(text.c_str(), text.contains('T') ? "%Y-%m-%dT%H:%M" : "%Y-%m-%d %H:%M", &parts);
  if (end == nullptr || parts.tm_year < 70 || parts.tm_year > 1000) return std::nullopt;
  std::string_view rest = end;
  const std::optional<Duration> seconds = take_seconds(rest);
  std::tm zone{};
  const char* after_zone =
      rest.empty() ? "" : strptime(text.c_str() + (text.size() - rest.size()), "%z", &zone);
  if (!seconds || after_zone == nullptr || *after_zone != 0) return std::nullopt;
  const int day = parts.tm_mday;
  parts.tm_isdst = -1;
  const std::time_t whole = rest.empty() ? std::mktime(&parts) : timegm(&parts) - zone.tm_gmtoff;
  if (parts.tm_mday != day) return std::nullopt;  // such as 30 February
  return later_by(*seconds, Instant(std::chrono::seconds(whole)));
}

std::optional<Duration> parse_span(const std::string& text) {
  const size_t colon = text.find_first_not_of("0123456789");
  if (colon == 0 || colon > 6 || text[colon] != ':' || text.size() < colon + 3) return std::nullopt;
  const std::string minutes = text.substr(colon + 1, 2);
  std::string_view rest = std::string_view(text).substr(colon + 3);
  const std::optional<Duration> seconds = take_seconds(rest);
  if (!seconds || !rest.empty() || minutes.find_first_not_of("0123456789") != std::string::npos ||
      minutes >= "60")
    return std::nullopt;
  return std::chrono::hours(std::stoi(text)) + Minutes(std::stoi(minutes)) + *seconds;
}

}  // namespace judge
