"""Time limits: missing one, deriving one, and verifying a package again."""

import itertools
import json
import shutil
import tempfile
from functools import partial
from pathlib import Path

from workbench import SUM, Bench, cpp_sources, seconds, unseen

ENDLESS = SUM.replace("cout <<", "for (volatile int i = 0; a >= 5;) i = 0;\n  cout <<")
SLOW = SUM.replace("cout <<", "while (clock() < CLOCKS_PER_SEC / 2) {}\n  cout <<")


def timeout(bench: Bench) -> None:
    problem = bench.sums("sums", 20)
    for limit in 1, 3:
        submit = partial(bench.judge, "submit", problem, bench.write("endless.cpp", ENDLESS), statuses=(1,))
        submit("--time-limit", 0.01)
        (median,) = bench.race(f"An endless loop, limit {limit} s", {"judge": partial(submit, "--time-limit", limit)})
        print(f"  {median / limit:.2f}x the limit")
    submit = partial(bench.judge, "submit", problem, bench.write("slow.cpp", SLOW), "--time-limit")
    bench.race("20 tests of 0.5 s", {"limit 20 s": partial(submit, 20), "limit 1 s": partial(submit, 1)})


def accepted_cpp(package: Path) -> Path | None:
    return min(cpp_sources(package, "accepted"), default=None)


def first_verdict(bench: Bench) -> None:
    def submit(package: Path, source: Path, *options: str) -> str:
        fresh = tempfile.mkdtemp(dir=bench.folder)
        places = {"JUDGE_HOME": fresh + "/home", "JUDGE_CACHE": fresh + "/cache", "JUDGE_BACKGROUND": "0"}
        return bench.judge("submit", package, source, "--json", *options, statuses=(0, 1), **places)

    for package in bench.packages():
        source = accepted_cpp(package)
        if source is None or "time_limit:" in (package / "problem.yaml").read_text():
            continue
        try:
            submit(package, source, "--time-limit", "10")
        except RuntimeError:
            continue  # such as one whose tests are not in it
        given = seconds(partial(submit, package, source, "--time-limit", "10"))
        derived = seconds(partial(submit, package, source))
        print(
            f"{package.name:<24}{derived:6.2f} s, against {given:.2f} s with a limit: {derived / given:.2f}x",
            flush=True,
        )


def verify_again(bench: Bench) -> None:
    for original in itertools.islice(filter(accepted_cpp, bench.packages()), bench.repeats):
        package = Path(shutil.copytree(original, bench.folder / original.name, symlinks=True))
        source, test = accepted_cpp(package), min(package.glob("data/sample/*.ans"))
        assert source

        def report(change: str, package: Path = package) -> None:
            output: list[str] = []
            taken = seconds(lambda: output.append(bench.judge("verify", package, "--json", statuses=(0, 1))))
            print(f"  {change:<24}{taken:8.3f} s, {json.loads(output[0])['reused_runs']} runs reused", flush=True)

        print(package.name)
        report("the first time")
        report("nothing changed")
        source.write_text(unseen(source.read_text()))
        report("a solution changed")
        test.write_text(test.read_text() + "\n")
        report("a test changed")
