#pragma once

#include <map>
#include <nlohmann/json.hpp>

#include "judge/model/text.hpp"
#include "judge/os/files.hpp"

namespace judge::test {

using Json = nlohmann::json;
using Environment = std::map<std::string, std::string>;

struct Outcome {
  int status = 0;  // the exit status, or minus the signal
  std::string out;
  std::string err;

  Json json() const;
};

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

// A process that a test has started. It is killed if the test does not wait for it.
class Child {
 public:
  Child(const Strings& command, const Environment& environment, const fs::path& folder,
        const std::string& input = "");
  Child(const Child&) = delete;
  ~Child();

  pid_t pid() const { return pid_; }
  std::string output_so_far() const;
  void signal(int number) const;
  Outcome wait();

 private:
  pid_t pid_ = 0;
  Descriptor out_ = memory_file();
  Descriptor err_ = memory_file();
};

// Polls for up to five minutes: only a failing test waits that long, however busy the machine is.
bool eventually(const std::function<bool()>& condition);

}  // namespace judge::test
