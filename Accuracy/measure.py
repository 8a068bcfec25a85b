#!/usr/bin/env python3
"""Compares who muster says must comply with a file of labels.

    Accuracy/measure.py MUSTER Accuracy/labels/held-out.tsv SERIES
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import labels
from labels import Json, Labelled

MEASURES = {
    "party's list": "a party's duties that stand on its checklist",
    "server's list": "a server's duties that stand on its checklist",
    "client's list": "a client's duties that stand on its checklist",
    "found": "labelled parties with three duties or more that are found",
    "real": "muster's parties that are labelled ones",
    "party": "duties with exactly the right parties",
    "role": "the right role, where unassigned counts as wrong",
    "party's lean": "other parties' duties that are kept off a checklist",
    "server's lean": "a client's duties that are kept off the server's",
}


def is_listed(requirement: Json, key: str, addressee: str | None) -> bool:
    """A row that is unassigned or uncertain stands on every checklist, and one that was not found on none."""
    given = requirement.get(key, [])
    return bool(requirement) and (addressee in given or not given or not requirement.get("certain", True))


def judge_roles(document: Labelled, duties: list[tuple[str, Json]]) -> Iterator[tuple[str, bool]]:
    for duty, requirement in duties:
        if roles := document.roles(duty):
            yield "role", labels.has_roles(roles, requirement.get("roles", []))
            if "client" in roles:
                yield "client's list", is_listed(requirement, "roles", "client")
            if "server" in roles:
                yield "server's list", is_listed(requirement, "roles", "server")
            elif "client" in roles:
                yield "server's lean", not is_listed(requirement, "roles", "server")


def judge_parties(document: Labelled, duties: list[tuple[str, Json]]) -> Iterator[tuple[str, bool]]:
    meanings = document.meanings()
    for party in document.found.get("parties", []):
        if meanings[party["id"]] or party["roles"] != ["other"]:
            yield "real", bool(meanings[party["id"]])
    unscored = (labels.EVERYONE, labels.NOBODY, labels.UNCLEAR)
    owned = [(set(duty.split(",")), requirement) for duty, requirement in duties if duty not in unscored]
    checklists = document.checklists()
    for label, party in checklists.items():
        if sum(want == {label} for want, _ in owned) >= 3:
            yield "found", party is not None
    for want, requirement in owned:
        yield "party", want == {meanings[party] for party in requirement.get("parties", [])}
        for label, party in checklists.items():
            if label in want:
                yield "party's list", is_listed(requirement, "parties", party)
            elif party:
                yield "party's lean", not is_listed(requirement, "parties", party)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("muster")
    parser.add_argument("labels", type=Path)
    parser.add_argument("folders", nargs="+", type=Path)
    options = parser.parse_args()
    results: Counter[tuple[str, bool]] = Counter()
    for document in labels.read(options.labels, options.folders, options.muster):
        requirements = dict(zip(document.places(), document.found["requirements"], strict=True))
        duties = [(duty, requirements.get(place, {})) for place, duty in document.duties.items()]
        results.update(judge_roles(document, duties))
        results.update(judge_parties(document, duties))
    for measure, description in MEASURES.items():
        right = results[measure, True]
        if total := right + results[measure, False]:
            print(f"| {description} | {right:,}/{total:,}, {right / total:.1%} |")


if __name__ == "__main__":
    main()
