"""The students' and the teacher's paths in headless Chromium.

With SCREENSHOTS set to a folder, it leaves a picture of each page there.
"""

import os
import shutil
import unittest

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

from harness import (RIGHT, ROOT, SECRETS, WRONG, WRONG_IF_LARGE, ServeTest, problem, python,
                     wait_for)

MARKUP = "<img src=x onerror=alert(1)><b>"


class Browser:
    def __init__(self, width, height):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                     "disable-background-networking", "disable-component-update",
                     "disable-dev-shm-usage",
                     "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                     *(["no-sandbox"] if os.geteuid() == 0 else [])):
            options.add_argument("--" + flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                       options=options)
        self.resize(width, height)

    def resize(self, width, height):
        self.width = width
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 600})

    def find(self, selector, words=""):
        """Waits until one is shown that has those words."""
        def shown():
            try:
                return next((found for found in self.driver.find_elements(By.CSS_SELECTOR, selector)
                             if found.is_displayed() and words in found.text), None)
            except StaleElementReferenceException:
                return None
        return wait_for(shown, f"{selector} with {words!r}", seconds=90)

    def click(self, selector, words=""):
        try:
            self.find(selector, words).click()
        except StaleElementReferenceException:  # it was drawn again meanwhile
            self.click(selector, words)

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def press(self, key, *held):
        actions = ActionChains(self.driver)
        for modifier in held:
            actions.key_down(modifier)
        actions.send_keys(key)
        for modifier in held:
            actions.key_up(modifier)
        actions.perform()

    def evaluate(self, expression, *arguments):
        return self.driver.execute_script("return " + expression, *arguments)

    def code(self):
        self.find(".CodeMirror")
        return self.evaluate("document.querySelector('.CodeMirror').CodeMirror.getValue()")

    def set_code(self, language, code):
        Select(self.find("#language")).select_by_value(language)
        self.evaluate("document.querySelector('.CodeMirror').CodeMirror.setValue(arguments[0])",
                      code)

    def join(self, server, name):
        self.driver.get(server.origin)
        self.find("#code")
        self.type(server.told("Class code"), Keys.TAB, name, Keys.ENTER)
        self.find("#own-name", name)

    def photograph(self, name):
        assert self.evaluate("document.documentElement.scrollWidth") <= self.width, name
        if folder := os.environ.get("SCREENSHOTS"):
            self.driver.save_screenshot(f"{folder}/{name}.png")

    def faults(self):
        """Errors of scripts, breaches of the content security policy, and requests elsewhere."""
        return [entry["message"] for entry in self.driver.get_log("browser")
                if entry["source"] != "network" or "//127.0.0.1" not in entry["message"]]


class BrowserTest(ServeTest):
    def open_browser(self, width=1280, height=800):
        browser = Browser(width, height)
        self.addCleanup(browser.driver.quit)
        self.addCleanup(lambda: self.assertEqual(browser.faults(), []))
        return browser


class StudentPage(BrowserTest):
    def test_from_joining_to_a_profile_by_keyboard(self):
        server = self.serve()
        page = self.open_browser()
        page.join(server, "student01")
        page.find("#problem strong", "twice")
        Select(page.find("#language")).select_by_value("python")
        self.assertIn("def double(self, x", page.code())
        page.click(".CodeMirror")
        page.press("a", Keys.CONTROL)
        page.type("class Solution:\ndef double(self, x):\nreturn x")
        self.assertEqual(page.code(), WRONG.rstrip())  # which the editor has indented
        page.find(".cm-keyword", "return")
        page.driver.refresh()
        self.assertEqual(page.code(), WRONG.rstrip())

        first_tab = page.driver.current_window_handle
        page.driver.switch_to.new_window("tab")
        page.driver.get(server.origin)
        page.set_code("python", WRONG + "# from another tab")
        page.driver.close()
        page.driver.switch_to.window(first_tab)
        wait_for(lambda: page.code().endswith("another tab"), "the other tab's draft")

        page.press(Keys.ENTER, Keys.CONTROL)
        page.find("#result", "Wrong answer on one")
        page.click(".CodeMirror")
        page.type(Keys.ESCAPE, Keys.TAB)
        self.assertEqual(page.evaluate("document.activeElement.id"), "submit")
        page.set_code("python", WRONG_IF_LARGE)
        page.click("#own-input summary")
        page.type(Keys.TAB, "2000")
        page.click("#run")
        page.find("#result pre", "saw 2000")
        page.press(Keys.ENTER, Keys.CONTROL, Keys.SHIFT)
        page.find("#result", "20 of 40 points")
        page.find("#result pre", "Hint: Try large numbers.")
        for secret in SECRETS:
            self.assertNotIn(secret, page.driver.page_source)

        self.write("mine.py", RIGHT.encode("utf-16"))
        page.driver.find_element(By.ID, "file").send_keys(str(self.folder / "mine.py"))
        wait_for(lambda: page.code() == RIGHT, "the upload")
        page.click("#submit")
        page.find("#result", "its rank by speed is 1")
        page.find("#problems", "✓")
        page.click("#result button", "Profile")
        page.driver.switch_to.frame(page.find("#profile iframe"))
        page.find(".heat", "return 2 * x")
        page.driver.switch_to.default_content()
        page.photograph("profile")
        page.click("#profile-dialog .close")

        page.click("#show-history")
        page.click(".attempt", "double-1.py")
        page.find("#result", "Submission 1")
        page.click("#result button", "Edit its code")
        self.assertEqual(page.code(), WRONG_IF_LARGE)
        page.photograph("history")
        page.click("#undo")
        self.assertEqual(page.code(), RIGHT)

        server.stop()
        page.find("#banner", "did not answer")
        page.click("#submit")
        page.find("#complaint", "did not answer")
        self.write("double.md", "Return **double** `x`.\n")
        self.restart(server)
        page.find("#problem strong", "double")
        page.click("#submit")
        page.find("#result", "Submission 3")

        page.click("#own-name")
        link = page.find("#own-link").get_attribute("value")
        page.click("#sign-out")
        page.find("#code")
        self.assertEqual(page.evaluate("localStorage.length"), 0)
        page.photograph("join")
        page.driver.get(link)
        page.find("#show-history", "Submissions (3)")
        self.assertEqual(page.driver.current_url, server.origin + "/")

    def test_a_board_is_drawn_on_a_laptop_and_on_a_phone(self):
        server = self.serve(what=str(ROOT / "docs/example-class/n-queens.json"))
        page = self.open_browser(1280, 860)
        page.join(server, "student01")
        page.set_code("cpp", (ROOT / "solutions/n-queens/wrong/forgotten_diagonal.cpp").read_text())
        page.evaluate("document.querySelector('.CodeMirror').CodeMirror.setCursor(18, 0)")
        page.click("#submit")
        page.find("#result", "Submission 1 ·")
        self.assertRegex(page.find("#result").text, r"\n +[.Q] [.Q] [.Q]")
        page.photograph("student")
        page.resize(360, 740)
        page.evaluate("document.getElementById('run').scrollIntoView({block: 'center'})")
        page.photograph("phone")


