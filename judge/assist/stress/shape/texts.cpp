// Properties of characters, words and tags.
#include <map>
#include <set>

#include "judge/assist/stress/shape/knowledge.hpp"
#include "judge/assist/stress/shape/lines.hpp"

namespace judge::shape {
namespace {

constexpr size_t most_bracket_symbols = 20;
constexpr size_t longest_alphabet_shown = 8;
constexpr size_t longest_exact_alphabet = 4;
constexpr double telling_absence = 4;  // how often a pair of neighbours must have been due

using Words = std::vector<std::string_view>;

// A property of the words that one rule reads, run by run.
Property of_words(int field, bool (*holds)(const Words&)) {
  return [=](const Reading& reading) {
    std::map<int, Words> by_run;
    for (const Run& run : reading.runs) {
      if (run.field == field)
        by_run[run.item == none ? none : reading.items[run.item].run].push_back(run.word);
    }
    return std::ranges::all_of(by_run, [&](const auto& entry) { return holds(entry.second); });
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
void learn_neighbours(Knowledge& knowledge, const Samples& samples, int word, bool is_exact) {
  const auto each_pair = [=](const Reading& reading, const auto& see) {
    const auto kind_of = [&](unsigned char c) {
      return is_exact ? c : std::isdigit(c) ? '0' : std::islower(c) ? 'a' : std::isupper(c) ? 'A' : c;
    };
    for (const Run& run : reading.runs) {
      if (run.field != word) continue;
      int before = ' ';
      for (const char c : run.word) {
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
  for (const Reading& sample : samples)
    each_pair(sample,
              [&](int first, int second) { ++pairs[first * kinds + second], ++singles[first], ++total; });
  knowledge.properties.emplace_back([=](const Reading& reading) {
    bool holds = true;
    each_pair(reading, [&](int first, int second) {
      if (pairs[first * kinds + second] == 0 && singles[first] * singles[second] >= telling_absence * total)
        holds = false;
    });
    return holds;
  });
}

Property is_nested(const Brackets& pair, bool must_close) {
  return of_each_series(pair.field, [=](const Reading& reading, const Indexes& cells) {
    int depth = 0;
    for (const int cell : cells) {
      depth += reading.value(cell) == pair.opening ? 1 : 0;
      if (reading.value(cell) == pair.closing && --depth < 0) return false;
    }
    return depth == 0 || !must_close;
  });
}

// Several kinds of brackets, of which none crosses another.
Property is_well_nested(int field, const std::vector<Brackets>& pairs) {
  return of_each_series(field, [=](const Reading& reading, const Indexes& cells) {
    std::vector<Value> awaited;
    for (const int cell : cells) {
      for (const Brackets& pair : pairs) {
        if (reading.value(cell) == pair.opening) awaited.push_back(pair.closing);
        if (reading.value(cell) != pair.closing) continue;
        if (awaited.empty() || awaited.back() != pair.closing) return false;
        awaited.pop_back();
      }
    }
    return true;
  });
}

// Also finds that no "pop" comes without a "push".
void learn_brackets(Knowledge& knowledge, const Samples& samples, int id, const std::set<Value>& symbols) {
  std::vector<Brackets> balanced;
  for (const Value opening : symbols) {
    for (const Value closing : symbols) {
      const Brackets pair{id, opening, closing};
      if (opening == closing) continue;
      if (knowledge.keep(samples, is_nested(pair, true))) {
        balanced.push_back(pair);
      } else {
        knowledge.keep(samples, is_nested(pair, false));
      }
    }
  }
  if (balanced.empty()) return;
  knowledge.keep(samples, is_well_nested(id, balanced));
  knowledge.brackets.insert(knowledge.brackets.end(), balanced.begin(), balanced.end());
  knowledge.note("balanced brackets");
}

void learn_words(Knowledge& knowledge, const Samples& samples, int word, const std::set<Value>& alphabet) {
  knowledge.keep(samples, of_words(word, [](const Words& words) { return are_distinct(words); }));
  knowledge.keep(samples, of_words(word, [](const Words& words) { return std::ranges::is_sorted(words); }));
  knowledge.keep(samples, of_words(word, are_numbers));
  if (knowledge.keep(samples, of_words(word, are_palindromes)) && alphabet.size() > 1)
    knowledge.note("a palindrome");
  learn_neighbours(knowledge, samples, word, alphabet.size() <= longest_exact_alphabet);
  const std::string letters(alphabet.begin(), alphabet.end());
  if (letters.size() <= longest_alphabet_shown) {
    knowledge.note("the characters " + letters);
  } else if (letters.back() - letters.front() + 1 == std::ssize(letters) &&
             std::isalnum(*alphabet.rbegin())) {
    knowledge.note(std::string("characters from ") + letters.front() + " to " + letters.back());
  }
}

}  // namespace

void learn_texts(Knowledge& knowledge, const Samples& samples) {
  for (int id = 0; id < knowledge.field_count(); ++id) {
    const Field& field = knowledge.fields[id];
    if (field.seen == 0 || field.is_number()) continue;
    const std::set<Value> symbols = values_seen(samples, id);
    knowledge.properties.push_back(is_among(id, symbols));
    if (field.repeat != none && symbols.size() <= most_bracket_symbols)
      learn_brackets(knowledge, samples, id, symbols);
    if (field.kind == Rule::Kind::character) learn_words(knowledge, samples, field.repeat, symbols);
  }
}

}  // namespace judge::shape
