#include "judge/assist/stress/shape/draft.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace judge::shape {

bool Draft::has_item(int item) const {
  while (item != none && !dropped_[item]) item = reading_.runs[reading_.items[item].run].item;
  return item == none;
}

Value Draft::value(int cell) const {
  const auto change = changed_.find(cell);
  return change == changed_.end() ? reading_.value(cell) : change->second;
}

void Draft::recount(const Fields& fields) {
  for (const Run& run : reading_.runs) {
    if (run.count == none || !has_item(run.item)) continue;
    const auto left = std::ranges::count_if(run.items, [&](int item) { return !dropped_[item]; });
    const Length& length = fields[run.field].length;
    const std::int64_t count = (left - length.offset) / length.factor;
    if (left < std::ssize(run.items)) set(run.count, count);
  }
}

std::string Draft::text(const Fields& fields) const {
  std::string text;
  int last_word = none;
  for (int at = 0; at < std::ssize(reading_.cells); ++at) {
    const Cell& cell = reading_.cells[at];
    if (cell.text.empty() || !has(at)) continue;
    const bool is_character = cell.field != none && fields[cell.field].kind == Rule::Kind::character;
    const int word = is_character ? reading_.item_of(at).run : none;
    const bool continues = is_character && word == last_word;
    last_word = word;
    if (!continues && cell.text != "\n" && !text.empty() && text.back() != '\n') text += ' ';
    const Value now = value(at);
    text += now == cell.value ? std::string(cell.text) : fmt::format("{:.19g}", now);
  }
  return text;
}

}  // namespace judge::shape
