"""Drives Chromium through its DevTools pipe, which needs no port and no package. Run it through .ci/browser."""

import base64
import json
import os
import pathlib
import subprocess
import sys
import unittest

PAGES = ["diff", "history", "checklist", "status", "annotated"]
FOLDER = pathlib.Path(sys.argv[1])
KEYS = {"Tab": 9, "Enter": 13, "Escape": 27, "ArrowDown": 40}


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
        for page in ["status", "annotated"]:
            browser.open(page)
            browser.value("document.getElementById('unfold')?.click()")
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


class AnnotatedPage(unittest.TestCase):
    """On the OAuth example's two profiles."""

    def box(self, element: str) -> dict[str, float]:
        return browser.value(f"{element}.getBoundingClientRect().toJSON()")

    def opened(self) -> list[str]:
        return browser.value("[...document.querySelectorAll('.row[open]')].map(row => row.id)")

    def test_a_click_on_either_half_of_a_sentence_opens_its_own_note(self) -> None:
        for words, note in [("remember the redirect", "app-remember-redirect-uri"), ("verify that", "app-verify-response")]:
            browser.open("profile")
            browser.value(f"[...document.querySelectorAll('mark')].find(mark => mark.textContent.includes('{words}')).click()")
            self.assertEqual(self.opened(), ["NativeApps." + note])

    def test_a_link_opens_its_note_beside_its_sentence(self) -> None:
        browser.open("profile", "#NativeApps.server-accept-any-port", width=1400)
        self.assertEqual(self.opened(), ["NativeApps.server-accept-any-port"])
        note, text = self.box("document.querySelector(':target')"), self.box("document.querySelector(':target').closest('.passage').firstChild")
        self.assertTrue(browser.value("document.getElementById('filters').offsetHeight") <= note["top"] < 400, note)
        self.assertTrue(text["right"] <= note["left"] and text["top"] <= note["top"] < text["bottom"], (text, note))

    def test_a_narrow_screen_has_the_notes_below_the_text(self) -> None:
        browser.open("profile", width=360)
        browser.value("document.getElementById('unfold').click()")
        passage = "document.querySelector('.row').closest('.passage')"
        self.assertLessEqual(self.box(passage + ".firstChild")["bottom"], self.box(passage + ".querySelector('.notes')")["top"])
        self.assertLessEqual(browser.value("document.documentElement.scrollWidth"), 360)

    def test_keys_step_through_what_a_filter_shows(self) -> None:
        browser.open("profile")
        browser.choose("coverage", "not-applicable")
        shown = browser.rows("row.id")
        browser.press("j", "j", "j", "k", "Enter")
        self.assertEqual(self.opened(), [shown[1]])
        browser.press("Escape")
        self.assertEqual(self.opened(), [])

    def test_a_filter_hides_the_other_text_until_a_link_needs_it(self) -> None:
        browser.open("profile")
        browser.press(*"/six checks")
        text = browser.value("document.querySelector('main').innerText")
        self.assertIn("The signature on the ID token is its own.", text)
        self.assertNotIn("Introduction", text)
        browser.value("location.hash = 'NativeApps:section-1'; dispatchEvent(new Event('hashchange'))")
        self.assertIn("Introduction", browser.value("document.querySelector('main').innerText"))

    def test_every_link_within_the_page_has_one_target(self) -> None:
        for page in ["profile", "annotated"]:
            browser.open(page)
            ids = browser.value("[...document.querySelectorAll('[id]')].map(element => element.id)")
            links = browser.value("[...document.querySelectorAll('a[href^=\"#\"]')].map(link => link.hash.slice(1))")
            self.assertEqual(len(ids), len(set(ids)))
            self.assertEqual(set(links) - set(ids), set())

    def test_no_note_depends_on_its_colour(self) -> None:
        browser.open("profile")
        looks = browser.rows("[row.className, getComputedStyle(row.querySelector('.sign'), '::before').content, row.querySelector('span').innerText]")
        kinds, signs, words = (set(column) for column in zip(*looks, strict=True))
        self.assertEqual([len(signs), len(words)], [len(kinds)] * 2)
        self.assertGreater(len(kinds), 3)


def save_pictures(folder: pathlib.Path) -> None:
    browser.open("diff", width=1100, height=680)
    browser.save_picture(folder / "diff.png")
    browser.open("profile", "#NativeApps.app-choose-browser", width=1360, height=860)
    browser.value("document.getElementById('NativeApps:section-2').scrollIntoView(); scrollBy(0, 16)")
    # The contents follow a frame later.
    browser.call("Runtime.evaluate", expression="new Promise(done => setTimeout(done, 500))", awaitPromise=True)
    browser.save_picture(folder / "annotated.png")


if __name__ == "__main__":
    browser = Browser()
    try:
        result = unittest.main(argv=sys.argv[:1], exit=False).result
        if len(sys.argv) > 2:
            save_pictures(pathlib.Path(sys.argv[2]))
    finally:
        browser.close()
    sys.exit(not result.wasSuccessful())
