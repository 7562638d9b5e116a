"""Works the page through WebDriver as a player does, by the names that a screen reader is given."""

import re
import time
from pathlib import Path
from urllib.parse import urljoin

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

NAMED = Path(__file__).with_name("named.js").read_text()
TABLET, PHONE = (1024, 690), (500, 760)  # Firefox's window can be no narrower.
# The page takes a quicker second tap for a slip of the finger.
BETWEEN_TAPS = 0.55
PAGE_MOVED_ON = [
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
]
NOTE_ERRORS = """
    window.errors = [];
    // This notice only says that a new size will be told in the next frame.
    const isNotice = (message) => message.startsWith("ResizeObserver loop");
    addEventListener("error", ({message}) => isNotice(message) || errors.push(message));
    addEventListener("unhandledrejection", ({reason}) => errors.push(String(reason)));
    addEventListener("securitypolicyviolation", ({blockedURI}) => errors.push(blockedURI));"""


def whole(name):
    return name.pattern if isinstance(name, re.Pattern) else f"^{re.escape(name)}$"


class Window:
    def __init__(self, browser, server):
        self.browser, self.server, self.errors = browser, server, []
        self._tapped_at = 0

    def run(self, function, *arguments):
        script = f"const run = {function}; return run(...arguments);"
        return self.browser.execute_script(script, *arguments)

    def until(self, check, what, seconds=40):
        wait = WebDriverWait(self.browser, seconds, 0.2, PAGE_MOVED_ON)
        try:
            return wait.until(lambda _: check())
        except TimeoutException:
            shown = f"The page says {self.text()!r}, with the errors {self.gather_errors()}."
            raise AssertionError(f"Never came: {what}. {shown}") from None

    def begin(self, size):
        """As a new visitor, in a window that leaves the page this much room."""
        self.go("/web/licenses.txt")
        self.browser.delete_all_cookies()
        self.run("() => (localStorage.clear(), sessionStorage.clear())")
        self.resize(size)

    def resize(self, size):
        frame = self.run("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.browser.set_window_size(size[0] + frame[0], size[1] + frame[1])
        self.until(lambda: self.run("() => [innerWidth, innerHeight]") == list(size), size)

    def go(self, address):
        self._loading(lambda: self.browser.get(urljoin(self.server.url, address)))

    def reload(self):
        self._loading(self.browser.refresh)

    def _loading(self, load):
        self.gather_errors()
        load()
        self.browser.execute_script(NOTE_ERRORS)

    def gather_errors(self):
        self.errors += self.run("() => window.errors?.splice(0) ?? []")
        return self.errors

    def look_for(self, name):
        return self.run(NAMED, whole(name))

    def find(self, role, name):
        """Waits for it, and checks that the browser itself gives it that role and name."""

        def told():
            found = self.look_for(name)
            fits = found and found.aria_role == role
            return fits and re.search(whole(name), found.accessible_name.strip()) and found

        return self.until(told, (role, name))

    def tap(self, name, role="button"):
        self.until(lambda: self.click(self.find(role, name)), f"a tap on {name}")

    def pause(self):
        time.sleep(max(0, self._tapped_at + BETWEEN_TAPS - time.monotonic()))

    def click(self, control):
        self.pause()
        control.click()
        self._tapped_at = time.monotonic()
        return True

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def tab_to(self, name):
        """Presses Tab until a control with that name has the focus."""
        self.until(lambda: self.is_focused(name) or self.press(Keys.TAB), f"Tab to {name}")

    def is_focused(self, name):
        return re.search(whole(name), self.browser.switch_to.active_element.accessible_name)

    def write(self, label, words):
        self.find("textbox", label).send_keys(words)

    def text(self):
        return self.run("() => document.body.innerText")

    def sees(self, words):
        pattern = words if isinstance(words, re.Pattern) else re.escape(words)
        return self.until(lambda: re.search(pattern, self.text()), words)

    def sheet(self):
        """The title of the open sheet, if there is one."""
        return self.run("() => document.querySelector('dialog[open] h2')?.textContent")

    def held(self):
        names = "hand => [...hand.querySelectorAll('button')].map(one => one.ariaLabel)"
        return self.until(lambda: self.run(names, self.find("group", "Your hand")), "a hand")
