"""A server and a headless Chromium for each class of tests. JUDGE_PROGRAM names the judge."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
import urllib.parse
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

MARKUP = "<img src=x onerror=alert(1)>"
ADDS = "a, b = map(int, input().split())\nprint(a + b)\n"
PATIENCE = int(os.environ.get("JUDGE_TEST_PATIENCE", "300"))  # seconds; only a failing test waits that long
LAPTOP = 1366, 768
BROWSER_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def start_browser(profile):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    for flag in [*BROWSER_FLAGS, *as_root, f"--user-data-dir={profile}"]:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class BrowserCase(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.judge = Path(os.environ["JUDGE_PROGRAM"]).resolve()
        cls.folder = folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.environment = os.environ | {
            "JUDGE_HOME": str(folder / "home"),
            "JUDGE_CACHE": os.environ.get("JUDGE_TEST_CACHE", str(folder / "cache")),
            "JUDGE_BACKGROUND": "0",
        }
        cls.url = cls.start_server(0)
        cls.addClassCleanup(cls.stop_server)
        cls.browser = cls.enterClassContext(start_browser(folder / "profile"))

    @classmethod
    def start_server(cls, port=None):
        port = urllib.parse.urlsplit(cls.url).port if port is None else port
        command = [cls.judge, "serve", "--no-open", "--port", str(port)]
        cls.server = subprocess.Popen(command, env=cls.environment, stdout=subprocess.PIPE, text=True)
        return cls.server.stdout.readline().strip()

    @classmethod
    def stop_server(cls):
        cls.server.terminate()
        cls.server.communicate()

    def setUp(self):
        self.resize(*LAPTOP)
        self.open("history")
        self.browser.execute_script("localStorage.clear()")

    def tearDown(self):
        # A refused request is logged too, and some tests make one.
        faults = [entry for entry in self.browser.get_log("browser") if entry["source"] != "network"]
        self.assertEqual(faults, [])

    def resize(self, width, height):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def open(self, page):
        self.browser.get("about:blank")
        self.browser.get(f"{self.url}#/{page}")

    def wait_for(self, script, *arguments):
        wait = WebDriverWait(self.browser, PATIENCE, poll_frequency=0.05)
        return wait.until(lambda browser: browser.execute_script("return " + script, *arguments), f"no {arguments}")

    def find(self, selector, text=""):
        """Waits for an element that holds the text."""
        script = "[...document.querySelectorAll(arguments[0])].find(e => e.textContent.includes(arguments[1]))"
        return self.wait_for(script, selector, text)

    def count(self, selector):
        return len(self.browser.find_elements(By.CSS_SELECTOR, selector))

    def press(self, *keys):
        self.browser.switch_to.active_element.send_keys(*keys)

    def editor(self, call="getValue()", *arguments):
        return self.browser.execute_script(
            f"return arguments[0].CodeMirror.{call}", self.find(".CodeMirror"), *arguments
        )

    def write_source(self, text, language="python3"):
        self.find(f"#language [value={language}]").click()
        self.editor("setValue(arguments[1])", text)

    def drop(self, target, path):
        """As a user would, from outside the browser."""
        self.browser.execute_script("arguments[0].scrollIntoView()", target)
        x, y = self.browser.execute_script("const r = arguments[0].getBoundingClientRect(); return [r.x, r.y]", target)
        drag = {"x": x + 40, "y": y + 20, "data": {"items": [], "files": [str(path)], "dragOperationsMask": 1}}
        for step in "dragEnter", "dragOver", "drop":
            self.browser.execute_cdp_cmd("Input.dispatchDragEvent", {"type": step, **drag})

    def download(self, label, name):
        folder = self.write({})
        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(folder)})
        self.find("a", label).click()
        WebDriverWait(self.browser, PATIENCE, poll_frequency=0.05).until(lambda _: (folder / name).exists())
        return folder / name

    @classmethod
    def write(cls, files):
        """Returns a new folder that holds the files."""
        folder = Path(tempfile.mkdtemp(dir=cls.folder))
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        return folder

    @classmethod
    def command(cls, *arguments, folder=None):
        words = [cls.judge, *arguments, "--json"]
        return json.loads(
            subprocess.run(words, cwd=folder, env=cls.environment, capture_output=True, check=False).stdout
        )

    @classmethod
    def import_sum(cls, name="sum"):
        files = {
            "problem.yaml": "problem_format_version: 2025-09\nname: Sum\nlimits: {time_limit: 600}\n",
            "data/sample/1.in": "1 2\n",
            "data/sample/1.ans": "3\n",
            "data/secret/1.in": "40 50\n",
            "data/secret/1.ans": "90\n",
            "submissions/accepted/a.py": ADDS,
            "generators/random.py": "import sys\nprint(int(sys.argv[1]), 7)\n",
        }
        cls.command("import", cls.write(files), "--id", name)

    def open_submission(self, files, *arguments):
        """Submits from the command line, in a folder that holds the files."""
        record = self.command("submit", *arguments, "--time-limit", "20", folder=self.write(files))
        self.open(f"submissions/{record['id']}")
