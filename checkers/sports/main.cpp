// The output validator of `sports`: validator INPUT ANSWER FEEDBACK_DIR < OUTPUT
//
// It is compiled on first use, so it keeps to headers that compile quickly.
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

#include "verdict.hpp"

namespace {

[[noreturn]] void fail(const std::string& cause) {
  std::fprintf(stderr, "%s\n", cause.c_str());
  std::exit(static_cast<int>(sports::Outcome::kJudgeError));
}

[[noreturn]] void fail_to(const char* action, const std::string& name) {
  const char* cause = std::strerror(errno);
  fail(std::string("cannot ") + action + " " + name + ": " + cause);
}

// Stops soon after `enough` bytes, which is all it takes to see that an output is too large.
std::string read_stream(std::FILE* stream, const std::string& name, std::size_t enough) {
  std::string text;
  char buffer[1 << 16];
  while (text.size() <= enough) {
    const std::size_t length = std::fread(buffer, 1, sizeof buffer, stream);
    if (length == 0) break;
    text.append(buffer, length);
  }
  if (std::ferror(stream) != 0) fail_to("read", name);
  return text;
}

std::string read_file(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) fail_to("open", path);
  std::string text = read_stream(file, path, std::string::npos);
  std::fclose(file);
  return text;
}

void write_line(const std::string& path, const std::string& line) {
  std::FILE* file = std::fopen(path.c_str(), "w");
  if (file == nullptr || std::fprintf(file, "%s\n", line.c_str()) < 0 || std::fclose(file) != 0) {
    fail_to("write", path);
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4) fail("usage: validator INPUT ANSWER FEEDBACK_DIR < OUTPUT");
  const std::string input = read_file(argv[1]);
  const std::string answer = read_file(argv[2]);
  const std::string feedback_dir = argv[3];
  const std::string output = read_stream(stdin, "the output", sports::kOutputByteLimit);

  const sports::Verdict verdict = sports::check(input, answer, output);
  if (verdict.outcome == sports::Outcome::kJudgeError) fail(verdict.message);
  write_line(feedback_dir + "/judgemessage.txt", verdict.message);
  if (verdict.outcome == sports::Outcome::kLegal) {
    write_line(feedback_dir + "/score_multiplier.txt",
               std::to_string(verdict.points / 10) + "." + std::to_string(verdict.points % 10));
  }
  return static_cast<int>(verdict.outcome);
}
