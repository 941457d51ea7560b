#include "judge/assist/harden/schemata.hpp"

#include <algorithm>
#include <map>

namespace judge {
namespace {

constexpr int most_builds = 6;

// It needs no header, and no word that contestants redefine.
constexpr std::string_view chooser =
    R"(extern char* judge_getenv(const char*) __asm__("getenv"); extern long judge_atol(const char*) __asm__("atol"); )"
    R"(static long judge_setting(const char* name) { return judge_getenv(name) ? judge_atol(judge_getenv(name)) : 0; } )"
    R"(static long judge_variant; )"
    R"(__attribute__((constructor(101))) static void judge_choose(void) { judge_variant = judge_setting("JUDGE_VARIANT"); } )";

// After the opening includes, so that their precompiled header still serves, and outside any #if.
size_t place_for_prelude(const Tokens& tokens) {
  size_t outermost = 0;
  int depth = 0;
  size_t at = 0;
  for (; tokens[at].in_directive; ++at) {
    if (tokens[at].text != "#") continue;
    if (depth == 0) outermost = at;
    depth += tokens[at + 1].text.starts_with("if") ? 1 : tokens[at + 1].text == "endif" ? -1 : 0;
  }
  return depth == 0 ? at : outermost;
}

class Weaver {
 public:
  Weaver(const Subject& subject, const std::vector<Mutation>& mutations)
      : subject_(subject), tokens_(subject.tokens), mutations_(mutations) {}

  std::string weave(const std::set<size_t>& held, std::string_view prelude) {
    std::map<size_t, std::vector<size_t>> by_site;
    for (const size_t index : held) by_site[mutations_[index].site->first].push_back(index);
    copy_to(tokens_[place_for_prelude(tokens_)].begin);
    write(fmt::format("{}{}\n", chooser, prelude));
    for (const auto& [first, indexes] : by_site) write_site(*mutations_[indexes[0]].site, indexes);
    copy_to(subject_.text().size());
    return text_;
  }

  // The mutations on the lines that a compiler's errors name.
  std::set<size_t> blamed_by(const std::string& log) const {
    const std::string mark = fs::path(subject_.source.files[subject_.file].name).filename().string() + ":";
    std::set<size_t> blamed;
    for (const std::string_view line : split_lines(log)) {
      const size_t start = line.find(mark);
      if (start == std::string_view::npos || line.contains("warning:")) continue;
      const size_t number =
          std::strtoul(std::string(line.substr(start + mark.size(), 12)).c_str(), nullptr, 10);
      for (auto [each, end] = owners_.equal_range(number); each != end; ++each) blamed.insert(each->second);
    }
    return blamed;
  }

 private:
  void write(std::string_view text) {
    text_ += text;
    line_ += std::ranges::count(text, '\n');
  }

  void copy_to(size_t offset) {
    write(std::string_view(subject_.text()).substr(copied_, offset - copied_));
    copied_ = offset;
  }

  void write_site(const MutationSite& site, const std::vector<size_t>& indexes) {
    copy_to(tokens_[site.first].begin);
    copied_ = tokens_[site.end - 1].end;
    const std::string original = tokens_.text(site.first, site.end);
    if (site.kind == MutationSite::Kind::jump)
      return write(fmt::format("{{ if (judge_variant != {}) {} }}", indexes[0] + 1, original));
    const std::string_view cast = site.kind == MutationSite::Kind::condition ? "!!"
                                  : site.kind == MutationSite::Kind::value   ? ""
                                                                             : "(void)";
    for (const size_t index : indexes) owners_.emplace(line_, index);
    write("(\n");
    for (const size_t index : indexes) {
      const Mutation& mutation = mutations_[index];
      owners_.emplace(line_, index);
      write(fmt::format("judge_variant == {} ? {}({} {} {}) :\n", index + 1, cast,
                        tokens_.text(site.first, mutation.first), mutation.replacement,
                        tokens_.text(mutation.end, site.end)));
    }
    for (const size_t index : indexes) owners_.emplace(line_, index);
    write(fmt::format("{}({}))", cast, original));
  }

  const Subject& subject_;
  const Tokens& tokens_;
  const std::vector<Mutation>& mutations_;
  std::string text_;
  size_t copied_ = 0;
  size_t line_ = 1;
  std::multimap<size_t, size_t> owners_;  // of lines
};

}  // namespace

std::optional<Subject> Subject::of(Source source) {
  const Language* language =
      source.language.empty() ? language_of(source) : language_with_id(source.language);
  if (language == nullptr || (language->gcc.empty() && !language->is_source("main.py"))) return std::nullopt;
  const auto longest = std::ranges::max_element(source.files, {}, [&](const NamedFile& file) {
    return language->is_source(file.name) ? file.bytes.size() : 0;
  });
  Tokens tokens = language->gcc.empty() ? Tokens::of_python(longest->bytes) : Tokens::of_c(longest->bytes);
  const size_t file = longest - source.files.begin();
  return Subject{std::move(source), file, std::move(tokens)};
}

Source Subject::with_text(std::string text) const {
  Source changed = source;
  changed.files[file].bytes = std::move(text);
  return changed;
}

Program Schemata::variant(size_t mutation) const {
  Program chosen = *program;
  chosen.environment.push_back(fmt::format("JUDGE_VARIANT={}", mutation + 1));
  return chosen;
}

Schemata build_schemata(const Subject& subject, const std::vector<Mutation>& mutations,
                        const std::function<Build(const Source&)>& build, std::string_view prelude) {
  std::set<size_t> held;
  for (size_t index = 0; index < mutations.size(); ++index) {
    if (mutations[index].site) held.insert(index);
  }
  for (int builds = 0; builds < most_builds && !held.empty(); ++builds) {
    Weaver weaver(subject, mutations);
    Build built = build(subject.with_text(weaver.weave(held, prelude)));
    if (built.program) return {std::move(built.program), held};
    const std::set<size_t> blamed = weaver.blamed_by(built.log);
    if (std::erase_if(held, [&](size_t index) { return blamed.contains(index); }) == 0) break;
  }
  return {};
}

}  // namespace judge
