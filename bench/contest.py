"""A contest's server under load: open scoreboards, and more submissions than it can judge at once."""

import asyncio
import itertools
import json
import random
import ssl
import statistics
import subprocess
import time
import urllib.parse
from pathlib import Path
from typing import Any

from workbench import Bench, unseen

TEAMS = 500
PROBLEMS = 12
SUBMISSIONS = 3000
SUBMITTING_TIME = 45  # seconds
BETWEEN_LOOKS = 3  # seconds, as in the pages
SOURCES = "print(sum(map(int, input().split())))", "print(0)"


class Browser:
    """One visitor's connection, which notes how long each answer takes."""

    def __init__(self, port: int, tls: ssl.SSLContext) -> None:
        self.port, self.tls, self.cookie = port, tls, ""
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.turn = asyncio.Lock()

    async def ask(self, times: list[float], address: str, body: str = "", kind: str = "") -> bytes:
        async with self.turn:
            self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port, ssl=self.tls)
            reader, writer = self.streams
            started = time.perf_counter()
            head = f"{'POST' if body else 'GET'} {address} HTTP/1.1\r\nHost: localhost\r\nCookie: {self.cookie}\r\n"
            writer.write(f"{head}Content-Type: {kind}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
            status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            headers = dict(line.split(": ", 1) for line in lines)
            reply = await reader.readexactly(int(headers["Content-Length"]))
            times.append(time.perf_counter() - started)
        if " 20" not in status:
            raise RuntimeError(f"{address}: {status} {reply!r}")
        self.cookie = headers.get("Set-Cookie", self.cookie).split(";")[0]
        return reply

    async def log_in(self, account: dict[str, str]) -> None:
        await self.ask([], "/api/login", json.dumps(account), "application/json")
        self.close()

    def close(self) -> None:
        if self.streams:
            self.streams[1].close()
        self.streams = None

    async def watch_scoreboard(self, times: list[float]) -> None:
        digests = {"/api/room": "", "/api/standings": ""}
        await asyncio.sleep(random.uniform(0, BETWEEN_LOOKS))
        while True:
            for address, digest in digests.items():
                reply = await self.ask(times, f"{address}?known={digest}")
                digests[address] = reply[:80].split(b'"')[5].decode()
            await asyncio.sleep(BETWEEN_LOOKS)

    async def submit(self, times: list[float], delay: float) -> None:
        await asyncio.sleep(delay)
        source = unseen(random.choice(SOURCES)).replace("//", "#")
        parts = {'"problem"': f"p{random.randrange(PROBLEMS)}", '"file"; filename="a.py"': source}
        body = "".join(
            f"--cut\r\nContent-Disposition: form-data; name={name}\r\n\r\n{text}\r\n" for name, text in parts.items()
        )
        await self.ask(
            times, "/api/contests/cup/submissions", body + "--cut--\r\n", "multipart/form-data; boundary=cut"
        )


def report(title: str, times: list[float]) -> None:
    points = statistics.quantiles(times, n=100)
    print(f"{title}, {len(times)}: median {points[49] * 1000:.1f} ms, 99th percentile {points[98] * 1000:.0f} ms")


async def fill_the_room(port: int, tls: ssl.SSLContext, accounts: list[Any]) -> None:
    jury, *teams = browsers = [Browser(port, tls) for _ in accounts]
    for browser, account in zip(browsers, accounts, strict=True):
        await browser.log_in(account)
    pages: list[float] = []
    receipts: list[float] = []
    watchers = [asyncio.create_task(team.watch_scoreboard(pages)) for team in teams]
    await asyncio.sleep(BETWEEN_LOOKS)
    pages.clear()
    started = time.perf_counter()
    submitters = itertools.islice(itertools.cycle(teams), SUBMISSIONS)
    await asyncio.gather(*(team.submit(receipts, random.uniform(0, SUBMITTING_TIME)) for team in submitters))
    while json.loads(await jury.ask([], "/api/jury/submissions?team=none"))["waiting"]:
        await asyncio.sleep(1)
    print(f"all judged after {time.perf_counter() - started:.0f} s")
    for watcher in watchers:
        if watcher.done():
            watcher.result()
        watcher.cancel()
    report("pages", pages)
    report("submissions acknowledged", receipts)


def under_load(bench: Bench) -> None:
    random.seed(1)
    problems = [bench.sums(f"p{number}", 3) for number in range(PROBLEMS)]
    roster = bench.write("roster.csv", "Name\n" + "".join(f"Team {number}\n" for number in range(TEAMS)))
    started = time.perf_counter()
    made = json.loads(bench.judge("contest", "cup", *problems, "--roster", roster, "--start", "now", "--json"))
    command = [str(bench.build / "bin/judge"), "serve", "--contest", "cup", "--listen", "127.0.0.1:0", "--https"]
    with subprocess.Popen(
        command, cwd=bench.folder, env=bench.environment(), stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert server.stdout is not None
            port = urllib.parse.urlsplit(server.stdout.readline().strip()).port or 0
            print(f"set up and serving {TEAMS} teams after {time.perf_counter() - started:.1f} s")
            tls = ssl.create_default_context(cafile=bench.folder / "cup/server/certificate.pem")
            asyncio.run(fill_the_room(port, tls, made["accounts"]))
            peak = Path(f"/proc/{server.pid}/status").read_text().split("VmHWM:")[1].split()[0]
            print(f"the server's peak memory: {int(peak) // 1024} MiB")
        finally:
            server.terminate()
