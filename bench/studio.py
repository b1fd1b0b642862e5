"""How long someone in the studio waits for a page, and how much memory it takes to scroll through a long book."""

import json
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from measure import Failure
from subject import Subject
from tables import Row, figure, ms, print_table, verdict

BOOK = "title: Benchmark\nkind: sudoku\nlevel: easy to hard\nprinter: kdp\ncover: yes\n"
PAGE_PIXELS = 900


class Tab:
    """Asks for what the studio's page does, about one recipe."""

    def __init__(self, address: str, process: int) -> None:
        self.address = address
        self.process = process
        self.opener = build_opener(ProxyHandler({}))
        self.state: dict[str, Any] = {}

    def fetch(self, route: str, body: object = None, **query: object) -> bytes:
        address = f"{self.address}api/{route}?{urlencode({'recipe': 'book.yaml', **query})}"
        sent = None if body is None else json.dumps(body).encode()
        with self.opener.open(address, sent) as response:
            return bytes(response.read())

    def wait_for(self, field: str) -> None:
        while not self.state.get(field):
            known = {"known": self.state["serial"]} if self.state else {}
            self.state.update(json.loads(self.fetch("state", **known)))
            for mistake in self.state["mistakes"]:
                if not mistake["warning"]:
                    raise Failure(f"the studio refused the book: {mistake['message']}")

    def survey(self) -> dict[str, Any]:
        self.wait_for("current")
        return dict(json.loads(self.fetch("survey", preview=self.state["preview"])))

    def page(self, index: int, width: int = PAGE_PIXELS) -> None:
        self.fetch("page", preview=self.state["preview"], document=0, page=index, width=width)

    def edit(self, key: str, value: str, index: int) -> None:
        """Saves a change, and gets the two facing pages from `index`."""
        edits = [{"op": "set", "path": [key], "value": value}]
        self.state = json.loads(self.fetch("edit", {"version": self.state["version"], "edits": edits}))
        self.survey()
        with ThreadPoolExecutor() as both:
            list(both.map(self.page, [index, index + 1]))

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process}/status").read_text(encoding="utf-8")
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


@contextmanager
def studio_with(subject: Subject, recipe: str) -> Iterator[Tab]:
    folder = Path(tempfile.mkdtemp(dir=subject.scratch))
    (folder / "book.yaml").write_text(recipe, encoding="utf-8")
    with subprocess.Popen([subject.program, "studio", folder, "--no-open"], stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL, encoding="utf-8") as process:
        try:
            yield Tab(process.stdout.readline().strip() if process.stdout else "", process.pid)
        finally:
            process.kill()


def timed(work: Callable[[], object]) -> float:
    start = time.monotonic()
    work()
    return time.monotonic() - start


def wait_row(name: str, seconds: list[float], target: float) -> Row:
    return [name, ms(statistics.median(seconds)), ms(max(seconds)), verdict(f"{ms(target)} ms", max(seconds) < target)]


def wait_rows(subject: Subject) -> Iterator[Row]:
    recipe = f"{BOOK}paper: letter\nper-page: 6\ncount: {max(200, subject.scaled(1000))}\n"
    firsts = []
    for seed in range(1, 6):
        with studio_with(subject, f"{recipe}seed: {seed}\n") as tab:
            firsts.append(timed(tab.survey) + timed(lambda: tab.page(0)))
    yield wait_row("Open it new, make its puzzles, and get the first page", firsts, 1)

    with studio_with(subject, recipe) as tab:
        tab.survey()
        changes = ("title", "Title {}"), ("margins", "1{}mm")
        for key, value in changes:
            seconds = []
            for turn in range(20):
                time.sleep(turn % 5 * 0.2)  # So that some come during the printer's check.
                seconds.append(timed(lambda: tab.edit(key, value.format(3 + turn / 10), 1 + 2 * turn)))
            yield wait_row(f"Change the {key}, save, and get two facing pages", seconds, 0.2)


def scrolling_row(subject: Subject) -> Row:
    with studio_with(subject, f"{BOOK}paper: 6x9in\nper-page: 2\npages: {max(40, subject.scaled(400) * 2)}\n") as tab:
        pages = tab.survey()["documents"][0]["pages"]

        def look_at(index: int) -> None:
            tab.page(index)
            tab.page(index, 120)
            tab.fetch("grids", preview=tab.state["preview"], document=0, page=index)

        with ThreadPoolExecutor(6) as connections:
            list(connections.map(look_at, range(pages)))
        tab.wait_for("proof")
        peak = tab.peak_megabytes()
    return [f"Every page and thumbnail of {pages} pages, and the check", figure(peak), verdict("300 MB", peak < 300)]


def print_studio(subject: Subject) -> None:
    columns = [f"A KDP book of {max(200, subject.scaled(1000)):,} Sudoku", "Median ms", "Slowest ms", "Target"]
    print_table(columns, wait_rows(subject))
    print_table(["Scrolling", "Peak MB", "Target"], [scrolling_row(subject)])
