"""Every route against every kind of viewer, from one table."""

import io
import re
import zipfile
from pathlib import Path

from contest_case import API, RIGHT, SECRET_ANSWER, SECRET_INPUT, ContestCase, minutes_ago, zipped

VIEWERS = None, "press", "two", "one", "jury"  # "one" has made submission 1

# The status that each viewer gets while the contest runs. What is sent changes nothing, or is refused.
ALL, LOGGED_IN = (200, 200, 200, 200, 200), (401, 200, 200, 200, 200)
ITS_OWNER, JURY = (401, 403, 404, 200, 200), (401, 403, 403, 403, 200)
ROUTES = {
    "GET /api": ALL,
    "GET /api/": ALL,
    "GET /api/contests": ALL,
    "GET /api/contests/:contest": ALL,
    "PATCH /api/contests/:contest": (401, 403, 403, 403, 409),
    "GET /api/contests/:contest/access": ALL,
    "GET /api/contests/:contest/account": LOGGED_IN,
    "GET /api/contests/:contest/state": ALL,
    "GET /api/contests/:contest/scoreboard": ALL,
    "GET /api/contests/:contest/event-feed": ALL,
    "POST /api/contests/:contest/submissions": (401, 403, 400, 400, 400),
    "POST /api/contests/:contest/clarifications": (401, 403, 400, 400, 400),
    "GET /api/contests/:contest/submissions/:id/files": ITS_OWNER,
    "GET /api/contests/:contest/:kind": ALL,
    "GET /api/contests/:contest/:kind/:id": ALL,
    "GET /api/room": ALL,
    "GET /api/standings": ALL,
    "GET /api/settings": ALL,
    "POST /api/login": (403, 403, 403, 403, 403),
    "POST /api/logout": LOGGED_IN,
    "GET /api/problems/:id": LOGGED_IN,
    "GET /api/problems/:id/statement": (401, 404, 404, 404, 404),
    "GET /api/problems/:id/image": LOGGED_IN,
    "GET /api/problems/:id/inputs": (401, 404, 404, 404, 404),
    "GET /api/problems/:id/attachments": LOGGED_IN,
    "GET /api/submissions/:id": ITS_OWNER,
    "GET /api/submissions/:id/file": ITS_OWNER,
    "POST /api/submissions/:id/explain": (401, 403, 404, 403, 200),
    "GET /team/submission/:id": (302, 302, 302, 302, 302),
    "GET /api/jury/submissions": JURY,
    "POST /api/jury/settings": JURY,
    "GET /api/jury/rejudging": JURY,
    "POST /api/jury/rejudging": (401, 403, 403, 403, 400),
    "POST /api/jury/rejudging/apply": JURY,
    "POST /api/jury/rejudging/drop": JURY,
    "GET /api/jury/results.csv": JURY,
    "GET /api/jury/sources.zip": JURY,
}
KINDS = "problems teams accounts submissions judgements clarifications awards languages judgement-types".split()

# It tells what it reads in every way that it has, on the secret test alone.
TELLTALE = """import sys  # one's own source
n = int(input())
if n == 1:
    print(2)
else:
    print(n, 2 * n, flush=True)
    print(n, file=sys.stderr)
    raise KeyError(n)
"""


