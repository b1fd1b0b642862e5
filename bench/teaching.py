"""The slowest lesson of each family, among every size and technique that `teach` offers."""

import statistics
from collections.abc import Iterator
from dataclasses import dataclass

from measure import measure
from subject import Subject
from tables import figure, ms, print_table, verdict

TARGET = 10  # In K, the CPU time of one `sgt-keen 9dn` puzzle.
KAKURO_SIZES = [5, 6, 7, 9, 13, 31]
# How many puzzles an offer gets in all, and the mean in K above which it gets the next number. One puzzle's time is
# about as likely to be a tenth of the mean as twice it, so only what is far below the target is let off with a few.
SAMPLES = [(2, 0.5), (8, 2.5), (30, None)]


@dataclass(frozen=True)
class Offer:
    kind: str
    variant: str
    size: int
    technique: str

    def family(self) -> str:
        return self.kind.capitalize() + ("" if self.variant == "classic" else f", `{self.variant}`")

    def generation(self, subject: Subject, seed: int) -> list[str]:
        variant = [] if self.variant == "classic" else ["--variant", self.variant]
        return [str(subject.program), "generate", self.kind, *variant, "--size", str(self.size), "--teach",
                self.technique, "--seed", str(seed), "--json", "--jobs", "1"]


def offers(subject: Subject) -> Iterator[Offer]:
    for technique in subject.listing("techniques"):
        variants = technique.get("variants", {})
        for kind in sorted({*technique["teach"], *variants}):
            sizes = {"classic": technique["teach"].get(kind, []), **variants.get(kind, {})}
            for variant in sizes:
                for size in sizes[variant]:
                    if kind != "kakuro" or size in KAKURO_SIZES:
                        yield Offer(kind, variant, size, technique["id"])


def mean_time(subject: Subject, offer: Offer, keen: float) -> float:
    """Each puzzle has a run of its own, since a small grid may have only a handful that differ."""
    times: list[float] = []
    for total, worth_more in SAMPLES:
        while len(times) < max(1, round(total * subject.scale)):
            times.append(measure(offer.generation(subject, len(times) + 1)).cpu)
        if worth_more is None or statistics.mean(times) < worth_more * keen:
            break
    return statistics.mean(times)


def print_teaching(subject: Subject, keen: float) -> None:
    families: dict[str, list[Offer]] = {}
    for offer in offers(subject):
        families.setdefault(offer.family(), []).append(offer)

    def row(family: str) -> list[str]:
        means = {offer: mean_time(subject, offer, keen) for offer in families[family]}
        slowest = max(means, key=means.__getitem__)
        mean = means[slowest]
        return [family, str(len(means)), f"{slowest.size}×{slowest.size} `{slowest.technique}`", ms(mean),
                figure(mean / keen), verdict(f"{TARGET} K", mean <= TARGET * keen)]

    print_table(["Family", "Offers", "Slowest", "Its mean, ms", "In K", "Target"], map(row, sorted(families)))
