#!/usr/bin/env python3
"""Measures cagepress beside Simon Tatham's Puzzles and QQWing, and prints Markdown tables.

Needs Linux, an optimised build, and `apt-get install sgt-puzzles qqwing ghostscript`. Run it on a quiet machine.
"""

import argparse
import os
import platform
import shutil
import statistics
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from measure import Failure, Run, measure

Row = Sequence[str]

PEERS = {"sgt-keen": "sgt-puzzles", "sgt-solo": "sgt-puzzles", "qqwing": "qqwing", "ps2pdf": "ghostscript"}


@dataclass(frozen=True)
class Race:
    request: str  # Kind, size and level.
    count: int
    peer: str  # Program and parameters.
    peer_count: int
    target: int


RACES = [
    Race("calcudoku 9 expert", 4000, "sgt-keen 9dn", 90, 100),
    Race("calcudoku 9 master", 1500, "sgt-keen 9dh", 120, 8),
    Race("calcudoku 9 fiendish", 300, "sgt-keen 9dx", 40, 20),
    Race("killer 9 medium", 2000, "sgt-solo 3x3kadb", 400, 3),
    Race("killer 9 hard", 1000, "sgt-solo 3x3kada", 100, 5),
    Race("sudoku 9 medium", 2000, "qqwing intermediate", 150, 15),
    Race("sudoku 9 hard", 1000, "sgt-solo 3x3da", 80, 10),
    Race("kakuro 13 steady", 200, "sgt-keen 9dn", 90, 3),
    Race("kakuro 13 tricky", 150, "sgt-keen 9dn", 90, 2),
]

TAIL_SIZES = {"calcudoku": [6, 9], "killer": [6, 9], "sudoku": [6, 9], "kakuro": [9, 13, 31]}
BOXED_LEVELS = ["easy", "medium", "hard", "expert", "fiendish"]
LEVELS = {
    "calcudoku": ["easy", "medium", "hard", "expert", "master", "fiendish"],
    "killer": BOXED_LEVELS,
    "sudoku": BOXED_LEVELS,
    "kakuro": ["gentle", "steady", "tricky", "fiendish"],
}
OUT_OF_REACH = ["sudoku 6 fiendish"]


def figure(value: float) -> str:
    """About three significant digits, with no exponent."""
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2 if value >= 0.1 else 3}f}"


def ms(seconds: float) -> str:
    return figure(1000 * seconds)


def verdict(target: str, met: bool) -> str:
    return target if met else f"{target}, **not met**"


def title(request: str) -> str:
    kind, size, level = request.split()
    return f"{kind.capitalize()} {size}×{size} `{level}`"


