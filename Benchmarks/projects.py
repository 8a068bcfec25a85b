#!/usr/bin/env python3
"""Times the project commands on a specification of 10,000 requirements, which it writes itself.

    projects.py MUSTER [FOLDER]

FOLDER, which must be new, keeps the inputs for a profiler. Exits 1 where a ratio or the memory is over its bound.
"""
import json
import random
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from bench import ENVIRONMENT, peak_mib

REQUIREMENTS = 10_000
IN_A_SECTION = 20
RESULTS = 100_000
SPECIFICATIONS = 50
VERSIONS = 30
HISTORY_MEMORY_MB = 400
RUNS = 9

PARTIES = ["server", "client", "proxy"]
KEYWORDS = ["MUST", "MUST", "MUST NOT", "SHOULD", "SHOULD NOT", "MAY"]
VERBS = "accept reject send ignore validate store discard log sign forward encode retry".split()
ADJECTIVES = "stale empty signed nested unknown expired partial padded optional duplicate early final".split()
NOUNS = """frame token header cookie stream packet ticket nonce record digest window cursor channel segment label
    receipt lease probe marker batch""".split()


class Work(NamedTuple):
    """A command, and what has to run before it each time so that it has something to do."""

    command: list
    before: list | None = None


def sentence(chance: random.Random) -> str:
    def thing() -> str:
        return f"{chance.choice(ADJECTIVES)} {chance.choice(NOUNS)} {chance.choice(NOUNS)}"

    return (f"The {chance.choice(PARTIES)} {chance.choice(KEYWORDS)} {chance.choice(VERBS)} each {thing()} "
            f"that follows the {thing()} within {chance.randrange(2, 900)} seconds.")


def write_document(path: Path, sentences: list[str]) -> Path:
    lines = ["# Relay Protocol"]
    for index, text in enumerate(sentences):
        if index % IN_A_SECTION == 0:
            number = index // IN_A_SECTION + 1
            lines.append(f"## {number}. Handling of {NOUNS[number % len(NOUNS)]}s, part {number}")
        lines.append(f"{text} This keeps both ends in step.")
    path.write_text("\n\n".join(lines) + "\n")
    return path


