"""Turns the JSON of twinoise-bench into the tables and the chart of docs/speed.md."""

import argparse
import json
import statistics
from collections import defaultdict
from pathlib import Path

import matplotlib.pyplot as plot  # type: ignore

# Samples a second, by interface, function and library.
Rates = dict[str, dict[str, dict[str, float]]]

BATCH = ["grid 16", "grid 64", "points"]
STEPS = ["step 0.4", "step 1.7", "step 7.3"]
SHAPES = [*STEPS, "5 wide", "side 33", "1e4 samples", "1e6 samples", "huge"]


def read(path: Path) -> Rates:
    """The median of each row's repetitions."""
    runs = defaultdict(list)
    for run in json.loads(path.read_text())["benchmarks"]:
        if run["run_type"] == "iteration":
            runs[tuple(run["name"].split("/")[:3])].append(run["items_per_second"])
    rates: Rates = defaultdict(lambda: defaultdict(dict))
    for (interface, function, library), values in sorted(runs.items()):
        rates[interface][function][library] = statistics.median(values)
    return rates


def rate(value: float, unit: float = 1e6) -> str:
    return f"{value / unit:.{1 if value < 100 * unit else 0}f}"


def best_peer(row: dict[str, float]) -> tuple[float, str]:
    peers = [name for name in row if not name.startswith("twinoise")]
    return max((row[name], name) for name in peers)


def ratio(row: dict[str, float]) -> float:
    return row["twinoise"] / best_peer(row)[0]


def table(title: str, header: list[str], rows: list[list[str]]) -> None:
    print(f"\n### {title}\n")
    for cells in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(cells) + " |")


def against_peers(builds: dict[str, Rates], interfaces: list[str]) -> None:
    first = next(iter(builds.values()))
    keys = [(interface, function) for interface in interfaces for function in first[interface]]
    rows = []
    for interface, function in keys:
        cells = [interface, function]
        for rates in builds.values():
            row = rates[interface][function]
            ours, peer = row["twinoise"], best_peer(row)[0]
            cells.append(f"{rate(ours)} / {rate(peer)} = **{ratio(row):.2f}**")
        rows.append(cells)
    means = [
        statistics.geometric_mean(
            ratio(rates[interface][function])
            for interface, function in keys
            if not function.startswith("hash")
        )
        for rates in builds.values()
    ]
    rows.append(["", "geometric mean of the noises"] + [f"**{mean:.2f}**" for mean in means])
    table("M samples/s, ours / best peer", ["Interface", "Function", *builds], rows)


def shapes(rates: Rates) -> None:
    columns = ["points", "17 points", *SHAPES]
    rows = [
        [function] + [rate(rates[column][function]["twinoise"]) for column in columns]
        for function in rates["huge"]
    ]
    table("Shapes, M samples/s", ["Function", *columns], rows)
    features = [[name, rate(row["twinoise"])] for name, row in rates["feature"].items()]
    table("Features", ["Feature", "M samples/s"], features)


def gpu(rates: Rates) -> None:
    rows = []
    for function, row in rates["gpu"].items():
        peer, name = best_peer(row)
        opaque = row.get("twinoise without precise")
        cells = [rate(row["twinoise"], 1e9), f"{rate(peer, 1e9)}, {name}", f"**{ratio(row):.2f}**"]
        rows.append([function, *cells, rate(opaque, 1e9) if opaque else ""])
    table("GPU, G samples/s", ["Function", "Ours", "Best peer", "Ratio", "Opaque zero"], rows)


def every_function(rates: Rates) -> None:
    rows = [
        [
            f"`{function}`",
            *(rate(row[form]) if form in row else "" for form in ("scalar", "batch")),
            rate(row["gpu"], 1e9) if "gpu" in row else "",
        ]
        for function, row in rates["every"].items()
    ]
    table("Every function", ["Function", "Scalar, M/s", "Batch, M/s", "GPU, G/s"], rows)


def chart(builds: dict[str, Rates], path: Path) -> None:
    figure, panels = plot.subplots(1, 2, figsize=(10, 5), layout="constrained")
    titles = {"grid 16": "fillGrid, 16 samples a cell", "points": "fillPoints"}
    for panel, (interface, title) in zip(panels, titles.items()):
        thickness = 0.8 / len(builds)
        for index, (build, rates) in enumerate(builds.items()):
            rows = rates[interface]
            places = [at + index * thickness for at in range(len(rows))]
            panel.barh(places, [ratio(row) for row in rows.values()], thickness, label=build)
            panel.set_yticks([at + 0.4 - thickness / 2 for at in range(len(rows))], list(rows))
        panel.axvline(1, color="black", linewidth=1)
        panel.invert_yaxis()
        panel.set(title=title, xlabel="times the speed of FastNoise2")
    panels[1].legend(loc="lower right")
    figure.savefig(path, dpi=100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", type=Path, help="named for their columns")
    parser.add_argument("--chart", type=Path, help="a PNG to write")
    arguments = parser.parse_args()
    builds = {path.stem: read(path) for path in arguments.runs}
    first = next(iter(builds.values()))
    against_peers(builds, BATCH)
    against_peers(builds, ["scalar"])
    shapes(first)
    gpu(first)
    every_function(first)
    if arguments.chart:
        chart(builds, arguments.chart)


main()
