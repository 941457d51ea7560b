#include "judge/compile/includes/bundle.hpp"

#include <glob.h>

#include <algorithm>
#include <set>

#include "judge/compile/includes/directives.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace judge {

namespace {

constexpr size_t largest_bundle = 32 * MiB;

// People write "bits/stdc++.h" in quotes too.
bool is_system_header(const std::string& name) {
  const std::string pattern =
      "{/usr,/usr/local,/opt/*}/{include,include/*-linux-*,include/c++/*,include/*/c++/*,"
      "lib/gcc/*/*/include{,/c++,/c++/*-linux-*}}/" +
      name;
  glob_t found{};
  const bool exists = glob(pattern.c_str(), GLOB_BRACE | GLOB_NOSORT, nullptr, &found) == 0;
  globfree(&found);
  return exists;
}

// It does not work out conditions, since the site's compiler may decide them otherwise. So a header is left
// out only where it has been written already whichever branches are taken.
class Bundler {
 public:
  explicit Bundler(const Source& source) : source_(source) {}

  std::string run() {
    for (std::string define : source_.preprocessing.defines) {
      const size_t equals = define.find('=');
      text_ +=
          "#define " + (equals == std::string::npos ? define + " 1" : define.replace(equals, 1, " ")) + "\n";
    }
    write(source_.files.at(0));
    return text_;
  }

 private:
  struct Open {
    const NamedFile* file;
    bool has_guard;
  };

  bool is_sure(const std::string& macro) const {
    return std::ranges::any_of(branches_, [&](const auto& defined) { return defined.contains(macro); });
  }

  const NamedFile* header_for(const NamedFile& includer, const std::string& spelling) const {
    const auto& [defines, headers, includes] = source_.preprocessing;
    const auto name = includes.find({includer.name, spelling});
    if (name == includes.end()) return nullptr;
    const auto header = std::ranges::find(headers, name->second, &NamedFile::name);
    return header == headers.end() ? nullptr : &*header;
  }

  void write(const NamedFile& file) {
    const std::string text = replace_all(replace_all(without_bom(file.bytes), "\r\n", "\n"), "\r", "\n");
    const Directives directives = find_directives(text);
    const bool is_once = !open_.empty() && std::ranges::any_of(directives.all, &Directive::is_pragma_once);
    const std::string guard =
        is_once ? fmt::format("BUNDLED_HEADER_{}", &file - source_.preprocessing.headers.data())
                : directives.guard;
    if (!guard.empty() && is_sure(guard)) return;
    // It may be entered again from a header that has a guard, since that header is not.
    const auto since = std::find_if(open_.rbegin(), open_.rend(),
                                    [&](const Open& open) { return open.file == &file || open.has_guard; });
    if (since != open_.rend() && since->file == &file)
      throw InputError("{} includes itself, through {}; give it #pragma once", file.name,
                       open_.back().file->name);
    // If the guard may be defined by now, all that is in the file is in a branch.
    const bool is_doubtful = !guard.empty() && !maybe_defined_.insert(guard).second;
    const bool needs_guard = is_once && (is_doubtful || branches_.size() > 1);
    if (!guard.empty()) branches_.back().insert(guard);
    if (is_doubtful) branches_.emplace_back();
    if (needs_guard) text_ += fmt::format("#ifndef {0}\n#define {0}\n", guard);
    open_.push_back({&file, !guard.empty()});
    write_body(file, text, directives);
    open_.pop_back();
    if (needs_guard) text_ += "#endif\n";
    if (is_doubtful) branches_.pop_back();
    if (text_.size() > largest_bundle)
      throw InputError("the bundle would be larger than {}", format_size(largest_bundle));
  }

  void write_body(const NamedFile& file, const std::string& text, const Directives& directives) {
    const size_t depth = branches_.size();
    size_t copied_to = 0;
    const auto leave_out = [&](TextRange range) {
      text_.append(text, copied_to, range.begin - copied_to);
      copied_to = std::min(range.end, text.size());
    };
    for (const Directive& directive : directives.all) {
      const bool is_guard = !directives.guard.empty() &&
                            (&directive == &directives.all.front() || &directive == &directives.all.back());
      if (!is_guard) follow(directive, depth);
      if (directive.is_pragma_once()) leave_out({directive.range.begin, directive.range.end + 1});
      if (directive.name == "include" && directive.references.empty() && directive.argument != "__FILE__" &&
          branches_.size() == 1)
        throw InputError("{}, line {}: an include that is written as a macro cannot be followed", file.name,
                         directive.line);
      for (const auto& [spelling, whole] : directive.references) {
        const NamedFile* header = header_for(file, spelling.in(text));
        if (header == nullptr) {
          if (directive.name == "include") check_it_is_elsewhere(file, directive, spelling.in(text));
        } else if (directive.name == "include") {
          leave_out({directive.range.begin, directive.range.end + 1});
          write(*header);
        } else {
          leave_out(whole);
          text_ += '1';
        }
      }
    }
    text_.append(text, copied_to);
    if (!text_.empty() && !text_.ends_with('\n')) text_ += '\n';
    branches_.resize(depth);
  }

  void follow(const Directive& directive, size_t least_depth) {
    const bool in_branch = branches_.size() > least_depth;
    if (directive.opens_branch()) branches_.emplace_back();
    if (in_branch && directive.changes_branch()) branches_.back().clear();
    if (in_branch && directive.name == "endif") branches_.pop_back();
    if (directive.name == "define") maybe_defined_.insert(directive.argument);
    if (directive.name != "undef") return;
    for (std::set<std::string>& defined : branches_) defined.erase(directive.argument);
  }

  void check_it_is_elsewhere(const NamedFile& file, const Directive& directive,
                             const std::string& spelling) const {
    const std::string name = spelling.substr(1, spelling.size() - 2);
    if (spelling[0] == '<' || branches_.size() > 1 || name == source_.files[0].name || is_system_header(name))
      return;
    throw InputError("{}, line {}: there is no header {} beside it or in an include folder", file.name,
                     directive.line, spelling);
  }

  const Source& source_;
  std::string text_;
  std::vector<Open> open_;
  std::vector<std::set<std::string>> branches_{1};  // the guards that are defined in each that is open
  std::set<std::string> maybe_defined_;
};

}  // namespace

std::string bundle(const Source& source) { return Bundler(source).run(); }

}  // namespace judge
