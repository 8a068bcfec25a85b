"""Fills in one form as three vendors would, and checks that nothing is lost. Run it through .ci/forms."""

import csv
import json
import os
import shutil
import subprocess
import sys
import unittest

import openpyxl
from browser_test import FOLDER, Browser

WORDS = {"supported": "Yes", "partial": "Partial", "unsupported": "No", "not-applicable": "N/A"}
Replies = dict[str, tuple[str | None, str | None]]


def muster(*words: str) -> str:
    result = subprocess.run([os.environ["MUSTER"], *words], cwd=FOLDER, capture_output=True, text=True, check=False)
    if result.returncode != 0 or (words[0] == "compare" and result.stderr):
        raise RuntimeError(result.stderr)
    return result.stdout


def resave(name: str) -> None:
    """Has LibreOffice open a workbook, and save it under returned/."""
    subprocess.run(
        ["soffice", f"-env:UserInstallation={(FOLDER / 'office').as_uri()}", "--headless", "--convert-to", "xlsx",
         "--outdir", "returned", name], cwd=FOLDER, check=True, capture_output=True, timeout=90)


def blank_rows() -> list[dict[str, str]]:
    with (FOLDER / "form.csv").open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def replies(gaps: dict[int, tuple[str | None, str | None]]) -> Replies:
    """Yes to every row but those at the given places."""
    return {row["id"]: gaps.get(place, ("supported", None)) for place, row in enumerate(blank_rows())}


def place_of(level: str, ordinal: int) -> int:
    return [place for place, row in enumerate(blank_rows()) if row["level"] == level][ordinal]


ACME = replies({place_of("should", 0): ("unsupported", "Planned for 4.3;\nsee <ticket> & \"roadmap\""),
                place_of("", 0): ("unsupported", "=SUM(A1) stays text"), place_of("may", 0): ("not-applicable", None)})
BIRCH = replies({0: ("partial", "No loopback/IPv6 yet"), 1: ("unsupported", "Only claimed https"),
                 place_of("may", 1): (None, "</textarea><b>Ask us</b> 日本語")})
COBALT = replies({1: (None, "Checking with Zoë; €0 extra"), 2: ("not-applicable", "We have no such clients")})


