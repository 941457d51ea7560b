#include "judge/problem/formats/plain/pairing.hpp"

#include <algorithm>
#include <set>

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/problem/formats/plain/test_file_name.hpp"

namespace judge {
namespace {

using Role = TestFileName::Role;

struct Candidate : TestFileName {
  std::string name;
  fs::path file;
};
using Candidates = std::vector<const Candidate*>;

// A working folder holds what compilers and other tools leave.
bool is_by_product(const Candidate& candidate) {
  const std::string name = candidate.file.filename();
  if (name == "nohup.out" || name == "gmon.out" || (name.starts_with("lib") && name.ends_with(".a")))
    return true;
  return (name.ends_with(".o") || access(candidate.file.c_str(), X_OK) == 0) &&
         read_range(open_for_reading(candidate.file).get(), 0, 4) == "\177ELF";
}

// "in/small.txt" and "in/large.txt" have one shape, and so have "07" and "123".
std::string shape_of(const Candidate& file) {
  if (file.role != Role::none) return file.pattern;
  std::string shape;
  for (const char c : lowercase(file.name)) {
    const bool is_digit = c >= '0' && c <= '9';
    if (!is_digit || !shape.ends_with('0')) shape += is_digit ? '0' : c;
  }
  return shape;
}

bool has_like_name(const Candidate& one, const Candidate& other) {
  const auto words = [](std::string pattern) {
    std::erase_if(pattern, [](char c) { return c == '*' || c == '_' || c == '-'; });
    return pattern;
  };
  return words(one.pattern) == words(other.pattern);
}

bool is_compressed_test(const std::string& name) {
  static const std::set<std::string> packed{".gz", ".xz", ".bz2", ".zst", ".zip"};
  const std::string inner = extension_of(fs::path(name).stem());
  return packed.contains(extension_of(name)) && (inner == ".in" || inner == ".ans" || inner == ".out");
}

Candidates with_role(const Candidates& files, Role role) {
  Candidates found;
  std::ranges::copy_if(files, std::back_inserter(found),
                       [&](const Candidate* file) { return file->role == role; });
  return found;
}

std::map<std::string, Candidates> grouped(const Candidates& files, const auto& by) {
  std::map<std::string, Candidates> groups;
  for (const Candidate* file : files) groups[by(*file)].push_back(file);
  return groups;
}

void refuse_broken_links(const Folder& folder) {
  for (const std::string& name : folder.broken_links) {
    if (is_named_like_test_data(name))
      throw InputError("{}: this link leads nowhere", (folder.path / name).string());
  }
  std::ranges::for_each(folder.folders, refuse_broken_links);
}

class Pairer {
 public:
  Pairer(const Folder& folder, SecondAnswer second_answer) : second_answer_(second_answer) {
    refuse_broken_links(folder);
    for (const auto& [name, file] : folder.all_files()) {
      if (is_compressed_test(name)) throw InputError("{} is compressed; unpack it", file.string());
      Candidate candidate{TestFileName(name), name, file};
      if (candidate.is_data && !is_by_product(candidate)) candidates_.push_back(std::move(candidate));
    }
  }

  std::vector<TestPair> run() {
    Candidates all;
    for (const Candidate& candidate : candidates_) all.push_back(&candidate);
    std::map<std::string, Candidates> groups =
        grouped(all, [](const Candidate& file) { return lowercase(file.key); });
    const auto nameless = groups.extract("");
    for (const auto& [key, files] : groups) pair_group(files);
    if (nameless) pair_nameless(nameless.mapped());
    refuse_unused();
    std::ranges::sort(pairs_, natural_less, &TestPair::name);
    if (const auto twin = std::ranges::adjacent_find(pairs_, {}, &TestPair::name); twin != pairs_.end())
      refuse_both(twin[0].input, twin[1].input, "the input of the test " + twin->name);
    return std::move(pairs_);
  }

