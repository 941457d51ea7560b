// Runs out of guesses.
#include <iostream>
#include <string>

int main() {
  for (int guess = 1; guess <= 10; ++guess) {
    std::cout << guess << '\n' << std::flush;
    std::string reply;
    if (!(std::cin >> reply) || reply == "correct") return 0;
  }
}
