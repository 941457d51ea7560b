#include "judge/engine/prepare/clean_copies.hpp"

#include "judge/os/hash.hpp"
#include "judge/os/text_files.hpp"

namespace judge {
namespace {

std::vector<size_t> saved_on_windows(const std::vector<fs::path>& files) {
  std::vector<size_t> indexes;
  for (size_t index = 0; index < files.size(); ++index) {
    if (form_of(files[index], files[index]) == TextForm::windows) indexes.push_back(index);
  }
  return indexes;
}

}  // namespace

CleanCopies::CleanCopies(const std::vector<TestCase>& tests) {
  // Apart, so that adding a test does not mean reading all the others.
  for (const bool added : {false, true}) {
    std::vector<fs::path> files;
    for (const TestCase& test : tests) {
      for (const fs::path* file : {&test.input, &test.answer}) {
        if (test.added == added && !file->empty()) files.push_back(*file);
      }
    }
    if (!files.empty()) find(files);
  }
}

void CleanCopies::apply(TestCase& test) const {
  for (fs::path* file : {&test.input, &test.answer}) {
    if (const auto copy = copies_.find(*file); copy != copies_.end()) *file = copy->second;
  }
}

void CleanCopies::find(const std::vector<fs::path>& files) {
  const Stamps stamps = stamps_of(files);
  Hash key;
  key.add("clean copies").add(stamps.digest);
  if (!stamps.settled) key.add(std::to_string(std::chrono::system_clock::now().time_since_epoch().count()));
  // A copy is named after its file's place in the list.
  const CacheEntry entry = cached(key.hex(), [&](const fs::path& folder) {
    for (const size_t index : saved_on_windows(files)) {
      const FileWriter copy(folder / std::to_string(index));
      read_clean_text(files[index], [&](std::string_view text) { copy.write(text); });
    }
  });
  const std::vector<fs::path> names = list_files(entry.folder);
  for (const fs::path& name : names) copies_[files.at(std::stoul(name))] = entry.folder / name;
  if (!names.empty()) entries_.push_back(entry);
}

void use_copies(const CleanCopies& copies, ProblemSpec& problem) {
  for (TestCase& test : problem.tests) copies.apply(test);
  for (const CacheEntry& entry : copies.entries()) problem.holds.push_back(entry.in_use);
}

}  // namespace judge
