"""cagepress beside Simon Tatham's Puzzles and QQWing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from measure import Run, measure
from subject import Subject, title
from tables import Row, figure, ms, print_table, verdict

PACKAGES = {"sgt-keen": "sgt-puzzles", "sgt-solo": "sgt-puzzles", "sgt-unequal": "sgt-puzzles", "qqwing": "qqwing",
            "ps2pdf": "ghostscript"}

# The two sides take turns, so that a machine whose speed drifts treats them alike. Each round has its own seed.
ROUNDS = range(1, 5)


@dataclass(frozen=True)
class Race:
    request: str
    count: int  # In a round.
    peer: str  # Program and parameters.
    peer_count: int
    target: int


RACES = [
    Race("calcudoku 9 expert", 2000, "sgt-keen 9dn", 25, 100),
    Race("calcudoku 9 master", 600, "sgt-keen 9dh", 40, 8),
    Race("calcudoku 9 fiendish", 100, "sgt-keen 9dx", 15, 30),
    Race("killer 9 medium", 800, "sgt-solo 3x3kadb", 100, 3),
    Race("killer 9 hard", 400, "sgt-solo 3x3kada", 25, 5),
    Race("sudoku 9 medium", 800, "qqwing intermediate", 40, 15),
    Race("sudoku 9 hard", 400, "sgt-solo 3x3da", 20, 10),
    Race("sudoku 9 medium --variant diagonal", 600, "sgt-solo 3x3xdi", 80, 5),
    Race("sudoku 9 medium --variant windoku", 600, "sgt-solo 3x3xdi", 80, 5),
    Race("sudoku 9 medium --variant jigsaw", 500, "sgt-solo 9jdi", 30, 15),
    Race("sudoku 9 medium --variant samurai", 100, "sgt-keen 9dn", 15, 1),
    Race("sudoku 12 medium", 400, "sgt-solo 3x4di", 40, 8),
    Race("sudoku 16 medium", 100, "sgt-solo 4x4di", 8, 10),
    Race("killer 9 medium --variant diagonal", 500, "sgt-solo 3x3xkdi", 50, 8),
    Race("killer 9 medium --variant jigsaw", 300, "sgt-solo 9jkdi", 15, 30),
    Race("futoshiki 7 medium", 800, "sgt-unequal 7dk", 30, 15),
    Race("kakuro 13 steady", 80, "sgt-keen 9dn", 25, 8),
    Race("kakuro 13 tricky", 60, "sgt-keen 9dn", 25, 5),
]


def peer_time(peer: str, count: int, seed: int) -> float:
    """CPU seconds for one of the peer's puzzles. QQWing takes no seed."""
    name, parameters = peer.split()
    level = ["--difficulty", parameters] if name == "qqwing" else [f"{parameters}#{seed}"]
    return measure([name, "--generate", str(count), *level]).cpu / count


def compared(work: str, count: int, peer: str, rounds: Sequence[tuple[Run, float]], target: int | None) -> Row:
    """Each round is our run of `count` pieces of work, and the peer's time for one piece."""
    ours = sum(run.cpu for run, _ in rounds) / count / len(rounds)
    theirs = sum(seconds for _, seconds in rounds) / len(rounds)
    gaps = [gap for run, _ in rounds for gap in run.gaps]
    return [work, ms(ours), peer, ms(theirs), f"{figure(theirs / ours)}×",
            verdict(f"{target}×", theirs >= target * ours) if target else "", ms(max(gaps)) if gaps else "",
            f"{max(run.megabytes for run, _ in rounds):.0f}"]


def generating(subject: Subject, race: Race) -> Row:
    count, peer_count = subject.scaled(race.count), subject.scaled(race.peer_count)
    rounds = [(subject.generate(race.request, count, seed), peer_time(race.peer, peer_count, seed)) for seed in ROUNDS]
    return compared(title(race.request), count, f"`{race.peer}`", rounds, race.target)


def checking_sudoku(subject: Subject, given: Path | None) -> Row:
    """Both programs count the answers of the same lines, repeated so that starting up counts for little."""
    source = given or subject.scratch / "sudoku.jsonl"
    if not given:
        measure(subject.generation("sudoku 9 expert", subject.scaled(200)), source)
    path = subject.scratch / "sudoku.txt"
    measure([subject.program, "convert", source, "--to", "line"], path)
    lines = [line[:81] for line in path.read_text(encoding="utf-8").splitlines()]
    lines *= max(1, subject.scaled(1000) // len(lines))
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    peer = ["sh", "-c", 'qqwing --solve --count-solutions <"$0"', str(path)]
    rounds = [(subject.check(path), measure(peer).cpu / len(lines)) for _ in ROUNDS]
    return compared(f"`check --no-grade`, {given.name if given else 'our own `expert` Sudoku'}", len(lines),
                    "`qqwing --solve --count-solutions`", rounds, 10 if given else None)


def checking_killers(subject: Subject, given: Path) -> Row:
    rounds = [(subject.check(given), 5 * peer_time("sgt-keen 9dn", subject.scaled(25), seed)) for seed in ROUNDS]
    return compared(f"`check --no-grade`, all of {given.name}", 1, "five of `sgt-keen 9dn`", rounds, 1)


def printing(subject: Subject) -> Row:
    count = subject.scaled(200)
    script = f'sgt-solo --generate {count} "3x3kadb#$1" --print 2x2 --with-solutions >"$0.ps" && ps2pdf "$0.ps" "$0"'
    peer = ["sh", "-c", script, str(subject.scratch / "solo.pdf")]
    rounds = [(subject.book("killer", "medium", count, seed), measure([*peer, str(seed)]).cpu) for seed in ROUNDS]
    return compared(f"A whole book of {count} `medium` Killers", 1, "`sgt-solo --print 2x2`, `ps2pdf`", rounds, 8)


def print_peers(subject: Subject, sudoku: Path | None, killers: Path | None) -> None:
    def rows() -> Iterator[Row]:
        yield from (generating(subject, race) for race in RACES)
        yield checking_sudoku(subject, sudoku)
        if killers:
            yield checking_killers(subject, killers)
        yield printing(subject)

    print_table(["Work", "CPU ms", "Peer", "Peer's ms", "Ratio", "Target", "Slowest ms", "Peak MB"], rows())
