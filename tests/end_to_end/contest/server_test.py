"""Logins, limits, HTTPS and restarts."""

import contextlib
import shutil
import sqlite3
import subprocess
from pathlib import Path

from contest_case import ACCOUNTS, API, RIGHT, WRONG, ContestCase, eventually


class Server(ContestCase):
    def query(self, sql):
        with contextlib.closing(sqlite3.connect(self.folder / "demo/server/judge.db")) as database:
            return database.execute(sql).fetchall()

    def test_only_hashes_are_stored_and_they_serve_without_the_passwords(self):
        self.serve()
        cookie = self.log_in("one")["Cookie"]
        self.kill()
        stored = b"".join(path.read_bytes() for path in (self.folder / "demo/server").iterdir())
        self.assertNotIn(b"-word", stored)
        self.assertNotIn(cookie.split("=")[1].encode(), stored)
        self.assertEqual({row[0][:10] for row in self.query("SELECT hash FROM passwords")}, {"$argon2id$"})
        self.write({"demo/accounts.yaml": ACCOUNTS.replace("password: one-word,", "") + "- {username: new}\n"})
        self.serve()
        self.assertEqual(
            [self.ask(who, "GET", API).status for who in ("one", "one:", "new:", "nobody:")], [200, 401, 401, 401]
        )
        self.assertIn("cannot log in: new", self.get("jury", "/api/room")["data"]["faults"][0])

    def test_a_session_is_safe_from_other_sites_and_ends_on_logout(self):
        self.serve()
        login = self.ask(None, "POST", "/api/login", {"username": "one", "password": "one-word"})
        self.assertIn("HttpOnly; SameSite=Strict", login.headers["Set-Cookie"])
        cookie = self.log_in("one")
        for origin, status in ("http://127.0.0.1:1", 403), ("null", 403), (self.url.rstrip("/"), 201):
            reply = self.ask(None, "POST", f"{API}/clarifications", {"text": "?"}, cookie | {"Origin": origin})
            self.assertEqual(reply.status, status)
        self.ask(None, "POST", "/api/logout", {}, cookie)
        reply = self.ask(None, "GET", f"{API}/account", headers=cookie)
        self.assertEqual((reply.status, reply.headers["WWW-Authenticate"][:5]), (401, "Basic"))

    def test_guesses_are_limited_without_locking_anyone_else_out(self):
        self.serve()
        eventually(lambda: self.ask("one:guess", "GET", API, source="127.0.0.2").status == 429)
        refused = self.ask("one", "GET", API, source="127.0.0.2")
        self.assertEqual(refused.status, 429)
        self.assertGreater(int(refused.headers["Retry-After"]), 0)
        self.assertEqual(self.ask("two", "GET", API, source="127.0.0.2").status, 200)
        self.assertEqual(self.ask("one", "GET", API).status, 200)

    def test_submissions_are_limited_for_each_team(self):
        self.write_rules("submissions_per_minute: 1\n")
        self.serve()
        statuses = [
            self.ask(who, "POST", f"{API}/submissions", self.submission(RIGHT)).status for who in ("one", "one", "two")
        ]
        self.assertEqual(statuses, [201, 429, 201])
        self.assertEqual(self.ask("two", "POST", f"{API}/clarifications", {"text": "x" * 100_000}).status, 413)

    def test_a_large_body_is_read_only_from_someone_who_is_logged_in(self):
        self.serve()
        unsent = {"Content-Length": "1000000"}
        self.assertEqual(
            [self.ask(who, "POST", f"{API}/submissions", headers=unsent).status for who in (None, "one:no")], [401, 401]
        )
        self.judged("one", RIGHT, padding=" " * 100_000)

    def test_one_machine_gets_only_a_share_of_the_connections(self):
        self.serve()
        for _ in range(300):
            self.connect("127.0.0.2").connect()
        extra = self.connect("127.0.0.2")
        extra.connect()
        self.assertIn(b" 503 ", extra.sock.recv(100))
        self.assertEqual(self.ask(None, "GET", API, source="127.0.0.3").status, 200)

    def test_a_flood_holds_up_another_team_by_no_more_than_one_submission(self):
        self.serve("--jobs", "1")
        flood = [self.submit("one", "while True: pass") for _ in range(20)]
        self.judged("two", RIGHT, problem="twice")
        self.assertEqual(self.query("SELECT submission FROM jobs WHERE attempt > 0"), [(int(flood[0]),)])

    def test_after_a_kill_all_is_there_is_judged_once_and_stays_logged_in(self):
        self.serve()
        cookie = self.log_in("one")
        self.post("one", f"{API}/clarifications", {"text": "?"})
        acknowledged = []
        for _ in range(3):
            acknowledged += [self.submit(who, source) for who in ("one", "two") for source in (WRONG, RIGHT)]
            self.kill()
            self.serve()
        eventually(lambda: len(self.get("jury", f"{API}/judgements")) == len(acknowledged))
        self.assertEqual(self.query("SELECT count(*), count(DISTINCT submission) FROM judgings"), [(12, 12)])
        self.assertEqual(
            [each["judgement_type_id"] for each in self.get("jury", f"{API}/judgements")], ["WA", "AC"] * 6
        )
        self.assertEqual(len(self.ask(None, "GET", f"{API}/clarifications", headers=cookie).json), 1)

    def test_a_folder_that_was_moved_keeps_its_results(self):
        self.write_rules("feedback: full\n")
        self.serve()
        self.judged("one", "1 / 0")
        self.kill()
        (self.folder / "demo").rename(self.folder / "moved")
        self.serve(folder="moved")
        self.assertEqual(self.post("one", "/api/submissions/1/explain", {})["diagnosis"]["line"], 1)
        self.assertEqual(self.preview(), {"waiting": 0, "failed": 0, "judged": 1, "changes": [], "moves": []})

    def test_a_contest_that_was_stored_in_format_5_opens_whole(self):
        shutil.copytree(Path(__file__).parents[2] / "fixtures/contest-5", self.folder / "stored")
        self.serve(folder="stored")
        self.assertEqual(self.standings(), [(1, "1", 1, "0:50:00"), (2, "2", 0, "0:00:00")])
        self.assertEqual([each["text"] for each in self.get("one", f"{API}/clarifications")], ["Why?"])
        self.assertEqual(self.get("one", "/api/submissions/1")["files"][0]["text"], WRONG)

    def test_https_with_a_certificate_that_it_makes_and_keeps(self):
        self.serve("--https")
        self.assertTrue(self.url.startswith("https://127.0.0.1:"))
        typed = self.ask(None, "GET", "/", headers={"Accept": "text/html"})
        self.assertEqual((typed.status, typed.headers["Location"]), (302, self.url))
        self.assertEqual(self.ask("one", "GET", API).status, 400)
        self.trust("demo/server/certificate.pem")
        self.kill()
        self.serve("--https")
        self.judged("one", RIGHT)
        login = self.ask(None, "POST", "/api/login", {"username": "one", "password": "one-word"})
        self.assertIn("; Secure", login.headers["Set-Cookie"])

    def test_https_with_a_given_certificate(self):
        request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        subprocess.run(
            [*request.split(), "-out", "own.crt", "-keyout", "own.key"],
            cwd=self.folder,
            capture_output=True,
            check=True,
        )
        swapped = self.command(
            "serve", "--contest", "demo", "--listen", "127.0.0.1:0", "--certificate", "own.key", "--key", "own.crt"
        )
        self.assertRegex(swapped.stderr, "own.key.*not in PEM")
        self.serve("--certificate", "own.crt", "--key", "own.key")
        self.trust("own.crt")
        self.assertEqual(self.get("one", API)["id"], "demo")

    def test_only_a_contest_leaves_loopback_and_none_runs_unconfined(self):
        self.assertIn("for you alone", self.command("serve", "--listen", "127.0.0.2").stderr)
        self.assertIn("--unconfined", self.command("serve", "--contest", "demo", "--unconfined").stderr)
