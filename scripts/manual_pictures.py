"""What each of the manual's pictures shows, and how it is drawn. `scripts/draw-manual` runs this.

The program makes every panel afresh, in a folder that holds books/, the studio's gallery/ and the manual's own recipes,
as examples/PAGE/TITLE.yaml. Poppler draws the pages, and ImageMagick sets the panels in rows.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
PROGRAM = Path(os.environ.get("CAGEPRESS", CHECKOUT / "build/cagepress")).resolve()
IMAGES = CHECKOUT / "docs/images"
EXAMPLE = re.compile(r"^```yaml\n(title: ([^\n]*).*?)^```", re.M | re.S)
GROUND = "#e7e5e0"
GAP = 8  # Pixels on each side of a panel.


@dataclass(frozen=True)
class Made:
    """A PDF or PNG that some commands write."""
    commands: tuple[str, ...]
    file: str
    page: str = ""  # The first page that matches this pattern, case and spaces aside. So a new page moves no picture.
    front_of: str = ""  # Cuts a cover down to its front, which has the size of this PDF's pages.
    margin: int = 0  # Pixels of white round a file that has none.


@dataclass(frozen=True)
class Screenshot:
    """A test of that name in tests/browser/screenshots.js saves `file`."""
    test: str
    file: str


Panel = Made | Screenshot


@dataclass(frozen=True)
class Picture:
    height: int  # Of each row, in pixels.
    rows: list[list[Panel]]


def slug(words: str) -> str:
    return "-".join(re.findall(r"\w+", words.lower()))


def built(recipe: str, page: str = "", file: str = "{name}.pdf", settings: str = "") -> Made:
    """A file of a recipe's build. An example has no seed or lock of its own, so it is given a seed."""
    settings = f"{settings} seed=1" if recipe.startswith("examples/") else settings
    folder = "out/" + slug(f"{recipe} {settings}")
    options = "".join(f" --set {setting}" for setting in settings.split())
    return Made((f"build {recipe}.yaml -o {folder}{options}",), f"{folder}/{file.format(name=Path(recipe).name)}", page)


def front(recipe: str) -> Made:
    return replace(built(recipe, file="{name}-cover.pdf"), front_of=built(recipe).file)


def generated(options: str) -> Made:
    file = slug(options) + ".png"
    return Made((f"generate {options} --seed 1 -o {file}",), file)


def grid(options: str, ink: str = "colour") -> Made:
    return generated(f"{options} --ink {ink} --width 600px --height 680px --transparent")


def card(options: str) -> Made:
    return generated(f"{options} --width 1200px --height 630px")


def explained(puzzle: str, options: str, file: str, page: str = "") -> Made:
    text = slug(puzzle) + ".txt"
    return Made((f"generate {puzzle} --seed 1 -o {text}", f"explain {text} {options} -o {file}"), file, page)


def slide(page: str) -> Made:
    return explained("calcudoku --size 4", "--slides", "slides.pdf", page)


def issue(recipe: str, date: str, settings: str = "") -> Made:
    return replace(built(recipe, file=f"{{name}}/{{name}}-{date}.pdf", settings=settings), margin=16)


PICTURES = {
    "studio": Picture(820, [[Screenshot("studio", "studio.png")]]),
    "studio-start": Picture(820, [[Screenshot("studio", "studio-start.png")]]),
    "web": Picture(640, [[Screenshot("web", "desktop.png"), Screenshot("web", "phone.png")]]),
    "cover-designs": Picture(340, [[front(f"gallery/{name}") for name in (
        "sudoku-paperback", "large-print-sudoku", "gift-book", "kakuro-book", "killer-course", "shapes-book")]]),
    "cover": Picture(620, [[built("books/kdp-kakuro", file="{name}-cover.pdf")]]),
    "gallery": Picture(470, [[
        built("books/sampler", r"^How to Solve Killer"),
        built("books/children", r"Champion.*Solved on"),
        issue("books/column", "2027-03-06"),
        built("gallery/times-tables"),
    ]]),
    "pages": Picture(520, [[built("books/sampler", page) for page in (
        r"^Contents", r"^How to Solve Kakuro", r"Steady.*Solution on", r"^Solutions")]]),
    "kinds": Picture(380, [
        [grid("calcudoku --caption Calcudoku"), grid("kakuro --caption Kakuro"),
         grid("killer --caption 'Killer Sudoku'"), grid("futoshiki --caption Futoshiki")],
        [grid(f"sudoku --variant {variant} --caption {variant.title()}")
         for variant in ("diagonal", "jigsaw", "windoku", "samurai")],
    ]),
    "symbols": Picture(380, [[grid(f"sudoku --theme children --level easy {options}", "black") for options in (
        "--size 4 --symbols shapes", "--size 6 --symbols letters", "--size 6 --symbols planet --solution")]]),
    "themes": Picture(600, [[built("examples/book/lunchtime-kakuro", r"Gentle.*Solution on",
                                   settings=f"theme={theme} paper=6x9in techniques=no")
                             for theme in ("classic", "modern", "children")]]),
    "teaching": Picture(720, [[built("books/learn-killer", page) for page in (
        r"^Lesson: Outies across", r"^Lesson: Outies across.*Your turn", r"Hint 3:")]]),
    "column": Picture(620, [[issue("books/column", day)
                             for day in ("2027-03-06", "2027-03-08", "2027-03-08-answer")]]),
    "column-slots": Picture(520, [[issue("examples/column/calcudoku-no-number", "2027-01-06", space)
                                   for space in ("", "width=60mm height=200mm", "width=160mm height=120mm")]]),
    "worksheet": Picture(760, [[built("books/worksheets"), built("books/worksheets", file="{name}-answers.pdf")]]),
    "worksheet-help": Picture(860, [[
        built("examples/worksheets/reading-cages"),
        built("examples/worksheets/reading-cages", r"hardest step", "{name}-answers.pdf"),
    ]]),
    "image-cards": Picture(315, [
        [card("killer --ink colour --caption 'Can you solve it?'"),
         card("kakuro --ink colour --theme modern --caption 'The Saturday Kakuro'")],
        [card("calcudoku --ink colour --theme children"), card("sudoku --caption 'Sudoku No. 4'")],
    ]),
    "image-hints": Picture(620, [[
        explained("killer", "--hint --width 600px --ink colour", "hint.png"),
        explained("calcudoku --size 4", "--hint --width 600px --ink colour --entries 11../..../..../....", "wrong.png"),
    ]]),
    "slides": Picture(330, [[slide(r"\?"), slide(r"Combinations")]]),
}


