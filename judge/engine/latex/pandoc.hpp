#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace judge {

struct LatexSource {
  std::string text;
  std::map<std::filesystem::path, std::string> files;  // all that it can refer to, by relative name
  bool has_samples = false;                            // if so, those that the text repeats are left out
};

struct ConvertedLatex {
  std::string title;  // empty if the text gives none
  std::string markdown;
};

// Runs pandoc in the sandbox, or finds its result in the cache. If that fails, a JudgeError says why in one
// line.
ConvertedLatex run_pandoc(const LatexSource& source);

// Converts a sentence, and returns where pandoc is.
std::string try_pandoc();

}  // namespace judge
