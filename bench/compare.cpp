// bench-compare OUTPUT ANSWER [FLAG...]: the built-in comparer alone. Exits 0 if the files match.

#include "checkers/comparer/compare.hpp"

#include "judge/os/files.hpp"

int main(int argc, char** argv) {
  using namespace judge;
  if (argc < 3) return 2;
  const Comparison comparison = Comparison::from_flags({argv + 3, argv + argc});
  return first_difference(open_for_reading(argv[1]).get(), open_for_reading(argv[2]).get(), comparison) ? 1
                                                                                                        : 0;
}
