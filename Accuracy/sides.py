"""Fits the weights by which the words of a party's duties make it a client, a server or neither."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from labels import Json, Labelled
from scipy import optimize, sparse, special

PLACES = ["duty", "deed", "name", "situation"]
# A word of fewer documents is one protocol's own. A party's noun is rarer than any word of its duties.
FEWEST_DOCUMENTS = {"duty": 12, "deed": 12, "name": 3, "situation": 1}
# These four were chosen by cross-validation. Census+Conduct.swift has the same weight for the other party.
WEIGHT_OF_OPPOSITE, WEIGHT_OF_OPEN = 0.4, 2.0
PENALTY, COST = 1.0, 0.5

# A cue's place and its word.
Cue = tuple[str, str]


@dataclass
class Party:
    document: Labelled
    own: Counter[Cue]
    opposite: Counter[Cue]
    # 0 for a client, 1 for a server and 2 for neither.
    side: int
    weight: float


def summed(cues: list[tuple[str, str, float]]) -> Counter[Cue]:
    sums: Counter[Cue] = Counter()
    for place, word, strength in cues:
        sums[place, word] += strength
    return sums


def labelled_parties(document: Labelled, sides: list[Json], weight: float) -> Iterator[Party]:
    """Each is taken for the labelled party that has most of its duties, since a "client" can be the server."""
    given = list(zip(document.places(), document.found["requirements"], strict=True))
    for side in sides:
        places = (place for place, r in given if r["parties"] == [side["party"]] and r["actor"])
        duties = Counter(label for place in places if (label := document.duties.get(place)) in document.parties)
        own = summed(side["own"])
        if not duties or ("situation", "unfit") in own:
            continue
        label = max(duties, key=duties.__getitem__)
        role = {"client": 0, "server": 1}.get(document.parties[label].role, 2)
        share = (duties[label] + 1) ** 0.5 / 1.8 * (WEIGHT_OF_OPEN if ("situation", "open") in own else 1)
        yield Party(document, own, summed(side["opposite"]), role, weight * share)


def matrix(rows: list[Counter[Cue]], columns: dict[Cue, int]) -> sparse.csr_matrix:
    entries = [(value, at, columns[cue]) for at, row in enumerate(rows) for cue, value in row.items() if cue in columns]
    values, row_numbers, column_numbers = zip(*entries, strict=True)
    return sparse.csr_matrix((values, (row_numbers, column_numbers)), shape=(len(rows), len(columns)))


def fit(parties: list[Party]) -> dict[tuple[str, ...], float]:
    """For each cue, its weight for a client and for a server, by a multinomial logistic regression."""
    users = Counter(cue for cue, _ in {(cue, party.document.path) for party in parties for cue in party.own})
    cues = sorted(cue for cue, count in users.items() if count >= FEWEST_DOCUMENTS[cue[0]])
    columns = {cue: index for index, cue in enumerate(cues)}
    own = matrix([party.own for party in parties], columns)
    opposite = WEIGHT_OF_OPPOSITE * matrix([party.opposite for party in parties], columns)
    wanted, counts = np.eye(3)[[party.side for party in parties]], np.array([party.weight for party in parties])
    penalty = np.array([[PENALTY / 10 if place == "situation" else PENALTY] for place, _ in cues])

    # Each weight is one part less another, both at least zero, so that its absolute value has a gradient.
    def weights_of(parts: np.ndarray) -> np.ndarray:
        return np.subtract(*parts.reshape(2, -1, 2))

    def loss(parts: np.ndarray) -> tuple[float, np.ndarray]:
        weights = weights_of(parts)
        scores = np.column_stack([own @ weights + opposite @ weights[:, ::-1], np.zeros(len(parties))])
        log_chances = special.log_softmax(scores, axis=1)
        errors = (counts[:, None] * (np.exp(log_chances) - wanted))[:, :2]
        gradient = (own.T @ errors + opposite.T @ errors[:, ::-1] + penalty * weights).ravel()
        value = -counts @ (log_chances * wanted).sum(axis=1) + (penalty * weights**2).sum() / 2 + COST * parts.sum()
        return value, np.concatenate([COST + gradient, COST - gradient])

    start, bounds = np.zeros(4 * len(cues)), optimize.Bounds(0, 9)
    parts = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxiter": 250}).x
    pairs = zip(cues, weights_of(parts), strict=True)
    return {(*cue, letter): weight for cue, pair in pairs for letter, weight in zip("cs", pair, strict=True)}
