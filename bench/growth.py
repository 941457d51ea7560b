"""How time grows with the size of the job."""

import contextlib
import itertools
import json
import shutil
import sqlite3
import subprocess
import tempfile
import urllib.parse
import urllib.request
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from workbench import SUM, Bench, unseen

PAGES = "/api/history", "/api/submissions/50", "/api/problems"
OUT_OF_RANGE = SUM.replace("cout <<", "vector<int> v(3);\n  a += v[b % 2 + 5] + 1;\n  cout <<")
GENERATOR = '#include <cstdio>\nint main(int, char** argv) { std::printf("%.9s 5\\n", argv[1]); }\n'


def fill_history(bench: Bench, name: str, count: int) -> str:
    """One real submission, copied with its judging and test results."""
    home = str(bench.folder / name)
    source = bench.build / "share/judge/problems/spartakiad/submissions/accepted/main.cpp"
    bench.judge("submit", "spartakiad", source, JUDGE_HOME=home)
    numbered = {
        "submissions": ("id", "judging"),
        "submission_files": ("submission",),
        "judgings": ("id", "submission"),
        "test_results": ("judging",),
    }
    with contextlib.closing(sqlite3.connect(home + "/judge.db")) as database, database:
        for table, keys in numbered.items():
            names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            columns = ", ".join("n" if column in keys else column for column in names)
            database.execute(
                f"WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < {count}) "
                f"INSERT INTO {table} SELECT {columns} FROM copies CROSS JOIN {table}"
            )
    return home


@contextlib.contextmanager
def serving(bench: Bench, home: str) -> Iterator[Callable[..., bytes]]:
    command = [str(bench.build / "bin/judge"), "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(
        command, env=bench.environment(JUDGE_HOME=home), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        assert server.stdout
        url = urllib.parse.urlsplit(server.stdout.readline().strip())

        def request(page: str, form: bytes | None = None) -> bytes:
            address = url._replace(path=url.path.rstrip("/") + page).geturl()
            headers = {"Content-Type": "multipart/form-data; boundary=b"} if form else {}
            return bytes(urllib.request.urlopen(urllib.request.Request(address, form, headers)).read())

        try:
            yield request
        finally:
            server.terminate()


def long_history(bench: Bench) -> None:
    homes = {"100": fill_history(bench, "short", 100), "100,000": fill_history(bench, "long", 100_000)}
    for command in "--version", "history", "history spartakiad --verdict WA", "show 50", "problems":
        runners: dict[str, Callable[[], object]] = {
            size + " submissions": partial(bench.judge, *command.split(), statuses=(0,), JUDGE_HOME=home)
            for size, home in homes.items()
        }
        bench.race("judge " + command, runners)
    with serving(bench, homes["100"]) as short, serving(bench, homes["100,000"]) as long:
        for page in PAGES:
            bench.race(page, {"100 submissions": partial(short, page), "100,000 submissions": partial(long, page)})


def commands(bench: Bench) -> None:
    problems = {count: bench.sums(f"sums{count}", count) for count in (100, 1000)}
    for problem in problems.values():
        bench.write(f"{problem.name}/submissions/accepted/sum.cpp", SUM)
        bench.write(f"{problem.name}/input_validators/any.cpp", "int main() { return 42; }\n")
        bench.judge("verify", problem)
        shutil.copytree(problem / "data/secret", f"{problem}-batch", ignore=shutil.ignore_patterns("*.ans"))
    small = shutil.copytree(problems[100], bench.folder / "small", ignore=shutil.ignore_patterns("0*"))
    bench.problem("small", [("-1 -1\n", "-2\n")])

    def in_new_home(*arguments: str | Path) -> None:
        bench.judge(*arguments, JUDGE_HOME=tempfile.mkdtemp(dir=bench.folder))

    work: dict[str, Callable[[Path], object]] = {
        "add-test": lambda problem: in_new_home("add-test", small, f"{problem}-batch"),
        "import": partial(in_new_home, "import"),
        "verify": partial(bench.judge, "verify", "--fresh"),
    }
    for name, runner in work.items():
        bench.race(name, {f"{count} tests": partial(runner, problem) for count, problem in problems.items()})

    waiting = {}
    for count, problem in problems.items():
        sources = (bench.write("wrong.cpp", unseen(OUT_OF_RANGE)) for _ in itertools.repeat(None, bench.repeats))
        results = [bench.judge("submit", problem, source, "--json", statuses=(1,)) for source in sources]
        waiting[f"{count} tests"] = [json.loads(result)["id"] for result in results]

    def explain_next(ids: list[int]) -> None:
        assert "past the end" in bench.judge("explain", ids.pop(), statuses=(0, 1))

    bench.race("explain, a new source", {name: partial(explain_next, ids) for name, ids in waiting.items()})

    stress = "stress", small, bench.write("sum.cpp", SUM), "--generator", bench.write("random.cpp", GENERATOR), "--json"
    bench.judge(*stress, "--seconds", 1)
    for length in 1, 10:
        runs = json.loads(bench.judge(*stress, "--seconds", length))["runs"]
        print(f"stress for {length} s: {runs / length:.0f} cases a second")
