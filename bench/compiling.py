"""Work that is mostly compiling."""

import json
import os
import random
import re
import shutil
import statistics
import time
from functools import partial
from pathlib import Path

from workbench import PLAIN_GXX, Bench, cpp_sources, seconds, unseen

PRAGMA = '#pragma GCC optimize("O3")\n'
EVERYTHING = "#include <bits/stdc++.h>\n"
CONTAINER = re.compile(r"\b(vector|(?:unordered_|multi)?(?:map|set)|(?:priority_)?queue|deque|stack|pair|tuple) *<")


def solutions(bench: Bench) -> list[Path]:
    """The packages' distinct C++ solutions that stand alone, in an order that is the same each time."""
    paths = [path for package in bench.packages() for path in cpp_sources(package, "*")]
    by_text = {path.read_text(errors="replace"): path for path in paths}
    chosen = [path for text, path in by_text.items() if '#include "' not in text and "main" in text]
    random.Random(1).shuffle(chosen)
    return chosen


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

    def submit(text: str, background: str = "0") -> None:
        source = bench.write("new.cpp", unseen(text))
        options = "--time-limit", "0.001", "--json"
        result = bench.judge("submit", problem, source, *options, statuses=(0, 1), JUDGE_BACKGROUND=background)
        assert json.loads(result)["verdict"] != "CE", result[:1000]

    def compare(kind: str, sources: list[str]) -> None:
        ratios = []
        for text in sources:
            try:
                plain = seconds(partial(bench.run, *PLAIN_GXX, bench.write("plain.cpp", text), "-o", "plain"))
            except RuntimeError:
                continue  # written for an older standard
            ratios.append(plain / seconds(partial(submit, text)))
        if ratios:
            spread = f"({min(ratios):.2f} to {max(ratios):.2f})"
            print(f"{kind:<32}{len(ratios):3} sources: {statistics.median(ratios):.2f}x faster {spread}", flush=True)

    texts = [path.read_text(errors="replace") for path in solutions(bench)]
    usual = [text for text in texts if text.startswith(EVERYTHING)]
    heavy = [text for text in usual if len(set(CONTAINER.findall(text))) >= 4]
    submit(usual[0])
    compare("bits/stdc++.h first", usual[: 10 * bench.repeats])
    compare("the same, 4 kinds of container", heavy[: 3 * bench.repeats])
    compare("separate headers, never seen", [text for text in texts if "bits/" not in text][: 10 * bench.repeats])
    submit(PRAGMA + usual[0], background="1")
    wait_for_headers(bench)
    compare("a pragma first, once seen", [PRAGMA + text for text in usual[: 2 * bench.repeats]])


def grade(bench: Bench) -> None:
    """Each solution is one person's work, on the samples of its own problem."""
    work: list[tuple[Path, Path]] = []
    for path in solutions(bench):
        package = path.parents[2]
        samples = [given for given in package.glob("data/sample/*.in") if given.with_suffix(".ans").exists()]
        if not samples or len(work) == 300 or "interactive" in (package / "problem.yaml").read_text():
            continue
        problem = bench.problem(package.name, ((s.read_text(), s.with_suffix(".ans").read_text()) for s in samples), 1)
        copy = bench.folder / f"class/p{len(work)}/{package.name}.cpp"
        copy.parent.mkdir(parents=True)
        work.append((Path(shutil.copy(path, copy)), problem))
    for problem in {problem for _, problem in work}:
        bench.judge("import", problem)

    def baseline(source: Path, problem: Path) -> None:
        bench.run(*PLAIN_GXX, source, "-o", "plain", statuses=(0, 1))
        bench.loop(problem, "timeout", 1, "./plain", statuses=(0, 1))

    ours = seconds(partial(bench.judge, "grade", "class", JUDGE_BACKGROUND="0"))
    sampled = work[: 6 * bench.repeats]
    theirs = statistics.mean(seconds(partial(baseline, *each)) for each in sampled) * len(work)
    print(f"{len(work)} distinct sources: {ours:.1f} s")
    print(f"Baseline, scaled from {len(sampled)} of them: {theirs:.0f} s, {theirs / ours:.2f}x")
