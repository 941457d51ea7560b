#include "judge/cli/process.hpp"

int main(int argc, char** argv) {
  return judge::run_process([&] { return judge::run_command_line(argc, argv); });
}
