#include "judge/compile/gcc/precompiled.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <future>
#include <map>
#include <span>

#include "judge/compile/gcc/checks.hpp"
#include "judge/compile/gcc/opening.hpp"
#include "judge/os/folders.hpp"
#include "judge/os/hash.hpp"

namespace judge {
namespace {

constexpr size_t most_requests_served = 4;  // each takes seconds, and over 100 MiB of the cache
constexpr size_t sources_that_repay_a_header = 4;

std::atomic<bool> has_new_requests = false;

fs::path requests_folder() { return cache_folder() / "requests"; }
fs::path installed_folder() { return library_folder() / "headers"; }

fs::path plugin() { return library_folder() / "instantiate.so"; }

bool has_header(const fs::path& folder) {
  return access((folder / PrecompiledHeader::file_name).concat(".gch").c_str(), R_OK) == 0;
}

bool is_installed(const std::string& key) {
  return has_header(installed_folder() / key) && inputs_are_unchanged(installed_folder() / key);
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

// The compile command without its files, or the later flags that cannot change what a header means.
Strings header_command(const Language& language) {
  Strings command{require_tool(language.tool()).path};
  bool after_sources = false;
  for (const std::string& word : std::span(language.compile).subspan(1)) {
    after_sources = after_sources || word == "{sources}";
    if (word == "-o" || word.find('{') != std::string::npos) continue;
    if (!after_sources || !(word.starts_with("-W") || word.starts_with("-l") ||
                            word.starts_with("-fplugin") || word.starts_with("-ftrivial")))
      command.push_back(word);
  }
  return command;
}

const Language& usual_language() {
  const auto first = std::ranges::find(languages(), "c++", &Language::gcc);
  if (first == languages().end()) throw JudgeError("no language is compiled as C++ by GCC");
  return *first;
}

PrecompiledHeader usual_header(const Language& language) {
  return {language, split_opening("#include <bits/stdc++.h>")->header};
}

}  // namespace

// GCC passes over a header that a define would have changed. Those that are likely to get a header of their
// own.
PrecompiledHeader::PrecompiledHeader(const Language& language, std::string text, const Strings& defines)
    : PrecompiledHeader(header_command(language), std::move(text)) {
  if (!language.prelude.empty()) text_ = language.prelude + "#line 1\n" + text_;
  for (const std::string& define : defines) {
    const std::string name = define.substr(0, define.find('='));
    if (name.starts_with('_') || name == "NDEBUG" || text_.find(name) != std::string::npos)
      command_.push_back("-D" + define);
  }
}

// An opening that has pragmas ends by undoing them, so its templates must wait for the source.
bool PrecompiledHeader::can_instantiate() const {
  return text_.find("#pragma") == std::string::npos && access(plugin().c_str(), R_OK) == 0;
}

std::string PrecompiledHeader::key() const {
  const Strings flags(command_.begin() + 1, command_.end());
  return Hash()
      .add(can_instantiate() ? "instantiated header" : "header")
      .add(require_tool(command_[0]).identity)
      .add(flags)
      .add(text_)
      .hex();
}

std::optional<PrecompiledHeader::Ready> PrecompiledHeader::find() const {
  const auto if_current = [](const std::optional<CacheEntry>& entry) -> std::optional<Ready> {
    const auto inputs = entry && has_header(entry->folder) ? current_inputs_of(entry->folder) : std::nullopt;
    return inputs ? std::optional(Ready{*entry, *inputs}) : std::nullopt;
  };
  const std::string name = key();
  if (auto installed = if_current(CacheEntry{installed_folder() / name, nullptr})) return installed;
  return if_current(find_build(name));
}

void PrecompiledHeader::build(Sandbox& sandbox, const std::stop_token& stop) const {
  if (is_installed(key())) return;
  cached_build(key(), BuildInputs::Detail::portable, [&](const fs::path& folder, BuildInputs& inputs) {
    compile_into(folder, inputs, sandbox, stop);
  });
}

void PrecompiledHeader::install(Sandbox& sandbox) const {
  if (is_installed(key())) return;
  const TemporaryFolder temporary(installed_folder());
  const fs::path draft = temporary / "draft";
  make_folders(draft);
  BuildInputs inputs(draft);
  compile_into(draft, inputs, sandbox, {});
  inputs.write(BuildInputs::Detail::portable);
  remove_quietly(installed_folder() / key());
  fs::rename(draft, installed_folder() / key());
}

void PrecompiledHeader::compile_into(const fs::path& folder, BuildInputs& inputs, Sandbox& sandbox,
                                     const std::stop_token& stop) const {
  const auto precompile = [&](const std::string& ending, const Strings& flags) {
    write_file(folder / file_name, text_ + ending);
    ToolCall call{require_tool(command_[0]), {command_.begin() + 1, command_.end()}};
    call.arguments.insert(call.arguments.end(), flags.begin(), flags.end());
    call.arguments.insert(call.arguments.end(), {"-c", "-x", "c++-header", std::string(file_name)});
    const RunOutcome outcome = sandbox.with_slot(Sandbox::Use::shared, stop, [&](Slot& slot) {
      return BuildSite{folder, {.time = 60s, .file_size = 512 * MiB}, slot, inputs}.run(call);
    });
    return outcome.succeeded() && outcome.errors.empty();  // a warning would be lost
  };
  if (can_instantiate()) {
    // As a copy, it is none of the header's inputs, which must hold wherever the judge is installed.
    write_file(folder / "instantiate.so", open_for_reading(plugin()).get());
    const bool done = precompile("#pragma judge instantiate\n", {"-fplugin=./instantiate.so"});
    remove_quietly(folder / "instantiate.so");
    write_file(folder / file_name, text_);
    if (done) return;  // if not, the plugin may be for another GCC
  }
  // The entry stays without its header, so that it is not tried again.
  if (!precompile("", {})) remove_quietly((folder / file_name).concat(".gch"));
}

void PrecompiledHeader::request() const {
  const char* setting = std::getenv("JUDGE_BACKGROUND");
  if ((setting != nullptr && std::string_view(setting) == "0") || find_build(key())) return;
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

bool has_usual_header() {
  const PrecompiledHeader header = usual_header(usual_language());
  return is_installed(header.key()) || header.find();
}

void install_usual_headers(Sandbox& sandbox) {
  auto sanitized = std::async(std::launch::async,
                              [&] { usual_header(with_sanitizers(usual_language())).install(sandbox); });
  usual_header(usual_language()).install(sandbox);
  usual_header(with_line_numbers(usual_language())).install(sandbox);
  sanitized.get();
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
