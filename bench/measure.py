"""Runs a command and measures its CPU time, its memory and the time that it spends on each line of output."""

import hashlib
import os
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


class Failure(Exception):
    """Why the benchmark cannot go on."""


@dataclass(frozen=True)
class Run:
    cpu: float  # Seconds, user and system, on all threads, starting up included.
    wall: float
    megabytes: float  # Linux counts this script's own memory too, so it is never below about 15.
    gaps: list[float]  # CPU seconds from each line of output to the next.
    digest: str  # Of the output.


def cpu_clock(pid: int) -> int:
    """What clock_getcpuclockid(3) returns on Linux; Python has no binding for it."""
    return (~pid << 3) | 2


def measure(command: Sequence[str | Path], output: Path | None = None, cpu_limit: float | None = None) -> Run:
    """With `cpu_limit`, stops the command at the first line of output after that many seconds."""
    words = [str(word) for word in command]
    digest = hashlib.sha256()
    times = []
    stopped = False
    start = time.monotonic()
    with tempfile.TemporaryFile() as errors, open(output or os.devnull, "wb") as copy:
        with subprocess.Popen(["stdbuf", "-oL", *words], stdout=subprocess.PIPE, stderr=errors) as process:
            assert process.stdout is not None
            for line in process.stdout:
                times.append(time.clock_gettime(cpu_clock(process.pid)))
                digest.update(line)
                copy.write(line)
                if cpu_limit is not None and times[-1] > cpu_limit:
                    stopped = True
                    process.terminate()
                    break
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0 and not stopped:
            errors.seek(0)
            said = errors.read().decode(errors="replace")
            raise Failure(f"`{' '.join(words)}` ended with status {process.returncode}\n{said}".rstrip())
    gaps = [after - before for before, after in zip(times, times[1:])]
    return Run(usage.ru_utime + usage.ru_stime, time.monotonic() - start, usage.ru_maxrss / 1024, gaps,
               digest.hexdigest())
