"""The cost of a round trip between a solution and its interactor."""

from functools import partial

from workbench import PLAIN_GXX, Bench

ASKER = """#include <cstdio>
int main(int, char** argv) {
  int rounds = 0, reply = 0;
  if (std::fscanf(std::fopen(argv[1], "r"), "%d", &rounds) != 1) return 1;
  for (; rounds > 0; --rounds) {
    std::printf("%d\\n", rounds);
    std::fflush(stdout);
    if (std::scanf("%d", &reply) != 1 || reply != rounds) return 43;
  }
  std::puts("0");
  return 42;
}
"""
ECHO = """#include <cstdio>
int main() {
  for (int number = 0; std::scanf("%d", &number) == 1 && number != 0; std::fflush(stdout)) std::printf("%d\\n", number);
}
"""
PIPES = './asker "$0" < replies | ./echo > replies'


def round_trip(bench: Bench) -> None:
    rounds = 100_000
    problem = bench.problem("talk", [(str(rounds), "")])
    bench.write("talk/problem.yaml", (problem / "problem.yaml").read_text() + "type: interactive\n")
    source = bench.write("echo.cpp", ECHO)
    bench.run(*PLAIN_GXX, bench.write("talk/output_validator/asker.cpp", ASKER), "-o", "asker")
    bench.run(*PLAIN_GXX, source, "-o", "echo")
    bench.run("mkfifo", "replies")
    bench.judge("submit", problem, source)
    pipes, _ = bench.race(
        f"{rounds} round trips",
        {
            "bare pipes": partial(bench.run, "sh", "-c", PIPES, problem / "data/secret/00000.in"),
            "judge": partial(bench.judge, "submit", problem, source),
        },
    )
    print(f"  one on bare pipes: {pipes / rounds * 1e6:.1f} microseconds")
