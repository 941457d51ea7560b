#include "judge/compile/driver.hpp"

namespace judge {

Tool Driver::compiler() const { return require_tool(language_.tool(), Wrappers::skipped); }

RunOutcome Driver::compile(const Source& source, const BuildSite& site) const { return run(source, site); }

RunOutcome Driver::probe(const Source& sound, const RunOutcome& /*failed*/, const BuildSite& site) const {
  return run(sound, site);
}

Strings Driver::libraries() const { return compiler().readable; }

RunOutcome Driver::run(const Source& source, const BuildSite& site, const Strings& flags,
                       const Strings& readable) const {
  std::vector<NamedFile> files = source.preprocessing.headers;
  files.insert(files.end(), source.files.begin(), source.files.end());
  site.lay_out(files);
  ToolCall call{compiler(), {}, language_.readable, language_.system_calls};
  call.readable.insert(call.readable.end(), readable.begin(), readable.end());
  for (size_t i = 1; i < language_.compile.size(); ++i) {
    const std::string& word = language_.compile[i];
    if (word != "{sources}") {
      const std::string with_paths =
          replace_all(replace_all(word, "{program}", program_name), "{folder}", ".");
      call.arguments.push_back(replace_all(with_paths, "{main}", source.entry));
      continue;
    }
    call.arguments.insert(call.arguments.end(), flags.begin(), flags.end());
    for (const NamedFile& file : source.files) {
      if (source.files.size() == 1 || language_.is_source(file.name)) call.arguments.push_back(file.name);
    }
  }
  return site.run(call);
}

}  // namespace judge
