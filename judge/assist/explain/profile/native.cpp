#include <charconv>
#include <ranges>

#include "judge/assist/explain/profile/profile.hpp"
#include "judge/compile/driver.hpp"
#include "judge/compile/gcc/checks.hpp"
#include "judge/os/folders.hpp"

namespace judge {

namespace {

template <class Number>
Number number_in(std::string_view text) {
  Number number = 0;
  std::from_chars(text.begin(), text.end(), number);
  return number;
}

std::string symbolize(const Inquiry& inquiry, const Program& program, const Descriptor& samples) {
  const Descriptor input = open_for_reading(path_of(samples.get()));
  const Descriptor output = memory_file();
  const std::string symbolizer = library_folder() / "judge-symbolizer";
  RunSpec spec{.command = {symbolizer, program.files.folder / program_name},
               .readable = system_code_folders(),
               .limits = {10s, 20s, 2048 * MiB, 256 * MiB},
               .input = input.get(),
               .output = output.get()};
  spec.readable.append_range(spec.command);
  inquiry.sandbox.with_slot(Sandbox::Use::shared, inquiry.stop,
                            [&](Slot& slot) { return slot.problem_box().run(spec, slot.stop()); });
  return read_range(output.get(), 0, size_of(output.get()));
}

// As symbolizer/main.cpp writes it.
void read_symbolized(std::string_view text, const Source& source, Profile& profile) {
  StackReader stack(source);
  std::optional<Bytes> data_size;
  for (const std::string_view line : split_lines(text)) {
    std::vector<std::string_view> fields;
    for (const auto field : std::views::split(line, '\t')) fields.emplace_back(field.begin(), field.end());
    fields.resize(6);
    if (fields[0] == "call") {
      stack.add_call(fields[2], number_in<int>(fields[1]), fields[3]);
    } else if (fields[0] == "global") {
      profile.globals.push_back({std::string(fields[3]),
                                 {own_file(fields[2], source), number_in<int>(fields[1])},
                                 number_in<Bytes>(fields[4]),
                                 number_in<Bytes>(fields[5])});
    } else if (fields[0] == "allocation") {
      const auto size = number_in<Bytes>(fields[1]);
      stack.start(profile.moments.emplace_back(
          Moment{.growth = size - std::exchange(data_size, size).value_or(size)}));
    } else {
      stack.start(profile.moments.emplace_back(
          Moment{.is_waiting = fields[0] == "waiting", .state = number_in<std::uint64_t>(fields[1])}));
    }
  }
}

}  // namespace

std::optional<Profile> profile_native(const Inquiry& inquiry, Sampling sampling, const RunLimits& limits) {
  std::optional<Program> program = inquiry.build(with_line_numbers(inquiry.language)).program;
  if (!program) return std::nullopt;
  const Descriptor samples = memory_file();
  program->sampling = sampling;
  program->sample_log = samples.get();
  Profile profile{inquiry.run(*program, inquiry.test, limits).execution.run,
                  inquiry.package.task->needs_interactor};
  read_symbolized(symbolize(inquiry, *program, samples), inquiry.source, profile);
  return profile;
}

}  // namespace judge
