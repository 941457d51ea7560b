// Checks the format and limits of a spartakiad input.
#include <cstdint>
#include <string>

#include "strict_reader.hpp"

int main() {
  constexpr int kMaxValue = 10'000;
  constexpr int kMaxPupils = 1'000;

  StrictReader input;
  for (const char* weight : {"X", "Y", "Z"}) input.integer(weight, 1, kMaxValue);
  input.end_of_line();
  const std::int64_t pupils = input.integer("N", 3, kMaxPupils);
  input.end_of_line();
  for (int pupil = 1; pupil <= pupils; ++pupil) {
    for (const char* exercise : {"A[", "B[", "C["}) {
      input.integer(exercise + std::to_string(pupil) + "]", 1, kMaxValue);
    }
    input.end_of_line();
  }
  input.end_of_input();
  return StrictReader::kValid;
}
