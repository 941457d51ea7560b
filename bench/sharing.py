"""How long a submission waits while another user's endless loop runs on every test."""

import threading
import time
from functools import partial

from growth import serving
from workbench import SUM, Bench, seconds, unseen

ENDLESS = "int main() { for (volatile unsigned turn = 0;; turn = turn + 1) {} }\n"
BUSY = SUM.replace("cout <<", "while (clock() < CLOCKS_PER_SEC / 10) {}\n  cout <<")


def form(user: str, source: str) -> bytes:
    parts = {"name=user": user, "name=all": "on", "name=file; filename=a.cpp": source}
    text = "".join(f"--b\r\nContent-Disposition: form-data; {name}\r\n\r\n{value}\r\n" for name, value in parts.items())
    return f"{text}--b--\r\n".encode()


def beside_an_endless_loop(bench: Bench) -> None:
    problem = bench.sums("sums", 50)
    bench.write("sums/problem.yaml", "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 1}\n")
    bench.judge("import", problem)
    with serving(bench, str(bench.folder / "home")) as request:
        submit = partial(request, "/api/problems/sums/submissions")
        alone = seconds(partial(submit, form("one", unseen(BUSY))))
        endless = threading.Thread(target=submit, args=(form("other", ENDLESS),))
        endless.start()
        time.sleep(2)
        beside = seconds(partial(submit, form("one", unseen(BUSY))))
        print(f"50 tests of 0.1 s, with a limit of 1 s: {alone:.2f} s alone, {beside:.2f} s beside it", flush=True)
        request("/api/submissions/2/cancel", b"")
        endless.join()
