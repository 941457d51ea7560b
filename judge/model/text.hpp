#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/model/tokens.hpp"
#include "judge/model/units.hpp"

namespace judge {

using Strings = std::vector<std::string>;

std::string lowercase(std::string_view text);  // ASCII letters only
std::string_view trim(std::string_view text);
std::string_view without_bom(std::string_view text);
// Throws InputError, naming the file, if it starts as UTF-16 does.
void refuse_utf16(std::string_view start, const std::string& name);
std::vector<std::string_view> split_lines(std::string_view text);  // without "\n" or "\r\n"
Strings split_words(std::string_view text);
Strings split_command(std::string_view line);  // as a shell does, but with nothing expanded
std::string join(const Strings& parts, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

// Valid UTF-8 that is safe on a terminal: all control characters but \n and \t become escapes.
std::string printable(std::string_view bytes);

// At most `limit` bytes, cut between characters, and an ellipsis if anything was dropped.
std::string shorten(std::string_view text, size_t limit);

// Orders "test2" before "test10".
bool natural_less(const std::string& a, const std::string& b);

// The name that is this, or else the only one that ends in "/" and this. Throws InputError if several do.
std::optional<size_t> find_by_last_part(const Strings& names, const std::string& wanted);
// The candidate that `word` is most likely a slip for, if any is close.
std::optional<std::string> nearest(std::string_view word, const Strings& candidates);

std::string format_time(Duration time);                   // "12 ms", "1.5 s"
std::string format_size(Bytes size);                      // "1.5 MiB"
std::string format_score(double score);                   // "82", "33.3333"
std::string plural(size_t count, std::string_view noun);  // "1 test", "3 tests"

}  // namespace judge
