#!/usr/bin/env python3
"""Fits the weights by which muster guesses who must comply, and writes them as Swift. It needs NumPy and SciPy.

    swift build -c release && Accuracy/fit.py .build/release SERIES RECENT OTHER CORPUS

The signs and cues are fitted by a multinomial logistic regression over each guess's possible answers, and the doubts
by a plain one on whether an answer misses a checklist. The guesses depend on the sides that the present weights give,
so build and fit a second time after a large change. The doubts depend on both, so last build and fit --only-doubts.
"""

import argparse
import json
import re
import subprocess
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import labels
import numpy as np
import sides
from labels import Json, Labelled
from scipy import optimize, sparse, special

GUESSING = Path(__file__).parent.parent / "Sources/MusterExtraction/Parties/Guessing"
LABELS = Path(__file__).parent / "labels"
PLACES = "sentence verb subject title beforeClient afterClient beforeServer afterServer circumstance".split()
# A word of fewer documents is one protocol's own.
FEWEST_DOCUMENTS = 8
# A sign's weight is drawn towards 1, and a word's towards 0. The last penalty leaves most words out altogether.
SIGN_PENALTY, WORD_PENALTY, WORD_COST = 8.0, 3.0, 0.8
DOUBT_PENALTY = 10.0
# muster reads the words at every start, and those that weigh less change next to no answer.
LEAST_WORD_WEIGHT = 0.15
# Beside hundreds of RFCs, the reference corpus and the other specifications would not be heard. So each of their duties
# counts several times, though no document of the corpus for more duties than this.
OTHER_WEIGHT, CORPUS_WEIGHT, MOST_OF_ONE_DOCUMENT = 1.5, 24.0, 2400

# A sign's name and "one" or "all"; or a cue's place, its word and the letter of a kind of answer.
Feature = tuple[str, ...]


@dataclass
class Guess:
    document: Path
    ballot: Json
    # For each answer on the ballot.
    is_right: list[bool]
    weight: float


@dataclass
class Outcome:
    """An answer that no rule has made uncertain."""

    doubts: dict[str, float]
    is_guess: bool
    # If it were certain, it would keep its duty off a checklist where that belongs.
    is_miss: bool
    weight: float


def right_answers(document: Labelled, duty: str, answers: list[Json]) -> list[bool]:
    """Those with the labelled parties, or for want of any, those with their roles."""
    if duty == labels.EVERYONE:
        return [answer["isAll"] for answer in answers]
    if duty == labels.NOBODY:
        return [answer["roles"] == ["other"] for answer in answers]
    want, meanings, roles = set(duty.split(",")), document.meanings(), document.roles(duty)
    by_party = [want == {meanings[party] for party in answer["parties"]} for answer in answers]
    if any(by_party):
        return by_party
    if len(want) > 1:
        return [answer["isAll"] for answer in answers]
    return [roles is not None and labels.has_roles(roles, a["roles"]) and a["roles"] != ["other"] for a in answers]


