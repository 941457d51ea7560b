#include "judge/os/text_files.hpp"

#include <utility>

#include "judge/model/text.hpp"

namespace judge {

TextForm form_of(const fs::path& file, const std::string& name, Bytes limit) {
  bool is_start = true;
  bool has_zero = false;
  bool has_windows_marks = false;
  bool after_return = false;
  read_blocks(open_for_reading(file).get(), name, limit, [&](std::string_view block) {
    if (std::exchange(is_start, false)) {
      refuse_utf16(block, name);
      has_windows_marks = without_bom(block).size() < block.size();
    }
    has_zero = has_zero || block.contains('\0');
    has_windows_marks = has_windows_marks || (after_return && block[0] == '\n') || block.contains("\r\n");
    after_return = block.back() == '\r';
  });
  if (has_zero) return TextForm::binary;
  return has_windows_marks ? TextForm::windows : TextForm::clean;
}

void read_clean_text(const fs::path& file, const std::function<void(std::string_view)>& take) {
  bool is_start = true;
  bool after_return = false;
  read_blocks(open_for_reading(file).get(), file, INT64_MAX, [&](std::string_view block) {
    if (std::exchange(is_start, false)) block = without_bom(block);
    if (after_return && block[0] != '\n') take("\r");
    // What follows a block's last CR decides whether it stays.
    after_return = block.ends_with('\r');
    if (after_return) block.remove_suffix(1);
    if (!block.empty()) take(replace_all(block, "\r\n", "\n"));
  });
  if (after_return) take("\r");
}

}  // namespace judge
