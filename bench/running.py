"""Judging one submission."""

import json
import random
import shutil
import statistics
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from workbench import PLAIN_GXX, SUM, Bench, unseen

PRINTER = """#include <cstdio>
int main() {
  static char block[1000000];
  for (int i = 0; i < 1000000; ++i) block[i] = i % 10 == 9 ? '\\n' : '1' + i % 7;
  int megabytes = 0;
  if (std::scanf("%d", &megabytes) != 1) return 1;
  while (megabytes-- > 0) std::fwrite(block, 1, sizeof block, stdout);
}
"""
COUNTER = """#include <cstdio>
int main() {
  int count = 0;
  if (std::scanf("%d", &count) != 1) return 1;
  for (int i = 0; i < count; ++i) std::printf("%d\\n", 100000000 + i);
}
"""
BUSY = """#include <cstdio>
#include <vector>
int main() {
  std::vector<unsigned> cells(25 << 20, 1);
  volatile unsigned sum = 0;
  for (int round = 0; round < 12; ++round) for (unsigned cell : cells) sum = sum * 3 + cell;
  std::puts("0");
}
"""


def printed_block() -> str:
    return "".join("\n" if i % 10 == 9 else chr(ord("1") + i % 7) for i in range(1_000_000))


def peers(bench: Bench, problem: Path) -> dict[str, Callable[[], object]]:
    """The other judges and sandboxes that are installed, on the program that the baseline built."""
    found: dict[str, Callable[[], object]] = {}
    if shutil.which("bwrap"):
        found["bubblewrap in the loop"] = partial(
            bench.loop, problem, "bwrap", "--unshare-all", "--ro-bind", "/", "/", "./plain"
        )
    if shutil.which("isolate"):

        def in_isolate() -> None:
            shutil.copy(bench.folder / "plain", Path(bench.run("isolate", "--box-id=99", "--init").strip()) / "box")
            bench.loop(problem, "isolate", "--box-id=99", "--silent", "--run", "plain")
            bench.run("isolate", "--box-id=99", "--cleanup")

        found["isolate in the loop"] = in_isolate
    if shutil.which("oj"):
        tests = shutil.copytree(problem / "data/secret", bench.folder / "oj-tests")
        for answer in tests.glob("*.ans"):
            answer.rename(answer.with_suffix(".out"))
        found["oj"] = partial(bench.run, "oj", "test", "-c", "./plain", "-d", tests)
    return found


def source_to_verdict(bench: Bench) -> None:
    problem = bench.sums("sums", 200)
    source = bench.write("sum.cpp", SUM)
    bench.judge("submit", problem, source)

    def first_ever() -> None:
        fresh = tempfile.mkdtemp(dir=bench.folder)
        bench.judge("submit", problem, source, JUDGE_HOME=fresh + "/home", JUDGE_CACHE=fresh + "/cache")

    bench.race(
        "New source to verdict, 200 tiny tests",
        {
            "judge": lambda: bench.judge("submit", problem, bench.write("new.cpp", unseen(SUM))),
            "judge, empty home and cache": first_ever,
            "baseline": partial(bench.baseline, source, problem),
        },
    )
    bench.race(
        "Same source again",
        {
            "judge": partial(bench.judge, "submit", problem, source),
            "baseline's loop": partial(bench.loop, problem, "./plain"),
            **peers(bench, problem),
        },
    )


def cost_of_a_test(bench: Bench) -> None:
    few, many, extra = bench.sums("few", 10), bench.sums("many", 2010), 2000
    source = bench.write("sum.cpp", SUM)
    bench.run(*PLAIN_GXX, "-static", "-s", source, "-o", "static")
    bench.judge("submit", many, source)
    floor, with_many, with_few = bench.race(
        f"{extra} more tiny tests, 1 job",
        {
            "floor": partial(
                bench.run, "sh", "-c", '"$@" > /dev/null', "-", bench.build / "bench/bench-floor", "./static",
                few / "data/secret/00001.in", extra,
            ),
            "judge, 2010 tests": partial(bench.judge, "submit", many, source, "--jobs", 1),
            "judge, 10 tests": partial(bench.judge, "submit", few, source, "--jobs", 1),
        },
    )  # fmt: skip
    cost = with_many - with_few
    print(f"  one test: {cost / extra * 1e3:.3f} ms against {floor / extra * 1e3:.3f} ms, {cost / floor:.2f}x")


