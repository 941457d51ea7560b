#include "judge/compile/gcc/precompiled.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <map>
#include <span>

#include "judge/compile/gcc/opening.hpp"
#include "judge/os/folders.hpp"
#include "judge/os/hash.hpp"

namespace judge {
namespace {

constexpr size_t most_requests_served = 4;  // each takes seconds, and over 100 MiB of the cache

std::atomic<bool> has_new_requests = false;

fs::path requests_folder() { return cache_folder() / "requests"; }

fs::path plugin() { return library_folder() / "instantiate.so"; }

// Its templates can be instantiated ahead of the sources that use it.
bool has_plugin() { return access(plugin().c_str(), R_OK) == 0; }

std::string product() { return fmt::format("{}.gch", PrecompiledHeader::file_name); }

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
    if (word == "-o" || word.contains('{')) continue;
    if (!after_sources || !(word.starts_with("-W") || word.starts_with("-l") ||
                            word.starts_with("-fplugin") || word.starts_with("-ftrivial")))
      command.push_back(word);
  }
  return command;
}

}  // namespace

// GCC passes over a header that a define would have changed. Those that are likely to get a header of their
// own.
PrecompiledHeader::PrecompiledHeader(const Language& language, std::string text, const Strings& defines)
    : PrecompiledHeader(header_command(language), std::move(text)) {
  if (!language.prelude.empty()) text_ = language.prelude + "#line 1\n" + text_;
  for (const std::string& define : defines) {
    const std::string name = define.substr(0, define.find('='));
    if (name.starts_with('_') || name == "NDEBUG" || text_.contains(name)) command_.push_back("-D" + define);
  }
}

std::string PrecompiledHeader::key() const {
  const Strings flags(command_.begin() + 1, command_.end());
  return Hash()
      .add(has_plugin() ? "instantiated header" : "header")
      .add(require_tool(command_[0]).identity)
      .add(flags)
      .add(text_)
      .hex();
}

InstalledBuild PrecompiledHeader::installed() const { return {key(), product()}; }

std::optional<SharedBuild> PrecompiledHeader::find() const {
  const std::string name = key();
  if (auto installed = InstalledBuild(name, product()).find()) return installed;
  return SharedBuild::if_current(find_build(name), product());
}

void PrecompiledHeader::build(Sandbox& sandbox, const std::stop_token& stop) const {
  if (installed().is_current()) return;
  cached_build(key(), BuildInputs::Detail::portable, [&](const fs::path& folder, BuildInputs& inputs) {
    compile_into(folder, inputs, sandbox, stop);
  });
}

void PrecompiledHeader::install(Sandbox& sandbox) const {
  installed().make(
      [&](const fs::path& folder, BuildInputs& inputs) { compile_into(folder, inputs, sandbox, {}); });
}

void PrecompiledHeader::compile_into(const fs::path& folder, BuildInputs& inputs, Sandbox& sandbox,
                                     const std::stop_token& stop) const {
  const auto precompile = [&](const std::string& text, const Strings& flags) {
    write_file(folder / file_name, text);
    ToolCall call{require_tool(command_[0]), {command_.begin() + 1, command_.end()}};
    call.arguments.append_range(flags);
    call.arguments.insert(call.arguments.end(), {"-c", "-x", "c++-header", std::string(file_name)});
    const RunOutcome outcome = sandbox.with_slot(Sandbox::Use::shared, stop, [&](Slot& slot) {
      return BuildSite{folder, {.time = 60s, .file_size = 512 * MiB}, slot, inputs}.run(call);
    });
    return outcome.succeeded() && outcome.errors.empty();  // a warning would be lost
  };
  if (has_plugin()) {
    // As a copy, it is none of the header's inputs, which must hold wherever the judge is installed.
    write_file(folder / "instantiate.so", open_for_reading(plugin()).get());
    const bool done =
        precompile(with_last_directive(text_, "#pragma judge instantiate"), {"-fplugin=./instantiate.so"});
    remove_quietly(folder / "instantiate.so");
    write_file(folder / file_name, text_);
    if (done) return;  // if not, the plugin may be for another GCC
  }
  // The entry stays without its header, so that it is not tried again.
  if (!precompile(text_, {})) remove_quietly(folder / product());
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

void start_requested_headers() {
  if (has_new_requests.exchange(false)) start_in_background({"precompile", "--background"});
}

}  // namespace judge
