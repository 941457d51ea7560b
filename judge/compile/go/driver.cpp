#include "judge/compile/go/driver.hpp"

#include <algorithm>
#include <set>

#include "judge/os/hash.hpp"

namespace judge {
namespace {

// It tells the compiler and the linker where each package is. The row names it too.
constexpr const char* import_list = "judge-imports";
constexpr const char* own_folder = "{folder}";

// Keeps only the packages' archives out of Go's own cache. Each line is "packagefile NAME=FILE".
void keep_archives(const fs::path& folder) {
  const std::string listed = read_file(folder / import_list);
  std::string kept;
  int count = 0;
  for (const std::string_view line : split_lines(listed)) {
    const size_t file_at = line.find('=') + 1;
    if (file_at == 0) continue;
    std::string file(line.substr(file_at));
    if (file.starts_with(folder.native())) {
      const std::string name = fmt::format("{}.a", ++count);
      fs::copy_file(file, folder / name);
      file = fs::path(own_folder) / name;
    }
    kept += fmt::format("{}{}\n", line.substr(0, file_at), file);
  }
  fs::remove_all(folder / "cache");
  write_file(folder / import_list, kept);
}

}  // namespace

WarmUp GoDriver::library(const Strings& rare) const {
  Strings packages = split_words(read_file(helpers_folder() / "go_packages.txt"));
  packages.append_range(rare);
  const auto make = [this, packages](const BuildSite& site) {
    const Tool go = compiler();
    // Through a shell, since the list is longer than what is kept of a tool's output.
    ToolCall listing =
        call(go, {"-c", fmt::format(R"(exec "$0" "$@" > {})", import_list), go.path, "list", "-e", "-export",
                  "-deps", "-p=2", "-f", "{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}"});
    listing.tool.path = "/bin/sh";
    listing.arguments.append_range(packages);
    listing.environment.push_back("GOCACHE=" + (site.folder / "cache").string());
    listing.system_calls.insert(listing.system_calls.end(), {"flock", "socketpair", "recvfrom"});
    const RunOutcome outcome = site.run(listing);
    if (!outcome.succeeded() || !read_file(site.folder / import_list).contains(" fmt="))
      throw JudgeError("go cannot build its standard library: {}", shorten(site.explain(outcome), 1000));
    keep_archives(site.folder);
  };
  return {Hash()
              .add("go library")
              .add(compiler().identity)
              .add(language().compile_environment)
              .add(packages)
              .hex(),
          make};
}

CacheEntry GoDriver::warm_up(Sandbox& sandbox, const std::stop_token& stop) const {
  return library().get(sandbox, stop);
}

RunOutcome GoDriver::compile(const Source& source, const BuildSite& site) const {
  RunOutcome outcome = compile_with(library().get(site.slot), source, site);
  const Strings rare = standard_packages_missed(outcome);
  if (outcome.succeeded() || rare.empty()) return outcome;
  return compile_with(library(rare).get(site.slot), source, site);
}

RunOutcome GoDriver::probe(const Source& sound, const RunOutcome& /*failed*/, const BuildSite& site) const {
  return compile(sound, site);
}

RunOutcome GoDriver::compile_with(const CacheEntry& library, Source source, const BuildSite& site) const {
  std::erase_if(source.files, [](const NamedFile& file) { return file.name.ends_with("_test.go"); });
  source.files.push_back({import_list, replace_all(read_file(library.folder / import_list), own_folder,
                                                   library.folder.native())});
  RunOutcome compiled = run(source, site, {"-trimpath", fs::canonical(site.folder)}, {library.folder});
  if (!compiled.succeeded()) return compiled;
  // Without -w it would spend most of its time on tables for debuggers. Tracebacks keep their lines.
  ToolCall link = call(compiler(), {"tool", "link", "-importcfg", import_list, "-s", "-w", "-o",
                                    std::string(program_name), "main.a"});
  link.readable.push_back(library.folder);
  RunOutcome linked = site.run(link);
  remove_quietly(site.folder / "main.a");
  return linked;
}

Strings GoDriver::standard_packages_missed(const RunOutcome& failed) const {
  const Strings words = split_words(failed.errors);
  std::set<std::string> missed;
  for (size_t i = 2; i < words.size(); ++i) {
    const std::string& name = words[i];
    // Nothing but a plain name may reach the warm-up, and not that of a part of the toolchain.
    const bool is_plain =
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789/") == std::string::npos &&
        !name.starts_with('/') && !name.starts_with("cmd");
    std::error_code missing;
    if (words[i - 2] == "not" && words[i - 1] == "import" && is_plain &&
        fs::is_directory(compiler().home() / "src" / name, missing))
      missed.insert(name);
  }
  return {missed.begin(), missed.end()};
}

}  // namespace judge
