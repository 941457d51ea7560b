#include "judge/report/terminal/progress.hpp"

#include <utility>

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "judge/report/terminal/style.hpp"

namespace judge {
namespace {

constexpr size_t bar_width = 24;
constexpr std::string_view erase_line = "\r\x1b[K";

size_t terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 2 ? size.ws_col : 80;
}

}  // namespace

Progress::Progress() : enabled_(isatty(STDERR_FILENO) != 0) {}

EventSink Progress::sink() {
  return [this](const Event& event) { show(event); };
}

void Progress::clear() {
  if (!activity_.empty()) print_raw(erase_line, STDERR_FILENO);
  activity_.clear();
}

void Progress::show(const Event& event) {
  if (!enabled_ && event.may_take_minutes && std::exchange(announced_, event.activity) != event.activity)
    Page(STDERR_FILENO).line({event.activity + "…"}).print();
  const auto now = std::chrono::steady_clock::now();
  if (!enabled_ || (event.activity == activity_ && now - drawn_at_ < 30ms)) return;
  activity_ = event.activity;
  drawn_at_ = now;
  std::string line = event.activity + "…";
  if (event.total > 0) {
    std::string bar;
    for (size_t cell = 0; cell < bar_width; ++cell)
      bar += cell * event.total < event.done * bar_width ? "█" : "░";
    line = fmt::format("{} {} {}/{}", event.activity, bar, event.done, event.total);
  }
  if (event.result != nullptr)
    line += fmt::format("  {} {}", code(event.result->verdict), event.result->name);
  // A line that wraps could not be erased.
  line = printable(line);
  while (display_width(line) >= terminal_width()) line = shorten(line, line.size() - 4);
  print_raw(std::string(erase_line) + line, STDERR_FILENO);
}

}  // namespace judge
