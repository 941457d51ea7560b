#include "judge/model/text.hpp"

#include <fmt/format.h>
#include <utf8cpp/utf8/unchecked.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <numeric>

#include <utility>
#include "judge/model/error.hpp"

namespace judge {
namespace {

bool is_unsafe_on_terminal(char32_t c) {
  const bool control = (c < 0x20 && c != '\n' && c != '\t') || (c >= 0x7f && c < 0xa0);
  const bool reorders_text = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
  const bool invisible = c == 0xfeff || c == 0x200b;
  return control || reorders_text || invisible;
}

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j < row.size(); ++j) {
      const size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

bool looks_like_utf16(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return true;
  if (bytes.size() < 4) return false;
  // Without a mark, it shows as ASCII text with a zero beside each character.
  const size_t zero = bytes[0] == 0 ? 0 : 1;
  for (size_t at = 0; at + 1 < std::min<size_t>(bytes.size(), 32); at += 2) {
    const char c = bytes[at + 1 - zero];
    const bool is_ascii_text = is_space(c) || (c > ' ' && c <= '~');
    if (bytes[at + zero] != 0 || !is_ascii_text) return false;
  }
  return true;
}

std::string decimal(double value, int places) {
  std::string text = fmt::format("{:.{}f}", value, places);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

}  // namespace

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return lower;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view without_bom(std::string_view text) {
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

void refuse_utf16(std::string_view start, const std::string& name) {
  if (looks_like_utf16(start)) throw InputError("{} is saved as UTF-16; save it as UTF-8", name);
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (line.ends_with('\r')) line.remove_suffix(1);
    lines.push_back(line);
  }
  return lines;
}

Strings split_words(std::string_view text) {
  Strings words;
  for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
    words.emplace_back(text.begin(), std::ranges::find_if(text, is_space));
  }
  return words;
}

Strings split_command(std::string_view line) {
  Strings words;
  bool in_word = false;
  char quote = 0;
  for (size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    if (quote == 0 && is_space(c)) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    const char next = at + 1 < line.size() ? line[at + 1] : '\0';
    if (c == '\\' && next != 0 && (quote == 0 || (quote == '"' && (next == '"' || next == '\\')))) {
      words.back() += line[++at];
    } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else {
      words.back() += c;
    }
  }
  return words;
}

std::string join(const Strings& parts, std::string_view separator) {
  return fmt::to_string(fmt::join(parts, separator));
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (size_t at = 0; !from.empty() && (at = text.find(from)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string printable(std::string_view bytes) {
  std::string text;
  const char* valid_end = utf8::find_invalid(bytes.begin(), bytes.end());
  for (const char* at = bytes.begin(); at != bytes.end();) {
    if (at == valid_end) {
      text += fmt::format("\\x{:02x}", static_cast<unsigned char>(*at++));
      valid_end = utf8::find_invalid(at, bytes.end());
      continue;
    }
    const char* start = at;
    const std::uint32_t c = utf8::unchecked::next(at);
    if (c == '\r' && at != bytes.end() && *at == '\n') continue;
    if (!is_unsafe_on_terminal(c)) {
      text.append(start, at);
    } else {
      text += c < 0x80 ? fmt::format("\\x{:02x}", c) : fmt::format("\\u{:04x}", c);
    }
  }
  return text;
}

std::string shorten(std::string_view text, size_t limit) {
  if (text.size() <= limit) return std::string(text);
  for (int i = 0; i < 3 && limit > 0 && (text[limit] & 0xC0) == 0x80; ++i) --limit;
  return std::string(text.substr(0, limit)) + "…";
}

bool natural_less(const std::string& a, const std::string& b) { return strverscmp(a.c_str(), b.c_str()) < 0; }

std::optional<size_t> find_by_last_part(const Strings& names, const std::string& wanted) {
  Strings matches;
  std::optional<size_t> found;
  for (size_t index = 0; index < names.size(); ++index) {
    if (names[index] == wanted) return index;
    if (!names[index].ends_with("/" + wanted)) continue;
    matches.push_back(names[index]);
    found = index;
  }
  if (matches.size() > 1) throw InputError("{} could be any of {}", wanted, join(matches, ", "));
  return found;
}

std::optional<std::string> nearest(std::string_view word, const Strings& candidates) {
  const std::string wanted = lowercase(word);
  std::optional<std::string> best;
  size_t best_distance = std::max<size_t>(2, wanted.size() / 2) + 1;
  for (const std::string& candidate : candidates) {
    const std::string lower = lowercase(candidate);
    const bool is_part = wanted.size() >= 3 && lower.contains(wanted);
    const size_t distance = std::min(edit_distance(wanted, lower), is_part ? 2 : SIZE_MAX);
    if (distance < best_distance) {
      best = candidate;
      best_distance = distance;
    }
  }
  return best;
}

std::string format_time(Duration time) {
  return to_ms(time) < 1000 ? fmt::format("{} ms", to_ms(time)) : decimal(to_seconds(time), 2) + " s";
}

std::string format_size(Bytes size) {
  if (size < KiB) return plural(size, "byte");
  if (size < MiB) return decimal(static_cast<double>(size) / KiB, 1) + " KiB";
  if (size < 10 * GiB) return decimal(static_cast<double>(size) / MiB, 1) + " MiB";
  return decimal(static_cast<double>(size) / GiB, 1) + " GiB";
}

std::string format_score(double score) {
  const bool would_read_as_zero = score != 0 && std::abs(score) < 1e-4;
  return would_read_as_zero ? fmt::format("{:.2g}", score) : decimal(score, 4);
}

std::string plural(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace judge
