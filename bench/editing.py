"""How long someone who edits a book waits for a page, and for a cancelled build to end."""

import statistics
import tempfile
from pathlib import Path

from measure import measure
from subject import Subject
from tables import Row, ms, print_table, verdict

ROWS = {
    "title": "Change the title, and get one page as SVG",
    "margins": "Change the margins, and get one page as SVG",
    "cancel": "Cancel a build",
}


def row(line: str) -> Row:
    name, *words = line.split()
    seconds = [float(word) for word in words]
    return [ROWS[name], ms(statistics.median(seconds)), ms(max(seconds)), verdict("100 ms", max(seconds) < 0.1)]


def print_editing(subject: Subject) -> None:
    build = subject.program.parent
    measure(["cmake", "--build", build, "--target", "bench_session"])
    folder = Path(tempfile.mkdtemp(dir=subject.scratch))
    count = subject.scaled(1000)
    recipe = folder / "book.yaml"
    recipe.write_text(f"kind: sudoku\nlevel: easy to hard\ncount: {count}\nseed: 1\n", encoding="utf-8")
    measure([subject.program, "build", recipe, "-o", folder])
    measure([build / "bench_session", recipe], folder / "times")
    print_table([f"In a locked book of {count:,} Sudoku", "Median ms", "Slowest ms", "Target"],
                map(row, (folder / "times").read_text(encoding="utf-8").splitlines()))
