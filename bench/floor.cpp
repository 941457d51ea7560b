// bench-floor PROGRAM INPUT COUNT: the least that any judge must do, COUNT times over.

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  if (dup2(open(argv[2], O_RDONLY), STDIN_FILENO) < 0) return 2;
  for (int left = std::atoi(argv[3]); left > 0; --left) {
    lseek(STDIN_FILENO, 0, SEEK_SET);
    const pid_t child = vfork();  // NOLINT(bugprone-unsafe-functions): it is the cheapest start
    if (child == 0) {
      execle(argv[1], argv[1], nullptr, nullptr);
      _exit(127);
    }
    int status = 0;
    if (waitpid(child, &status, 0) != child || status != 0) return 1;
  }
}
