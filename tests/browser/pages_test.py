"""Reading problems and submissions."""

import json
import re
import urllib.parse
import urllib.request
import zipfile

from browser_case import MARKUP, BrowserCase
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select

WRONG_SOLUTION = f'#include <cstdio>\nint main() {{ std::puts("{MARKUP}"); }}\n'


class Pages(BrowserCase):
    def test_statement_has_formulas_in_both_languages_and_fits_a_phone(self):
        self.open("")
        self.find("a", "Sports Points").click()
        self.find("article .katex")
        self.find("#language-ru").click()
        self.find("article figcaption", "Ввод")
        self.assertEqual(self.count(".katex-error"), 0)
        self.find("#language-en").click()

        self.resize(380, 800)
        self.assertTrue(self.browser.execute_script("return document.documentElement.scrollWidth <= innerWidth"))

    def test_pasted_source_is_judged_and_shown_as_text(self):
        self.open("problems/spartakiad")
        self.find("[name=user]").send_keys(MARKUP)
        self.write_source(WRONG_SOLUTION, "cpp20")
        self.find(".CodeMirror").click()
        self.press(Keys.CONTROL, Keys.ENTER)
        self.find("#result", "Wrong answer")
        self.find("#result a").click()
        self.assertEqual(self.find(".actual mark").text, "<img")
        self.find(".hljs-string", MARKUP)
        self.assertEqual((self.count(".chart"), self.count("main img")), (2, 0))

        self.open("")
        self.assertIn("WA", self.find("tr", "spartakiad").text)
        self.find("#best-of").send_keys(" and another", Keys.ENTER)
        self.wait_for("!document.querySelector('td .badge')")

        self.open("history")
        self.find("td", MARKUP)
        Select(self.find("#filter-verdict")).select_by_value("MLE")
        self.find(".empty", "Nothing matches")

    def test_dropped_folder_of_outputs_tells_missing_from_illegal(self):
        answer = self.judge.parents[1] / "share/judge/problems/sports/data/secret/sports1.ans"
        folder = self.write({"mine/sports1.out": answer.read_text(), "mine/sports2.out": "nonsense"})
        self.open("problems/sports/progress")
        with zipfile.ZipFile(self.download("Download all inputs", "sports-inputs.zip")) as inputs:
            self.assertEqual(len(inputs.namelist()), 10)
        self.drop(self.find(".editor"), folder / "mine")
        self.find(".chosen", "mine/")
        self.find("button.primary", "Submit").click()
        self.find("#result", "10/100 points; 1 illegal, 8 missing")
        self.assertIn("illegal", self.find("#result tr", "sports2").text)
        self.assertIn("missing", self.find("#result tr", "sports3").text)
        self.find("h2", "10 points together")
        self.assertEqual(self.count(".chart rect"), 1)

    def test_difference_far_along_a_line_marks_its_own_token(self):
        files = {"ties/1.in": "1\n", "ties/1.ans": "10 " * 500 + "7 7 10 7\n", "a.py": "print('10 ' * 500, '7 7 7 7')"}
        self.open_submission(files, "./ties", "a.py")
        for side in ".expected", ".actual":
            after = self.browser.execute_script("return arguments[0].nextSibling.data", self.find(f"{side} mark"))
            self.assertEqual(after, " 7\n")

    def test_validator_answers_beside_the_form(self):
        self.open("problems/spartakiad/tests")
        self.find("[name=input]").send_keys("0 1 1")
        self.find("button", "Add test").click()
        self.assertIn("not a valid input", self.find("#test-message [role=alert]").text)

    def test_received_problem_is_marked_and_asks_for_its_interactor(self):
        task = {"name": "Guess", "url": "https://judge.example/guess", "interactive": True}
        task |= {"timeLimit": 1000, "memoryLimit": 64, "tests": [{"input": "1\n", "output": "1\n"}]}
        urllib.request.urlopen(urllib.parse.urljoin(self.url, "/"), json.dumps(task).encode()).close()
        self.open("")
        self.assertIn("Received https://judge.example/guess", self.find("tr", "Guess").text)
        self.assertNotIn("Received", self.find("tr", "Sports Points").text)
        self.find("a", "Guess").click()
        self.find(".notice", "judge remove guess")
        self.find("[role=alert]", "without an interactor")

    def test_failed_interaction_shows_both_sides_as_text(self):
        files = {
            "guess/1.in": "1\n",
            "guess/1.ans": "1\n",
            "ask.py": 'print("pick one", flush=True)\nexit(42 if input() == "1" else 43)\n',
            "a.py": f"input()\nprint({MARKUP!r})\n",
        }
        self.open_submission(files, "./guess", "a.py", "--interactor", "ask.py")
        self.assertRegex(self.find(".transcript").text, f"(?s)pick one.*{re.escape(MARKUP)}")
        self.assertEqual(self.count("main img"), 0)

    def test_explaining_shows_the_failing_case_alone(self):
        files = {
            "doubles/1.in": "3\n2\n71\n0\n",
            "doubles/1.ans": "4\n142\n0\n",
            "a.py": "for _ in range(int(input())):\n    print(int(input()) ** 2)\n",
        }
        self.open_submission(files, "./doubles", "a.py")
        self.find("button", "Explain the failure").click()
        self.assertEqual(self.find("[aria-label='That input']").text, "1\n71")

    def test_missing_submission_says_so(self):
        self.open("submissions/999")
        self.assertIn("no submission 999", self.find(".empty").text)
