#include "judge/service/added_tests/test_text.hpp"

#include "judge/model/error.hpp"
#include "judge/os/text_files.hpp"
#include "judge/service/added_tests/test_drafts.hpp"

namespace judge {

void copy_test_text(const fs::path& from, const std::string& origin, const fs::path& to) {
  if (form_of(from, origin, max_test_size) == TextForm::binary)
    throw InputError("{} is a binary file, not a test", origin);
  const FileWriter copy(to);
  char last = '\n';
  read_clean_text(from, [&](std::string_view text) {
    copy.write(text);
    last = text.back();
  });
  if (last != '\n') copy.write("\n");
}

bool copy_tidied(const fs::path& from, const fs::path& to) {
  const FileWriter copy(to);
  bool had_blank_line = false;
  bool in_line = false;
  bool owes_space = false;
  read_clean_text(from, [&](std::string_view text) {
    std::string tidied;
    for (const char c : text) {
      if (c == '\n' || c == '\r') {
        if (in_line) tidied += '\n';
        had_blank_line |= !in_line;
        in_line = owes_space = false;
      } else if (is_space(c)) {
        owes_space = in_line;
      } else {
        if (owes_space) tidied += ' ';
        tidied += c;
        in_line = true;
        owes_space = false;
      }
    }
    copy.write(tidied);
  });
  if (in_line) copy.write("\n");
  return had_blank_line;
}

}  // namespace judge
