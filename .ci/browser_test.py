"""Drives Chromium through its DevTools pipe, which needs no port and no package. Run it through .ci/browser."""

import base64
import json
import os
import pathlib
import subprocess
import sys
import unittest

PAGES = ["diff", "history", "checklist", "status"]
FOLDER = pathlib.Path(sys.argv[1])
KEYS = {"Tab": 9, "Enter": 13, "ArrowDown": 40}


class Browser:
    def __init__(self):
        # Chromium reads commands from descriptor 3 and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec timeout 120 chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", "--headless",
             "--hide-scrollbars", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--disable-background-networking",
             "--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server", "--remote-debugging-pipe",
             f"--user-data-dir={FOLDER / 'profile'}"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.buffer, self.events, self.count, self.session = b"", [], 0, {}
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call("Target.attachToTarget", targetId=target, flatten=True)
        for domain in ["Page", "Network", "Runtime", "Log"]:
            self.call(f"{domain}.enable")

    def receive(self):
        while b"\0" not in self.buffer:
            more = os.read(self.process.stdout.fileno(), 1 << 20)
            if not more:
                raise RuntimeError("Chromium has ended")
            self.buffer += more
        message, self.buffer = self.buffer.split(b"\0", 1)
        self.events.append(json.loads(message))
        return self.events[-1]

    def call(self, method, **params):
        self.count += 1
        request = {"id": self.count, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.process.stdin.flush()
        while (message := self.receive()).get("id") != self.count:
            pass
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def seen(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def visit(self, url):
        self.events = []
        self.call("Page.navigate", url=url)
        while not self.seen("Page.loadEventFired"):
            self.receive()

    def open(self, page, fragment="", width=1200, height=800, media="screen", scheme="light"):
        self.visit("about:blank")
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)
        self.call("Emulation.setEmulatedMedia", media=media, features=[{"name": "prefers-color-scheme", "value": scheme}])
        self.visit((FOLDER / f"{page}.html").as_uri() + fragment)

    def value(self, expression):
        result = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        if "exceptionDetails" in result:
            raise RuntimeError(result["result"]["description"])
        return result["result"].get("value")

    def press(self, *keys):
        for key in keys:
            text = {"text": key} if len(key) == 1 else {"text": "\r"} if key == "Enter" else {}
            self.call("Input.dispatchKeyEvent", type="keyDown", key=key, windowsVirtualKeyCode=KEYS.get(key, 0), **text)
            self.call("Input.dispatchKeyEvent", type="keyUp", key=key, windowsVirtualKeyCode=KEYS.get(key, 0))

    def choose(self, menu, value):
        self.value(f"""{{
            const menu = document.querySelector('select[name={menu}]');
            menu.value = '{value}';
            menu.dispatchEvent(new Event('input', {{bubbles: true}}));
        }}""")

    def rows(self, expression="row.innerText"):
        """The expression's value for each row that can be seen."""
        return self.value(f"[...document.querySelectorAll('.row')].filter(row => row.checkVisibility()).map(row => {expression})")

    def brightness(self, color):
        return self.value(f"getComputedStyle(document.body).{color}.match(/\\d+/g).reduce((sum, n) => sum + +n, 0) / 3")

    def save_picture(self, path):
        pathlib.Path(path).write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))

    def close(self):
        self.session = {}
        self.call("Browser.close")
        self.process.wait()