def large_outputs(bench: Bench) -> None:
    numbers = "".join(f"{100_000_000 + i}\n" for i in range(2_000_000))
    for name, text, test in (
        ("fwrite", PRINTER, ("20", printed_block() * 20)),
        ("printf", COUNTER, ("2000000", numbers)),
    ):
        problem, source = bench.problem(name, [test] * 10), bench.write(name + ".cpp", text)
        bench.judge("submit", problem, source)
        bench.baseline(source, problem)
        bench.race(
            f"10 tests with 20 MB of output each, by {name}",
            {
                "judge": partial(bench.judge, "submit", problem, source),
                "baseline's loop": partial(bench.loop, problem, "./plain"),
            },
        )


def comparer(bench: Bench) -> None:
    draw = random.Random(1)
    whole = [str(draw.randrange(10 ** draw.randint(1, 9))) for _ in range(1_000_000)]
    real = [draw.uniform(0, 1000) for _ in range(1_000_000)]
    cases: dict[str, tuple[str, str, list[str]]] = {
        "equal bytes": (" ".join(whole), " ".join(whole), []),
        "white space differs": ("\r\n".join(whole), " ".join(whole), []),
        "tolerance": (
            " ".join(f"{x:.9f}" for x in real),
            " ".join(f"{x:.7f}" for x in real),
            ["float_tolerance", "1e-6"],
        ),
    }
    for name, (output, answer, flags) in cases.items():
        files = bench.write("output", (output + " ") * 15), bench.write("answer", (answer + " ") * 15)
        (median,) = bench.race(
            name, {"comparer": partial(bench.run, bench.build / "bench/bench-compare", *files, *flags)}
        )
        print(f"  {files[0].stat().st_size / median / 1e6:.0f} MB/s")


def measured(bench: Bench, fields: str, *command: str | Path) -> list[float]:
    report = bench.folder / "time.txt"
    subprocess.run(
        ["time", "-o", report, "-f", fields, *command], env=bench.environment(), stdout=subprocess.DEVNULL, check=True
    )
    return [float(word) for word in report.read_text().split()]


def own_memory(bench: Bench) -> None:
    cases = {
        "1 GB of output": (bench.problem("large", [("1000", printed_block() * 1000)]), bench.write("a.cpp", PRINTER)),
        "10,000 tests": (bench.sums("many", 10_000), bench.write("sum.cpp", SUM)),
    }
    for name, (problem, source) in cases.items():
        bench.judge("submit", problem, source)  # so that the compiler's memory is not counted
        (peak,) = measured(bench, "%M", bench.build / "bin/judge", "submit", problem, source)
        print(f"Peak resident memory with {name}: {peak / 1024:.1f} MiB")


def accuracy(bench: Bench) -> None:
    problem = bench.problem("zero", [("", "0\n")])
    for name, text in ("tiny", "#include <iostream>\nint main() { std::cout << 0; }"), ("busy", BUSY):
        source = bench.write(name + ".cpp", text)
        bench.run(*PLAIN_GXX, "-static", "-s", source, "-o", name)
        samples: list[list[float]] = [[], [], [], []]
        for _ in range(bench.repeats):
            verdict = json.loads(bench.judge("submit", problem, source, "--json"))
            user, system, memory = measured(bench, "%U %S %M", bench.folder / name)
            for column, value in zip(
                samples, (verdict["time_ms"], (user + system) * 1e3, verdict["memory_kib"], memory)
            ):
                column.append(value)
        our_time, their_time, our_memory, their_memory = (statistics.median(column) for column in samples)
        print(f"{name}: {our_time:.0f} ms and {our_memory:.0f} KiB; time(1) {their_time:.0f} and {their_memory:.0f}")
