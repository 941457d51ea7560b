// Runs beside the solution as `interact INPUT ANSWER FEEDBACK_FOLDER/`; only it sees the test's input.
// It reads what the solution prints, and the solution reads what it prints, so flush every reply.
// Exits with 42 to accept and with 43 to reject; any other status is a judge error.
// The statement shows data/sample/1.interaction, where < marks this side's lines and > the solution's.
#include <csignal>
#include <fstream>
#include <iostream>
#include <string>

int main(int argc, char** argv) {
  if (argc < 4) return 1;
  std::signal(SIGPIPE, SIG_IGN);  // the solution may end before it reads a reply
  const std::string feedback = argv[3];
  const auto reject = [&](const char* why) {
    std::ofstream(feedback + "judgemessage.txt") << why << '\n';
    return 43;
  };
  int secret = 0;
  if (!(std::ifstream(argv[1]) >> secret)) return 1;

  // Change the rest to your problem's protocol.
  for (int turn = 0; turn < 10; ++turn) {
    int guess = 0;
    if (!(std::cin >> guess) || guess < 1 || guess > 1000) return reject("expected a guess from 1 to 1000");
    if (guess == secret) {
      std::cout << "correct\n" << std::flush;
      std::string extra;
      return std::cin >> extra ? reject("output after the right guess") : 42;
    }
    std::cout << (secret > guess ? "higher\n" : "lower\n") << std::flush;
  }
  return reject("not found in 10 guesses");
}
