"""The commands of cagepress that the benchmark times."""

import json
import tempfile
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from measure import Run, measure, measure_lines


def title(request: str) -> str:
    kind, size, level, *options = request.split()
    return f"{kind.capitalize()} {size}×{size} `{level}`" + (f", `{' '.join(options)}`" if options else "")


@dataclass(frozen=True)
class Subject:
    """A request is a kind, a size, a level and any options, as in `killer 9 hard --symmetry none`."""

    program: Path
    scratch: Path
    scale: float

    def scaled(self, count: int) -> int:
        return max(3, round(count * self.scale))

    def listing(self, what: str) -> list[dict[str, Any]]:
        path = self.scratch / f"{what}.jsonl"
        measure([self.program, "list", what, "--json"], path)
        return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]

    def generation(self, request: str, count: int, seed: int = 1, jobs: int = 1) -> list[str]:
        kind, size, level, *options = request.split()
        return [str(self.program), "generate", kind, "--size", size, "--level", level, *options, "--count", str(count),
                "--seed", str(seed), "--json", "--jobs", str(jobs)]

    def generate(self, request: str, count: int, seed: int = 1, cpu_limit: float | None = None) -> Run:
        return measure_lines(self.generation(request, count, seed), cpu_limit)

    def recipe(self, keys: str, seed: int = 1) -> Path:
        """In a folder of its own, so that it has no lock yet."""
        path = Path(tempfile.mkdtemp(dir=self.scratch)) / "job.yaml"
        path.write_text(f"title: Benchmark\n{keys}seed: {seed}\n", encoding="utf-8")
        return path

    def build(self, recipe: Path) -> Run:
        return measure([self.program, "build", recipe, "-o", recipe.parent, "--jobs", "1"])

    def book(self, kind: str, level: str, count: int, seed: int = 1) -> Run:
        return self.build(self.recipe(f"kind: {kind}\nlevel: {level}\ncount: {count}\nper-page: 4\npaper: a4\n", seed))

    def column(self, days: int, seed: int = 1) -> Run:
        first = date(2027, 1, 1)
        return self.build(self.recipe(f"kind: killer\ndates: {first} to {first + timedelta(days - 1)}\n"
                                      "level: {mon to tue: easy, wed to fri: medium, sat to sun: hard}\n"
                                      "printer: newspaper\n", seed))

    def worksheets(self, pupils: int) -> Run:
        return self.build(self.recipe(f"kind: calcudoku\npupils: {pupils}\ncount: 4\n"))

    def check(self, puzzles: Path) -> Run:
        return measure([self.program, "check", puzzles, "--no-grade", "--json", "--jobs", "1"])
