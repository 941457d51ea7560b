#include "judge/service/grade/projects.hpp"

#include <algorithm>
#include <set>

#include "judge/compile/includes/directives.hpp"
#include "judge/model/error.hpp"
#include "judge/problem/reading/folder.hpp"
#include "judge/problem/reading/package_programs.hpp"
#include "judge/service/grade/export_names.hpp"
#include "judge/service/grade/typed_text.hpp"
#include "judge/service/intake.hpp"

namespace judge {
namespace {

constexpr Bytes largest_source = 16 * MiB;  // each problem has a lower limit of its own
constexpr size_t most_sources = 500;

struct Code {
  HandedFile file;
  NamedFile text;
  const Language* language;               // null for a header
  std::set<std::string> names_used = {};  // the stems of the files that it may need
  bool has_main = false;
  bool is_used = false;

  // As another file calls it.
  std::string stem() const {
    return text.name == "__init__.py" ? file.name.parent_path().filename() : fs::path(text.name).stem();
  }
  bool is_c() const { return language == nullptr || !language->gcc.empty(); }
};

std::optional<Code> read_code(const HandedFile& file) {
  fs::path name = without_text_suffix(file.name.filename());
  if (const Language* language = language_of_file(name); language != nullptr || is_header(name)) {
    const std::string bytes = language == nullptr
                                  ? read_file(file.path, largest_source)
                                  : read_source({file.path}, language->id, largest_source).files[0].bytes;
    return Code{file, {name, bytes}, language};
  }
  const std::string extension = extension_of(name);
  const bool is_page = extension == ".html" || extension == ".htm";
  if ((!is_page && extension != ".txt") || name == "CMakeLists.txt" || fs::file_size(file.path) > 1 * MiB)
    return std::nullopt;
  const std::string text = is_page ? text_of_html(read_file(file.path)) : read_file(file.path);
  refuse_utf16(text, file.path);
  const Language* language = guess_language(text);
  if (language == nullptr) return std::nullopt;
  return Code{file, {name.replace_extension(language->extensions[0]), text}, language};
}

// The file that an #include names, as in "lib/util.h". Empty for one in angle brackets.
fs::path included_by(const Directive::Reference& reference, std::string_view text) {
  const std::string spelling = replace_all(reference.spelling.in(text), "\\", "/");
  return spelling.size() > 2 && spelling[0] == '"'
             ? fs::path(spelling.substr(1, spelling.size() - 2)).filename()
             : "";
}

// C names a file in an #include, Python in an import, and the others use its class.
void note_names(Code& code) {
  const std::string& text = code.text.bytes;
  const bool is_python = code.language != nullptr && code.language->is_source("a.py");
  for (const Directive& directive : code.is_c() ? find_directives(text).all : std::vector<Directive>()) {
    for (const Directive::Reference& reference : directive.references)
      code.names_used.insert(included_by(reference, text).stem());
  }
  Lexer lexer(text);
  bool in_import = false;
  bool in_from = false;
  std::string package;  // as in `from package import name`, where the name is seldom a module
  for (std::string_view previous, token; !(token = lexer.next()).empty(); previous = token) {
    if (token == "\n") package.clear();
    if (token == "import" && in_from && previous != ".") package = std::string(previous) + "/";
    in_from = token == "from" || (in_from && token != "\n");
    in_import = token == "import" || in_from || (in_import && token != "\n");
    if (is_python && in_import) code.names_used.insert(package + std::string(token));
    // A single letter is a variable, even if there is a solution of that name.
    if (!is_python && !code.is_c() && token.size() > 1) code.names_used.emplace(token);
    code.has_main |= !is_python && token == "(" && (previous == "main" || previous == "Main");
  }
}

// Of several files of one name, as in several projects, the one that shares most folders with the main file.
std::vector<Code*> nearest_parts(const Code& main, std::vector<Code>& all) {
  const auto nearness = [&](const Code& code) {
    const fs::path& name = main.file.name;
    return std::distance(
        name.begin(),
        std::mismatch(name.begin(), name.end(), code.file.name.begin(), code.file.name.end()).first);
  };
  std::map<std::string, Code*> by_name;
  for (Code& code : all) {
    const bool is_of_its_kind = main.is_c() ? code.is_c() : code.language == main.language;
    if (!is_of_its_kind || code.has_main || code.text.name == main.text.name) continue;
    Code*& known = by_name[code.stem() + "/" + code.text.name];
    if (known == nullptr || nearness(code) > nearness(*known)) known = &code;
  }
  std::vector<Code*> parts;
  parts.reserve(by_name.size());
  for (const auto& [name, code] : by_name) parts.push_back(code);
  return parts;
}

// In C, what a header declares may be defined by a source of any name.
bool needs(const Code& user, const Code& other) {
  return user.names_used.contains(other.stem()) ||
         user.names_used.contains(other.file.name.parent_path().filename() / other.stem()) ||
         (user.language == nullptr && other.language != nullptr && other.names_used.contains(user.stem()));
}

// A module keeps its folders, which are part of its name.
NamedFile placed_beside(const Code& main, const Code& part) {
  const fs::path folder = part.file.name.parent_path().lexically_relative(main.file.name.parent_path());
  const bool keeps_folder = !main.is_c() && !folder.empty() && *folder.begin() != "..";
  return {keeps_folder ? (folder / part.text.name).lexically_normal().native() : part.text.name,
          part.text.bytes};
}

// C's parts all go in one folder, so each #include is led to its file.
Source assemble(const Code& main, std::vector<Code>& all) {
  std::vector<const Code*> parts{&main};
  std::vector<Code*> spare = nearest_parts(main, all);
  for (size_t next = 0; next < parts.size(); ++next) {
    std::erase_if(spare, [&](Code* code) {
      if (!needs(*parts[next], *code)) return false;
      code->is_used = true;
      parts.push_back(code);
      return true;
    });
  }
  Source source{{}, main.language->id, parts.size() > 1 ? main.text.name : ""};
  std::set<std::string> included;
  for (const Code* part : parts) {
    const std::string& text = part->text.bytes;
    for (const Directive& directive : main.is_c() ? find_directives(text).all : std::vector<Directive>()) {
      for (const Directive::Reference& reference : directive.references) {
        const std::string name = included_by(reference, text);
        if (!std::ranges::contains(parts, name, [](const Code* each) { return each->text.name; })) continue;
        source.preprocessing.includes[{part->text.name, reference.spelling.in(text)}] = name;
        included.insert(name);
      }
    }
  }
  for (const Code* part : parts) {
    const bool is_compiled =
        part == &main || (part->language != nullptr && !included.contains(part->text.name));
    (is_compiled ? source.files : source.preprocessing.headers).push_back(placed_beside(main, *part));
  }
  return source;
}

}  // namespace

Projects find_projects(const std::vector<HandedFile>& files, const Strings& problems) {
  Projects found;
  std::vector<Code> all;
  for (const HandedFile& file : files) {
    try {
      std::optional<Code> code = read_code(file);
      if (code && all.size() == most_sources)
        throw InputError("it comes after {} other sources", most_sources);
      code ? note_names(all.emplace_back(std::move(*code))) : found.others.push_back(file);
    } catch (const InputError& error) {
      found.unreadable.push_back(file.left_out_for(error));
    }
  }
  std::vector<std::pair<const Code*, Source>> candidates;
  for (const Code& code : all) {
    if (code.language != nullptr) candidates.emplace_back(&code, assemble(code, all));
  }
  const bool only_use_each_other =
      std::ranges::all_of(candidates, [](const auto& each) { return each.first->is_used; });
  for (auto& [code, source] : candidates) {
    if (!code->is_used || only_use_each_other || problem_named(title_of(code->file.name), problems))
      found.programs.push_back({code->file, std::move(source)});
  }
  for (const Code& code : all) {
    if (code.language == nullptr && !code.is_used) found.others.push_back(code.file);
  }
  return found;
}

}  // namespace judge
