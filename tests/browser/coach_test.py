"""A class, its history, and the tests that catch it out."""

import shutil
import zipfile

from browser_case import ADDS, MARKUP, BrowserCase

CLIPPED = """return [document.documentElement, ...document.querySelectorAll('.scroll:has(table), .card')]
    .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.outerHTML.slice(0, 200))"""


class Coach(BrowserCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.import_sum()
        cls.import_sum("crowded")
        files = {"First Pupil/a.py": ADDS, "Second Pupil/a.py": "print(3)"}
        cls.command("grade", cls.write(files), "--problem", "crowded")
        files = {f"Busy Pupil/{number}.py": f"print({number + 4})" for number in range(105)}
        cls.command("grade", cls.write(files), "--problem", "crowded")

    def grade_export(self):
        files = {
            "One_1_assignsubmission_file_/main.py": ADDS,
            "Two_2_assignsubmission_file_/sum (1).py": "a, b = map(int, input().split())\nprint(3 // (a < 9))\n",
            f"{MARKUP}_3_assignsubmission_file_/main.py": "print('hello')",
        }
        export = shutil.make_archive(self.write({}) / "export", "zip", self.write(files))
        self.open("class")
        self.drop(self.find(".drop-zone"), export)
        self.find("#roster").send_keys(str(self.write({"list.csv": "Name\nOne\nTwo\nAbsent\n"}) / "list.csv"))
        self.find("tr", "Absent")

    def test_dropped_export_gives_a_table_and_downloads(self):
        self.grade_export()
        self.assertIn("absent", self.find("tr", "Absent").text)
        self.assertIn("unplaced", self.find("tr", MARKUP).text)
        self.find("li", "1 person throws an exception on secret/1")
        self.assertIn("One,100,100", self.download("the scores", "scores.csv").read_text())
        with zipfile.ZipFile(self.download("the feedback", "feedback.zip")) as pages:
            self.assertIn(b"Line 2", pages.read("Two_2_assignsubmission_file_feedback.html"))
        self.find("td a", "RE").click()
        self.find(".diagnosis", "ZeroDivisionError")
        self.browser.back()
        self.find("h2", "Scores")
        self.browser.refresh()
        self.find("a", "the feedback")
        self.assertEqual(self.count("main img"), 0)

    def test_progress_has_each_persons_line_after_many_attempts(self):
        self.open("problems/crowded/progress")
        self.assertRegex(self.find("tr", "First Pupil").text, r"1\s+100")
        self.assertRegex(self.find("tr", "Busy Pupil").text, r"105\s+0")
        self.assertEqual(self.count(".sparkline"), 3)
        self.find("button", "Second Pupil").click()
        self.find("#person h2", "Second Pupil")
        self.assertEqual(self.count(".chart rect"), 1)

    def test_history_narrows_as_a_name_is_typed(self):
        self.find("#filter-user").send_keys("second pu")
        self.wait_for("document.querySelectorAll('tbody tr').length === 1")
        self.find("td", "Second Pupil")
        self.assertEqual(self.find("#filter-user").get_attribute("value"), "second pu")
        self.find("td a", "#").click()
        self.find("h1", "Submission")
        self.browser.back()
        self.assertEqual(self.find("#filter-user").get_attribute("value"), "second pu")

    def test_back_returns_to_the_same_place(self):
        link = self.find("tbody tr:nth-child(40) a")
        label = link.text
        top = self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'}); return scrollY", link)
        link.click()
        self.find("h1", "Submission")
        self.browser.back()
        self.wait_for("scrollY === arguments[0] && document.activeElement.textContent === arguments[1]", top, label)

    def test_added_test_shows_its_answer_and_who_fails_and_can_be_removed(self):
        self.import_sum("growing")
        self.command(
            "submit", "growing", self.write({"a.py": ADDS.replace("a + b", "abs(a + b)")}) / "a.py", "--user", MARKUP
        )
        self.open("problems/growing/tests")
        self.find("[name=input]").send_keys("-20")
        self.open("problems/growing/tests")
        self.find("[name=input]").send_keys(" -3")
        self.find("button", "Add test").click()
        self.find("#test-message figure", "-23")
        self.assertIn("WA", self.find("#test-message tr", MARKUP).text)
        self.find("[aria-label^='View added']").click()
        self.find(".opened", "-20 -3")

        self.find("[aria-label^='Remove added']").click()
        self.browser.switch_to.alert.accept()
        self.find(".notice", "1 submission judged without it")
        self.assertEqual((self.count("[aria-label^=Remove]"), self.count("#test-message *")), (0, 0))
        self.assertEqual(self.command("history", "growing")[0]["verdict"], "AC")

    def test_nothing_is_clipped_on_a_phone(self):
        self.resize(360, 740)
        self.grade_export()
        self.assertEqual(self.browser.execute_script(CLIPPED), [])
        for page in "", "history", "problems/sports/tests", "problems/crowded/progress", "submissions/2":
            self.open(page)
            self.find("table")
            self.assertEqual(self.browser.execute_script(CLIPPED), [], page)
