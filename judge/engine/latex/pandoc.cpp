#include "judge/engine/latex/pandoc.hpp"

#include "judge/compile/tool.hpp"
#include "judge/model/verdict_rules.hpp"
#include "judge/os/cache.hpp"
#include "judge/os/folders.hpp"
#include "judge/os/hash.hpp"
#include "judge/sandbox/confinement.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {
namespace {

// A macro can expand for ever.
constexpr RunLimits limits{10s, 20s, 1 * GiB, 16 * MiB};

fs::path scripts() { return share_folder() / "latex"; }

Strings arguments(const LatexSource& source) {
  return {"--from=" + (scripts() / "read.lua").string(),
          "--lua-filter=" + (scripts() / "write.lua").string(),
          fmt::format("--metadata=samples:{}", source.has_samples),
          "--to=gfm+tex_math_dollars-raw_html",
          "--wrap=none",
          "--data-dir=" + scripts().string(),
          "--quiet"};
}

std::string cache_key(const Tool& pandoc, const LatexSource& source) {
  Hash key;
  key.add(pandoc.identity).add(arguments(source)).add(source.text);
  for (const fs::path& script : list_files(scripts())) key.add_file(scripts() / script);
  for (const auto& [name, bytes] : source.files) key.add(name.native()).add(bytes);
  return key.hex();
}

std::string convert(const Tool& pandoc, const LatexSource& source, Box& box, const std::stop_token& stop) {
  for (const auto& [name, bytes] : source.files) {
    make_folders((box.folder() / name).parent_path());
    write_file(box.folder() / name, bytes);
  }
  const Descriptor input = memory_file(source.text);
  const Descriptor output = memory_file();
  RunSpec spec{.command = arguments(source),
               // -V0 does without a timer, which the sandbox would refuse.
               .environment = {"GHCRTS=-V0", "LC_ALL=C.UTF-8", "HOME=" + box.folder().string()},
               .readable = pandoc.readable,
               .limits = limits,
               .policy = Policy::toolchain,
               .input = input.get(),
               .output = output.get()};
  spec.command.insert(spec.command.begin(), pandoc.path);
  spec.readable.insert(spec.readable.end(), {scripts(), "/usr/share/pandoc"});
  const RunOutcome run = box.run(std::move(spec), stop);
  if (const auto failure = failure_of(run, limits)) {
    const std::string reason = run.exited() && !run.errors.empty() ? run.errors : failure->message;
    throw JudgeError("pandoc failed: {}", shorten(join(split_words(reason), " "), 200));
  }
  return read_range(output.get(), 0, size_of(output.get()));
}

std::string convert_confined(const Tool& pandoc, const LatexSource& source) {
  if (const auto obstacle = confinement_obstacle())
    throw JudgeError("pandoc cannot be confined: {}", *obstacle);
  return Sandbox(1).with_slot(Sandbox::Use::shared, {}, [&](Slot& slot) {
    return convert(pandoc, source, slot.problem_box(), slot.stop());
  });
}

}  // namespace

ConvertedLatex run_pandoc(const LatexSource& source) {
  const Tool pandoc = require_tool("pandoc");
  const CacheEntry entry = cached(cache_key(pandoc, source), [&](const fs::path& folder) {
    write_file(folder / "statement.md", convert_confined(pandoc, source));
  });
  // write.lua starts with the line "title: ...".
  const std::string output = read_file(entry.folder / "statement.md");
  const std::string_view line = std::string_view(output).substr(0, output.find('\n'));
  return {std::string(trim(line.substr(line.find(':') + 1))),
          std::string(trim(output.substr(line.size()))) + "\n"};
}

std::string try_pandoc() {
  const Tool pandoc = require_tool("pandoc");
  convert_confined(pandoc, {.text = "It works.", .files = {}});
  return pandoc.path;
}

}  // namespace judge
