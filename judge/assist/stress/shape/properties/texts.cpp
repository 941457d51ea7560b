// Properties of characters, words and tags.
#include <fmt/format.h>

#include <map>
#include <set>

#include "judge/assist/stress/shape/input/lines.hpp"
#include "judge/assist/stress/shape/properties/spec.hpp"

namespace judge::shape {
namespace {

constexpr size_t most_bracket_symbols = 20;
constexpr size_t longest_alphabet_shown = 8;
constexpr size_t longest_exact_alphabet = 4;
constexpr double telling_absence = 4;  // how often a pair of neighbours must have been due

using Words = std::vector<std::string_view>;

// A property of the words that one rule reads, sequence by sequence.
Property of_words(int field, bool (*holds)(const Words&)) {
  return [=](const ParsedInput& input) {
    std::map<int, Words> by_sequence;
    for (const Sequence& sequence : input.sequences) {
      if (sequence.field == field)
        by_sequence[sequence.item == none ? none : input.items[sequence.item].sequence].push_back(
            sequence.word);
    }
    return std::ranges::all_of(by_sequence, [&](const auto& entry) { return holds(entry.second); });
  };
}

bool are_palindromes(const Words& words) {
  return std::ranges::all_of(words,
                             [](auto word) { return std::equal(word.begin(), word.end(), word.rbegin()); });
}

bool are_numbers(const Words& words) {
  return std::ranges::all_of(words, [](std::string_view word) { return Token{word, {}}.is_real(); });
}

// Which kinds of character follow which, so that "1+2" does not become "1+". A space stands for either end.
void learn_neighbours(Spec& spec, const Samples& samples, int word, bool is_exact) {
  const auto each_pair = [=](const ParsedInput& input, const auto& see) {
    const auto kind_of = [&](unsigned char c) {
      return is_exact ? c : std::isdigit(c) ? '0' : std::islower(c) ? 'a' : std::isupper(c) ? 'A' : c;
    };
    for (const Sequence& sequence : input.sequences) {
      if (sequence.field != word) continue;
      int before = ' ';
      for (const char c : sequence.word) {
        see(before, kind_of(c));
        before = kind_of(c);
      }
      see(before, ' ');
    }
  };
  constexpr int kinds = 256;
  std::vector<double> pairs(kinds * kinds);
  std::vector<double> singles(kinds);
  double total = 0;
  for (const ParsedInput& sample : samples)
    each_pair(sample,
              [&](int first, int second) { ++pairs[first * kinds + second], ++singles[first], ++total; });
  spec.properties.emplace_back([=](const ParsedInput& input) {
    bool holds = true;
    each_pair(input, [&](int first, int second) {
      if (pairs[first * kinds + second] == 0 && singles[first] * singles[second] >= telling_absence * total)
        holds = false;
    });
    return holds;
  });
}

Property is_nested(const Brackets& pair, bool must_close) {
  return of_each_sequence(pair.field, [=](const ParsedInput& input, const Indexes& entries) {
    int depth = 0;
    for (const int entry : entries) {
      depth += input.value(entry) == pair.opening ? 1 : 0;
      if (input.value(entry) == pair.closing && --depth < 0) return false;
    }
    return depth == 0 || !must_close;
  });
}

// Several kinds of brackets, of which none crosses another.
Property is_well_nested(int field, const std::vector<Brackets>& pairs) {
  return of_each_sequence(field, [=](const ParsedInput& input, const Indexes& entries) {
    std::vector<Value> awaited;
    for (const int entry : entries) {
      for (const Brackets& pair : pairs) {
        if (input.value(entry) == pair.opening) awaited.push_back(pair.closing);
        if (input.value(entry) != pair.closing) continue;
        if (awaited.empty() || awaited.back() != pair.closing) return false;
        awaited.pop_back();
      }
    }
    return true;
  });
}

// Also finds that no "pop" comes without a "push".
void learn_brackets(Spec& spec, const Samples& samples, int id, const std::set<Value>& symbols) {
  std::vector<Brackets> balanced;
  for (const Value opening : symbols) {
    for (const Value closing : symbols) {
      const Brackets pair{id, opening, closing};
      if (opening == closing) continue;
      if (spec.keep(samples, is_nested(pair, true))) {
        balanced.push_back(pair);
      } else {
        spec.keep(samples, is_nested(pair, false));
      }
    }
  }
  if (balanced.empty()) return;
  spec.keep(samples, is_well_nested(id, balanced));
  spec.brackets.append_range(balanced);
  spec.note("balanced brackets");
}

void learn_words(Spec& spec, const Samples& samples, int word, const std::set<Value>& alphabet) {
  spec.keep(samples, of_words(word, [](const Words& words) { return are_distinct(words); }));
  spec.keep(samples, of_words(word, [](const Words& words) { return std::ranges::is_sorted(words); }));
  spec.keep(samples, of_words(word, are_numbers));
  if (spec.keep(samples, of_words(word, are_palindromes)) && alphabet.size() > 1) spec.note("a palindrome");
  learn_neighbours(spec, samples, word, alphabet.size() <= longest_exact_alphabet);
  const std::string letters(alphabet.begin(), alphabet.end());
  if (letters.size() <= longest_alphabet_shown) {
    spec.note(fmt::format("the characters {}", letters));
  } else if (letters.back() - letters.front() + 1 == std::ssize(letters) &&
             std::isalnum(*alphabet.rbegin())) {
    spec.note(fmt::format("characters from {} to {}", letters.front(), letters.back()));
  }
}

}  // namespace

void learn_texts(Spec& spec, const Samples& samples) {
  for (int id = 0; id < spec.field_count(); ++id) {
    const Field& field = spec.fields[id];
    if (field.seen == 0 || field.is_number()) continue;
    const std::set<Value> symbols = values_seen(samples, id);
    spec.properties.push_back(is_among(id, symbols));
    if (field.repeat != none && symbols.size() <= most_bracket_symbols)
      learn_brackets(spec, samples, id, symbols);
    if (field.kind == Rule::Kind::character) learn_words(spec, samples, field.repeat, symbols);
  }
}

}  // namespace judge::shape
