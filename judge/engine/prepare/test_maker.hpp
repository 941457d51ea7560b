#pragma once

#include "judge/model/event.hpp"
#include "judge/model/package.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/task/task.hpp"

namespace judge {

// Follows tests' recipes, on all cores. Throws PackageError, naming the test, if a program fails.
class TestMaker {
 public:
  TestMaker(const Package& package, Sandbox& sandbox, const EventSink& events, const std::stop_token& stop)
      : package_(package), sandbox_(sandbox), events_(events), stop_(stop) {}

  using Tests = std::vector<const TestCase*>;

  // Hashes of all that the file would be made from. The answer's needs the input.
  std::string input_key(const TestCase& test) const;
  std::string answer_key(const TestCase& test, const std::string& input_digest) const;

  // The files are named after their tests' places in the list. A generator may leave an answer too.
  static fs::path input_in(const fs::path& folder, size_t index) {
    return folder / fmt::format("{}.in", index);
  }
  static fs::path answer_in(const fs::path& folder, size_t index) {
    return folder / fmt::format("{}.ans", index);
  }
  void make_inputs(const Tests& tests, const fs::path& folder) const;
  void make_answers(const Tests& tests, const fs::path& folder) const;

  [[noreturn]] void fail(const TestCase& test, const std::string& cause) const;

 private:
  const PackageProgram& solution_for(const TestCase& test) const;
  std::string digest_of(const PackageProgram& program) const;
  void generate(Program generator, const Tests& tests, const std::vector<size_t>& indexes,
                const fs::path& folder, Slot& slot) const;
  void write_input(const fs::path& file, int contents) const;

  const Package& package_;
  Sandbox& sandbox_;
  const EventSink& events_;
  const std::stop_token& stop_;
  mutable std::map<const PackageProgram*, std::string> digests_;
};

}  // namespace judge
