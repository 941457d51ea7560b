#include "judge/assist/stress/shape/input/reader.hpp"

#include <algorithm>
#include <cstdlib>

namespace judge::shape {
namespace {

using enum Rule::Kind;

class Reader {
 public:
  Reader(Cursor& cursor, ParsedInput* input) : cursor_(cursor), input_(input) {}

  bool match_all(const std::vector<Rule>& rules) {
    for (const Rule& rule : rules) {
      if (!match(rule)) return false;
    }
    return true;
  }

  bool match(const Rule& rule) {
    if (rule.kind == rows) return match_rows(rule);
    if (rule.kind == line || rule.kind == choice) return cursor_.lines_left() > 0 && match_line(rule);
    if (rule.kind == list) return match_list(rule);
    if (rest_.empty()) return false;
    const Token& token = rest_.front();
    rest_ = rest_.subspan(1);
    return rule.kind == word ? match_word(rule, token.text) : match_token(rule, token);
  }

 private:
  int record(int field, Value value, std::string_view text) {
    if (!input_) return none;
    const int entry = static_cast<int>(input_->entries.size());
    input_->entries.push_back({field, item_, value, text});
    if (field != none) input_->entries_of[field].push_back(entry);
    return entry;
  }

  void remember(int field, std::int64_t value) {
    if (std::ssize(cursor_.known) <= field) cursor_.known.resize(field + 1);
    cursor_.known[field] = value;
  }

  bool match_token(const Rule& rule, const Token& token) {
    if (rule.kind == integer) {
      if (!token.integer) return false;
      remember(rule.field, *token.integer);
      record(rule.field, *token.integer, token.text);
    } else if (rule.kind == real) {
      if (!token.is_real()) return false;
      if (input_) record(rule.field, std::strtold(std::string(token.text).c_str(), nullptr), token.text);
    } else {
      record(rule.field, std::hash<std::string_view>()(token.text), token.text);
    }
    return true;
  }

  bool match_line(const Rule& rule) {
    rest_ = (*cursor_.lines)[cursor_.line];
    if (rule.kind == choice) {
      if (rest_.empty()) return false;
      const auto chosen = std::ranges::find(rule.parts, rest_[0].text, &Rule::tag);
      return chosen != rule.parts.end() && match_line(*chosen);
    }
    if (!match_all(rule.parts) || !rest_.empty()) return false;
    end_line();
    return true;
  }

  void end_line() {
    record(none, 0, "\n");
    ++cursor_.line;
  }

  bool match_word(const Rule& rule, std::string_view text) {
    size_t at = 0;
    const size_t sequence = input_ ? input_->sequences.size() : 0;
    const auto next = [&] {
      record(rule.parts[0].field, static_cast<unsigned char>(text[at]), text.substr(at, 1));
      ++at;
      return true;
    };
    if (!repeat(rule, [&] { return at < text.size(); }, next) || at < text.size()) return false;
    if (input_) input_->sequences[sequence].word = text;
    return true;
  }

  bool match_list(const Rule& rule) {
    return repeat(rule, [&] { return !rest_.empty(); }, [&] { return match(rule.parts[0]); });
  }

  bool match_rows(const Rule& rule) {
    const bool is_open = rule.length.kind == Length::Kind::open;
    const auto has_more = [&] { return !is_open || (cursor_.lines_left() > 0 && !cursor_.is_at(rule.tag)); };
    const auto next = [&] {
      const size_t before = cursor_.line;
      return match_all(rule.parts) && cursor_.line > before;
    };
    if (!repeat(rule, has_more, next)) return false;
    if (rule.tag.empty()) return true;
    if (!cursor_.is_at(rule.tag)) return false;
    record(none, 0, cursor_.lines->text_of(cursor_.line, cursor_.line + 1));
    end_line();
    return true;
  }

  int start_sequence(const Rule& rule) {
    if (!input_) return none;
    int count = none;
    if (rule.length.kind == Length::Kind::open) count = record(rule.length.field, 0, {});
    if (rule.length.kind == Length::Kind::counted) count = input_->entries_of[rule.length.field].back();
    input_->sequences.push_back({rule.field, item_, count});
    return static_cast<int>(input_->sequences.size()) - 1;
  }

  bool repeat(const Rule& rule, const auto& has_more, const auto& next) {
    const bool is_open = rule.length.kind == Length::Kind::open;
    const std::int64_t wanted = is_open ? INT64_MAX : cursor_.turns(rule.length);
    const int outer = item_;
    const int sequence = start_sequence(rule);
    int turns = 0;
    for (; turns < wanted && has_more(); ++turns) {
      if (input_) {
        item_ = static_cast<int>(input_->items.size());
        input_->items.push_back({sequence, turns});
        input_->sequences[sequence].items.push_back(item_);
      }
      if (!next()) return false;
    }
    item_ = outer;
    if (!is_open) return turns == wanted;
    remember(rule.length.field, turns);
    if (input_) input_->entries[input_->sequences[sequence].count].value = turns;
    return true;
  }

  Cursor& cursor_;
  ParsedInput* input_;  // null if nothing is recorded
  Tokens rest_;         // of the current line
  int item_ = none;
};

}  // namespace

bool Cursor::is_at(std::string_view terminator) const {
  return !terminator.empty() && lines_left() > 0 && lines->text_of(line, line + 1) == terminator;
}

std::int64_t Cursor::turns(const Length& length) const {
  if (length.kind == Length::Kind::fixed) return length.offset;
  const std::int64_t count = known[length.field];
  return count < 0 || count > INT32_MAX ? -1 : length.factor * count + length.offset;
}

bool Cursor::pass(const Rule& rule) { return Reader(*this, nullptr).match(rule); }

std::optional<ParsedInput> read(const Layout& layout, std::string_view text) {
  const Lines lines(text);
  Cursor cursor{&lines};
  ParsedInput input;
  input.entries_of.resize(layout.fields);
  if (!Reader(cursor, &input).match_all(layout.rules) || cursor.lines_left() > 0) return std::nullopt;
  return input;
}

}  // namespace judge::shape
