"""A scratch folder in which to run commands, and the timing of them."""

import itertools
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

Word = str | Path | int
PLAIN_GXX = ("g++", "-O2", "-std=gnu++20")
SUM = """#include <bits/stdc++.h>
using namespace std;
int main() {
  long long a, b;
  cin >> a >> b;
  cout << a + b << "\\n";
}
"""
LOOP = 'for t in "$0"/*.in; do "$@" < "$t" > out && cmp -s out "${t%.in}.ans" || exit 1; done'

_serial = itertools.count()


def unseen(source: str) -> str:
    """The same program, in bytes that no cache has seen."""
    return f"{source}\n// {next(_serial)}\n"


def cpp_sources(package: Path, label: str) -> list[Path]:
    return sorted(path for path in package.glob(f"submissions/{label}/*") if path.suffix in (".cpp", ".cc"))


@dataclass
class Bench:
    build: Path
    folder: Path
    repeats: int
    sources: Path | None

    def environment(self, **settings: str) -> dict[str, str]:
        own = {"JUDGE_HOME": str(self.folder / "home"), "JUDGE_CACHE": str(self.folder / "cache")}
        return {**os.environ, **own, **settings}

    def run(self, *command: Word, statuses: tuple[int, ...] = (0,), **settings: str) -> str:
        words = [str(word) for word in command]
        done = subprocess.run(
            words, cwd=self.folder, env=self.environment(**settings), capture_output=True, check=False
        )
        if done.returncode not in statuses:
            raise RuntimeError(f"{words} exited with {done.returncode}: {(done.stdout + done.stderr)[-2000:]!r}")
        return done.stdout.decode(errors="replace")

    def judge(self, *arguments: Word, statuses: tuple[int, ...] = (0,), **settings: str) -> str:
        return self.run(self.build / "bin/judge", *arguments, statuses=statuses, **settings)

    def loop(self, problem: Path, *program: Word, statuses: tuple[int, ...] = (0,)) -> str:
        return self.run("sh", "-c", LOOP, problem / "data/secret", *program, statuses=statuses)

    def baseline(self, source: Path, problem: Path) -> str:
        self.run(*PLAIN_GXX, source, "-o", "plain")
        return self.loop(problem, "./plain")

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def problem(self, name: str, tests: Iterable[tuple[str, str]], time_limit: int = 20) -> Path:
        settings = f"problem_format_version: 2025-09\nname: Bench\nlimits:\n  time_limit: {time_limit}\n"
        self.write(f"{name}/problem.yaml", settings)
        self.write(f"{name}/statement/problem.en.md", "A benchmark.\n")
        for number, (given, answer) in enumerate(tests):
            self.write(f"{name}/data/secret/{number:05}.in", given)
            self.write(f"{name}/data/secret/{number:05}.ans", answer)
        return self.folder / name

    def packages(self) -> list[Path]:
        folder = self.sources or self.build / "share/judge/problems"
        return sorted(path.parent for path in folder.resolve().rglob("problem.yaml"))

    def sums(self, name: str, count: int) -> Path:
        return self.problem(name, ((f"{i} {i * i}\n", f"{i + i * i}\n") for i in range(count)))

    def race(self, title: str, runners: dict[str, Callable[[], object]]) -> list[float]:
        """Runs each in turn, and prints medians, spreads and ratios to the first. Returns the medians."""
        os.sync()
        times: dict[str, list[float]] = {name: [] for name in runners}
        for _ in range(self.repeats):
            for name, runner in runners.items():
                times[name].append(seconds(runner))
        medians = [statistics.median(samples) for samples in times.values()]
        print(title)
        for (name, samples), median in zip(times.items(), medians):
            spread = f"({min(samples) * 1e3:.1f} to {max(samples) * 1e3:.1f})"
            print(f"  {name:<28}{median * 1e3:10.1f} ms {spread:<24}{median / medians[0]:6.2f}x", flush=True)
        return medians


def seconds(runner: Callable[[], object]) -> float:
    start = time.perf_counter()
    runner()
    return time.perf_counter() - start