def print_table(heading: str, columns: Row, rows: Iterable[Row]) -> None:
    print(f"\n### {heading}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options = options
        self.program: Path = options.program
        self.scratch = scratch
        self.peer_times: dict[str, float] = {}

    def scaled(self, count: int) -> int:
        return max(3, round(count * float(self.options.scale)))

    def generate(self, request: str, count: int, jobs: int = 1, cpu_limit: float | None = None) -> Run:
        kind, size, level = request.split()
        return measure([self.program, "generate", kind, "--size", size, "--level", level, "--count", str(count),
                        "--seed", "1", "--json", "--jobs", str(jobs)], cpu_limit=cpu_limit)

    def peer_time(self, race: Race) -> float:
        """CPU seconds for one of the peer's puzzles."""
        if race.peer not in self.peer_times:
            name, parameters = race.peer.split()
            count = self.scaled(race.peer_count)
            level = ["--difficulty", parameters] if name == "qqwing" else [f"{parameters}#1"]
            self.peer_times[race.peer] = measure([name, "--generate", str(count), *level]).cpu / count
        return self.peer_times[race.peer]

    def book(self, kind: str, level: str, count: int) -> Run:
        recipe = Path(tempfile.mkdtemp(dir=self.scratch)) / "book.yaml"
        recipe.write_text(f"title: Benchmark\nkind: {kind}\nlevel: {level}\ncount: {count}\nper-page: 4\npaper: a4\n"
                          "seed: 1\n", encoding="utf-8")
        return measure([self.program, "build", recipe, "-o", recipe.parent, "--jobs", "1"])

    def check(self, puzzles: Path) -> Run:
        return measure([self.program, "check", puzzles, "--no-grade", "--json", "--jobs", "1"])

    def sudoku_check(self) -> tuple[str, Run, float, int]:
        """Both programs count the answers of the same lines, repeated so that starting up counts for little."""
        source: Path | None = self.options.sudoku
        name = f"`check --no-grade`, {source.name if source else 'our own `expert` Sudoku'}"
        if source is None:
            source = self.scratch / "sudoku.jsonl"
            measure([self.program, "generate", "sudoku", "--level", "expert", "--count", str(self.scaled(200)),
                     "--seed", "1", "--json"], source)
        path = self.scratch / "sudoku.txt"
        measure([self.program, "convert", source, "--to", "line"], path)
        lines = [line[:81] for line in path.read_text(encoding="utf-8").splitlines()]
        lines *= max(1, self.scaled(2000) // len(lines))
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        peer = measure(["sh", "-c", 'qqwing --solve --count-solutions <"$0" >/dev/null', path])
        return name, self.check(path), peer.cpu, len(lines)

    def races(self) -> Iterator[Row]:
        def row(work: str, ours: Run, count: int, peer: str, peer_time: float, target: int | None) -> Row:
            ratio = peer_time * count / ours.cpu
            return [work, ms(ours.cpu / count), peer, ms(peer_time), f"{figure(ratio)}×",
                    verdict(f"{target}×", ratio >= target) if target else "",
                    ms(max(ours.gaps)) if work.endswith("`") else "", f"{ours.megabytes:.0f}"]

        for race in RACES:
            count = self.scaled(race.count)
            yield row(title(race.request), self.generate(race.request, count), count, f"`{race.peer}`",
                      self.peer_time(race), race.target)
        name, ours, peer, count = self.sudoku_check()
        yield row(name, ours, count, "`qqwing --solve --count-solutions`", peer / count,
                  10 if self.options.sudoku else None)
        if self.options.killers:
            yield row(f"`check --no-grade`, all of {self.options.killers.name}", self.check(self.options.killers), 1,
                      "five of `sgt-keen 9dn`", 5 * self.peer_time(RACES[0]), 1)
        count = self.scaled(200)
        script = f'sgt-solo --generate {count} 3x3kadb#1 --print 2x2 --with-solutions >"$0.ps" && ps2pdf "$0.ps" "$0"'
        peer = measure(["sh", "-c", script, self.scratch / "solo.pdf"]).cpu
        yield row(f"A whole book of {count} `medium` Killers", self.book("killer", "medium", count), 1,
                  "`sgt-solo --print 2x2`, `ps2pdf`", peer, 2)

    def tails(self) -> Iterator[Row]:
        limit = None if self.options.full else 3 * self.options.scale
        for kind, sizes in TAIL_SIZES.items():
            for request in (f"{kind} {size} {level}" for size in sizes for level in LEVELS[kind]):
                if request in OUT_OF_REACH:
                    continue
                # The first line's time includes starting up, so it only starts the clock.
                gaps = self.generate(request, self.scaled(1000) + 1, cpu_limit=limit).gaps
                if not gaps:
                    yield [title(request), "0", "", "", ""]
                    continue
                median, slowest = statistics.median(gaps), max(gaps)
                met = slowest < 0.1 or slowest <= 30 * median
                yield [title(request), f"{len(gaps):,}", ms(median), ms(slowest), "yes" if met else "**no**"]

    def threads(self) -> Iterator[Row]:
        for request, count in [("calcudoku 9 expert", 4000), ("killer 9 hard", 1200), ("kakuro 13 steady", 200)]:
            one, two = (self.generate(request, self.scaled(count), jobs) for jobs in (1, 2))
            gain = one.wall / two.wall
            yield [title(request), f"{self.scaled(count):,}", figure(one.wall), figure(two.wall), f"{gain:.2f}×",
                   verdict("1.8×", gain >= 1.8), "yes" if one.digest == two.digest else "**no**"]

    def books(self) -> Iterator[Row]:
        def row(what: str, count: int, run: Run, target: str) -> Row:
            return [f"{count:,} {what}", figure(run.cpu), f"{run.megabytes:.0f}", target]

        count = self.scaled(200)
        small, large = self.book("killer", "medium", count), self.book("killer", "medium", 10 * count)
        growth = large.cpu / small.cpu
        yield row("`medium` Killers", count, small, "")
        yield row(f"`medium` Killers ({growth:.1f} times as long)", 10 * count, large,
                  verdict("12 times, 250 MB", growth <= 12 and large.megabytes <= 250))
        count = min(self.scaled(20_000), 20_000)
        yield row("`easy` Sudoku", count, self.book("sudoku", "easy", count), "builds")


def processor() -> str:
    for line in Path("/proc/cpuinfo").read_text(encoding="utf-8").splitlines():
        if line.startswith("model name"):
            return line.partition(":")[2].strip()
    return platform.machine()


def read_options() -> argparse.Namespace:
    parts = ["peers", "tails", "threads", "books"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sudoku", type=Path, metavar="FILE", help="9×9 Sudoku to check beside QQWing")
    parser.add_argument("--killers", type=Path, metavar="FILE", help="Killers to check, in the time of five of Keen's")
    parser.add_argument("--program", type=Path, default=Path(__file__).resolve().parents[1] / "build/cagepress")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts, help="the tables to print")
    parser.add_argument("--scale", type=float, default=1, help="multiplies every count, such as 0.1 for a quick look")
    parser.add_argument("--full", action="store_true", help="1,000 puzzles for every tail, however long they take")
    options = parser.parse_args()
    if not 0 < options.scale <= 10:
        parser.error("--scale must be above 0 and at most 10")
    for path in (options.sudoku, options.killers):
        if path is not None and not path.is_file():
            parser.error(f"there is no file {path}")
    if not options.program.is_file():
        parser.error(f"there is no program {options.program}; scripts/run builds it")
    options.program = options.program.resolve()
    os.environ["PATH"] += ":/usr/games"
    missing = sorted({package for name, package in PEERS.items() if shutil.which(name) is None})
    if missing and "peers" in options.only:
        parser.error(f"the peers are missing: sudo apt-get install {' '.join(missing)}")
    return options


def main() -> int:
    options = read_options()
    print(f"{processor()}, {os.cpu_count()} threads.")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options, Path(scratch))
        tables = {
            "peers": ("Beside the peers", "Work|CPU ms|Peer|Peer's ms|Ratio|Target|Slowest ms|Peak MB", bench.races),
            "tails": ("Tails", "Request|Puzzles|Median ms|Slowest ms|Within the target", bench.tails),
            "threads": ("Threads", "Request|Puzzles|One, s|Two, s|Gain|Target|Same output", bench.threads),
            "books": ("Books", "Book|CPU s|Peak MB|Target", bench.books),
        }
        try:
            for part in options.only:
                heading, columns, rows = tables[part]
                print_table(heading, columns.split("|"), rows())
        except Failure as failure:
            print(f"error: {failure}", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
