#pragma once

#include "judge/model/problem.hpp"
#include "judge/os/temporary.hpp"

namespace judge {

constexpr Bytes max_test_size = 256 * MiB;

// A test as the user gave it.
struct TestDraft {
  std::string name;    // empty lets the judge choose
  std::string origin;  // what messages call it
  fs::path input;
  fs::path answer = {};        // empty if the reference solution is to compute it
  bool name_is_fixed = false;  // a name that is taken is then an error, and not numbered
};

// The tests in a folder or zip, paired as in a plain folder. An input needs no answer.
// A zip is unpacked into `scratch`.
std::vector<TestDraft> read_test_batch(const fs::path& batch, const TemporaryFolder& scratch);

}  // namespace judge
