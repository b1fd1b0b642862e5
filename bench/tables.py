"""Figures and Markdown tables."""

from collections.abc import Iterable, Sequence

Row = Sequence[str]


def figure(value: float) -> str:
    """About three significant digits, with no exponent."""
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2 if value >= 0.1 else 3}f}"


def ms(seconds: float) -> str:
    return figure(1000 * seconds)


def verdict(target: str, met: bool) -> str:
    return target if met else f"{target}, **not met**"


def print_heading(heading: str) -> None:
    print(f"\n### {heading}")


def print_table(columns: Row, rows: Iterable[Row]) -> None:
    print(f"\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
