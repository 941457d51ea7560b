#include "judge/assist/stress/shape/input/draft.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace judge::shape {

bool Draft::has_item(int item) const {
  while (item != none && !dropped_[item]) item = input_.sequences[input_.items[item].sequence].item;
  return item == none;
}

Value Draft::value(int entry) const {
  const auto change = changed_.find(entry);
  return change == changed_.end() ? input_.value(entry) : change->second;
}

void Draft::recount(const Fields& fields) {
  for (const Sequence& sequence : input_.sequences) {
    if (sequence.count == none || !has_item(sequence.item)) continue;
    const auto left = std::ranges::count_if(sequence.items, [&](int item) { return !dropped_[item]; });
    const Length& length = fields[sequence.field].length;
    const std::int64_t count = (left - length.offset) / length.factor;
    if (left < std::ssize(sequence.items)) set(sequence.count, count);
  }
}

std::string Draft::text(const Fields& fields) const {
  std::string text;
  int last_word = none;
  for (int at = 0; at < std::ssize(input_.entries); ++at) {
    const Entry& entry = input_.entries[at];
    if (entry.text.empty() || !has(at)) continue;
    const bool is_character = entry.field != none && fields[entry.field].kind == Rule::Kind::character;
    const int word = is_character ? input_.item_of(at).sequence : none;
    const bool continues = is_character && word == last_word;
    last_word = word;
    if (!continues && entry.text != "\n" && !text.empty() && text.back() != '\n') text += ' ';
    const Value now = value(at);
    text += now == entry.value ? std::string(entry.text) : fmt::format("{:.19g}", now);
  }
  return text;
}

}  // namespace judge::shape
