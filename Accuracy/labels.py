"""Reads the labels of who must comply, and pairs them with muster's requirements. docs/accuracy.md has their format."""

import csv
import json
import re
import subprocess
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Json = dict[str, Any]
# A requirement's line, and how many others stand before it on that line.
Place = tuple[int, int]

EVERYONE, NOBODY, UNCLEAR = "*", "-", "?"
SIDES = frozenset({"client", "server"})


@dataclass
class Party:
    role: str
    names: list[str]


@dataclass
class Labelled:
    """One document's labels, and muster's JSON for it."""

    path: Path
    parties: dict[str, Party] = field(default_factory=dict)
    duties: dict[Place, str] = field(default_factory=dict)
    found: Json = field(default_factory=dict)

    def places(self) -> list[Place]:
        """The place of each of muster's requirements."""
        seen: Counter[int] = Counter()
        places = []
        for requirement in self.found["requirements"]:
            places.append((requirement["line"], seen[requirement["line"]]))
            seen[requirement["line"]] += 1
        return places

    def meanings(self) -> dict[str, str | None]:
        """For each of muster's parties, the labelled one that shares the most letters of its names."""
        meanings: dict[str, str | None] = {}
        for party in self.found.get("parties", []):
            own = {plain(name) for name in [party["id"], *party["names"]]}
            shared = {label: sum(len(n) for n in p.names if plain(n) in own) for label, p in self.parties.items()}
            meanings[party["id"]] = max(shared, key=shared.__getitem__) if any(shared.values()) else None
        return meanings

    def checklists(self) -> dict[str, str | None]:
        """For each labelled party, the one of muster's that has the most of its duties, if any goes by its name."""
        meanings = self.meanings()
        given: dict[str, Counter[str]] = {label: Counter() for label in self.parties}
        for place, requirement in zip(self.places(), self.found["requirements"], strict=True):
            for party in requirement.get("parties", []):
                if (label := meanings[party]) in self.duties.get(place, UNCLEAR).split(","):
                    given[label][party] += 1
        return {label: max(counts, key=counts.__getitem__, default=None) for label, counts in given.items()}

    def roles(self, duty: str) -> set[str] | None:
        """None where the label gives no role, as in a protocol that has no client and no server."""
        sides = SIDES & {party.role for party in self.parties.values()}
        if duty == UNCLEAR or not sides:
            return None
        if duty == NOBODY:
            return {"other"}
        if duty == EVERYONE:
            return set(SIDES) if sides == SIDES else None
        roles = {self.parties[label].role if label in self.parties else "none" for label in duty.split(",")}
        if roles == {"none"}:
            return None
        return roles - {"both"} | SIDES if "both" in roles else roles


def plain(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", name.lower()))


def has_roles(wanted: set[str], given: list[str]) -> bool:
    """Unassigned counts as wrong."""
    return bool(given) and wanted & SIDES == SIDES.intersection(given)


def extract(muster: str, documents: list[Labelled]) -> None:
    command = [muster, "extract", *(str(document.path) for document in documents), "--format", "json", "--explain"]
    results = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["documents"]
    for document, result in zip(documents, results, strict=True):
        document.found = result


def read(table: Path, folders: list[Path], muster: str) -> list[Labelled]:
    """The documents of a file of labels, each of which has to lie somewhere under the folders."""
    paths = {path.name: path for folder in folders for path in sorted(folder.rglob("*"))}
    documents: list[Labelled] = []
    for number, line in enumerate(table.read_text(encoding="utf-8").splitlines(), 1):
        match line.split("\t"):
            case [comment] if comment.startswith("#"):
                pass
            case ["document", name] if name in paths:
                documents.append(Labelled(paths[name]))
            case ["document", name]:
                raise SystemExit(f"{table}:{number}: {name} is in none of the folders")
            case ["party", label, role, names] if documents:
                documents[-1].parties[label] = Party(role, names.split("|"))
            case ["duties", duty, places] if documents:
                for place in places.split():
                    at, _, earlier = place.partition("+")
                    documents[-1].duties[int(at), int(earlier or 0)] = duty
            case _:
                raise SystemExit(f"{table}:{number}: expected a document, a party or its duties")
    extract(muster, documents)
    return documents


def rows(table: Path) -> list[dict[str, str]]:
    with table.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def read_corpus(folders: list[Path], muster: str) -> list[Labelled]:
    """The documents that have the reference corpus's own tables beside them, with a row for each requirement."""
    tables = sorted(t for f in folders for kind in ("duties", "requirements") for t in f.rglob(f"*.{kind}.tsv"))
    documents = [Labelled(table.with_suffix("").with_suffix("")) for table in tables]
    if documents:
        extract(muster, documents)
    for table, document in zip(tables, documents, strict=True):
        if table.name.endswith(".duties.tsv"):
            for row in rows(Path(f"{document.path}.parties.tsv")):
                document.parties[row["party"]] = Party("none", row["names"].split("|"))
            seen: Counter[str] = Counter()
            for row in rows(table):
                document.duties[int(row["line"]), seen[row["line"]]] = row["parties"]
                seen[row["line"]] += 1
        else:
            # These label roles, and no parties.
            document.parties = {role: Party(role, []) for role in ("client", "server", "intermediary", "other")}
            duties = [NOBODY if row["roles"] == "other" else row["roles"] for row in rows(table)]
            document.duties = dict(zip(document.places(), duties, strict=True))
    return documents
