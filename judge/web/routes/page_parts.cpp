#include "judge/web/routes/page_parts.hpp"

#include <algorithm>

#include "judge/engine/latex/statement.hpp"
#include "judge/model/scorer.hpp"
#include "judge/os/archive.hpp"
#include "judge/os/temporary.hpp"
#include "judge/report/markdown.hpp"
#include "judge/web/http/router.hpp"
#include "judge/web/routes/static_files.hpp"

namespace judge::web {
namespace {

constexpr size_t shown_source = 256 * KiB;
constexpr size_t shown_output = 2 * KiB;

// The language is a preference: the page asks every problem for the same one.
Statement requested_statement(const Package& package, const Request& request) {
  const std::string language = request.field("lang");
  return load_statement(package, package.statements.contains(language) ? language : "");
}

Statement existing_statement(const Package& package, const Request& request) {
  Statement statement = requested_statement(package, request);
  if (statement.file.empty()) throw Refusal(404, request.subject + " has no statement");
  return statement;
}

}  // namespace

Json json_verdict_titles() {
  Json json;
  for (int index = 0; index <= static_cast<int>(Verdict::JE); ++index) {
    const auto verdict = static_cast<Verdict>(index);
    json[std::string(code(verdict))] = title(verdict);
  }
  return json;
}

// The page finds formula N as the text U+E000 N U+E001 in the HTML, and has KaTeX draw it.
Json json_statement(const Package& package, const Request& request) {
  const Statement statement = with_latex_converted(package, requested_statement(package, request));
  const Markdown parsed(statement.markdown);
  Json json = json_value(package, statement);
  json["scored"] = package.scored;
  json["max_score"] = json_score(Scorer(package).total().max_score);
  json["html"] = parsed.html();
  json["formulas"] = parsed.formulas();
  json["file"] = statement.file.filename().native();
  return json;
}

Reply statement_download(const Package& package, const Request& request) {
  return download(read_file(existing_statement(package, request).file));
}

Reply statement_picture(const Package& package, const Request& request) {
  return image(existing_statement(package, request).file.parent_path(), request.field("name"));
}

bool statement_shows_picture(const Package& package, const Request& request) {
  const Statement statement = with_latex_converted(package, existing_statement(package, request));
  const auto is_it = [name = request.field("name")](const std::string& address) {
    return address == name || (address.contains('%') && decoded(address) == name);
  };
  return std::ranges::any_of(Markdown(statement.markdown).pictures(), is_it);
}

Json json_files(const Source& source) {
  const size_t shown = source.is_outputs ? shown_output : shown_source;
  Json json = Json::array();
  for (const NamedFile& file : source.files)
    json.push_back({{"name", file.name},
                    {"text", shorten(without_bom(file.bytes), shown)},
                    {"cut", file.bytes.size() > shown}});
  return json;
}

Reply file_download(Source source, const Request& request) {
  const auto file = std::ranges::find(source.files, request.field("name"), &NamedFile::name);
  if (file == source.files.end()) throw Refusal(404, "the submission has no such file");
  return download(std::move(file->bytes));
}

void write_files(const Source& source, const fs::path& folder) {
  for (const NamedFile& file : source.files) {
    make_folders((folder / file.name).parent_path());
    write_file(folder / file.name, file.bytes);
  }
}

Reply zip_download(const std::function<void(const fs::path&)>& fill) {
  const TemporaryFolder scratch;
  make_folders(scratch / "contents");
  fill(scratch / "contents");
  zip_folder(scratch / "contents", scratch / "contents.zip");
  Reply reply = download(read_file(scratch / "contents.zip"));
  reply.type = "application/zip";
  return reply;
}

Reply inputs_download(const std::map<std::string, fs::path>& inputs) {
  if (inputs.empty()) throw Refusal(404, "the problem has no public inputs");
  return zip_download([&](const fs::path& folder) {
    for (const auto& [name, input] : inputs) {
      make_folders((folder / name).parent_path());
      fs::create_symlink(fs::absolute(input), folder / name);
    }
  });
}

}  // namespace judge::web
