#include "judge/compile/precompiled.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <future>
#include <map>

#include "judge/compile/opening.hpp"
#include "judge/os/folders.hpp"
#include "judge/os/hash.hpp"

namespace judge {
namespace {

constexpr size_t most_requests_served = 4;  // each takes seconds, and over 100 MiB of the cache
constexpr size_t sources_that_repay_a_header = 4;

std::atomic<bool> has_new_requests = false;

fs::path requests_folder() { return cache_folder() / "requests"; }
fs::path installed_folder() { return library_folder() / "headers"; }

bool has_header(const fs::path& folder) {
  return access((folder / PrecompiledHeader::file_name).concat(".gch").c_str(), R_OK) == 0;
}

// Takes the newest requests out of the folder, and drops the rest.
Strings take_requests() {
  std::map<fs::file_time_type, std::string, std::greater<>> newest_first;
  for (const fs::path& name : list_files(requests_folder())) {
    const fs::path file = requests_folder() / name;
    newest_first[fs::last_write_time(file)] = read_file(file);
    fs::remove(file);
  }
  Strings requests;
  for (auto& [time, request] : newest_first) {
    if (requests.size() < most_requests_served) requests.push_back(std::move(request));
  }
  return requests;
}

}  // namespace

PrecompiledHeader::PrecompiledHeader(const Language& language, std::string text)
    : command_(language.compile.begin(), std::ranges::find(language.compile, "{sources}")),
      text_(std::move(text)) {
  command_[0] = require_tool(command_[0]).path;
}

std::string PrecompiledHeader::key() const {
  const Strings flags(command_.begin() + 1, command_.end());
  return Hash().add("header").add(require_tool(command_[0]).identity).add(flags).add(text_).hex();
}

std::optional<CacheEntry> PrecompiledHeader::find() const {
  const std::string name = key();
  if (has_header(installed_folder() / name)) return CacheEntry{installed_folder() / name, nullptr};
  std::optional<CacheEntry> entry = find_in_cache(name);
  return entry && has_header(entry->folder) ? entry : std::nullopt;
}

void PrecompiledHeader::build(Sandbox& sandbox, const std::stop_token& stop) const {
  if (!find()) cached(key(), [&](const fs::path& folder) { compile_into(folder, sandbox, stop); });
}

void PrecompiledHeader::install(Sandbox& sandbox) const {
  if (has_header(installed_folder() / key())) return;
  const TemporaryFolder temporary(installed_folder());
  make_folders(temporary / "draft");
  compile_into(temporary / "draft", sandbox, {});
  remove_quietly(installed_folder() / key());
  fs::rename(temporary / "draft", installed_folder() / key());
}

void PrecompiledHeader::compile_into(const fs::path& folder, Sandbox& sandbox,
                                     const std::stop_token& stop) const {
  write_file(folder / file_name, text_);
  ToolchainRun run{require_tool(command_[0]), {command_.begin() + 1, command_.end()}, folder};
  run.arguments.insert(run.arguments.end(), {"-x", "c++-header", std::string(file_name)});
  run.limits = {.time = 60s, .file_size = 512 * MiB};
  const RunOutcome outcome =
      sandbox.with_slot(Sandbox::Use::shared, stop, [&](Slot& slot) { return run_toolchain(run, slot); });
  // A warning would be lost. The entry stays without its header, so that it is not tried again.
  if (!outcome.succeeded() || !outcome.errors.empty()) remove_quietly((folder / file_name).concat(".gch"));
}

void PrecompiledHeader::request() const {
  const char* setting = std::getenv("JUDGE_BACKGROUND");
  if ((setting != nullptr && std::string_view(setting) == "0") || find_in_cache(key())) return;
  make_folders(requests_folder());
  replace_file(requests_folder() / key(), join(command_, "\n") + '\0' + text_);
  has_new_requests = true;
}

void PrecompiledHeader::build_requested(Sandbox& sandbox) {
  const FileLock only_builder(requests_folder(), FileLock::Mode::exclusive_if_free);
  if (!only_builder) return;
  for (Strings requests; !(requests = take_requests()).empty();) {
    for (const std::string& request : requests) {
      const size_t cut = request.find('\0');
      const std::vector<std::string_view> command = split_lines(std::string_view(request).substr(0, cut));
      if (cut == std::string::npos || command.empty() || !fs::exists(requests_folder())) continue;
      PrecompiledHeader(Strings(command.begin(), command.end()), request.substr(cut + 1)).build(sandbox, {});
    }
  }
}

PrecompiledHeader usual_header(const Language& language) {
  return {language, split_opening("#include <bits/stdc++.h>")->header};
}

void start_requested_headers() {
  if (has_new_requests.exchange(false)) start_in_background({"precompile", "--background"});
}

void precompile_shared_openings(const std::vector<const Source*>& sources, Sandbox& sandbox) {
  std::map<std::pair<const Language*, std::string>, size_t> users;
  for (const Source* source : sources) {
    const Language* language = source->files.size() == 1 ? language_of(*source) : nullptr;
    if (language == nullptr || language->gcc != "c++") continue;
    if (const auto opening = split_opening(source->files[0].bytes)) ++users[{language, opening->header}];
  }
  std::vector<std::future<void>> builds;
  for (const auto& [opening, count] : users) {
    if (count < sources_that_repay_a_header) continue;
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