def write_versions(folder: Path, sentences: list[str], chance: random.Random) -> list[Path]:
    """Each replaces one requirement in 200, and makes as many stronger."""
    folder.mkdir()
    sentences, paths = list(sentences), []
    for version in range(VERSIONS):
        paths.append(write_document(folder / f"relay-{version:02}.md", sentences))
        for _ in range(REQUIREMENTS // 200):
            sentences[chance.randrange(REQUIREMENTS)] = sentence(chance)
            index = chance.randrange(REQUIREMENTS)
            sentences[index] = sentences[index].replace("SHOULD", "MUST")
    return paths


def start_project(muster: Path, folder: Path, sentences: list[str], parts: int) -> list[tuple[str, str]]:
    """Shares the sentences out among that many specifications, and writes their tests' results. Returns each name and id."""
    folder.mkdir()
    size = len(sentences) // parts
    for part in range(parts):
        document = write_document(folder / f"relay-{part:02}.md", sentences[part * size:(part + 1) * size])
        run([muster, "init", document.name, "--name", f"Relay{part:02}"], folder)
    status = json.loads(run([muster, "status", "--format", "json"], folder))
    ids = [(spec["name"], row["id"]) for spec in status["specs"] for row in spec["requirements"]]
    cases = [f'<testcase classname="tests.test_{name.lower()}" name="test_{id_.replace("-", "_")}[{case}]"/>'
             for name, id_ in ids for case in range(RESULTS // REQUIREMENTS)]
    (folder / "results.xml").write_text('<testsuite name="pytest">\n' + "\n".join(cases) + "\n</testsuite>\n")
    status = json.loads(run([muster, "status", "--tests", "results.xml", "--format", "json"], folder))
    passed = sum(row["test"] == "passed" for spec in status["specs"] for row in spec["requirements"])
    if passed != REQUIREMENTS:
        sys.exit(f"error: {passed} requirements have a test that passed, and not {REQUIREMENTS}")
    return ids


def run(command: list, folder: Path | None = None) -> bytes:
    done = subprocess.run(command, cwd=folder, capture_output=True, check=False, env=ENVIRONMENT)
    if done.returncode != 0:
        sys.exit(f"error: {shlex.join(map(str, command))[:200]} failed: {done.stderr.decode()[-400:]}")
    return done.stdout


def medians(works: list[Work]) -> list[float]:
    """Seconds for each. They take turns, so that a change in the machine's load falls on all alike."""
    times: list[list[float]] = [[] for _ in works]
    for _ in range(RUNS):
        for own, work in zip(times, works, strict=True):
            if work.before:
                run(work.before)
            start = time.perf_counter()
            subprocess.run(work.command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True, env=ENVIRONMENT)
            own.append(time.perf_counter() - start)
    return [sorted(own)[RUNS // 2] for own in times]


def measure(muster: Path, scratch: Path) -> bool:
    chance = random.Random(1)
    sentences = [sentence(chance) for _ in range(REQUIREMENTS)]
    versions = write_versions(scratch / "versions", sentences, chance)
    one, many, package = scratch / "one", scratch / "many", scratch / "package"
    ids = [id_ for _, id_ in start_project(muster, one, sentences, 1)]
    start_project(muster, many, sentences, SPECIFICATIONS)

    def inside(folder: Path, *arguments: str) -> list:
        return ["env", "-C", folder, muster, *arguments]

    def assess(count: int) -> Work:
        some = ids[::len(ids) // count]
        return Work(inside(one, "assess", *some, "supported"), before=inside(one, "assess", *some, "partial"))

    generate = Work([muster, "generate", versions[0], "--name", "Relay", "--out", package], before=["rm", "-rf", package])
    tested = ["status", "--tests", "results.xml"]
    rows = [
        ("generate", generate, "extract", Work([muster, "extract", versions[0], "--format", "json"]), 10),
        ("assess, one id", assess(1), "status", Work(inside(one, "status")), 2),
        ("assess, 100 ids", assess(100), "one id", assess(1), 1.2),
        (f"status, {RESULTS:,} results, {SPECIFICATIONS} specifications", Work(inside(many, *tested)),
         "one specification", Work(inside(one, *tested)), 2),
    ]
    print("| Work | muster | Baseline | Ratio | Bound | Peak memory |\n| --- | --- | --- | --- | --- | --- |")
    is_within = True
    for name, work, label, baseline, bound in rows:
        memory = peak_mib(work.command, (0,), scratch)
        own, other = medians([work, baseline])
        is_within &= own / other <= bound
        ratio = f"{own / other:.2f}{'' if own / other <= bound else ' OVER'}"
        print(f"| {name} | {own * 1000:.0f} ms | {label}, {other * 1000:.0f} ms | {ratio} | {bound} | {memory:.0f} MiB |", flush=True)

    start = time.perf_counter()
    memory = peak_mib([muster, "history", *versions, "--format", "html"], (0,), scratch)
    holds = memory * 2**20 <= HISTORY_MEMORY_MB * 10**6
    print(f"| history of {VERSIONS} versions as HTML | {(time.perf_counter() - start) * 1000:.0f} ms | | "
          f"| {HISTORY_MEMORY_MB} MB | {memory:.0f} MiB{'' if holds else ' OVER'} |")
    return is_within and holds


def main() -> int:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(sys.argv[2] if len(sys.argv) == 3 else temporary).resolve()
        scratch.mkdir(exist_ok=len(sys.argv) == 2)
        return 0 if measure(Path(sys.argv[1]).resolve(), scratch) else 1


if __name__ == "__main__":
    sys.exit(main())
