"""The commands of cagepress that the benchmark times."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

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

    def generation(self, request: str, count: int, seed: int = 1, jobs: int = 1) -> list[str]:
        kind, size, level, *options = request.split()
        return [str(self.program), "generate", kind, "--size", size, "--level", level, *options, "--count", str(count),
                "--seed", str(seed), "--json", "--jobs", str(jobs)]

    def generate(self, request: str, count: int, seed: int = 1, cpu_limit: float | None = None) -> Run:
        return measure_lines(self.generation(request, count, seed), cpu_limit)

    def book(self, kind: str, level: str, count: int) -> Run:
        recipe = Path(tempfile.mkdtemp(dir=self.scratch)) / "book.yaml"
        recipe.write_text(f"title: Benchmark\nkind: {kind}\nlevel: {level}\ncount: {count}\nper-page: 4\npaper: a4\n"
                          "seed: 1\n", encoding="utf-8")
        return measure([self.program, "build", recipe, "-o", recipe.parent, "--jobs", "1"])

    def check(self, puzzles: Path) -> Run:
        return measure([self.program, "check", puzzles, "--no-grade", "--json", "--jobs", "1"])
