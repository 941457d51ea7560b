#pragma once

#include "judge/compile/build_site.hpp"
#include "judge/compile/language.hpp"

namespace judge {

// A source's opening, for one compiler with one set of flags. No source uses another's header
// unless the two openings are the same text.
class PrecompiledHeader {
 public:
  static constexpr std::string_view file_name = "judge-opening.h";

  PrecompiledHeader(const Language& language, std::string text, const Strings& defines = {});

  struct Ready {
    CacheEntry entry;
    std::string inputs;
  };

  // Its folder, if it has been built from the headers as they are now, and GCC had nothing to say about it.
  std::optional<Ready> find() const;
  void build(Sandbox& sandbox, const std::stop_token& stop) const;

  // Asks for it to be built later, so that nobody waits.
  void request() const;
  static void build_requested(Sandbox& sandbox);

  // Builds it beside the program, where it serves every user whose cache is empty.
  void install(Sandbox& sandbox) const;

  std::string key() const;

 private:
  PrecompiledHeader(Strings command, std::string text)
      : command_(std::move(command)), text_(std::move(text)) {}
  bool can_instantiate() const;  // its templates, ahead of the sources that use it
  void compile_into(const fs::path& folder, BuildInputs& inputs, Sandbox& sandbox,
                    const std::stop_token& stop) const;

  Strings command_;
  std::string text_;
};

// The usual header is that of the sources that start with bits/stdc++.h, in the table's first C++ language.
bool has_usual_header();
void install_usual_headers(Sandbox& sandbox);

// Starts a process of the lowest priority to build what this one has requested, if anything.
void start_requested_headers();

// Builds, now, the headers that enough of these sources share to repay the wait.
void precompile_shared_openings(const std::vector<const Source*>& sources, Sandbox& sandbox);

}  // namespace judge