class TeacherPage(BrowserTest):
    def test_a_lesson(self):
        self.write("double.md", f"Twice. {MARKUP} <script>alert(2)</script> "
                                "[a](javascript:alert(3)) ![a tree](http://other.example/a.png)\n")
        self.write("double.json", problem("double", 2, statement="double.md", title=MARKUP))
        server = self.serve("--closed")
        pupil, page = self.open_browser(), self.open_browser()
        pupil.join(server, MARKUP)
        pupil.find("#not-begun")
        page.driver.get(server.told("Teacher"))
        page.find("#students", MARKUP)
        page.click("#toggle", "Open")
        pupil.find("#problem", f"Twice. {MARKUP} <script>alert(2)</script> a [a tree]")
        pupil.set_code("python", python(f"print('{MARKUP}'); return x"))
        pupil.click("#submit")
        pupil.find("#result pre", MARKUP)
        others = [server.join(f"student{number:02}") for number in range(1, 6)]
        for student, code in zip(others, (WRONG, WRONG_IF_LARGE, WRONG_IF_LARGE, RIGHT)):
            student.submit(code)
        page.find(".mistakes", "2 students: Wrong answer on one")
        page.find("#problem-cards", "1 solved · 4 trying · 1 not submitted")
        page.find(".mistakes", "2 students: Wrong answer on secret-case")
        page.photograph("teacher")
        page.click(".mistakes button", "student02")
        page.find("#report pre", "777001")
        page.find("#viewer", "print('saw', x)")
        page.photograph("submission")
        page.type(Keys.ESCAPE)

        page.find("#limit").send_keys("1", Keys.ENTER)
        pupil.find("#allowance", "0 of 1 attempt left")
        self.assertFalse(pupil.find("#submit").is_enabled())
        page.click("#toggle", "Close")
        pupil.find("#allowance", "closed")
        page.click("#students button", MARKUP)
        page.find("#report pre", MARKUP)
        page.click("#student-account summary")
        old = page.find("#student-link").get_attribute("value")
        page.click("#new-link")
        pupil.find("#code")
        wait_for(lambda: page.find("#student-link").get_attribute("value") != old, "the link")
        pupil.driver.get(page.find("#student-link").get_attribute("value"))
        pupil.find("#show-history", "Submissions (1)")
        for browser in (pupil, page):
            self.assertEqual(browser.evaluate("document.querySelectorAll('img, b').length"), 0)
        page.type(Keys.ESCAPE)
        page.resize(360, 1500)
        page.photograph("teacher-phone")
        pupil.driver.get(server.origin + "/teacher")
        pupil.find("h1", "for the teacher")

        page.resize(1280, 720)
        page.driver.get(server.told("Projector"))
        page.find("#invitation", server.told("Class code"))
        page.find(".board", "student04")
        server.teacher().post("/api/teacher/class", is_open=True)
        others[4].submit(RIGHT)
        page.find(".board", "student05")  # without a reload
        page.photograph("projector")


if __name__ == "__main__":
    unittest.main()
