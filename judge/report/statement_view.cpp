#include "judge/report/statement_view.hpp"

#include <fmt/core.h>

#include <utility>

#include "judge/report/formula.hpp"
#include "judge/report/words.hpp"

namespace judge {
namespace {

constexpr size_t text_width = 80;

struct Labels {
  const char* sample;
  const char* input;
  const char* output;
};

std::string plain(std::string_view markdown) {
  return replace_all(replace_all(with_plain_formulas(markdown), "**", ""), "`", "");
}

bool starts_item(std::string_view line) {
  const size_t digits = line.find_first_not_of("0123456789");
  return line.starts_with("- ") || line.starts_with("* ") ||
         (digits > 0 && digits < 4 && line.substr(digits).starts_with(". "));
}

class MarkdownWriter {
 public:
  explicit MarkdownWriter(Page& page) : page_(page) {}

  void write(std::string_view markdown) {
    bool in_code = false;
    for (const std::string_view raw : split_lines(markdown)) {
      const std::string_view line = trim(raw);
      const bool is_text =
          !in_code && !line.empty() && !line.starts_with("```") && line[0] != '#' && line[0] != '|';
      if (!is_text || starts_item(line)) end_paragraph();
      if (!line.starts_with('|') || in_code) end_table();
      if (is_text) {
        paragraph_.append(line) += ' ';
      } else if (line.starts_with("```")) {
        in_code = !in_code;
      } else if (in_code || line.empty()) {
        page_.line({in_code ? "  " + std::string(raw) : ""});
      } else if (line[0] == '#') {
        page_.line(
            {{plain(trim(line.substr(std::min(line.size(), line.find_first_not_of('#'))))), Tone::strong}});
      } else {
        add_table_row(line);
      }
    }
    end_paragraph();
    end_table();
  }

 private:
  void end_paragraph() {
    const std::string indent = starts_item(paragraph_) ? "  " : "";
    std::string line;
    for (const std::string& word : split_words(plain(paragraph_))) {
      if (!line.empty() && display_width(line) + 1 + display_width(word) > text_width) {
        page_.line({std::exchange(line, indent + word)});
      } else {
        line += (line.empty() ? "" : " ") + word;
      }
    }
    if (!line.empty()) page_.line({line});
    paragraph_.clear();
  }

  void add_table_row(std::string_view line) {
    if (line.find_first_not_of("|-: ") == std::string_view::npos) return;
    Row& row = table_.emplace_back();
    const std::string cells = replace_all(line.substr(1), "|", "\n");
    for (const std::string_view cell : split_lines(cells)) row.emplace_back(plain(trim(cell)));
    columns_ = std::max(columns_, row.size());
  }

  void end_table() { page_.table(std::string(columns_, 'l'), std::exchange(table_, {})); }

  Page& page_;
  std::string paragraph_;
  std::vector<Row> table_;
  size_t columns_ = 0;
};

}  // namespace

void write_statement(Page& page, const Problem& problem, const Statement& statement) {
  const Limits& limits = problem.limits;
  const std::string time = limits.time == Duration{} ? "" : format_time(limits.time) + ", ";
  page.line({{statement.title, Tone::strong}});
  page.line(
          {{fmt::format("{}: {}, {}{}", problem.ref.id, kind_name(problem), time, format_size(limits.memory)),
            Tone::faint}})
      .line();
  if (statement.markdown.empty()) {
    page.line({statement.file.empty() ? "This problem has no statement."
                                      : "The statement is in " + statement.file.string()});
  }
  MarkdownWriter(page).write(trim(statement.markdown));

  const Labels labels =
      statement.language == "ru" ? Labels{"Пример", "Ввод", "Вывод"} : Labels{"Sample", "Input", "Output"};
  for (size_t number = 1; const Sample& sample : statement.samples) {
    page.line().line({{fmt::format("{} {}", labels.sample, number++), Tone::strong}});
    if (!sample.interaction.empty()) {
      page.block("Interaction", sample.interaction);
    } else {
      page.block(labels.input, sample.input).block(labels.output, sample.output);
    }
  }
}

}  // namespace judge
