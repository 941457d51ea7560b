#include "judge/assist/stress/shape/input/draft.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace judge::shape {

bool Draft::has_item(int item) const {
  while (item != none && !dropped_[item]) item = input_.sequences[input_.items[item].sequence].item;
  return item == none;
}

Indexes Draft::remaining(Indexes entries) const {
  std::erase_if(entries, [&](int at) { return !has(at); });
  return entries;
}

const Entry& Draft::entry(int at) const {
  const auto change = changed_.find(at);
  return change == changed_.end() ? input_.entries[at] : change->second;
}

void Draft::fill(const Indexes& entries, const std::vector<Entry>& values) {
  for (size_t at = 0; at < entries.size(); ++at) {
    if (at < values.size()) {
      set(entries[at], values[at]);
    } else {
      drop(input_.entries[entries[at]].item);
    }
  }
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
    const Entry& old = input_.entries[at];
    if (old.text.empty() || !has(at)) continue;
    const bool is_character = old.field != none && fields[old.field].kind == Rule::Kind::character;
    const int word = is_character ? input_.item_of(at).sequence : none;
    const bool continues = is_character && word == last_word;
    last_word = word;
    if (!continues && old.text != "\n" && !text.empty() && text.back() != '\n') text += ' ';
    const Entry& now = entry(at);
    if (!now.text.empty() || now.value == old.value) {
      text += now.text.empty() ? old.text : now.text;
    } else {
      text += is_character ? std::string(1, static_cast<char>(static_cast<int>(now.value)))
                           : fmt::format("{:.19g}", now.value);
    }
  }
  return text;
}

}  // namespace judge::shape
