#!/usr/bin/env python3
"""Measures cagepress beside Simon Tatham's Puzzles and QQWing, and prints Markdown tables.

Needs Linux, an optimised build, and `apt-get install sgt-puzzles qqwing ghostscript`.
Run it on a quiet machine.
"""

import argparse
import os
import platform
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from editing import print_editing
from measure import Failure
from peers import PACKAGES, print_peers
from scaling import print_growth, print_threads
from studio import print_studio
from subject import Subject
from tables import print_heading
from tails import print_tails
from teaching import print_teaching
from yardstick import keen_time, print_difficulties, print_jobs


def processor() -> str:
    for line in Path("/proc/cpuinfo").read_text(encoding="utf-8").splitlines():
        if line.startswith("model name"):
            return line.partition(":")[2].strip()
    return platform.machine()


def read_options() -> argparse.Namespace:
    with_peers = ["peers", "jobs", "difficulties", "teaching"]
    parts = [*with_peers, "growth", "threads", "editing", "studio", "tails"]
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
    missing = sorted({package for name, package in PACKAGES.items() if shutil.which(name) is None})
    if missing and set(with_peers) & set(options.only):
        parser.error(f"the peers are missing: sudo apt-get install {' '.join(missing)}")
    return options


def main() -> int:
    options = read_options()
    print(f"{processor()}, {os.cpu_count()} threads.")
    with tempfile.TemporaryDirectory() as scratch:
        subject = Subject(options.program, Path(scratch), options.scale)
        parts: dict[str, tuple[str, Callable[[], None]]] = {
            "peers": ("Beside the peers", lambda: print_peers(subject, options.sudoku, options.killers)),
            "jobs": ("Whole jobs", lambda: print_jobs(subject)),
            "difficulties": ("Difficulties", lambda: print_difficulties(subject)),
            "teaching": ("Puzzles that teach", lambda: print_teaching(subject, keen_time(subject))),
            "growth": ("Growth", lambda: print_growth(subject)),
            "threads": ("Threads", lambda: print_threads(subject)),
            "editing": ("Editing", lambda: print_editing(subject)),
            "studio": ("The studio", lambda: print_studio(subject)),
            "tails": ("Tails", lambda: print_tails(subject, options.full)),
        }
        try:
            for heading, print_part in (parts[name] for name in options.only):
                print_heading(heading)
                print_part()
        except Failure as failure:
            print(f"error: {failure}", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
