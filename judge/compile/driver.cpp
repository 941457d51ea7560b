#include "judge/compile/driver.hpp"

#include <glob.h>

#include <algorithm>

#include "judge/os/folders.hpp"

namespace judge {
namespace {

Strings paths_matching(const std::string& pattern) {
  if (!pattern.contains('*')) return {pattern};
  glob_t found{};
  glob(pattern.c_str(), 0, nullptr, &found);
  Strings paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
  return paths;
}

}  // namespace

fs::path helpers_folder() { return share_folder() / "languages"; }

Tool Driver::compiler() const {
  return require_tool(language_.tool(), language_.compiler_is_script ? Wrappers::allowed : Wrappers::skipped);
}

std::optional<Tool> Driver::runtime() const {
  const std::string& name = language_.run[0];
  if (name == "{program}") return std::nullopt;
  // The one that came with the compiler understands what that makes; the first on PATH may be older.
  if (name != language_.tool()) {
    const Tool maker = compiler();
    if (auto own = find_tool(fs::canonical(maker.path).parent_path() / name, Wrappers::skipped)) {
      for (const std::string& folder : maker.readable) {
        if (!std::ranges::contains(own->readable, folder)) own->readable.push_back(folder);
      }
      return own;
    }
  }
  return require_tool(name, Wrappers::skipped);
}

std::string Driver::filled(std::string word) const {
  const auto has = [&](const char* name) { return word.contains(name); };
  if (has("{home}")) word = replace_all(word, "{home}", compiler().home().native());
  if (has("{runtime")) {
    const Tool tool = runtime().value_or(compiler());
    word = replace_all(replace_all(word, "{runtime}", tool.path.native()), "{runtime_home}",
                       tool.home().native());
  }
  return replace_all(word, "{helpers}", helpers_folder().native());
}

Strings Driver::readable() const {
  Strings paths;
  for (const std::string& pattern : language_.readable) paths.append_range(paths_matching(filled(pattern)));
  return paths;
}

ToolCall Driver::call(Tool tool, Strings arguments) const {
  ToolCall call{std::move(tool), std::move(arguments), readable(), language_.system_calls};
  call.readable.push_back(helpers_folder());
  if (const std::optional<Tool> runner = runtime()) call.readable.append_range(runner->readable);
  for (const std::string& variable : language_.compile_environment)
    call.environment.push_back(filled(variable));
  return call;
}

RunOutcome Driver::compile(const Source& source, const BuildSite& site) const { return run(source, site); }

RunOutcome Driver::probe(const Source& sound, const RunOutcome& /*failed*/, const BuildSite& site) const {
  return run(sound, site);
}

Strings Driver::libraries() const { return compiler().readable; }

RunOutcome Driver::run(const Source& source, const BuildSite& site, const Strings& flags,
                       const Strings& readable) const {
  std::vector<NamedFile> files = source.preprocessing.headers;
  files.append_range(source.files);
  site.lay_out(files);
  ToolCall call = this->call(compiler(), {});
  call.readable.append_range(readable);
  for (size_t i = 1; i < language_.compile.size(); ++i) {
    const std::string& word = language_.compile[i];
    if (word != "{sources}") {
      const std::string with_paths =
          replace_all(replace_all(filled(word), "{program}", program_name), "{folder}", ".");
      call.arguments.push_back(replace_all(with_paths, "{main}", source.entry));
      continue;
    }
    call.arguments.append_range(flags);
    for (const NamedFile& file : source.files) {
      if (source.files.size() == 1 || language_.is_source(file.name)) call.arguments.push_back(file.name);
    }
  }
  return site.run(call);
}

}  // namespace judge
