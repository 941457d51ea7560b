#include "judge/os/csv_reader.hpp"

#include <csv.h>
#include <utf8cpp/utf8.h>

#include <algorithm>

#include "judge/model/error.hpp"

namespace judge {
namespace {

constexpr Bytes largest_table = 16 * MiB;

// The first line's most frequent one outside quotes, unless Excel has named it in a line of its own.
char take_separator(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  if (line.size() == 5 && line.starts_with("sep=")) {
    text.remove_prefix(line.size());
    return line.back();
  }
  std::string unquoted;
  bool in_quotes = false;
  for (const char c : line) {
    in_quotes = in_quotes != (c == '"');
    if (!in_quotes) unquoted += c;
  }
  return std::ranges::max({',', ';', '\t'}, {}, [&](char c) { return std::ranges::count(unquoted, c); });
}

void take_cell(void* bytes, size_t size, void* table) {
  static_cast<std::vector<Strings>*>(table)->back().emplace_back(
      size == 0 ? "" : static_cast<const char*>(bytes), size);
}

void end_row(int /*terminator*/, void* table) { static_cast<std::vector<Strings>*>(table)->emplace_back(); }

}  // namespace

std::vector<Strings> read_csv(const fs::path& file) {
  const std::string bytes = replace_all(read_file(file, largest_table), "\r\n", "\n");
  refuse_utf16(bytes, file);
  if (bytes.starts_with("PK\3\4") || !utf8::is_valid(bytes))
    throw InputError("{} is not UTF-8 text; save it from the spreadsheet as \"CSV UTF-8\"", file.string());
  std::string_view text = without_bom(bytes);
  text.remove_prefix(std::min(text.find_first_not_of('\n'), text.size()));
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT_FINI | CSV_STRICT);
  csv_set_delim(&parser, take_separator(text));
  csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
  std::vector<Strings> rows(1);
  const bool is_sound =
      csv_parse(&parser, text.data(), text.size(), take_cell, end_row, &rows) == text.size() &&
      csv_fini(&parser, take_cell, end_row, &rows) == 0;
  csv_free(&parser);
  if (!is_sound) throw InputError("{}: row {} has a stray or unclosed quote", file.string(), rows.size());
  std::erase_if(rows, [](const Strings& row) { return std::ranges::all_of(row, &std::string::empty); });
  return rows;
}

}  // namespace judge
