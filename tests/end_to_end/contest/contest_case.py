"""A small contest, served on loopback by the real program. JUDGE_PROGRAM names the judge."""

import base64
import datetime
import http.client
import io
import json
import os
import ssl
import subprocess
import tempfile
import time
import unittest
import urllib.parse
import zipfile
from pathlib import Path
from types import SimpleNamespace

PATIENCE = int(os.environ.get("JUDGE_TEST_PATIENCE", "300"))  # seconds; only a failing test waits that long
API = "/api/contests/demo"
SECRET_INPUT, SECRET_ANSWER = "918273645", "1836547290"
RIGHT = "print(2 * int(input()))\n"
WRONG = "print(0)\n"
TWICE = {
    "problem.yaml": "problem_format_version: 2025-09\nname: Twice Over\nlimits: {time_limit: 600}\n",
    "statement/problem.en.md": "Double the number $n$. ![A figure](figure.svg)\n<!-- for the authors -->\n",
    "statement/figure.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    "statement/solution.svg": f"<svg>{SECRET_ANSWER}</svg>",
    "data/sample/1.in": "1\n",
    "attachments/tool.py": "# Double it",
    "data/sample/1.ans": "2\n",
    "data/secret/1.in": SECRET_INPUT + "\n",
    "data/secret/1.ans": SECRET_ANSWER + "\n",
}
ACCOUNTS = """- {id: jury, username: jury, password: jury-word, type: admin}
- {id: one, username: one, password: one-word, type: team, team_id: '1', name: "=One <b>"}
- {id: two, username: two, password: two-word, type: team, team_id: '2', name: Two}
- {id: press, username: press, password: press-word, type: analyst}
"""


def minutes_ago(minutes):
    time_then = datetime.datetime.now(datetime.UTC) - datetime.timedelta(minutes=minutes)
    return time_then.isoformat(timespec="milliseconds")


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writer:
        for name, text in files.items():
            writer.writestr(name, text)
    return base64.b64encode(archive.getvalue()).decode()


def eventually(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise AssertionError("it never came to pass")
        time.sleep(0.02)
    return found


class ContestCase(unittest.TestCase):
    def setUp(self):
        self.judge = Path(os.environ["JUDGE_PROGRAM"]).resolve()
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = os.environ | {
            "JUDGE_HOME": str(self.folder / "home"),
            "JUDGE_CACHE": os.environ.get("JUDGE_TEST_CACHE", str(self.folder / "cache")),
            "JUDGE_BACKGROUND": "0",
        }
        self.server = None
        self.tls = None
        self.addCleanup(self.kill)
        self.write({f"demo/problems/twice/{name}": text for name, text in TWICE.items()})
        self.write({"demo/problems.yaml": "- {id: twice, label: A}\n", "demo/accounts.yaml": ACCOUNTS})
        self.write_rules()

    def write(self, files):
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)

    def write_rules(self, more="", started=100):
        rules = f"id: demo\nname: Demo\nstart_time: {minutes_ago(started)}\nduration: 5:00:00\n"
        self.write({"demo/contest.yaml": rules + more})

    def command(self, *arguments):
        words = [self.judge, *arguments]
        return subprocess.run(
            words, cwd=self.folder, env=self.environment, capture_output=True, text=True, timeout=PATIENCE, check=False
        )

    def serve(self, *options, folder="demo", port=0):
        words = [self.judge, "serve", "--contest", folder, "--listen", f"127.0.0.1:{port}", *options]
        self.server = subprocess.Popen(words, cwd=self.folder, env=self.environment, stdout=subprocess.PIPE, text=True)
        self.url = self.server.stdout.readline().strip()
        self.port = urllib.parse.urlsplit(self.url).port
        self.assertTrue(self.port)

    def kill(self):
        if self.server:
            self.server.kill()
            self.server.communicate()
        self.server = None

    def trust(self, certificate):
        self.tls = ssl.create_default_context(cafile=self.folder / certificate)

    def connect(self, source="127.0.0.1"):
        options = {"timeout": PATIENCE, "source_address": (source, 0)}
        if self.tls:
            connection = http.client.HTTPSConnection("127.0.0.1", self.port, context=self.tls, **options)
        else:
            connection = http.client.HTTPConnection("127.0.0.1", self.port, **options)
        self.addCleanup(connection.close)
        return connection

    def start_request(self, who, method, address, body=None, headers=None, source="127.0.0.1"):
        """`who` is a username, a username with a colon and a password, or None for a guest."""
        headers = dict(headers or {})
        if who:
            pair = who if ":" in who else f"{who}:{who}-word"
            headers["Authorization"] = "Basic " + base64.b64encode(pair.encode()).decode()
        if body is not None:
            headers.setdefault("Content-Type", "application/json")
        connection = self.connect(source)
        connection.request(method, address, json.dumps(body) if isinstance(body, dict) else body, headers)
        return connection, connection.getresponse()

    def ask(self, *arguments, **options):
        connection, response = self.start_request(*arguments, **options)
        body = response.read()
        connection.close()
        parsed = json.loads(body) if body and response.getheader("Content-Type") == "application/json" else None
        return SimpleNamespace(status=response.status, headers=response.headers, body=body, json=parsed)

    def get(self, who, address):
        reply = self.ask(who, "GET", address)
        self.assertEqual(reply.status, 200, reply.body)
        return reply.json

    def post(self, who, address, body):
        reply = self.ask(who, "POST", address, body)
        self.assertLess(reply.status, 300, reply.body)
        return reply.json

    def log_in(self, who):
        reply = self.ask(None, "POST", "/api/login", {"username": who, "password": f"{who}-word"})
        return {"Cookie": reply.headers["Set-Cookie"].split(";")[0]}

    def submission(self, source, problem="twice", **more):
        return {"problem_id": problem, "language_id": "python3", "files": [{"data": zipped({"a.py": source})}], **more}

    def submit(self, who, source, **more):
        return self.post(who, f"{API}/submissions", self.submission(source, **more))["id"]

    def judged(self, who, source, **more):
        """Submits, and waits for the verdict."""
        number = self.submit(who, source, **more)
        eventually(lambda: self.get("jury", f"/api/submissions/{number}")["entry"]["result"])
        return number

    def preview(self, **scope):
        self.post("jury", "/api/jury/rejudging", scope)
        eventually(lambda: self.get("jury", "/api/jury/rejudging")["waiting"] == 0)
        return self.get("jury", "/api/jury/rejudging")

    def rejudge(self):
        self.preview()
        self.post("jury", "/api/jury/rejudging/apply", {})

    def standings(self, who=None):
        rows = self.get(who, f"{API}/scoreboard")["rows"]
        return [(row["rank"], row["team_id"], *list(row["score"].values())[:-1]) for row in rows]

    def feed(self, who, query=""):
        """Yields each notification, for as long as the test asks for more."""
        _, response = self.start_request(who, "GET", f"{API}/event-feed{query}")
        self.assertEqual(response.status, 200)
        return (json.loads(line) for line in response if line.strip())

    @staticmethod
    def read_until(feed, is_last):
        events = []
        for event in feed:
            events.append(event)
            if is_last(event):
                return events
        raise AssertionError(f"the feed ended after {events}")
