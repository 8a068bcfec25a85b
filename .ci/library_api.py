"""Holds MusterKit's symbol graph to the recorded API, and wants a comment on each public declaration.

Usage: library_api.py GRAPH BASELINE [--record]
"""

import json
import sys
from pathlib import Path
from typing import Any

Symbol = dict[str, Any]


def is_written(symbol: Symbol) -> bool:
    """False for what the compiler or a protocol supplies, which the conformance stands for."""
    return "location" in symbol and "::SYNTHESIZED::" not in symbol["identifier"]["precise"]


def describe(graph: dict[str, Any]) -> set[str]:
    """A line for each thing that a client can rely on. Whatever would break one changes or removes a line."""
    symbols = {symbol["identifier"]["precise"]: symbol for symbol in graph["symbols"] if is_written(symbol)}
    names = {key: ".".join(symbol["pathComponents"]) for key, symbol in symbols.items()}
    lines = {
        f"{names[key]}: " + "".join(fragment["spelling"] for fragment in symbol["declarationFragments"])
        for key, symbol in symbols.items()
    }
    # One more case breaks a switch, and one more requirement a conformance, so each type has them all on one line.
    closed: dict[str, list[str]] = {
        key: [] for key, symbol in symbols.items() if symbol["kind"]["identifier"] in ("swift.enum", "swift.protocol")
    }
    for relation in graph["relationships"]:
        source, target = relation["source"], relation["target"]
        if source not in symbols:
            continue
        if relation["kind"] == "conformsTo":
            protocol = names.get(target) or relation["targetFallback"].removeprefix("Swift.")
            # The compiler adds these by itself, and not in every release.
            if protocol not in ("Copyable", "Escapable", "SendableMetatype", "BitwiseCopyable"):
                lines.add(f"{names[source]} is {protocol}")
        elif relation["kind"] == "requirementOf" or symbols[source]["kind"]["identifier"] == "swift.enum.case":
            closed[target].append(symbols[source]["pathComponents"][-1])
    return lines | {f"{names[key]} has exactly [{', '.join(sorted(members))}]" for key, members in closed.items()}


def main(graph_path: str, baseline_path: str, *options: str) -> None:
    graph = json.loads(Path(graph_path).read_text())
    baseline = Path(baseline_path)
    current, recorded = describe(graph), set(baseline.read_text().splitlines())
    problems = [
        f"not documented: {'.'.join(symbol['pathComponents'])}"
        for symbol in graph["symbols"]
        if is_written(symbol) and "docComment" not in symbol
    ]
    problems += [f"breaks the API: {line}" for line in sorted(recorded - current)]
    if "--record" not in options:
        problems += [f"new, so keep it for good with --record: {line}" for line in sorted(current - recorded)]
    if problems:
        sys.exit("\n".join(problems))
    if current != recorded:
        baseline.write_text("".join(line + "\n" for line in sorted(current)))


if __name__ == "__main__":
    main(*sys.argv[1:])
