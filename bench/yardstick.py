"""Whole jobs and difficulties against K, the CPU time of one `sgt-keen 9dn` puzzle."""

import statistics
from collections.abc import Iterator, Sequence

from measure import measure
from peers import ROUNDS, peer_time
from subject import Subject
from tables import Row, figure, ms, print_table, verdict

DIFFICULTIES = range(1, 9)


def keen_time(subject: Subject, seeds: Sequence[int] = ROUNDS) -> float:
    """K, in seconds."""
    return statistics.mean(peer_time("sgt-keen 9dn", subject.scaled(25), seed) for seed in seeds)


def jobs(subject: Subject) -> Iterator[Row]:
    def row(work: str, times: Sequence[float], target: int) -> Row:
        ratio = sum(times) / sum(keen)
        return [work, figure(statistics.mean(times)), ms(statistics.mean(keen)), f"{figure(ratio)} K",
                verdict(f"{target} K", ratio <= target)]

    count = subject.scaled(1000)
    keen, new, locked, year = [], [], [], []
    for seed in ROUNDS:
        book = subject.recipe(f"kind: sudoku\nlevel: easy to hard\ncount: {count}\nper-page: 6\npaper: letter\n"
                              "printer: kdp\n", seed)
        new.append(subject.build(book).cpu)
        locked.append(subject.build(book).cpu)
        keen.append(keen_time(subject, [seed]))
        year.append(subject.column(subject.scaled(365), seed).cpu)
    yield row(f"{count:,} Sudoku, `easy` to `hard`, six to a KDP letter page", new, 20)
    yield row("The same from its lock", locked, 10)
    yield row(f"{subject.scaled(365)} daily Killers for `newspaper`, `easy` to `hard` each week", year, 40)


def difficulties(subject: Subject, kind: str) -> Row:
    count = subject.scaled(50)
    keen = 0.0
    times = dict.fromkeys(DIFFICULTIES, 0.0)
    for seed in ROUNDS:
        keen += keen_time(subject, [seed]) / len(ROUNDS)
        for difficulty in DIFFICULTIES:
            run = measure([subject.program, "generate", kind, "--difficulty", str(difficulty), "--count", str(count),
                           "--seed", str(seed), "--json", "--jobs", "1"])
            times[difficulty] += run.cpu / count / len(ROUNDS)
    return [kind.capitalize(), *(ms(seconds) for seconds in times.values()),
            verdict(ms(keen / 5), max(times.values()) <= keen / 5)]


def print_jobs(subject: Subject) -> None:
    print_table(["Work", "CPU s", "K, ms", "In K", "Target"], jobs(subject))


def print_difficulties(subject: Subject) -> None:
    kinds = [kind["id"] for kind in subject.listing("kinds")]
    print("\nThe mean for a puzzle of the default size, in CPU ms.")
    print_table(["Difficulty", *map(str, DIFFICULTIES), "Target: K / 5"],
                (difficulties(subject, kind) for kind in kinds))
