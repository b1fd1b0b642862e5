"""The median and the slowest of 1,000 puzzles, for every level."""

import statistics

from subject import Subject, title
from tables import ms, print_table

BOXED_LEVELS = ["easy", "medium", "hard", "expert", "fiendish"]
KINDS = {
    "calcudoku": ([6, 7, 8, 9], ["easy", "medium", "hard", "expert", "master", "fiendish"]),
    "killer": ([6, 9], BOXED_LEVELS),
    "sudoku": ([6, 9], BOXED_LEVELS),
    "kakuro": ([6, 7, 9, 13, 31], ["gentle", "steady", "tricky", "fiendish"]),
}
OUT_OF_REACH = ["sudoku 6 fiendish"]
WITH_OPTIONS = [
    "calcudoku 6 medium --operations multiply,divide --max-clue 60",
    "calcudoku 9 expert --hide-operations",
    "calcudoku 9 fiendish --operations subtract,divide",
    "calcudoku 7 fiendish --operations subtract",
    "killer 9 hard --symmetry none",
    "killer 9 medium --teach innies",
    "sudoku 9 hard --teach x-wing",
]


def tail(subject: Subject, request: str, cpu_limit: float | None) -> str:
    if request in OUT_OF_REACH:
        return ""
    count = subject.scaled(1000)
    # The first line's time includes starting up, so it only starts the clock.
    gaps = subject.generate(request, count + 1, cpu_limit=cpu_limit).gaps
    if not gaps:
        return "(0 puzzles)"
    median, slowest = statistics.median(gaps), max(gaps)
    met = (slowest < 0.1 or slowest <= 30 * median) and (median < 1 or not request.startswith("kakuro 31"))
    return (f"{ms(median)} / {ms(slowest)}" + ("" if len(gaps) == count else f" ({len(gaps)} puzzles)")
            + ("" if met else ", **not met**"))


def print_tails(subject: Subject, full: bool) -> None:
    limit = None if full else 3 * subject.scale
    print(f"\nThe median and the slowest of {subject.scaled(1000):,} puzzles, in CPU ms.")
    for kind, (sizes, levels) in KINDS.items():
        print_table([kind.capitalize(), *(f"`{level}`" for level in levels)],
                    ([f"{size}×{size}", *(tail(subject, f"{kind} {size} {level}", limit) for level in levels)]
                     for size in sizes))
    print_table(["With options", "Median / slowest"],
                ([title(request), tail(subject, request, limit)] for request in WITH_OPTIONS))
