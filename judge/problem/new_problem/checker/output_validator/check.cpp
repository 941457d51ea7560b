// Runs as `check INPUT ANSWER FEEDBACK_FOLDER/`, with the solution's output on standard input.
// Exits with 42 to accept and with 43 to reject; any other status is a judge error.
// data/valid_output and data/invalid_output hold outputs that `judge verify` tries it on.
#include <fstream>
#include <iostream>
#include <string>

int main(int argc, char** argv) {
  if (argc < 4) return 1;
  const std::string feedback = argv[3];
  const auto reject = [&](const char* why) {
    std::ofstream(feedback + "judgemessage.txt") << why << '\n';
    return 43;
  };
  long long n = 0;
  long long jury = 0;
  if (!(std::ifstream(argv[1]) >> n) || !(std::ifstream(argv[2]) >> jury)) return 1;

  long long divisor = 0;
  std::string extra;
  if (!(std::cin >> divisor) || std::cin >> extra) return reject("expected one integer");

  // Change the rest to your problem's rule.
  if (divisor == -1) return jury == -1 ? 42 : reject("there is a divisor");
  if (divisor <= 1 || divisor >= n || n % divisor != 0) return reject("not a divisor between 1 and n");
  return jury == -1 ? 1 : 42;  // a divisor that the jury missed is the jury's fault
}