def read_ballots(program: str, documents: list[Labelled]) -> list[Json]:
    output = subprocess.run([program, *(str(d.path) for d in documents)], capture_output=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def labelled_guesses(document: Labelled, ballots: list[Json], weight: float) -> Iterator[Guess]:
    for place, ballot in zip(document.places(), ballots, strict=True):
        duty = document.duties.get(place, labels.UNCLEAR)
        if duty != labels.UNCLEAR and any(is_right := right_answers(document, duty, ballot["answers"])):
            yield Guess(document.path, ballot, is_right, weight)


def labelled_outcomes(document: Labelled, ballots: list[Json], weight: float) -> Iterator[Outcome]:
    checklists = document.checklists()
    for place, requirement, ballot in zip(document.places(), document.found["requirements"], ballots, strict=True):
        duty = document.duties.get(place, labels.UNCLEAR)
        if duty == labels.UNCLEAR or not ballot["doubts"]:
            continue
        parties, roles = requirement["parties"], requirement["roles"]
        owners = [label for label in duty.split(",") if label in checklists and document.parties[label].names]
        misses_party = bool(parties) and any(checklists[label] not in parties for label in owners)
        misses_server = bool(roles) and "server" in (document.roles(duty) or ()) and "server" not in roles
        yield Outcome(dict(ballot["doubts"]), ballot["isGuess"], misses_party or misses_server, weight)


def fit_doubts(outcomes: list[Outcome]) -> dict[str, float]:
    names = cases("Doubt")
    matrix = np.array([[outcome.doubts.get(name, 0) for name in names] for outcome in outcomes])
    is_miss, counts = np.array([(outcome.is_miss, outcome.weight) for outcome in outcomes]).T

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = matrix @ weights
        value = counts @ (np.logaddexp(0, scores) - scores * is_miss) + DOUBT_PENALTY * weights @ weights / 2
        return value, matrix.T @ (counts * (special.expit(scores) - is_miss)) + DOUBT_PENALTY * weights

    return dict(zip(names, optimize.minimize(loss, np.zeros(len(names)), jac=True).x, strict=True))


def cases(enum: str) -> list[str]:
    declarations = (GUESSING / f"{enum}.swift").read_text(encoding="utf-8").partition(" var ")[0]
    lines = re.findall(r"^    case (.*)", declarations, re.MULTILINE)
    return sorted(name for line in lines for name in line.split(", "))


def design(guesses: list[Guess]) -> tuple[sparse.csr_matrix, list[Feature]]:
    """A row for each answer of each guess, and a column for each feature."""
    users = defaultdict(set)
    for guess in guesses:
        for place, word, _ in guess.ballot["cues"]:
            users[place, word].add(guess.document)
    columns: dict[Feature, int] = {}
    starts, indices, values = [0], [], []
    for guess in guesses:
        cues = [cue for cue in guess.ballot["cues"] if len(users[cue[0], cue[1]]) >= FEWEST_DOCUMENTS]
        for answer in guess.ballot["answers"]:
            features = [((sign, "all" if answer["isAll"] else "one"), value) for sign, value in answer["signs"]]
            features += [((place, word, answer["kind"]), value) for place, word, value in cues]
            indices += [columns.setdefault(feature, len(columns)) for feature, _ in features]
            values += [value for _, value in features]
            starts.append(len(indices))
    return sparse.csr_matrix((values, indices, starts), shape=(len(starts) - 1, len(columns))), list(columns)


def fit_guesses(guesses: list[Guess]) -> dict[Feature, float]:
    matrix, features = design(guesses)
    sizes = [len(guess.is_right) for guess in guesses]
    starts, owner = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(guesses)), sizes)
    is_right = np.concatenate([guess.is_right for guess in guesses])
    is_sign = np.array([len(feature) == 2 for feature in features])
    penalty, cost = np.where(is_sign, SIGN_PENALTY, WORD_PENALTY), np.where(is_sign, 0, WORD_COST)
    count, counts = len(features), np.array([guess.weight for guess in guesses])

    # Each weight is one part less another, both at least zero, so that its absolute value has a gradient.
    def loss(parts: np.ndarray) -> tuple[float, np.ndarray]:
        weights = parts[:count] - parts[count:]
        scores = matrix @ weights
        odds = np.exp(scores - np.maximum.reduceat(scores, starts)[owner])
        chances = odds / np.add.reduceat(odds, starts)[owner]
        of_right = np.add.reduceat(chances * is_right, starts) + 1e-12
        distance = weights - is_sign
        gradient = matrix.T @ (counts[owner] * chances * (1 - is_right / of_right[owner])) + penalty * distance
        value = -counts @ np.log(of_right) + penalty @ distance**2 / 2 + cost @ (parts[:count] + parts[count:])
        return value, np.concatenate([cost + gradient, cost - gradient])

    # A sign never speaks against the party that it names.
    bounds = optimize.Bounds(0, np.concatenate([np.full(count, 9), np.where(is_sign, 0, 9)]))
    start = np.concatenate([is_sign, np.zeros(count)])
    parts = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxiter": 250}).x
    return dict(zip(features, parts[:count] - parts[count:], strict=True))


