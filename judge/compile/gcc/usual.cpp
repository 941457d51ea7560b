#include "judge/compile/gcc/usual.hpp"

#include <algorithm>
#include <future>
#include <map>

#include "judge/compile/gcc/checks.hpp"
#include "judge/compile/gcc/lean_library.hpp"

namespace judge {
namespace {

constexpr size_t sources_that_repay_a_header = 4;

// Those that save the most come first. Each but the first takes 20 to 55 MiB.
const std::vector<Strings>& usual_sets() {
  static const std::vector<Strings> sets{{"bits/stdc++.h"},
                                         {"iostream", "vector", "algorithm", "map", "set"},
                                         {"iostream", "vector", "algorithm"},
                                         {"iostream", "vector"},
                                         {"iostream"},
                                         {"vector", "algorithm"},
                                         {"vector"}};
  return sets;
}

const Language& usual_language() {
  const auto first = std::ranges::find(languages(), "c++", &Language::gcc);
  if (first == languages().end()) throw JudgeError("no language is compiled as C++ by GCC");
  return *first;
}

PrecompiledHeader header_for(const Language& language, const Strings& set = usual_sets()[0]) {
  return {language, includes_of(set)};
}

bool is_served_already(const Language& language, const Source& source) {
  const std::optional<UsualHeader> usual = find_usual_header(language, source);
  return usual && usual->opening.comes_first;
}

}  // namespace

std::optional<UsualHeader> find_usual_header(const Language& language, const Source& source) {
  for (const Strings& set : usual_sets()) {
    std::optional<HoistedOpening> opening = hoist(source.files[0].bytes, set, PrecompiledHeader::file_name);
    // A prelude is in the header, and must come before all of the source.
    if (!opening || (!language.prelude.empty() && !opening->comes_first)) continue;
    // GCC reads the header's text instead if a macro that it was built without would have changed it.
    auto build = PrecompiledHeader(language, opening->header, source.preprocessing.defines).find();
    if (!build && !source.preprocessing.defines.empty())
      build = PrecompiledHeader(language, opening->header).find();
    if (build) return UsualHeader{std::move(*build), std::move(*opening)};
  }
  return std::nullopt;
}

bool has_usual_header() {
  const PrecompiledHeader header = header_for(usual_language());
  return header.installed().is_current() || header.find();
}

void install_usual_builds(Sandbox& sandbox) {
  const Language& language = usual_language();
  const Language sanitized = with_sanitizers(language);
  std::vector<PrecompiledHeader> headers{
      header_for(sanitized), header_for(sanitized, {"iostream", "vector", "algorithm"}),
      header_for(sanitized, {"iostream"}), header_for(with_line_numbers(language))};
  for (const Strings& set : usual_sets()) headers.push_back(header_for(language, set));
  std::vector<std::future<void>> builds;
  builds.reserve(headers.size());
  for (const PrecompiledHeader& header : headers)
    builds.push_back(std::async(std::launch::async, [&] { header.install(sandbox); }));
  install_lean_library(language, sandbox);
  for (auto& build : builds) build.get();
}

void precompile_shared_openings(const std::vector<const Source*>& sources, Sandbox& sandbox) {
  std::map<std::pair<const Language*, std::string>, std::vector<const Source*>> users;
  for (const Source* source : sources) {
    const Language* language = source->files.size() == 1 ? language_of(*source) : nullptr;
    if (language == nullptr || language->gcc != "c++") continue;
    if (const auto opening = split_opening(source->files[0].bytes))
      users[{language, opening->header}].push_back(source);
  }
  std::vector<std::future<void>> builds;
  for (const auto& [opening, sharing] : users) {
    if (sharing.size() < sources_that_repay_a_header || is_served_already(*opening.first, *sharing[0]))
      continue;
    builds.push_back(std::async(std::launch::async,
                                [&sandbox, header = PrecompiledHeader(*opening.first, opening.second)] {
                                  try {
                                    header.build(sandbox, {});
                                  } catch (const UlimitError&) {
                                    // The sources are then compiled without it.
                                  }
                                }));
  }
  for (auto& build : builds) build.get();
}

}  // namespace judge
