#pragma once

#include <cstdint>
#include <string>
#include <vector>

// The grammar of a problem's inputs. Its rules are numbered in reading order, and such a number is a field.
namespace judge::shape {

constexpr int none = -1;

// How many times something repeats.
struct Length {
  enum class Kind {
    counted,  // factor * field + offset
    fixed,    // the offset
    open,     // to the end of the word, line or input; the field is not written, and takes the length
  };

  Kind kind = Kind::open;
  int field = none;
  std::int64_t factor = 1;
  std::int64_t offset = 0;
};

struct Rule {
  enum class Kind {
    integer,
    real,  // or an integer too long for 64 bits
    name,  // a token that is never taken apart
    character,
    word,    // repeats a character
    list,    // repeats a token within a line
    rows,    // repeats one line or several
    line,    // tokens and lists
    choice,  // of lines, by their first token
  };

  Kind kind = Kind::line;
  int field = none;
  Length length = {};
  std::string tag = {};  // that selects a line of a choice; or the line that ends open rows
  std::vector<Rule> parts = {};

  bool repeats() const { return kind == Kind::word || kind == Kind::list || kind == Kind::rows; }
};

struct Layout {
  std::vector<Rule> rules;
  int fields = 0;
};

}  // namespace judge::shape
