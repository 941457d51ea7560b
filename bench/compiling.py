"""Work that is mostly compiling."""

import json
import os
import re
import statistics
import time
from functools import partial
from pathlib import Path

from workbench import PLAIN_GXX, SUM, Bench, seconds, unseen

PRAGMA = '#pragma GCC optimize("O3")\n'
EVERYTHING = "#include <bits/stdc++.h>\n"
SYSTEM_INCLUDE = re.compile(r"^\s*#\s*include\s*<[a-z_]+>.*\n", re.MULTILINE)


def solutions(bench: Bench) -> list[str]:
    folder = bench.sources or Path(__file__).parent.parent / "reference/four-suits"
    return [path.read_text(errors="replace") for path in sorted(folder.rglob("*.cpp"))]


def wait_for_headers(bench: Bench) -> None:
    """The background builder holds a lock on this folder until it has served every request."""
    requests = bench.folder / "cache/requests"
    if not requests.exists():
        return
    # A builder that finds the lock taken leaves, so it must have begun before this asks for it.
    while os.listdir(requests):
        time.sleep(0.1)
    bench.run("flock", requests, "true")


def real_sources(bench: Bench) -> None:
    # The one test's input is empty and its limit tiny, so nearly all of the time is compiling.
    problem = bench.problem("none", [("", "")])

    def submit(text: str) -> None:
        source = bench.write("new.cpp", unseen(text))
        result = bench.judge("submit", problem, source, "--time-limit", "0.001", "--json", statuses=(0, 1))
        assert json.loads(result)["verdict"] != "CE", result

    texts = solutions(bench)
    bodies = [SYSTEM_INCLUDE.sub("", text) for text in texts if EVERYTHING in text][: 2 * bench.repeats]
    kinds = {
        "bits/stdc++.h first": [EVERYTHING + body.replace(EVERYTHING, "") for body in bodies],
        "a pragma before it": [PRAGMA + EVERYTHING + body.replace(EVERYTHING, "") for body in bodies[: bench.repeats]],
        "separate headers": [text for text in texts if "bits/" not in text and "<vector>" in text][: bench.repeats],
    }
    for kind, sources in kinds.items():
        ratios = []
        for text in sources:
            submit(text)
            wait_for_headers(bench)
            plain = seconds(partial(bench.run, *PLAIN_GXX, bench.write("plain.cpp", text), "-o", "plain"))
            ratios.append(plain / seconds(partial(submit, text)))
        if ratios:
            spread = f"({min(ratios):.2f} to {max(ratios):.2f})"
            print(f"{kind:<22}{len(ratios):3} sources: {statistics.median(ratios):.2f}x faster {spread}", flush=True)


def grade(bench: Bench) -> None:
    people, sampled = 300, 10
    problem = bench.sums("sums", 20)
    files = [bench.write(f"class/p{i}.cpp", SUM.replace("a + b", f"a + b + {i} - {i}")) for i in range(people)]
    ours = seconds(partial(bench.judge, "grade", "class", "--problem", problem))
    baseline = statistics.median(seconds(partial(bench.baseline, file, problem)) for file in files[:sampled]) * people
    print(f"{people} distinct submissions, 20 tests each: {ours:.1f} s, {people / ours:.1f} a second")
    print(f"Baseline, scaled from {sampled} of them: {baseline:.0f} s, {baseline / ours:.2f}x")
