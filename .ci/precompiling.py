#!/usr/bin/env python3
"""A launcher for GCC that spares a build without unity from parsing the same large headers for every file.

A file is given, precompiled, only headers that it includes anyway, so a missing #include still fails.
Usage: precompiling.py FOLDER COMPILER [OPTION]... -MD -MT OBJECT -MF DEPS -o OBJECT -c SOURCE
FOLDER holds what is precompiled. Delete its .gch files before each build.
"""

import fcntl
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# A file gets the first of each row that it reaches. Each choice takes seconds to compile, so they are few.
WORTH_IT = [
    ["recipe/recipe.hpp", "words/language/language.hpp", "puzzles/model/rules.hpp", "base/files/world.hpp",
     "graphics/frame/frame.hpp", "base/text.hpp"],
    ["fmt/format.h"],
]
# GCC takes a precompiled header only with like options. These are harmless to the files that lack them.
FOR_ALL = ["-pthread", "-fPIC"]


def reach(file: Path, reached: set[str]) -> set[str]:
    """Adds the headers that a file includes, itself or through ours."""
    for header in set(re.findall(r'^#include [<"](.+)[>"]', file.read_text("utf-8"), re.MULTILINE)) - reached:
        reached.add(header)
        for folder in ("src", "include", "tests"):
            if (ROOT / folder / header).is_file():
                reach(ROOT / folder / header, reached)
    return reached


def precompiled(folder: Path, headers: list[str], compiler: list[str]) -> Path:
    """A header that includes these, compiled by the first file to need it."""
    options = [option for option in compiler if re.fullmatch("-O[1-3]", option)]
    stub = folder / (re.sub(r"\W+", "_", " ".join(headers + options)) + ".hpp")
    with stub.open("a") as text:
        fcntl.flock(text, fcntl.LOCK_EX)
        if stub.stat().st_size == 0:
            text.writelines(f"#include <{header}>\n" for header in headers)
            text.flush()
        if not Path(f"{stub}.gch").exists():
            subprocess.run([*compiler, "-x", "c++-header", str(stub), "-o", f"{stub}.gch"], check=False)
    return stub


def main(folder: str, *given: str) -> None:
    command = list(given)
    reached = reach(Path(command[-1]), set())
    headers = [header for row in WORTH_IT for header in [name for name in row if name in reached][:1]]
    if headers and "-MD" in command:
        # A macro of one folder's own would make the header useless to the others.
        compiler = [word for word in command[:command.index("-MD")] if not re.match("-D(?!FMT_)", word)]
        stub = precompiled(Path(folder), headers, compiler + FOR_ALL)
        command += [*FOR_ALL, "-fpch-deps", "-include", str(stub)]
    os.execvp(command[0], command)


if __name__ == "__main__":
    main(*sys.argv[1:])
