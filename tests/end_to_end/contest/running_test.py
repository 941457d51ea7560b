"""A contest from its folder to its results."""

import csv
import io
import json
import zipfile

from contest_case import ACCOUNTS, API, RIGHT, TWICE, WRONG, ContestCase, eventually, minutes_ago, zipped


class SettingUp(ContestCase):
    def test_one_command_writes_a_folder_that_can_be_served(self):
        roster = '\ufeffName;Group\r\nÅsa <b>;1\r\nÅsa <b>;2\r\n"Имя ""Фамилия""";2\r\n\r\n'
        self.write({"class.csv": roster})
        made = self.command(
            "contest", "My cup", "demo/problems/twice", "spartakiad", "--roster", "class.csv", "--lesson", "--json"
        )
        accounts = json.loads(made.stdout)["accounts"]
        self.assertEqual([each["username"] for each in accounts], ["jury", "asa-b", "asa-b2", "team3"])
        slips = (self.folder / "My cup/passwords.html").read_text()
        self.assertTrue(all(each["password"] in slips for each in accounts))
        self.assertNotIn("<b>", slips)
        self.assertEqual((self.folder / "My cup").stat().st_mode & 0o77, 0)
        self.serve(folder="My cup")
        room = self.get(f"team3:{accounts[3]['password']}", "/api/room")["data"]
        self.assertEqual([each["id"] for each in room["problems"]], ["twice", "spartakiad"])
        self.assertEqual(
            (room["me"]["name"], room["feedback"], room["timetable"]["end"]), ('Имя "Фамилия"', "full", None)
        )
        self.assertIn("already exists", self.command("contest", "My cup", "sports", "--roster", "class.csv").stderr)

    def test_a_fault_names_its_file_and_cause(self):
        for name, text, cause in [
            ("contest.yaml", "id: demo\nduration: 5\n", "duration: expected hours and minutes"),
            ("contest.yaml", "id: demo\nduration: 1:00:00\nscoreboard_freeze_duration: 2:00:00\n", "longer than"),
            ("contest.yaml", "id: demo\nfeedback: all\n", "expected one of verdict, tests, full"),
            ("contest.yaml", "", "is empty"),
            ("problems.yaml", "- id: nowhere\n", "no folder problems/nowhere"),
            ("problems.yaml", "- id: ../demo\n", "cannot be an id"),
            ("accounts.yaml", ACCOUNTS + "- {username: one}\n", "another account has the username one"),
        ]:
            good = (self.folder / "demo" / name).read_text()
            self.write({f"demo/{name}": text})
            refused = self.command("serve", "--contest", "demo", "--listen", "127.0.0.1:0")
            self.assertEqual(refused.returncode, 2, refused)
            self.assertRegex(refused.stderr, f"{name}.*{cause}")
            self.assertFalse((self.folder / "demo/server").exists())
            self.write({f"demo/{name}": good})

    def test_files_may_be_saved_as_people_save_them(self):
        for name in "contest", "problems", "accounts":
            file = self.folder / f"demo/{name}.yaml"
            file.with_name(f"{name.upper()}.YML").write_text("\ufeff" + file.read_text(), newline="\r\n")
            file.unlink()
        self.serve()
        self.judged("one", RIGHT)
        self.post("jury", "/api/jury/settings", {"duration": "6:00"})
        self.assertEqual(self.get(None, API)["duration"], "6:00:00")
        self.assertIn("served already", self.command("serve", "--contest", "demo", "--listen", "127.0.0.1:0").stderr)


