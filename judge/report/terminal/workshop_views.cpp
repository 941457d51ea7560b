#include "judge/report/terminal/workshop_views.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <cmath>

namespace judge {
namespace {

std::string describe(const UnreachedLimit& found) {
  const std::optional<double> value =
      parse_number(replace_all(replace_all(replace_all(found.limit, "'", ""), "_", ""), "LL", ""));
  const std::string side = found.distance < 0 ? "below" : "above";
  if (!value || std::abs(*value) > 1e15)
    return fmt::format("the nearest test is {} {} it", std::abs(found.distance), side);
  return fmt::format("the nearest test has {}", static_cast<std::int64_t>(*value) + found.distance);
}

}  // namespace

void write_generation(Page& page, const Generation& generation) {
  for (const std::string& fault : generation.faults) page.block("Fault", fault, 12);
  if (!generation.faults.empty()) {
    page.line({{"No file was changed.", Tone::bad}});
    return;
  }
  const auto write_files = [&](const char* verb, const Strings& files, std::string_view why, Tone tone) {
    if (!files.empty())
      page.line(
          {{verb, tone},
           fmt::format(" {}{}: {}", plural(files.size(), "file"), why, shorten(join(files, ", "), 300))});
  };
  write_files("Made", generation.made, "", Tone::good);
  write_files("Removed", generation.removed, " that nothing lists any more", Tone::plain);
  write_files("Kept", generation.kept, " that someone made or changed by hand", Tone::partial);
  for (const std::string& warning : generation.warnings) page.line({{"Warning: ", Tone::partial}, warning});
  if (generation.unchanged > 0)
    page.line({fmt::format("{} up to date.", plural(generation.unchanged, "file") +
                                                 (generation.unchanged == 1 ? " was" : " were"))});
}

void write_hardening(Page& page, const Hardening& hardening, bool saves) {
  const std::vector<Survivor>& survivors = hardening.survivors;
  page.line({{fmt::format("The tests catch {} of {}", hardening.mutants - survivors.size(),
                          plural(hardening.mutants, "variant")),
              Tone::strong},
             " of " + hardening.solution});
  Strings inputs;
  std::vector<Row> rows{{"Line", "Change", "Caught by", "Source"}};
  for (const Survivor& survivor : survivors) {
    if (survivor.input && !std::ranges::contains(inputs, *survivor.input)) inputs.push_back(*survivor.input);
    const Span catcher =
        survivor.input
            ? Span(fmt::format("input {}", std::ranges::find(inputs, *survivor.input) - inputs.begin() + 1),
                   Tone::bad)
            : Span("-", Tone::faint);
    rows.push_back({std::to_string(survivor.line),
                    shorten(survivor.change, 36),
                    catcher,
                    {shorten(survivor.source_line, 56), Tone::faint}});
  }
  if (!survivors.empty()) page.line().table("rlll", rows).line();
  for (size_t index = 0; index < inputs.size(); ++index)
    page.block(fmt::format("Input {}", index + 1), shorten(inputs[index], 400), 8);
  const size_t unexposed = std::ranges::count(survivors, std::optional<std::string>(), &Survivor::input);
  if (unexposed > 0 && hardening.inputs_tried > 0)
    page.line({fmt::format("{} also passed {}, and may well be right.", plural(unexposed, "variant"),
                           plural(hardening.inputs_tried, "new input"))});
  if (!inputs.empty() && !saves)
    page.line({inputs.size() == 1 ? "--save adds the input as a test." : "--save adds the inputs as tests."});

  if (!hardening.unreached.empty()) page.line().line({{"Limits that no test reaches", Tone::strong}});
  for (const UnreachedLimit& limit : hardening.unreached)
    page.line({{fmt::format("  {}:{}  ", limit.validator, limit.line), Tone::faint},
               fmt::format("{}: {}", limit.limit, describe(limit))});
  for (const std::string& note : hardening.notes) page.line({note});
}

}  // namespace judge
