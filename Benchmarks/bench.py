#!/usr/bin/env python3
"""Times whole runs of muster beside a baseline for each, with hyperfine, and takes muster's peak memory.

    bench.py MUSTER DOCUMENTS [SERIES] [--code CODE]

DOCUMENTS is searched for rfc9000.md, rfc9000.txt, rfc9110.xml, transport-27.md, transport-34.md,
openid-connect-core.html and mqtt-5.0.pdf.
SERIES is a folder of RFC texts, and CODE a checkout of aws/s2n-quic.
Exits 1 where a ratio or the memory is over its bound.
"""
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SERIES_MEMORY_MIB = 300
ENVIRONMENT = os.environ | {"LC_ALL": "C"}


def find(folder: Path, name: str) -> Path:
    found = sorted(folder.rglob(name))
    if not found:
        sys.exit(f"{folder}: error: there is no {name} in this folder")
    return found[0]


def repeated(draft: Path, folder: Path) -> Path:
    """A kramdown-rfc draft with its body ten times over."""
    front, rest = draft.read_text().split("\n--- middle\n")
    body, back = rest.split("\n--- back\n")
    path = folder / f"ten-times-{draft.name}"
    path.write_text(f"{front}\n--- middle\n{body * 10}\n--- back\n{back}")
    return path


def project(muster: Path, document: Path, code: Path, folder: Path) -> Path:
    """A copy of the code, as a project that searches all of it."""
    path = folder / "code"
    shutil.copytree(code, path, symlinks=True, ignore=shutil.ignore_patterns(".git", "target"))
    start = [muster, "init", document.resolve(), "--name", "QUIC", "--language", "none", "--code", "**"]
    subprocess.run(start, cwd=path, check=True, stdout=subprocess.DEVNULL)
    return path


def medians(commands: list[list], runs: int, scratch: Path) -> list[float]:
    """Seconds for each command. They take turns, so that a change in the machine's load falls on all alike."""
    times = [[] for _ in commands]
    report = scratch / "times.json"
    for _ in range(5):
        options = ["-N", "--ignore-failure", "--warmup", "1", "--runs", str(runs), "--export-json", report]
        lines = [shlex.join(map(str, command)) for command in commands]
        subprocess.run(["hyperfine", *options, *lines], check=True, capture_output=True, env=ENVIRONMENT)
        for own, result in zip(times, json.loads(report.read_text())["results"], strict=True):
            own += result["times"]
    return [sorted(own)[len(own) // 2] for own in times]


def peak_mib(command: list, allowed_statuses: tuple, scratch: Path) -> float:
    """Also proves that the command works, since one that fails at once would look fast."""
    report = scratch / "memory.txt"
    done = subprocess.run(["time", "-q", "-f", "%M", "-o", report, *command],
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False)
    if done.returncode not in allowed_statuses:
        sys.exit(f"error: {shlex.join(map(str, command))} failed: {done.stderr.decode()[-400:]}")
    return int(report.read_text()) / 1024


def main() -> int:
    code = None
    if sys.argv[-2:-1] == ["--code"]:
        code = Path(sys.argv[-1])
        del sys.argv[-2:]
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    muster, documents = Path(sys.argv[1]).resolve(), Path(sys.argv[2])
    names = ["rfc9000.md", "rfc9110.xml", "rfc9000.txt", "transport-27.md", "transport-34.md"]
    markdown, xml, text, old, new = (find(documents, name) for name in names)
    html, pdf = find(documents, "openid-connect-core.html"), find(documents, "mqtt-5.0.pdf")

    def run(*arguments) -> list:
        return [muster, *arguments, "--format", "json"]

    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        old_ten, new_ten = repeated(old, scratch), repeated(new, scratch)
        rows = [
            ("extract rfc9000.md", run("extract", markdown), "cmark", ["cmark", markdown], 2.5),
            ("extract rfc9110.xml", run("extract", xml), "xmllint", ["xmllint", "--nonet", "--noout", xml], 2.5),
            ("extract rfc9000.txt", run("extract", text), "wc -w", ["wc", "-w", text], 3),
            ("extract OpenID Connect Core, HTML", run("extract", html), "xmllint", ["xmllint", "--html", "--noout", html], 2.5),
            ("extract MQTT 5.0, PDF", run("extract", pdf), "pdftotext", ["pdftotext", pdf, "-"], 2),
            ("diff drafts 27 and 34", run("diff", old, new), "git diff", ["git", "diff", "--no-index", "--word-diff", old, new], 2.5),
            ("extract, ten times the body", run("extract", new_ten), "once", run("extract", new), 12),
            ("diff, ten times both bodies", run("diff", old_ten, new_ten), "once", run("diff", old, new), 15),
        ]
        if code:
            # Both go through env, since muster looks for its project in the working directory.
            there = ["env", "-C", project(muster, text, code, scratch)]
            rows.append(("status of s2n-quic", there + run("status"), "grep -r", [*there, "grep", "-rc", "rfc9000", "."], 10))
        series = None
        if len(sys.argv) == 4:
            series = run("extract", sys.argv[3])
            count = ["find", sys.argv[3], "-type", "f", "-exec", "wc", "-w", "{}", "+"]
            rows.append(("extract the RFC series", series, "wc -w", count, 1))

        print("| Work | muster | Baseline | Ratio | Bound | Peak memory |\n| --- | --- | --- | --- | --- | --- |")
        is_within = True
        for work, command, label, baseline, bound in rows:
            # The series has an empty file, for which muster reads the rest and exits 2.
            memory = peak_mib(command, (0, 2) if command is series else (0,), scratch)
            own, other = medians([command, baseline], 1 if command is series or pdf in command else 12, scratch)
            holds = own / other <= bound and (command is not series or memory <= SERIES_MEMORY_MIB)
            is_within &= holds
            ratio = f"{own / other:.2f}{'' if holds else ' OVER'}"
            print(f"| {work} | {own * 1000:.1f} ms | {label}, {other * 1000:.1f} ms | {ratio} | {bound} | {memory:.0f} MiB |", flush=True)
    return 0 if is_within else 1


if __name__ == "__main__":
    sys.exit(main())