 private:
  // Beside tests of other names, input.txt and output.txt are what a program was last run on. Beside
  // input2.txt, they are the first test.
  void pair_nameless(Candidates files) {
    const auto is_scratch = [&](const Candidate* file) {
      return !file->is_certain &&
             std::ranges::none_of(used_, [&](const Candidate* test) { return has_like_name(*file, *test); });
    };
    if (!pairs_.empty()) std::erase_if(files, is_scratch);
    pair_group(files);
  }

  // Files that differ only in their role are one test, unless there are several inputs among them.
  void pair_group(const Candidates& files) {
    const Candidates inputs = with_role(files, Role::input);
    const auto has_own_answer = [&](const Candidate* input) {
      return std::ranges::any_of(
          files, [&](const Candidate* file) { return file != input && file->stem == input->stem; });
    };
    if (inputs.size() <= 1) return pair(files);
    // An input with no extension to tell its role could belong to any of the answers.
    if (std::ranges::any_of(inputs, [&](const Candidate* input) {
          return !has_own_answer(input) && extension_of(input->name) != ".in";
        }))
      return pair(files);
    for (const auto& [stem, same] : grouped(files, [](const Candidate& file) { return file.stem; }))
      pair(same);
  }

  void pair(const Candidates& files) {
    Candidates answers = with_role(files, Role::answer);
    const Candidates outputs = with_role(files, Role::output);
    if (answers.empty() || second_answer_ == SecondAnswer::refuse) answers.append_range(outputs);
    Candidates inputs = with_role(files, Role::input);
    if (inputs.empty() && !answers.empty()) inputs = with_role(files, Role::none);
    if (inputs.empty() || (answers.empty() && !inputs[0]->is_certain)) return;
    if (inputs.size() > 1) refuse_both(inputs[0]->file, inputs[1]->file, "the input of one test");
    const Candidate& input = *inputs[0];
    // Of several outputs, NAME.out is the answer, and the others are the user's own.
    const auto beside = std::ranges::find_if(answers, [&](const Candidate* file) {
      return file->stem == input.stem && extension_of(file->name) == ".out";
    });
    if (second_answer_ == SecondAnswer::ignore && beside != answers.end()) answers = {*beside};
    if (answers.size() > 1) refuse_both(answers[0]->file, answers[1]->file, "the answer to " + input.name);

    const bool is_named_by_stem = answers.empty()
                                      ? input.stem != input.name && extension_of(input.name) != ".txt"
                                      : answers[0]->stem == input.stem;
    pairs_.push_back({is_named_by_stem || input.key.empty() ? input.stem : input.key, input.file,
                      answers.empty() ? "" : answers[0]->file});
    for (const Candidates& used : {inputs, answers, outputs}) used_.insert(used.begin(), used.end());
  }

  void refuse_unused() const {
    std::set<std::string> shapes;
    for (const Candidate* file : used_) shapes.insert(shape_of(*file));
    for (const Candidate& file : candidates_) {
      if (used_.contains(&file) || !(file.is_certain || shapes.contains(shape_of(file)))) continue;
      const bool is_answer = file.role == Role::answer || file.role == Role::output;
      throw InputError("{} looks like a test's {}, but has no {}; add that, or move the file away",
                       file.file.string(), is_answer ? "answer" : "input",
                       is_answer ? "input file" : "answer");
    }
  }

  [[noreturn]] static void refuse_both(const fs::path& one, const fs::path& other, const std::string& what) {
    throw InputError("both {} and {} could be {}; keep one", one.string(), other.string(), what);
  }

  SecondAnswer second_answer_;
  std::vector<Candidate> candidates_;
  std::set<const Candidate*> used_;
  std::vector<TestPair> pairs_;
};

}  // namespace

std::vector<TestPair> pair_tests(const Folder& folder, SecondAnswer second_answer) {
  return Pairer(folder, second_answer).run();
}

bool is_named_like_test_data(const std::string& name) {
  return TestFileName(name).is_certain || is_compressed_test(name);
}

}  // namespace judge
