#include "judge/report/terminal/statement_view.hpp"

#include <fmt/core.h>

#include "judge/report/terminal/markdown_view.hpp"
#include "judge/report/terminal/transcript_view.hpp"
#include "judge/report/words.hpp"

namespace judge {
namespace {

struct Labels {
  const char* sample;
  const char* input;
  const char* output;
};

}  // namespace

void write_statement(Page& page, const Package& package, const Statement& statement) {
  const Limits& limits = package.limits;
  const std::string time = limits.time == Duration{} ? "" : format_time(limits.time) + ", ";
  page.line({{statement.title, Tone::strong}});
  page.line(
          {{fmt::format("{}: {}, {}{}", package.ref.id, kind_name(package), time, format_size(limits.memory)),
            Tone::faint}})
      .line();
  if (statement.markdown.empty()) {
    page.line({statement.file.empty() ? "This problem has no statement."
                                      : "The statement is in " + statement.file.string()});
  }
  if (!statement.note.empty()) page.line({{statement.note, Tone::partial}}).line();
  write_markdown(page, statement.markdown);

  const Labels labels =
      statement.language == "ru" ? Labels{"Пример", "Ввод", "Вывод"} : Labels{"Sample", "Input", "Output"};
  for (size_t number = 1; const Sample& sample : statement.samples) {
    page.line().line({{fmt::format("{} {}", labels.sample, number++), Tone::strong}});
    if (!sample.interaction.empty()) {
      write_transcript(page, "Interaction", parse_interaction(sample.interaction));
    } else {
      page.block(labels.input, sample.input).block(labels.output, sample.output);
    }
  }
}

}  // namespace judge