class Secrecy(ContestCase):
    def addresses(self, pattern):
        address = pattern.replace(":contest", "demo").replace("problems/:id", "problems/twice")
        address += {"image": "?name=figure.svg", "file": "?name=a.py"}.get(pattern.split("/")[-1], "")
        kinds = ["submissions", *KINDS] if ":kind" in address else [""]
        return [address.replace(":kind", kind).replace(":id", number) for kind in kinds for number in "123"]

    def text_of(self, who, method, address):
        if address.endswith("event-feed"):
            return 200, str(self.read_until(self.feed(who), lambda event: event["type"] == "awards"))
        reply = self.ask(who, method, address, None if method == "GET" else {"verdict": "none"})
        if reply.body.startswith(b"PK"):
            archive = zipfile.ZipFile(io.BytesIO(reply.body))
            return reply.status, str([archive.read(name) for name in archive.namelist()])
        return reply.status, reply.body.decode()

    def all_seen_by(self, who):
        requests = {(route.split()[0], address) for route in ROUTES for address in self.addresses(route.split()[1])}
        more = [
            "/api/problems/twice/image?name=solution.svg",
            "/../contest.yaml",
            "/%2e%2e/accounts.yaml",
            "/server/judge.db",
        ]
        requests |= {("GET", address) for address in more}
        return "\n".join(self.text_of(who, *request)[1] for request in sorted(requests))

    def assert_hidden(self, secrets, viewers):
        for who in viewers:
            seen = self.all_seen_by(who)
            for secret in secrets:
                self.assertFalse(secret in seen, f"{who} is shown {secret}")

    def test_the_table_has_every_route(self):
        sources = (Path(__file__).parents[3] / "judge/web/contest").glob("*.cpp")
        listed = [
            " ".join(route) for path in sources for route in re.findall(r'\{"([A-Z]+)", "(/[^"]*)"', path.read_text())
        ]
        self.assertCountEqual(listed, ROUTES)

    def test_each_viewer_gets_its_status(self):
        self.serve()
        self.judged("one", TELLTALE)
        for route, statuses in ROUTES.items():
            method, pattern = route.split()
            found = tuple(self.text_of(who, method, self.addresses(pattern)[0])[0] for who in VIEWERS)
            self.assertEqual(found, statuses, route)

    def test_no_feedback_shows_a_secret_test_a_source_a_question_or_a_password(self):
        self.serve()
        self.judged("one", TELLTALE)
        included = f'#include "{self.folder}/demo/problems/twice/data/secret/1.ans"\n'
        self.judged("one", "", language_id="cpp", files=[{"data": zipped({"a.cpp": included})}])
        question = self.post("one", f"{API}/clarifications", {"text": "one's question"})["id"]
        self.post("jury", f"{API}/clarifications", {"text": "one's answer", "to_team_id": "1", "reply_to_id": question})
        by_jury = self.all_seen_by("jury")
        for secret in SECRET_INPUT, SECRET_ANSWER, "own source", "s question", "s answer":
            self.assertIn(secret, by_jury)
        self.assertNotIn("-word", by_jury)
        for feedback in "verdict", "tests", "full":
            self.post("jury", "/api/jury/settings", {"feedback": feedback})
            self.assert_hidden([SECRET_INPUT, SECRET_ANSWER, "-word", "for the authors"], VIEWERS[:4])
            self.assert_hidden(["own source", "s question", "s answer"], VIEWERS[:3])
            record = self.get("one", "/api/submissions/1")
            self.assertEqual((record["verdict"], len(record["tests"])), ("RE", 0 if feedback == "verdict" else 2))
            self.assertEqual(record["time_ms"] == record["memory_kib"] == 0, feedback == "verdict")
        self.assertEqual(self.post("one", "/api/submissions/1/explain", {})["diagnosis"]["line"], 8)

    def test_nothing_of_a_problem_is_shown_before_the_start(self):
        self.write_rules(started=-100)
        self.serve()
        self.judged("jury", RIGHT)
        self.post("jury", f"{API}/clarifications", {"text": "Double it", "problem_id": "twice"})
        for who in VIEWERS[:4]:
            seen = self.all_seen_by(who).replace('no problem \\"twice\\"', "")  # its own guess
            self.assertNotRegex(seen, "(?i)twice|double|<svg", who)
        self.assertIn("Twice Over", self.all_seen_by("jury"))
        self.assertEqual(self.ask("one", "POST", f"{API}/submissions", self.submission(RIGHT)).status, 403)

    def test_others_see_the_same_whatever_happens_behind_the_freeze(self):
        self.write_rules("scoreboard_freeze_duration: 4:00:00\n")
        self.serve()
        for source in RIGHT, "print(", RIGHT:
            self.judged("jury", source, team_id="1", time=minutes_ago(5))
        clocks = r'"now":\d+|\'token\': \'[^\']*\'|^\{"time":"[^"]*","contest_time":"[^"]*"'

        def seen():
            return [re.sub(clocks, "", self.all_seen_by(who), flags=re.MULTILINE) for who in VIEWERS[:3]]

        before = seen()
        self.assertEqual(self.standings("jury")[0][:3], (1, "1", 1))
        self.assertEqual(self.get(None, f"{API}/scoreboard")["rows"][0]["problems"][0]["num_pending"], 3)
        self.write({"demo/problems/twice/data/secret/1.ans": "7\n"})
        self.rejudge()
        self.assertEqual(self.standings("jury")[0][2], 0)
        self.assertEqual(seen(), before)
        self.assertEqual(len(self.get("one", f"{API}/judgements")), 3)