class Forms(unittest.TestCase):
    def fill_in_workbook(self) -> str:
        book = openpyxl.load_workbook(FOLDER / "form.xlsx")
        sheet = book.worksheets[0]
        column = {cell.value: cell.column - 1 for cell in sheet[1]}
        for row in sheet.iter_rows(min_row=2):
            answer, note = ACME[row[column["id"]].value]
            row[column["answer"]].value = WORDS.get(answer)
            row[column["note"]].value = note
            if note:
                row[column["note"]].data_type = "s"
        book["Product"]["B1"], book["Product"]["B2"] = "Acme ID", "4.10"
        book.save(FOLDER / "acme.xlsx")
        resave("acme.xlsx")
        return "returned/acme.xlsx"

    def fill_in_page(self) -> str:
        browser.open("form")
        browser.value("document.querySelector('[name=product]').focus()")
        browser.press(*"Birch")
        # The first row by keyboard alone, the others by their labels.
        while browser.value("document.activeElement.type") != "radio":
            browser.press("Tab")
        browser.press("ArrowDown", "Tab", *"No loopback/IPv6 yet")
        for id_, (answer, note) in list(BIRCH.items())[1:]:
            row = f"document.getElementById({json.dumps(id_)})"
            browser.value(f"{row}.querySelector('label.{answer or 'partial'}').click()")
            if not answer:
                browser.value(f"{row}.querySelector('.clear').click()")
            if note:
                browser.value(f"{row}.querySelector('textarea').focus()")
                browser.call("Input.insertText", text=note)
        browser.open("form")
        progress = f"{len(BIRCH) - 1} of {len(BIRCH)} answered"
        self.assertEqual(browser.value("document.getElementById('progress').textContent"), progress)

        browser.choose("level", "may")
        browser.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(FOLDER), eventsEnabled=True)
        browser.value("document.getElementById('save').focus()")
        browser.press("Enter")
        while not any(event["state"] == "completed" for event in browser.seen("Browser.downloadProgress")):
            browser.receive()
        browser.open("Birch")
        self.assertEqual(len(browser.rows()), len(BIRCH))
        self.assertEqual(browser.value("document.getElementById('progress').textContent"), progress)
        self.assertEqual(browser.seen("Runtime.exceptionThrown"), [])
        return "Birch.html"

    def fill_in_csv(self) -> str:
        rows = sorted(blank_rows(), key=lambda row: row["id"])
        with (FOLDER / "Cobalt.csv").open("w", newline="", encoding="cp1252", errors="replace") as file:
            file.write("Our answers\r\n\r\n")
            writer = csv.DictWriter(file, ["ticket", *reversed(rows[0])], delimiter=";")
            writer.writeheader()
            for row in rows:
                answer, note = COBALT[row["id"]]
                writer.writerow({**row, "answer": WORDS.get(answer, "").upper(), "note": note})
        return "Cobalt.csv"

    def test_three_vendors_are_compared_with_nothing_lost(self) -> None:
        files = [self.fill_in_workbook(), self.fill_in_page(), self.fill_in_csv()]
        result = json.loads(muster("compare", *files, "--format", "json"))
        self.assertEqual([(product["name"], product["verdict"]) for product in result["products"]],
                         [("Acme ID 4.10", "conditionally compliant"), ("Birch", "not compliant"), ("Cobalt", "incomplete")])
        for index, expected in enumerate([ACME, BIRCH, COBALT]):
            found = {row["id"]: (row["answers"][index]["assessment"], row["answers"][index]["note"]) for row in result["rows"]}
            self.assertEqual(found, expected)
        self.assertEqual(muster("compare", "acme.xlsx"), muster("compare", files[0]))

        muster("compare", *files, "--format", "xlsx", "-o", "matrix.xlsx")
        resave("matrix.xlsx")
        cells = {cell for row in openpyxl.load_workbook(FOLDER / "returned/matrix.xlsx").active.values for cell in row}
        self.assertLessEqual({note for vendor in [ACME, BIRCH, COBALT] for _, note in vendor.values()}, cells)

        muster("compare", *files, "--differences", "--format", "html", "-o", "comparison.html")
        browser.open("comparison", width=1100, height=760)
        self.assertEqual(browser.rows("row.id"), [id_ for id_ in ACME if len({v[id_][0] for v in [ACME, BIRCH, COBALT]}) > 1])
        if len(sys.argv) > 2:
            browser.save_picture(sys.argv[2])

        muster("import", files[0])
        specs = json.loads(muster("status", "--format", "json"))["specs"]
        rows = [row for spec in specs for row in spec["requirements"] + spec["checklistItems"]]
        self.assertEqual({row["id"]: (row["assessment"], row["note"]) for row in rows}, ACME)

    def test_the_workbook_keeps_its_aids_through_libreoffice(self) -> None:
        # With no window, LibreOffice keeps the frozen rows of no workbook.
        self.assertEqual(openpyxl.load_workbook(FOLDER / "form.xlsx").active.freeze_panes, "A2")
        resave("form.xlsx")
        for path in ["form.xlsx", "returned/form.xlsx"]:
            sheet = openpyxl.load_workbook(FOLDER / path).worksheets[0]
            column = {cell.value: cell.column_letter for cell in sheet[1]}
            self.assertEqual(sheet.auto_filter.ref, f"A1:{column['wording']}{len(ACME) + 1}")
            self.assertTrue(sheet[f"{column['requirement']}2"].alignment.wrap_text)
            self.assertEqual([cell.value for cell in sheet[column["section"]][1:]], [row["section"] for row in blank_rows()])
            (choices,) = sheet.data_validations.dataValidation
            self.assertEqual(choices.formula1, '"Yes,Partial,No,N/A"')
            self.assertIn(f"{column['answer']}{len(ACME) + 1}", choices.sqref)

    def test_the_page_fits_a_phone_and_takes_no_other_files_answers(self) -> None:
        shutil.copy(FOLDER / "form.html", FOLDER / "phone.html")
        browser.open("phone", width=360)
        self.assertEqual(browser.value("document.querySelectorAll('input:checked').length"), 0)
        self.assertLessEqual(browser.value("document.documentElement.scrollWidth"), 360)
        self.assertGreaterEqual(min(browser.rows("row.querySelector('label').offsetHeight")), 44)
        self.assertEqual(len(browser.seen("Network.requestWillBeSent")), 1)
        browser.value("document.querySelector('.row label').click()")
        shutil.copy(FOLDER / "form.html", FOLDER / "other.html")
        browser.open("other")
        self.assertEqual(browser.value("document.querySelectorAll('input:checked').length"), 0)


if __name__ == "__main__":
    browser = Browser()
    try:
        outcome = unittest.main(argv=sys.argv[:1], exit=False).result
    finally:
        browser.close()
    sys.exit(not outcome.wasSuccessful())
