"""Writing, trying and submitting a solution."""

from browser_case import ADDS, BrowserCase
from selenium.webdriver.common.keys import Keys

ENDLESS = "import time\ntime.sleep(999)\n"
IN_VIEW = "arguments[0].getBoundingClientRect().bottom <= innerHeight"


class Editor(BrowserCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.import_sum()

    def setUp(self):
        super().setUp()
        self.open("problems/sum")

    def submit(self):
        self.find("button.primary", "Submit").click()

    def tab_to(self, selector, text=""):
        target = self.find(selector, text)
        for _ in range(40):
            if self.browser.switch_to.active_element == target:
                return
            self.press(Keys.TAB)
        self.fail(f"Tab never reaches {selector}")

    def test_the_keyboard_alone_is_enough(self):
        self.open("")
        self.tab_to("td a", "Sum")
        self.press(Keys.ENTER)
        self.tab_to(".CodeMirror textarea")
        self.press(Keys.ESCAPE)
        self.tab_to("#language")
        self.press("Pyt")
        self.press(Keys.SHIFT, Keys.TAB)
        self.find(".CodeMirror-focused")
        self.press("a, b = input().split()", Keys.ENTER, "if a:", Keys.ENTER, Keys.TAB, "print(int(a) + int(b))")
        self.assertRegex(self.editor(), "if a:\n    +print")
        self.press(Keys.ESCAPE)
        self.tab_to("button.primary")
        self.press(Keys.ENTER)
        self.find("#result", "Accepted")
        self.tab_to("#result a")
        self.press(Keys.ENTER)
        self.find("h1", "Submission")

    def test_verdict_is_in_view_and_the_diagnosis_is_on_its_line(self):
        self.resize(1280, 600)
        self.write_source("a, b = map(int, input().split())\nprint(a // 0)\n")
        self.submit()
        self.wait_for(IN_VIEW, self.find("#result .headline", "Run-time error"))
        self.find(".line-note", "ZeroDivisionError")
        self.assertEqual(self.editor("lineInfo(1).bgClass"), "faulty")

    def test_draft_user_and_language_outlive_the_tab(self):
        self.write_source("print(1)", "pypy3")
        self.find("[name=user]").send_keys("pupil")
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window()
        second = self.browser.current_window_handle
        self.browser.switch_to.window(first)
        self.browser.close()
        self.browser.switch_to.window(second)
        self.open("problems/sum")
        self.assertEqual(self.editor(), "print(1)")
        self.assertEqual(
            [self.find(each).get_attribute("value") for each in ("[name=user]", "#language")], ["pupil", "pypy3"]
        )

    def test_dropped_file_is_in_the_chosen_language_or_else_its_own(self):
        folder = self.write({"answer.txt": ADDS, "a.c": "int main() {}"})
        self.write_source("")
        self.drop(self.find(".editor"), folder / "answer.txt")
        self.find(".chosen", "answer.txt")
        self.submit()
        self.find("#result", "Accepted")
        self.drop(self.find(".chosen"), folder / "a.c")
        self.find(".chosen", "a.c")
        self.assertEqual(self.find("#language").get_attribute("value"), "c")

    def test_endless_run_can_be_cancelled(self):
        self.write_source(ENDLESS)
        self.submit()
        self.find("#cancel").click()
        self.find("#result", "Cancelled")

    def test_own_input_and_stress_record_nothing(self):
        before = self.command("history")
        self.write_source("a, b = map(int, input().split())\nprint(a + b if a < 5 else 0)\n")
        self.find("summary", "own input").click()
        self.find(".trials button", "Run").click()
        self.assertEqual(self.find("#result figure pre").text, "3")
        self.find("summary", "failing input").click()
        self.find(".trials button", "Stress").click()
        self.find("#result", "Wrong answer")
        self.assertEqual(self.find("#result figure pre").text, "5 7")
        self.assertEqual(self.command("history"), before)

    def test_submission_can_be_edited_without_losing_the_draft(self):
        self.write_source("my draft", "cpp20")
        self.open_submission({"a.py": "print(4)\n"}, "sum", "a.py")
        self.find("a", "Edit and resubmit").click()
        self.find("#result", "the source of submission")
        self.assertEqual((self.editor(), self.find("#language").get_attribute("value")), ("print(4)\n", "python3"))
        self.open("problems/sum")
        self.find("button", "earlier draft").click()
        self.assertEqual((self.editor(), self.find("#language").get_attribute("value")), ("my draft", "cpp20"))

    def test_second_tab_follows_the_draft(self):
        self.write_source("older")
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window()
        self.open("problems/sum")
        self.write_source("newer", "pypy3")
        self.browser.close()
        self.browser.switch_to.window(first)
        self.wait_for("arguments[0].CodeMirror.getValue() === 'newer'", self.find(".CodeMirror"))
        self.assertEqual(self.find("#language").get_attribute("value"), "pypy3")

    def test_backspace_takes_a_whole_indent(self):
        self.write_source("")
        self.find(".CodeMirror").click()
        self.press("if a:", Keys.ENTER, "if b:", Keys.ENTER, Keys.BACKSPACE, "cd", Keys.BACKSPACE)
        self.assertEqual(self.editor(), "if a:\n    if b:\n    c")

    def test_rejudging_shows_progress_and_leaves_rows_and_focus(self):
        self.open_submission({"a.py": "import time\ntime.sleep(1)\nprint(4)\n"}, "sum", "a.py")
        row = self.find("tbody tr")
        self.find("#rejudge").click()
        self.find("progress")
        self.assertTrue(row.is_displayed())
        self.find("[role=status]", "Done")
        self.assertEqual(self.browser.switch_to.active_element.text, "Rejudge")

        self.find("#explain").click()
        self.find("#to-history").click()
        field = self.find("#filter-user")
        field.send_keys("ro")
        while "diagnosis" not in self.command("history")[0]:
            field.send_keys("x", Keys.BACKSPACE)
        field.send_keys("o")
        self.assertEqual((self.browser.switch_to.active_element, field.get_attribute("value")), (field, "roo"))

    def test_open_tab_and_bookmark_outlive_a_restart(self):
        self.write_source("import time\ntime.sleep(1)\n" + ADDS)
        self.submit()
        self.find("#cancel")
        self.stop_server()
        self.find("#result", "to be started again")
        self.assertEqual(self.start_server(), self.url)
        self.find("#result", "Accepted")
        self.open("history")
        self.find("td", "AC")
        self.browser.get(self.url[:-5] + "/")
        self.find("h1", "lacks the judge's secret")