def output_of(*command: str | Path, folder: Path, **environment: str) -> str:
    result = subprocess.run(command, cwd=folder, env=os.environ | environment, encoding="utf-8", capture_output=True)
    if result.returncode != 0:
        sys.exit(f"{shlex.join(map(str, command))} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


class Workshop:
    """A folder in which panels are made. Each command runs once, however many panels it serves."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.done: set[str] = set()
        shutil.copytree(CHECKOUT / "books", folder / "books")
        shutil.copytree(CHECKOUT / "templates/gallery", folder / "gallery")
        for page in (CHECKOUT / "docs").glob("*.md"):
            examples = folder / "examples" / page.stem
            examples.mkdir(parents=True)
            for recipe, title in EXAMPLE.findall(page.read_text("utf-8")):
                (examples / f"{slug(title)}.yaml").write_text(recipe, "utf-8")

    def run(self, *command: str | Path) -> str:
        return output_of(*command, folder=self.folder)

    def is_new(self, work: str) -> bool:
        new = work not in self.done
        self.done.add(work)
        return new

    def inches(self, pdf: str) -> tuple[float, float]:
        [(width, height)] = re.findall(r"Page size: +([\d.]+) x ([\d.]+)", self.run("pdfinfo", pdf))
        return float(width) / 72, float(height) / 72

    def page_number(self, made: Made) -> int:
        for number, text in enumerate(self.run("pdftotext", made.file, "-").split("\f"), 1):
            if re.search(made.page.replace(" ", ""), "".join(text.split()), re.I):
                return number
        sys.exit(f"no page of {made.file} matches `{made.page}`")

    def page(self, made: Made, height: int) -> str:
        """Drawn at three times its height, since Poppler gives every thin line a whole pixel."""
        sheet = self.inches(made.file)
        shown = self.inches(made.front_of) if made.front_of else sheet
        dpi = 3 * height / shown[1]
        edge = (sheet[1] - shown[1]) / 2
        box = [str(int(length * dpi)) for length in (sheet[0] - edge - shown[0], edge, *shown)]
        number = str(self.page_number(made))
        name = slug(f"{made.file} {number} {dpi}")
        self.run("pdftoppm", "-singlefile", "-f", number, "-r", str(dpi),
                 "-x", box[0], "-y", box[1], "-W", box[2], "-H", box[3], made.file, name)
        return f"{name}.ppm"

    def file_of(self, panel: Panel, height: int) -> str:
        if isinstance(panel, Screenshot):
            if self.is_new(panel.test):
                output_of("node", "--test", f"--test-name-pattern=^{panel.test}", "screenshots.js",
                          folder=CHECKOUT / "tests/browser", CAGEPRESS=str(PROGRAM), SCREENSHOTS=str(self.folder))
            return panel.file
        for command in filter(self.is_new, panel.commands):
            self.run(PROGRAM, *shlex.split(command))
        return self.page(panel, height) if panel.file.endswith(".pdf") else panel.file

    def draw(self, picture: Picture, path: Path) -> None:
        border = ["-bordercolor", GROUND, "-border", str(GAP)]
        words: list[str] = []
        for row in picture.rows:
            words.append("(")
            for panel in row:
                margin = panel.margin if isinstance(panel, Made) else 0
                words += ["(", self.file_of(panel, picture.height), "-background", "white", "-alpha", "remove",
                          "-resize", f"x{picture.height - 2 * margin}", "-bordercolor", "white", "-border", str(margin),
                          *border, ")"]
            words += ["+append", ")"]
        # A palette keeps the file small, and without its dates the same picture is the same bytes.
        self.run("convert", *words, "-background", GROUND, "-gravity", "center", "-append", *border, "+repage",
                 "-alpha", "off", "+dither", "-colors", "255", "-strip", "-define", "png:exclude-chunks=date,time",
                 f"PNG8:{path}")


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in PICTURES]:
        sys.exit(f"there is no picture {unknown[0]}; choose from {', '.join(PICTURES)}")
    with tempfile.TemporaryDirectory() as folder:
        workshop = Workshop(Path(folder))
        for name in names or PICTURES:
            path = IMAGES / f"{name}.png"
            workshop.draw(PICTURES[name], path)
            print(f"{path.relative_to(CHECKOUT)}: {path.stat().st_size // 1000} kB", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