class Running(ContestCase):
    def test_the_scoreboard_goes_by_when_each_was_submitted(self):
        self.serve()
        for team, source, minute in ("1", RIGHT, 30.5), ("1", WRONG, 10), ("1", "print(", 11), ("2", RIGHT, 49.5):
            self.judged("jury", source, team_id=team, time=minutes_ago(100 - minute))
        self.assertEqual(self.standings(), [(1, "2", 1, "0:49:00"), (2, "1", 1, "0:50:00")])
        self.assertEqual(self.get(None, f"{API}/awards/first-to-solve-twice")["team_ids"], ["1"])
        self.assertEqual([each["id"] for each in self.get(None, f"{API}/submissions?team_id=2")], ["4"])
        rows = list(csv.reader(io.StringIO(self.ask("jury", "GET", "/api/jury/results.csv").body.decode("utf-8-sig"))))
        self.assertEqual(rows[2], ["2", "1", "'=One <b>", "1", "50", "2", "30"])
        sources = zipfile.ZipFile(io.BytesIO(self.ask("jury", "GET", "/api/jury/sources.zip").body))
        self.assertEqual(sources.read("1/twice/2-WA/a.py").decode(), WRONG)

    def test_ioi_rules_take_the_best_of_each_subtask_and_of_each_output(self):
        parts = {"problem.yaml": TWICE["problem.yaml"] + "type: scoring\n"}
        outputs = {"problem.yaml": TWICE["problem.yaml"] + "type: [scoring, submit-answer]\n"}
        for n, points in (3, 30), (4, 70):
            parts[f"data/secret/{n}/test_group.yaml"] = f"max_score: {points}\n"
            for files, stem in (parts, f"data/secret/{n}/t"), (outputs, f"data/secret/{n}"):
                files |= {f"{stem}.in": f"{n}\n", f"{stem}.ans": f"{2 * n}\n"}
        for problem, files in ("parts", parts), ("outputs", outputs):
            self.write({f"demo/problems/{problem}/{name}": text for name, text in files.items()})
        self.write({"demo/problems.yaml": "- id: parts\n- id: outputs\n"})
        self.write_rules("scoreboard_type: score\n")
        self.serve()
        self.judged("one", "print(6)", problem="parts")
        self.assertEqual(self.standings()[0], (1, "1", 30))
        self.judged("one", "print(8)", problem="parts")
        for files in {"3.out": "6"}, {"3.out": "0", "4.out": "8"}:
            self.judged("two", "", problem="outputs", language_id="outputs", files=[{"data": zipped(files)}])
        self.assertEqual(self.standings(), [(1, "1", 100), (1, "2", 100)])
        inputs = zipfile.ZipFile(io.BytesIO(self.ask("two", "GET", "/api/problems/outputs/inputs").body))
        self.assertEqual(inputs.namelist(), ["3.in", "4.in"])

    def test_the_jury_ends_thaws_and_reopens_it_and_practice_changes_nothing(self):
        self.write_rules("# a note\nscoreboard_freeze_duration: 1:00:00\n")
        self.serve()
        self.judged("jury", RIGHT, team_id="1", time=minutes_ago(20))
        self.post("jury", "/api/jury/settings", {"duration": "1:30"})
        self.assertEqual(self.standings()[0][2], 0)
        self.judged("two", RIGHT)
        thaw = {"id": "demo", "scoreboard_thaw_time": minutes_ago(1)}
        self.assertEqual(self.ask("jury", "PATCH", API, thaw).status, 200)
        self.assertEqual([row[2] for row in self.standings()], [1, 0])
        self.assertEqual([len(self.get(who, f"{API}/judgements")) for who in ("one", "two")], [1, 2])
        self.assertTrue(self.get(None, f"{API}/state")["end_of_updates"])
        self.post("jury", "/api/jury/settings", {"late_submissions": "count"})
        self.assertEqual([row[2] for row in self.standings()], [1, 1])
        self.post("jury", "/api/jury/settings", {"late_submissions": "refuse"})
        self.assertEqual(self.ask("two", "POST", f"{API}/submissions", self.submission(RIGHT)).status, 403)
        before = (self.folder / "demo/contest.yaml").read_text()
        self.assertEqual(self.ask("jury", "POST", "/api/jury/settings", {"duration": "soon"}).status, 400)
        self.assertEqual((self.folder / "demo/contest.yaml").read_text(), before)
        self.assertIn("# a note", before)

    def test_it_follows_its_files_and_outlives_a_mistake_in_them(self):
        self.serve()
        one, two = self.log_in("one"), self.log_in("two")
        self.write({"demo/contest.yaml": "id: demo\nduration: [\n"})
        self.assertIn("contest.yaml", eventually(lambda: self.get("jury", "/api/room")["data"]["faults"])[0])
        self.assertEqual(self.get("one", "/api/room")["data"]["faults"], [])
        self.judged("one", RIGHT)
        self.write_rules("penalty_time: 7\n")
        self.write(
            {
                "demo/accounts.yaml": ACCOUNTS.replace("one-word", "new-word")
                + "- {username: late, password: late-word}\n"
            }
        )
        eventually(lambda: len(self.get(None, f"{API}/teams")) == 3)
        self.assertEqual(self.get("late", API)["penalty_time"], "0:07:00")
        self.assertEqual(
            [self.ask(None, "GET", f"{API}/account", headers=cookie).status for cookie in (one, two)], [401, 200]
        )
        self.assertEqual([self.ask(who, "GET", API).status for who in ("one", "one:new-word")], [401, 200])

    def test_extra_time_leaves_the_freeze_where_it_began(self):
        self.write(
            {
                "demo/contest.json": json.dumps(
                    {
                        "id": "demo",
                        "start_time": minutes_ago(100),
                        "duration": "2:00:00",
                        "scoreboard_freeze_duration": "0:30:00",
                    }
                )
            }
        )
        (self.folder / "demo/contest.yaml").unlink()
        self.serve()
        self.judged("one", RIGHT)
        self.post("jury", "/api/jury/settings", {"duration": "2:15"})
        self.assertEqual(self.get(None, f"{API}/judgements"), [])
        self.assertEqual(self.get(None, API)["scoreboard_freeze_duration"], "0:45:00")

    def test_it_follows_a_package_and_tells_the_jury_of_a_broken_one(self):
        self.serve()
        self.write({"demo/problems/twice/problem.yaml": TWICE["problem.yaml"].replace("600", "500")})
        eventually(lambda: self.get("one", "/api/problems/twice")["time_limit_ms"] == 500_000)
        self.write({"demo/problems/twice/data/secret/2.in": "5\n"})
        self.judged("one", RIGHT)
        self.assertIn("The judge failed on 1 submission", str(self.get("jury", "/api/room")["data"]["faults"]))
        eventually(lambda: "2.in" in str(self.get("jury", "/api/room")["data"]["faults"]))

    def test_a_rejudging_counts_only_once_it_is_applied(self):
        self.serve()
        self.judged("one", RIGHT)
        self.judged("two", "print(2 if input() == '1' else 7)")
        self.write({"demo/problems/twice/data/secret/1.ans": "7\n"})
        before = self.standings()
        preview = self.preview(problem="twice")
        self.assertEqual(
            [(each["result"]["verdict"], each["after"]["verdict"]) for each in preview["changes"]],
            [("AC", "WA"), ("WA", "AC")],
        )
        self.assertEqual(
            preview["moves"], [{"team": "2", "before": 2, "after": 1}, {"team": "1", "before": 1, "after": 2}]
        )
        self.assertEqual((self.standings(), self.get("one", "/api/submissions/1")["verdict"]), (before, "AC"))
        self.assertEqual(self.ask("jury", "POST", "/api/jury/rejudging", {}).status, 403)
        self.post("jury", "/api/jury/rejudging/drop", {})
        self.assertEqual(self.standings(), before)
        self.assertEqual(self.preview(verdict="WA")["judged"], 1)
        self.post("jury", "/api/jury/rejudging/apply", {})
        self.assertEqual([row[2] for row in self.standings()], [1, 1])

    def test_the_event_feed_tells_all_in_order_and_goes_on_from_a_token(self):
        self.write_rules("scoreboard_freeze_duration: 4:00:00\n")
        self.serve()
        feed = self.feed(None)
        types = [event["type"] for event in self.read_until(feed, lambda event: event["type"] == "state")]
        self.assertLessEqual({"contest", "judgement-types", "languages", "problems", "teams"}, set(types))
        self.judged("jury", RIGHT, team_id="1", time=minutes_ago(90))
        token = self.read_until(feed, lambda event: event["type"] == "judgements")[-1]["token"]
        self.judged("jury", WRONG, team_id="2", time=minutes_ago(20))
        self.read_until(
            self.feed(None, f"?since_token={token}"),
            lambda event: event["type"] == "submissions" and event["id"] == "2",
        )
        self.assertEqual(self.ask(None, "GET", f"{API}/event-feed?since_token=x").status, 400)
        self.post("jury", "/api/jury/settings", {"duration": "1:30", "scoreboard_freeze_duration": "0:30"})
        frozen = self.read_until(feed, lambda event: event["type"] == "state" and event["data"]["ended"])
        self.assertNotIn("WA", str([event for event in frozen if event["type"] == "judgements"]))
        self.post("jury", "/api/jury/settings", {"scoreboard_thaw_time": "now"})
        rest = self.read_until(feed, lambda event: event["type"] == "state" and event["data"]["end_of_updates"])
        self.assertIn("WA", [event["data"]["judgement_type_id"] for event in rest if event["type"] == "judgements"])

    def test_a_feed_cannot_go_on_from_before_a_rejudging(self):
        self.serve()
        self.judged("one", RIGHT)
        feed = self.feed(None)
        token = self.read_until(feed, lambda event: event["type"] == "judgements")[-1]["token"]
        self.rejudge()
        taken_back = self.read_until(feed, lambda event: event["type"] == "judgements")[-1]
        self.assertEqual((taken_back["id"], taken_back["data"]), ("1", None))
        self.assertEqual(self.ask(None, "GET", f"{API}/event-feed?since_token={token}").status, 400)

    def test_a_submission_may_come_as_the_form_of_domjudges_client(self):
        self.serve()
        parts = {'"problem"': "twice", '"language"': "python3", '"code[]"; filename="a.py"': RIGHT}
        body = "".join(f"--x\r\nContent-Disposition: form-data; name={n}\r\n\r\n{v}\r\n" for n, v in parts.items())
        form = {"Content-Type": "multipart/form-data; boundary=x"}
        self.assertEqual(self.ask("one", "POST", f"{API}/submissions", body + "--x--\r\n", form).status, 201)
        self.assertEqual(eventually(lambda: self.get("one", f"{API}/judgements"))[0]["judgement_type_id"], "AC")

    def test_a_bad_submission_is_refused_with_its_cause(self):
        self.serve()
        for more, status, cause in [
            ({"problem_id": "none"}, 400, "no problem"),
            ({"language_id": "cobol"}, 400, "no language"),
            ({"team_id": "2"}, 403, "only the jury"),
            ({"time": minutes_ago(50)}, 403, "only the jury"),
            ({"files": [{"data": "%"}]}, 400, "base64"),
            ({"files": 7}, 400, "base64"),
            ({"files": []}, 400, "nothing to judge"),
            ({"files": [{"data": zipped({"../a.py": RIGHT})}]}, 400, "outside"),
            ({"files": [{"data": zipped({"a.py": " " * 3_000_000})}]}, 400, "limit"),
        ]:
            reply = self.ask("one", "POST", f"{API}/submissions", self.submission(RIGHT) | more)
            self.assertEqual((reply.status, reply.json["code"]), (status, status), reply.body)
            self.assertIn(cause, reply.json["message"])
            self.assertNotIn(str(self.folder), reply.json["message"])
        self.assertEqual(self.ask("one", "POST", f"{API}/submissions", "[" * 100_000).status, 400)
        self.assertEqual(self.get("jury", f"{API}/submissions"), [])
