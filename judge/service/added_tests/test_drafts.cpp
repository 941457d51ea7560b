#include "judge/service/added_tests/test_drafts.hpp"

#include "judge/model/error.hpp"
#include "judge/os/archive.hpp"
#include "judge/problem/formats/plain/pairing.hpp"

namespace judge {

std::vector<TestDraft> read_test_batch(const fs::path& batch, const TemporaryFolder& scratch) {
  const fs::path folder = is_zip(batch) ? scratch / "batch" : batch;
  if (folder != batch) unzip(batch, folder, {.file = max_test_size});
  // The user knows the archive, not the place where it was unpacked.
  const auto as_given = [&](std::string_view text) {
    return replace_all(text, folder.native(), batch.native());
  };
  std::vector<TestDraft> drafts;
  try {
    for (const TestPair& pair :
         pair_tests(scan_folder(folder, OutsideLinks::skip_folders), SecondAnswer::refuse))
      drafts.push_back(
          {fs::path(pair.name).filename(), as_given(pair.input.native()), pair.input, pair.answer});
  } catch (const InputError& error) {
    throw InputError("{}", as_given(error.what()));
  }
  if (drafts.empty())
    throw InputError("{} holds no tests; they are files such as NAME.in, with NAME.ans or NAME.out",
                     batch.string());
  return drafts;
}

}  // namespace judge
