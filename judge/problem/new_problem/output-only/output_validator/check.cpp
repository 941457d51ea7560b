// Runs as `check INPUT ANSWER FEEDBACK_FOLDER/`, with the submitted output on standard input.
// Exits with 42 to accept and with 43 to reject; any other status is a judge error.
// An accepted output earns the share of its test's points, from 0 to 1, that is in score_multiplier.txt.
// Contestants see teammessage.txt, so it must not give the answer away.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <string>

int main(int argc, char** argv) {
  if (argc < 4) return 1;
  const std::string feedback = argv[3];
  const auto reject = [&](const char* why) {
    std::ofstream(feedback + "teammessage.txt") << why << '\n';
    return 43;
  };
  long long n = 0;
  double jury = 0;
  if (!(std::ifstream(argv[1]) >> n) || !(std::ifstream(argv[2]) >> jury)) return 1;

  // Change the rest to your problem's rule and score.
  int count = 0;
  if (!(std::cin >> count) || count < 1 || count > n) return reject("expected a count from 1 to n");
  long long sum = 0;
  for (int index = 0; index < count; ++index) {
    long long root = 0;
    if (!(std::cin >> root) || root < 1 || root > n) return reject("expected a number from 1 to n");
    sum += root * root;
  }
  if (std::string extra; std::cin >> extra) return reject("too many numbers");
  if (sum != n) return reject("the squares do not add up to n");
  std::ofstream(feedback + "score_multiplier.txt") << std::min(1.0, jury / count) << '\n';
  return 42;
}
