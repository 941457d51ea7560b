"""How many of the mistakes in bench/mistakes get their cause named."""

import json
import shutil
import statistics
import sys
import time
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

from workbench import PLAIN_GXX, Bench, seconds

MISTAKES = Path(__file__).parent / "mistakes"
# The labels are coarser than the judge's kinds.
LABELS_OF_KIND = {
    "overflow": {"wrap", "fault"},
    "exception": {"fault"},
    "stack-overflow": {"fault", "memory"},
    "counterexample": {"logic", "case"},
}


def make_package(bench: Bench, problem: Path) -> Path:
    settings = json.loads((problem / "problem.json").read_text())
    name = f"{problem.parent.name}/{problem.name}"
    limits = {"time_limit": settings["time_limit"], "memory": settings["memory_limit"], "output": 64}
    flags = "case_sensitive" + (f" float_tolerance {settings['tolerance']}" if "tolerance" in settings else "")
    bench.write(f"{name}/problem.yaml", json.dumps({"limits": limits, "validator_flags": flags}))
    bench.write(f"{name}/submissions/accepted/right.cpp", (problem / "right.cpp").read_text())
    bench.run(*PLAIN_GXX, problem / "right.cpp", "-o", "right")
    for number, (_, *arguments) in enumerate(settings["tests"]):
        given = bench.write(
            f"{name}/data/secret/{number}.in", bench.run(sys.executable, problem / "gen.py", *arguments)
        )
        given.with_suffix(".ans").write_text(bench.run("sh", "-c", './right < "$0"', given))
    return bench.folder / name


def rating(diagnosis: dict[str, Any], label: dict[str, Any]) -> str:
    if diagnosis["kind"] == "none":
        return "silent"
    kinds = {diagnosis["kind"], *LABELS_OF_KIND.get(diagnosis["kind"], ())}
    is_in_place = diagnosis["line"] is None or not label["lines"] or diagnosis["line"] in label["lines"]
    return "named" if is_in_place and kinds & set(label["kinds"]) else "misleading"


def named_causes(bench: Bench) -> None:
    for collection in sorted(filter(Path.is_dir, MISTAKES.iterdir())):
        counts: Counter[str] = Counter()
        times: dict[str, list[float]] = {}
        for problem in sorted(collection.iterdir()):
            package = make_package(bench, problem)
            for name, label in json.loads((problem / "expected.json").read_text()).items():
                record = json.loads(bench.judge("submit", package, problem / name, "--json", statuses=(0, 1)))
                start = time.perf_counter()
                rated = rating(json.loads(bench.judge("explain", record["id"], "--json"))["diagnosis"], label)
                times.setdefault(record["verdict"], []).append(time.perf_counter() - start)
                if rated == "silent":
                    (package / "generators").mkdir()
                    shutil.copy(problem / "gen.py", package / "generators/random.py")
                    again = rating(json.loads(bench.judge("explain", record["id"], "--json"))["diagnosis"], label)
                    rated = "silent" if again == "silent" else f"{again} only with a generator"
                    shutil.rmtree(package / "generators")
                if rated != "named":
                    print(f"  {problem.name}/{name}: {rated}")
                counts[f"{'decoys' if label['decoy'] else 'mistakes'} {rated}"] += 1
        print(f"{collection.name}: " + ", ".join(f"{count} {what}" for what, count in sorted(counts.items())))
        for verdict, taken in sorted(times.items()):
            print(f"  {verdict:<4}median {statistics.median(taken):.2f} s, longest {max(taken):.2f} s", flush=True)


def against_sanitizers(bench: Bench) -> None:
    """By hand, one builds with the sanitizers, and runs the tests until one fails."""

    def by_hand(source: Path, package: Path) -> None:
        bench.run("g++", "-std=gnu++20", "-g", "-fsanitize=address,undefined", source, "-o", "checked")
        bench.loop(package, "./checked", statuses=(1,))

    ratios: dict[str, list[float]] = {}
    for problem in sorted((MISTAKES / "second").iterdir()):
        package = make_package(bench, problem)
        for name in json.loads((problem / "expected.json").read_text()):
            start = time.perf_counter()
            output = bench.judge("submit", package, problem / name, "--explain", "--json", statuses=(0, 1))
            ours = time.perf_counter() - start
            verdict = json.loads(output)["verdict"]
            if name.endswith(".cpp") and verdict in ("WA", "RE"):
                ratios.setdefault(verdict, []).append(seconds(partial(by_hand, problem / name, package)) / ours)
    for verdict, each in sorted(ratios.items()):
        spread = f"({min(each):.2f} to {max(each):.2f})"
        print(f"{verdict}, {len(each)} sources: {statistics.median(each):.2f}x sooner {spread}")
