"""A whole short contest, with the jury and two contestants each in a browser of their own."""

import subprocess
import tempfile
import zipfile
from pathlib import Path

from browser_case import ADDS, MARKUP, BrowserCase, start_browser
from selenium.webdriver.common.keys import Keys

OFF_BY_ONE = "a, b = map(int, input().split())\nprint(a + b + (a == 40))\n"


class WholeContest(BrowserCase):
    @classmethod
    def start_server(cls, port=None):
        if port == 0:
            cls.import_sum()
            roster = cls.write({"class.csv": f"Name\nOne\nTwo {MARKUP}\n"}) / "class.csv"
            made = cls.command("contest", cls.folder / "cup", "sum", "--roster", roster, "--length", "1:00")
            cls.accounts = made["accounts"]
        address = "127.0.0.1:0" if port == 0 else cls.url.split("/")[2]
        command = [cls.judge, "serve", "--contest", cls.folder / "cup", "--listen", address]
        cls.server = subprocess.Popen(command, env=cls.environment, stdout=subprocess.PIPE, text=True)
        return cls.server.stdout.readline().strip()

    def log_in(self, account):
        self.browser = self.enterContext(start_browser(Path(tempfile.mkdtemp(dir=self.folder))))
        self.resize(1366, 768)
        self.open("")
        self.wait_for("document.activeElement.name === 'username'")
        self.press(account["username"], Keys.TAB)
        self.press(account["password"], Keys.ENTER)
        self.find("#account", account["name"])
        return self.browser

    def go(self, browser, section):
        self.browser = browser
        self.find(f"#to-{section}").click()
        self.find(f"#to-{section}[aria-current]")

    def submit(self, browser, source, verdict):
        self.go(browser, "problems")
        self.find("main a", "A. Sum").click()
        self.write_source(source)
        before = self.count("#own tbody tr")
        self.find("#submit").click()
        self.wait_for("document.querySelectorAll('#own tbody tr').length > arguments[0]", before)
        return self.find("#own tbody tr:first-child", verdict).text

    def change(self, jury, **settings):
        self.go(jury, "jury")
        for name, value in settings.items():
            self.find(f"[name={name}]").clear()
            self.find(f"[name={name}]").send_keys(value)
        self.find("#settings-send").click()
        self.find("#settings", "Saved")

    def expect_row(self, browser, place, *texts):
        self.go(browser, "scoreboard")
        for text in texts:
            self.find(f".scoreboard tbody tr:nth-child({place})", text)

    def test_from_the_slips_to_the_results(self):
        jury, one, two = (self.log_in(account) for account in self.accounts)
        self.find("main", "has not started")
        self.go(jury, "jury")
        self.find("#start_time").click()
        self.find("#clock", "left")
        self.browser = two
        self.find("main a", "A. Sum")

        self.submit(one, OFF_BY_ONE, "WA")
        self.find("#own a").click()
        self.find(".headline", "Wrong answer")
        self.assertNotIn("secret", self.find("main").text)
        self.go(one, "messages")
        self.find("#message textarea").send_keys(f"May a be 0? {MARKUP}")
        self.find("#message-send").click()
        self.go(jury, "messages")
        self.find("#threads button", "Answer").click()
        self.press("Yes.")
        self.find("#answer [name=public]").click()
        self.find("#answer-send").click()
        self.browser = two
        self.find("#alerts", f"May a be 0? {MARKUP}")

        self.stop_server()
        self.find("#alerts", "does not answer")
        self.start_server()
        self.submit(one, ADDS, "AC")
        self.expect_row(two, 1, "One", "2 tries")
        self.assertEqual(self.count(".cell.first"), 1)

        self.change(jury, scoreboard_freeze_duration="1:00")
        self.submit(two, ADDS, "AC")
        self.expect_row(one, 2, "Two", "0 + 1")
        self.find("main", "The scoreboard is frozen")
        self.expect_row(jury, 1, "Two", "1 try")

        (self.folder / "home/problems/sum/data/secret/1.ans").write_text("91\n")
        self.go(jury, "jury")
        self.find("#rejudge-send").click()
        self.find("#rejudging", "3 of 3 submissions judged again; 3 would change")
        self.find("#apply").click()
        self.find("main", "The new verdicts count")

        elapsed = self.browser.execute_async_script(
            "import('./contest/room.js').then(m => arguments[0](Math.floor(m.serverTime() - m.room.timetable.start)))"
        )
        length = f"0:{elapsed // 60_000:02}:{elapsed // 1000 % 60:02}.{elapsed % 1000:03}"
        self.change(jury, duration=length, scoreboard_freeze_duration=length)
        self.find("#scoreboard_thaw_time").click()
        self.assertIn("practice", self.submit(two, OFF_BY_ONE, "AC"))
        self.expect_row(two, 1, "One", "1 try")
        self.expect_row(two, 2, "Two", "✗")

        self.go(jury, "jury")
        self.assertIn("1,one,One,1,", self.download("Results", "cup-results.csv").read_text())
        self.assertEqual(len(zipfile.ZipFile(self.download("All sources", "cup-sources.zip")).namelist()), 4)

        self.browser = two
        self.resize(375, 700)
        for section in "scoreboard", "messages", "submissions":
            self.go(two, section)
            self.assertTrue(self.browser.execute_script("return document.documentElement.scrollWidth <= innerWidth"))
        self.find("#log-out").click()
        self.find("#login")
        self.assertNotIn("input()", self.browser.execute_script("return JSON.stringify(localStorage)"))
        for browser in one, jury:
            self.tearDown()
            self.browser = browser
