#include "db/sources.hpp"

#include <fmt/format.h>

#include "judge/os/hash.hpp"

namespace judge {

namespace {

void insert_into(Database& database, std::string_view table, std::int64_t submission,
                 const std::vector<NamedFile>& files) {
  Query rows = database.query(fmt::format("INSERT INTO {} VALUES (?, ?, ?, CAST(? AS BLOB))", table));
  for (size_t position = 0; const NamedFile& file : files)
    rows.with(submission, position++, file.name, file.bytes).run();
}

std::vector<NamedFile> read_from(Database& database, std::string_view table, std::int64_t submission) {
  Query rows =
      database.query(fmt::format("SELECT name, bytes FROM {} WHERE submission = ? ORDER BY position", table));
  std::vector<NamedFile> files;
  for (rows.with(submission); rows.next_row();) {
    NamedFile& file = files.emplace_back();
    rows.read(file.name, file.bytes);
  }
  return files;
}

}  // namespace

void insert_files(Database& database, std::int64_t submission, const Source& source) {
  insert_into(database, "submission_files", submission, source.files);
  if (source.preprocessing.includes.empty()) return;
  insert_into(database, "submission_headers", submission, source.preprocessing.headers);
  Query rows = database.query("INSERT INTO submission_includes VALUES (?, ?, ?, ?)");
  for (const auto& [include, header] : source.preprocessing.includes)
    rows.with(submission, include.first, include.second, header).run();
}

void read_files(Database& database, std::int64_t submission, Source& source) {
  source.files = read_from(database, "submission_files", submission);
  source.preprocessing.headers = read_from(database, "submission_headers", submission);
  Query rows =
      database.query("SELECT includer, spelling, header FROM submission_includes WHERE submission = ?");
  for (rows.with(submission); rows.next_row();) {
    std::pair<std::string, std::string> include;
    rows.read(include.first, include.second);
    rows.read(source.preprocessing.includes[include]);
  }
}

std::string digest_of(const Source& source) {
  Hash hash;
  hash.add(source.language_label());
  for (const NamedFile& file : source.files) hash.add(file.name).add(file.bytes);
  for (const NamedFile& header : source.preprocessing.headers) hash.add(header.name).add(header.bytes);
  for (const std::string& define : source.preprocessing.defines) hash.add(define);
  return hash.hex();
}

}  // namespace judge
