#include "judge/service/test_drafts.hpp"

#include <map>

#include "judge/model/error.hpp"
#include "judge/os/archive.hpp"

namespace judge {

std::vector<TestDraft> read_test_batch(const fs::path& batch, const TemporaryFolder& scratch) {
  const fs::path folder = is_zip(batch) ? scratch / "batch" : batch;
  if (folder != batch) unzip(batch, folder);

  std::vector<fs::path> inputs;
  std::map<std::string, fs::path> answers;
  const auto key_of = [](fs::path name) { return lowercase(name.replace_extension().native()); };
  for (const fs::path& name : list_files(folder)) {
    const std::string extension = lowercase(name.extension().native());
    if (extension == ".in") inputs.push_back(name);
    if (extension != ".ans" && extension != ".out") continue;
    if (const auto [other, is_new] = answers.emplace(key_of(name), name); !is_new) {
      throw InputError("{}: both {} and {} answer the same input; keep one", batch.string(),
                       other->second.string(), name.string());
    }
  }
  if (inputs.empty())
    throw InputError("{} holds no tests; they are files named NAME.in, with NAME.ans or NAME.out",
                     batch.string());

  std::vector<TestDraft> drafts;
  for (const fs::path& name : inputs) {
    const auto answer = answers.extract(key_of(name));
    drafts.push_back({name.stem(), batch / name, folder / name, answer ? folder / answer.mapped() : ""});
  }
  if (!answers.empty())
    throw InputError("{} has no input file beside it", (batch / answers.begin()->second).string());
  return drafts;
}

}  // namespace judge
