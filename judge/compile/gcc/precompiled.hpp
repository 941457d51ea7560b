#pragma once

#include "judge/compile/build_site.hpp"
#include "judge/compile/installed.hpp"
#include "judge/compile/language.hpp"

namespace judge {

// A source's opening, for one compiler with one set of flags. Two are the same only if their text is.
class PrecompiledHeader {
 public:
  static constexpr std::string_view file_name = "judge-opening.h";

  PrecompiledHeader(const Language& language, std::string text, const Strings& defines = {});

  // Its folder, if it has been built from the headers as they are now, and GCC had nothing to say about it.
  std::optional<SharedBuild> find() const;
  void build(Sandbox& sandbox, const std::stop_token& stop) const;

  // Asks for it to be built later, so that nobody waits.
  void request() const;
  static void build_requested(Sandbox& sandbox);

  InstalledBuild installed() const;
  void install(Sandbox& sandbox) const;

 private:
  PrecompiledHeader(Strings command, std::string text)
      : command_(std::move(command)), text_(std::move(text)) {}
  std::string key() const;
  void compile_into(const fs::path& folder, BuildInputs& inputs, Sandbox& sandbox,
                    const std::stop_token& stop) const;

  Strings command_;
  std::string text_;
};

// Starts a process of the lowest priority to build what this one has requested, if anything.
void start_requested_headers();

}  // namespace judge
