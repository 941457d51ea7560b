#include "judge/compile/gcc/lean_library.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "judge/compile/driver.hpp"
#include "judge/os/hash.hpp"

namespace judge {
namespace {

fs::path usual_calls() { return helpers_folder() / "usual_calls.h"; }

bool leaves_libraries_alone(const std::string& word) {
  return word == "-o" || word == "-static" || word.starts_with('{') || word.starts_with("-O") ||
         word.starts_with("-D") || word.starts_with("-std=") || word.starts_with("-g") ||
         (word.starts_with("-W") && !word.starts_with("-Wl,"));
}

bool can_use_it(const Language& language) {
  return language.gcc == "c++" && std::ranges::contains(language.compile, "-static") &&
         std::ranges::all_of(std::span(language.compile).subspan(1), leaves_libraries_alone);
}

InstalledBuild installed(const Tool& compiler) {
  return {Hash().add("lean library").add(compiler.identity).add_file(usual_calls()).hex(), lean_library_name};
}

// GNU ld lists each member that it takes as "(ARCHIVE)MEMBER".
std::map<std::string, Strings> members_in(std::string_view trace) {
  std::map<std::string, Strings> by_archive;
  for (const std::string_view line : split_lines(trace)) {
    const size_t end = line.rfind(')');
    if (line.starts_with("(/") && end != std::string_view::npos)
      by_archive[std::string(line.substr(1, end - 1))].emplace_back(line.substr(end + 1));
  }
  return by_archive;
}

// If a step fails there is no library, and links go the usual way.
void make_library(const Tool& compiler, const BuildSite& site) {
  const std::optional<Tool> archiver = find_tool("ar");
  const std::optional<Tool> shell = find_tool("/bin/sh");
  if (!archiver || !shell) return;
  const fs::path work = site.folder / "work";
  make_folders(work);
  write_file(work / "calls.cpp", read_file(usual_calls()));
  const Strings link{
      "-c", R"("$0" -std=gnu++20 work/calls.cpp -static -fuse-ld=bfd -Wl,-t,-t -o work/calls > work/trace)",
      compiler.path};
  bool is_sound = site.run({*shell, link, compiler.readable}).succeeded();
  for (const auto& [archive, members] : members_in(is_sound ? read_file(work / "trace") : "")) {
    Strings extract{"x", "--output=work", archive};
    extract.append_range(members);
    Strings add{"qc", std::string(lean_library_name)};
    for (const std::string& member : members) add.push_back("work/" + member);
    is_sound = is_sound && site.run({*archiver, extract, compiler.readable}).succeeded() &&
               site.run({*archiver, add}).succeeded();
  }
  remove_quietly(work);
  if (!is_sound) remove_quietly(site.folder / lean_library_name);
}

}  // namespace

std::optional<SharedBuild> find_lean_library(const Language& language) {
  return can_use_it(language) ? installed(require_tool(language.tool())).find() : std::nullopt;
}

void install_lean_library(const Language& language, Sandbox& sandbox) {
  if (!can_use_it(language)) return;
  const Tool compiler = require_tool(language.tool());
  installed(compiler).make([&](const fs::path& folder, BuildInputs& inputs) {
    sandbox.with_slot(Sandbox::Use::shared, {}, [&](Slot& slot) {
      make_library(compiler, {folder, {.time = 60s, .files = 5000}, slot, inputs});
    });
  });
}

}  // namespace judge
