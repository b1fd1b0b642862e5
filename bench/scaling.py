"""How cagepress does with more threads, and with more puzzles."""

import statistics
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from measure import Run, measure
from subject import Subject, title
from tables import Row, figure, print_table, verdict

# A few seconds of work each, so that starting up counts for little.
THREADED = [("calcudoku 9 expert", 12000), ("killer 9 hard", 3000), ("sudoku 9 hard", 3000), ("kakuro 13 steady", 400)]


def side_by_side(command: list[str]) -> float:
    """The mean time of two copies that run at once, and share nothing but the machine."""
    with ThreadPoolExecutor(2) as pool:
        return statistics.mean(run.wall for run in pool.map(measure, [command, command]))


def take_turn(one: list[str], two: list[str], threads_first: bool) -> tuple[Run, Run, float]:
    """A core that has been idle is slow at first, so the caller varies which of its two users meets it."""
    alone = measure(one)
    if threads_first:
        return alone, measure(two), side_by_side(one)
    apart = side_by_side(one)
    return alone, measure(two), apart


def threaded(subject: Subject, request: str, count: int) -> Row:
    one, two = (subject.generation(request, count, jobs=jobs) for jobs in (1, 2))
    # Taking turns, so that a machine whose speed drifts treats them alike.
    rounds = [take_turn(one, two, turn % 2 == 0) for turn in range(10)]
    alone = statistics.mean(run.wall for run, _, _ in rounds)
    shared = statistics.mean(run.wall for _, run, _ in rounds)
    apart = statistics.mean(seconds for _, _, seconds in rounds)
    same = len({run.digest for first, second, _ in rounds for run in (first, second)}) == 1
    return [title(request), f"{count:,}", figure(alone), figure(shared), f"{alone / shared:.2f}×",
            verdict("1.8×", alone >= 1.8 * shared), f"{2 * alone / apart:.2f}×", "yes" if same else "**no**"]


def print_threads(subject: Subject) -> None:
    print_table(["Request", "Puzzles", "One, s", "Two, s", "Gain", "Target", "The machine's gain", "Same output"],
                (threaded(subject, request, subject.scaled(count)) for request, count in THREADED))


def tenfold(what: str, count: int, build: Callable[[int], Run]) -> Row:
    # The small job is soon over, so it is built both before and after the large one.
    runs = [build(times * count) for times in (1, 1, 1, 10, 1, 1, 1)]
    large = runs.pop(3)
    small = statistics.mean(run.cpu for run in runs)
    return [f"{count:,} {what}", figure(small), figure(large.cpu), f"{large.cpu / small:.1f}×",
            f"{large.megabytes:.0f}", verdict("12×, 250 MB", large.cpu <= 12 * small and large.megabytes <= 250)]


def print_growth(subject: Subject) -> None:
    jobs: list[tuple[str, int, Callable[[int], Run]]] = [
        ("`medium` Killers in a book", 200, lambda count: subject.book("killer", "medium", count)),
        ("`easy` Sudoku in a book", 2000, lambda count: subject.book("sudoku", "easy", count)),
        ("daily Killers in a column", 365, subject.column),
        ("pupils with four Calcudoku each", 30, subject.worksheets),
    ]
    # Ten times 2,000 is the most puzzles that a build holds.
    print_table(["Job", "CPU s", "Ten times the job", "Growth", "Its peak MB", "Target"],
                (tenfold(what, min(subject.scaled(count), 2000), build) for what, count, build in jobs))
