"""Drives the pages in headless Chromium. Usage: pages_test.py PATH_OF_JUDGE"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import urllib.parse
import urllib.request
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select, WebDriverWait

MARKUP = "<img src=x onerror=alert(1)>"
WRONG_SOLUTION = f'#include <cstdio>\nint main() {{ std::puts("{MARKUP}"); }}\n'
BROWSER_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--window-size=1280,900",
]


def start_browser(profile):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    for flag in [*BROWSER_FLAGS, *as_root, f"--user-data-dir={profile}"]:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class Pages(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.judge = Path(sys.argv[1]).resolve()
        cls.folder = folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.environment = environment = os.environ | {
            "JUDGE_HOME": str(folder / "home"),
            "JUDGE_CACHE": os.environ.get("JUDGE_TEST_CACHE", str(folder / "cache")),
            "JUDGE_BACKGROUND": "0",
        }
        command = [cls.judge, "serve", "--no-open", "--port", "0"]
        server = cls.enterClassContext(subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True))
        cls.addClassCleanup(server.terminate)
        cls.url = server.stdout.readline().strip()
        cls.browser = cls.enterClassContext(start_browser(folder / "profile"))

    def tearDown(self):
        # A refused request is logged too, and some tests make one.
        faults = [entry for entry in self.browser.get_log("browser") if entry["source"] != "network"]
        self.assertEqual(faults, [])

    def open(self, page):
        self.browser.get("about:blank")
        self.browser.get(f"{self.url}#/{page}")

    def find(self, selector, text=""):
        """Waits for an element that holds the text."""
        script = "return [...document.querySelectorAll(arguments[0])].find(e => e.textContent.includes(arguments[1]))"
        wait = WebDriverWait(self.browser, 300, poll_frequency=0.05)
        return wait.until(lambda browser: browser.execute_script(script, selector, text), f"no {selector} with {text}")

    def count(self, selector):
        return len(self.browser.find_elements(By.CSS_SELECTOR, selector))

    def open_submission(self, files, *arguments):
        """Submits from the command line, in a folder that holds the files."""
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        for name, text in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text)
        command = [self.judge, "submit", *arguments, "--time-limit", "20", "--json"]
        result = subprocess.run(command, cwd=folder, env=self.environment, capture_output=True, check=False)
        self.open(f"submissions/{json.loads(result.stdout)['id']}")

    def test_statement_has_formulas_in_both_languages_and_fits_a_phone(self):
        self.open("")
        self.find("a", "Sports Points").click()
        self.find("article .katex")
        self.find("#language-ru").click()
        self.find("article figcaption", "Ввод")
        self.assertEqual(self.count(".katex-error"), 0)
        self.find("#language-en").click()

        self.browser.set_window_size(380, 800)
        self.addCleanup(self.browser.set_window_size, 1280, 900)
        self.assertTrue(self.browser.execute_script("return document.documentElement.scrollWidth <= innerWidth"))

    def test_pasted_source_is_judged_and_shown_as_text(self):
        self.open("problems/spartakiad")
        self.find("[name=user]").send_keys(MARKUP)
        self.find("textarea").send_keys(WRONG_SOLUTION, Keys.CONTROL, Keys.ENTER)
        self.find("#result", "Wrong answer")
        self.find("#result a").click()
        self.assertEqual(self.find(".actual mark").text, "<img")
        self.find(".hljs-string", MARKUP)
        self.assertEqual((self.count(".chart"), self.count("main img")), (2, 0))

        self.open("")
        self.assertIn("Not tried", self.find("tr", "spartakiad").text)
        self.find("#best-of").send_keys(MARKUP, Keys.ENTER)
        self.find("td", "WA")

        self.open("history")
        self.find("td", MARKUP)
        Select(self.find("#filter-verdict")).select_by_value("MLE")
        self.find(".empty", "Nothing matches")

    def test_chosen_output_earns_points(self):
        answer = self.judge.parents[1] / "share/judge/problems/sports/data/secret/sports1.ans"
        output = shutil.copy(answer, Path(self.enterContext(tempfile.TemporaryDirectory())) / "sports1.out")
        self.open("problems/sports/progress")
        self.find("[type=file]").send_keys(str(output))
        self.find("button.primary", "Submit").click()
        self.find("#result", "10/100 points")
        self.find("h2", "10 points together")
        self.assertEqual(self.count(".chart rect"), 1)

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


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
