#pragma once

#include "judge/model/package.hpp"
#include "judge/report/json/json_values.hpp"
#include "judge/web/http/http.hpp"

namespace judge::web {

// What the private server and a contest's answer alike, once they know that the visitor may ask.

Json json_verdict_titles();
Json json_statement(const Package& package, const Request& request);
Reply statement_download(const Package& package, const Request& request);
Reply statement_picture(const Package& package, const Request& request);
bool statement_shows_picture(const Package& package, const Request& request);

Json json_files(const Source& source);  // the beginning of each
Reply file_download(Source source, const Request& request);
void write_files(const Source& source, const fs::path& folder);
Reply zip_download(const std::function<void(const fs::path&)>& fill);  // of the folder that is filled
Reply inputs_download(const std::map<std::string, fs::path>& inputs);

}  // namespace judge::web