def swift(weights: dict[Feature, float], doubts: str) -> str:
    entries: dict[str, dict[str, str]] = {place: defaultdict(str) for place in PLACES + sides.PLACES}
    for feature, weight in sorted(weights.items()):
        if len(feature) == 3 and abs(weight) >= LEAST_WORD_WEIGHT:
            entries[feature[0]][feature[1]] += f"{feature[2]}{round(10 * weight)}"
    lines = ["// Generated by Accuracy/fit.py. Do not edit.", "", "/// What each sign, cue and doubt weighs."]
    lines += ["enum FittedWeights {", "    /// In a vote for one party, and in a vote for all."]
    lines += ["    static func weights(of sign: Sign) -> (one: Float, all: Float) {", "        switch sign {"]
    for sign in cases("Sign"):
        # A vote of no weight would not even put its party on the ballot.
        one, every = (max(0.02, weights.get((sign, scope), 1)) for scope in ("one", "all"))
        lines.append(f"        case .{sign}: ({one:.2f}, {every:.2f})")
    lines += ["        }", "    }", "", "    /// Where the party is named, and where it is guessed."]
    lines += ["    static func weights(of doubt: Doubt) -> SIMD2<Float> {", "        switch doubt {"]
    lines += [doubts.rstrip()]
    lines += ["        }", "    }", ""]
    for name, places in (("guess", PLACES), ("side", sides.PLACES)):
        lines.append(f"    static let {name}CueCount: Int = {sum(len(entries[place]) for place in places)}")
    lines += ["", "    static func cues(at place: Cue.Place) -> StaticString {", "        switch place {"]
    for place, words in entries.items():
        wrapped = textwrap.wrap(" ".join(map("=".join, words.items())), 106, break_on_hyphens=False)
        lines += [f"        case .{place}:", '            """']
        lines += [" " * 12 + " \\\n            ".join(wrapped), '            """']
    return "\n".join([*lines, "        }", "    }", "}", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binaries", type=Path, help="the folder that holds muster and ballots")
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--only-doubts", action="store_true", help="keep the other weights")
    options = parser.parse_args()
    muster = str(options.binaries / "muster")
    tuning = labels.read(LABELS / "tuning.tsv", options.folders, muster)
    others = labels.read(LABELS / "tuning-other.tsv", options.folders, muster)
    documents = tuning + others + labels.read_corpus(options.folders, muster)
    weights = {d.path: 1.0 for d in tuning if d.path.name.startswith("rfc")} | {d.path: OTHER_WEIGHT for d in others}
    guesses: list[Guess] = []
    outcomes: list[Outcome] = []
    parties: list[sides.Party] = []
    for index, weighed in enumerate(read_ballots(str(options.binaries / "ballots"), documents)):
        ballots = weighed["duties"]
        weight = min(CORPUS_WEIGHT, MOST_OF_ONE_DOCUMENT / max(1, len(ballots)))
        if index < len(tuning) + len(others):
            weight = weights.get(documents[index].path, weight)
            parties += sides.labelled_parties(documents[index], weighed["sides"], min(weight, OTHER_WEIGHT))
        guesses += labelled_guesses(documents[index], ballots, weight)
        outcomes += labelled_outcomes(documents[index], ballots, weight)
    named, guessed = (fit_doubts([o for o in outcomes if o.is_guess == is_guess]) for is_guess in (False, True))
    doubts = "".join(f"        case .{doubt}: SIMD2({named[doubt]:.2f}, {guessed[doubt]:.2f})\n" for doubt in named)
    target = GUESSING / "FittedWeights.swift"
    if options.only_doubts:
        source = re.sub(r"(.*: SIMD2\(.*\n)+", doubts, target.read_text(encoding="utf-8"))
    else:
        source = swift(fit_guesses(guesses) | sides.fit(parties), doubts)
    target.write_text(source, encoding="utf-8")
    print(f"fitted to {len(guesses):,} guesses in {len(documents):,} documents")


if __name__ == "__main__":
    main()
