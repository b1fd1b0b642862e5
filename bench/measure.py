"""Runs a command and measures its CPU time, its memory and the time that it spends on each line of output."""

import hashlib
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

Command = Sequence[str | Path]


class Failure(Exception):
    """Why the benchmark cannot go on."""


@dataclass(frozen=True)
class Run:
    cpu: float  # Seconds, user and system, on all threads, starting up included.
    wall: float
    megabytes: float  # Linux counts this script's own memory too, so it is never below about 15.
    digest: str = ""  # Of the output; from `measure`.
    gaps: Sequence[float] = ()  # CPU seconds from each line of output to the next; from `measure_lines`.


class Child:
    def __init__(self, command: Command, output: int | IO[bytes], errors: IO[bytes]) -> None:
        self.words = [str(word) for word in command]
        self.errors = errors
        self.start = time.monotonic()
        self.process = subprocess.Popen(self.words, stdout=output, stderr=errors)

    def cpu_so_far(self) -> float:
        # The clock that clock_getcpuclockid(3) returns on Linux; Python has no binding for it.
        return time.clock_gettime((~self.process.pid << 3) | 2)

    def finish(self, was_stopped: bool = False) -> Run:
        _, status, usage = os.wait4(self.process.pid, 0)
        self.process.returncode = code = os.waitstatus_to_exitcode(status)
        if code != 0 and not was_stopped:
            self.errors.seek(0)
            said = self.errors.read().decode(errors="replace")
            raise Failure(f"`{' '.join(self.words)}` ended with status {code}\n{said}".rstrip())
        return Run(usage.ru_utime + usage.ru_stime, time.monotonic() - self.start, usage.ru_maxrss / 1024)


@contextmanager
def on_one_core() -> Iterator[None]:
    """Holds this script, and whatever it starts, to one core."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def measure(command: Command, output: Path | None = None) -> Run:
    """The output goes to a file, so that reading it takes no core from the command."""
    with tempfile.TemporaryFile() as errors, open(output, "w+b") if output else tempfile.TemporaryFile() as copy:
        run = Child(command, copy, errors).finish()
        copy.seek(0)
        # In pieces, since this script's peak memory counts towards every later command's.
        digest = hashlib.sha256()
        while piece := copy.read(1 << 16):
            digest.update(piece)
        return replace(run, digest=digest.hexdigest())


def measure_lines(command: Command, cpu_limit: float | None = None) -> Run:
    """Times each line of a command with one thread, and stops it at the first line after `cpu_limit` seconds.

    The CPU clock of a running process moves in ticks of up to 10 ms, but that of a waiting one is exact. So the command
    shares this script's core at the lowest priority, where each line that it prints makes it wait.
    """
    times = []
    stopped = False
    with tempfile.TemporaryFile() as errors, on_one_core():
        child = Child(["chrt", "--idle", "0", "stdbuf", "-oL", *command], subprocess.PIPE, errors)
        assert child.process.stdout is not None
        with child.process.stdout as lines:
            for _ in lines:
                times.append(child.cpu_so_far())
                if cpu_limit is not None and times[-1] > cpu_limit:
                    stopped = True
                    child.process.terminate()
                    break
        return replace(child.finish(stopped), gaps=[after - before for before, after in zip(times, times[1:])])
