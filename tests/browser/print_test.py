"""Printing a statement, and a booklet of several."""

import base64
import re
import urllib.parse

from browser_case import MARKUP, BrowserCase
from selenium.webdriver.support.ui import Select

PAPER = 680, 960  # pixels within the margins
TERMS = "+".join(f"a_{{{index}}}" for index in range(40))
WIDE_TABLE = "|heading" * 14 + "|\n" + "|-" * 14 + "|\n" + "|1000000" * 14 + "|\n"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="3000" height="300"/>'


class Print(BrowserCase):
    def tearDown(self):
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": ""})
        super().tearDown()

    def add(self, name, files):
        package = {"problem.yaml": f"problem_format_version: 2025-09\nname: {name}\nlimits: {{time_limit: 1.5}}\n"}
        package |= {"data/secret/1.in": "1\n", "data/secret/1.ans": "1\n"}
        self.command("import", self.write(package | files), "--id", name)

    def pdf(self):
        return base64.b64decode(self.browser.print_page())

    def pages(self):
        return len(re.findall(rb"/Type\s*/Page\b", self.pdf()))

    def on_paper(self):
        """Lays the page out as for printing, and returns the text that is left."""
        self.browser.execute_script("dispatchEvent(new Event('beforeprint'))")
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
        self.resize(*PAPER)
        return self.browser.execute_script("return document.body.innerText")

    def test_any_tab_prints_only_the_statement_in_black_on_white(self):
        self.browser.execute_script("localStorage.theme = 'dark'")
        for tab in "statement", "tests", "progress":
            self.open(f"problems/spartakiad/{tab}")
            self.find(".CodeMirror")
            text = self.on_paper()
            self.assertRegex(text, r"^Spartakiad\s+Time limit: 1 s · Memory limit: 256 MiB\s+The city")
            self.assertRegex(text, r"Output\s+140\s+175\s+117\s+14\s*$")
            self.assertNotIn("Copy", text)
            body = self.find("body")
            colours = [body.value_of_css_property(name) for name in ("color", "background-color")]
            self.assertEqual(colours, ["rgba(0, 0, 0, 1)", "rgba(255, 255, 255, 1)"])
            self.assertEqual(self.pages(), 1)

    def test_button_waits_for_pictures(self):
        self.add("drawn", {"statement/problem.en.md": "![](a.svg)\n", "statement/a.svg": PICTURE})
        self.open("problems/drawn")
        script = """
            const picture = document.querySelector(".prose img");
            window.print = () => (window.loaded = [picture.complete]);
            picture.src += "&again";
            arguments[0].click();"""
        self.browser.execute_script(script, self.find("#print"))
        self.assertEqual(self.wait_for("window.loaded"), [True])

    def test_wide_things_fit_the_paper(self):
        text = f"$${TERMS}$$\n\n$$\\frac{{{TERMS}}}2$$\n\n![](a.svg) ![](gone.png)\n\n{WIDE_TABLE}"
        files = {"statement/problem.en.md": text, "statement/a.svg": PICTURE}
        files |= {"data/sample/1.in": "1 2\n", "data/sample/1.ans": "3\n"}
        files |= {"data/sample/2.in": "9" * 400 + "\n", "data/sample/2.ans": "3\n"}
        self.add("wide", files)
        self.open("problems/wide/tests")
        self.find(".prose", "The picture gone.png cannot be shown")
        self.wait_for("document.fonts.status === 'loaded' && document.querySelector('.prose img').complete")
        self.on_paper()
        script = "return [...document.querySelectorAll(arguments[0])].map(e => e.getBoundingClientRect().toJSON())"
        boxes = self.browser.execute_script(script, ".sheet :is(.base, table, img, pre)")
        self.assertLessEqual(max(box["right"] for box in boxes), PAPER[0])
        short_input, short_output, long_input, long_output = self.browser.execute_script(script, ".sample pre")
        self.assertEqual(short_input["top"], short_output["top"])
        self.assertGreater(long_input["height"], 3 * short_input["height"])
        self.assertGreater(long_output["top"], long_input["bottom"])

    def test_short_samples_stay_whole_and_long_ones_run_on(self):
        # Five samples of 25 lines would fit on three pages if they were split.
        for name, count, lines, pages in ("short", 5, 25, 5), ("long", 1, 130, 3):
            files = {f"data/sample/{n}.{end}": "1\n" * lines for n in range(count) for end in ("in", "ans")}
            self.add(name, files)
            self.open(f"problems/{name}")
            self.find(".sample")
            self.assertEqual(self.pages(), pages)

    def test_booklet_is_ordered_titled_and_translated(self):
        self.open("")
        for name in "spartakiad", "sports", "four-suits":
            self.find(f"#tick-{name}").click()
        self.find("button", "Print the ticked").click()
        self.find("#title").send_keys(MARKUP)
        self.find("#Up-four-suits").click()
        self.find(".sheet h1", "B. Four Suits")
        self.find("#Remove-spartakiad").click()
        self.find(".sheet h1", "A. Four Suits")
        Select(self.find("#lang")).select_by_value("ru")
        self.find(".sheet h1", "B. Спортивные баллы")
        self.browser.refresh()
        self.find(".cover")
        start = rf"^{re.escape(MARKUP)}\s+A. Четыре масти\s+B. Спортивные баллы\s+A. Четыре масти\s+Ограничение"
        self.assertRegex(self.on_paper(), start)

    def test_each_problem_has_its_own_page_even_with_nothing_to_show(self):
        self.add("bare", {})
        self.add("scanned", {"statement/problem.en.pdf": "%PDF-1.4\n"})
        for query, pages in ("", 2), ("&title=Final", 3):
            self.open(f"booklet?problems=bare+scanned{query}")
            self.find("td", "Print problem.en.pdf separately")
            self.assertEqual(self.pages(), pages)
        self.assertRegex(self.on_paper(), "(?s)has no statement.*is the file problem.en.pdf")
        secret = urllib.parse.urlsplit(self.url).path.strip("/")
        self.assertNotIn(secret.encode(), self.pdf())