class Pages(unittest.TestCase):
    def each_page(self, check, **options):
        for page in PAGES:
            with self.subTest(page=page):
                browser.open(page, **options)
                check()

    def assert_narrows(self, act, holds):
        before = browser.rows()
        act()
        after = browser.rows()
        self.assertTrue(0 < len(after) < len(before), f"{len(after)} of {len(before)} rows")
        self.assertEqual(after, [row for row in after if holds(row)])
        self.assertTrue(browser.value("document.getElementById('count').textContent").startswith(f"{len(after)} of "))

    def test_a_page_loads_nothing_and_logs_nothing(self):
        def check():
            self.assertEqual(len(browser.seen("Network.requestWillBeSent")), 1)
            self.assertEqual(browser.seen("Runtime.exceptionThrown") + browser.seen("Log.entryAdded"), [])
        self.each_page(check)

    def test_text_stays_text(self):
        browser.open("status")
        self.assertEqual(browser.value("document.querySelectorAll('main script, article script, img, b').length"), 0)
        for text in ["<script>alert(1)</script>", "<img src=x onerror=alert(1)>"]:
            self.assertIn(text, browser.value("document.body.innerText"))

    def test_level_filter(self):
        def check():
            # Changes of other text, and the rows of the document's own checklist, have no level.
            browser.value("document.querySelectorAll('.row:not([data-level])').forEach((row) => row.append(' (no level)'))")
            self.assert_narrows(
                lambda: browser.choose("level", "may"),
                lambda row: any(word in row for word in ["MAY", "OPTIONAL", "checklist", "(no level)"]))
        self.each_page(check)

    def test_role_filter(self):
        browser.open("history")
        self.assert_narrows(lambda: browser.choose("role", "server"), lambda row: "server" in row or "unassigned" in row)

    def test_kind_and_answer_filters(self):
        for page, menu, value in [("diff", "kind", "stronger"), ("history", "kind", "removed"), ("status", "answer", "partial")]:
            browser.open(page)
            self.assert_narrows(lambda menu=menu, value=value: browser.choose(menu, value),
                                lambda row, value=value: value in row)

    def test_search_by_keyboard(self):
        browser.open("checklist")
        self.assert_narrows(lambda: browser.press(*"/LOOPBACK"), lambda row: "loopback" in row.lower())

    def test_menus_and_row_links_by_keyboard(self):
        browser.open("diff")
        self.assert_narrows(lambda: browser.press("Tab", "ArrowDown"), lambda row: "checklist" not in row)
        browser.press("Tab", "Tab", "Tab", "Tab", "Enter")
        self.assertEqual(browser.value("location.hash"), "#" + browser.rows("row.id")[0])

    def test_every_row_links_to_itself(self):
        self.each_page(lambda: self.assertEqual(
            set(browser.rows("document.getElementById(row.querySelector('a.id').hash.slice(1)) === row")), {True}))

    def test_a_link_reveals_a_folded_row(self):
        browser.open("diff")
        folded = browser.value("[...document.querySelectorAll('.row[hidden]')].at(-1).id")
        browser.open("diff", "#" + folded)
        self.assertIn(folded, browser.rows("row.id"))
        top = browser.value("document.querySelector(':target').getBoundingClientRect().top")
        self.assertTrue(browser.value("document.getElementById('filters').offsetHeight") <= top < 800, top)

    def test_sides_stand_together_when_wide_and_stack_when_narrow(self):
        lefts = "[...document.querySelector('.sides').children].map(side => side.offsetLeft)"
        browser.open("diff")
        self.assertLess(*browser.value(lefts))
        self.assertTrue(browser.value("!!document.querySelector('.sides > :first-child del') && !!document.querySelector('.sides > :last-child ins')"))
        browser.open("diff", width=360)
        self.assertEqual(*browser.value(lefts))
        self.each_page(lambda: self.assertLessEqual(browser.value("document.documentElement.scrollWidth"), 360), width=360)

    def test_light_and_dark(self):
        def contrast() -> float:
            return browser.brightness("backgroundColor") - browser.brightness("color")

        self.each_page(lambda: self.assertGreater(contrast(), 150))
        self.each_page(lambda: self.assertLess(contrast(), -150), scheme="dark")

    def test_print_is_light_and_has_no_controls(self):
        def check():
            self.assertGreater(browser.brightness("backgroundColor"), 250)
            self.assertFalse(browser.value("document.querySelector('select').checkVisibility()"))
            self.assertTrue(browser.rows())
        self.each_page(check, media="print", scheme="dark")


if __name__ == "__main__":
    browser = Browser()
    try:
        result = unittest.main(argv=sys.argv[:1], exit=False).result
        if len(sys.argv) > 2:
            browser.open("diff", width=1100, height=680)
            browser.save_picture(sys.argv[2])
    finally:
        browser.close()
    sys.exit(not result.wasSuccessful())
