// An ICPC output validator around the built-in comparer, for the flags that the default validator lacks.
//
// Usage: validator INPUT ANSWER FEEDBACK [FLAG...] < OUTPUT

#include <cstdio>
#include <fstream>
#include <vector>

#include "checkers/comparer/compare.hpp"

int main(int argc, char** argv) {
  // The comparer needs a file, and the output may come through a pipe.
  if (argc < 4) return 1;
  const std::string feedback = std::string(argv[3]) + "/";
  std::FILE* output = std::fopen((feedback + "output").c_str(), "w+");
  std::remove((feedback + "output").c_str());
  std::FILE* answer = std::fopen(argv[2], "r");
  if (output == nullptr || answer == nullptr) return 1;
  std::vector<char> block(1 << 16);
  while (const size_t size = std::fread(block.data(), 1, block.size(), stdin))
    std::fwrite(block.data(), 1, size, output);
  if (std::fflush(output) != 0) return 1;

  const auto difference = judge::first_difference(fileno(output), fileno(answer),
                                                  judge::Comparison::from_flags({argv + 4, argv + argc}));
  if (!difference) return 42;
  std::ofstream(feedback + "judgemessage.txt")
      << "the output differs from the answer at byte " << difference->output + 1 << '\n';
  return 43;
}
