"""`ink: colour`, and printers and colours from the user's own files."""

import re
import zlib

from pictures import Picture, write_png
from program import SMALL_BOOK, ProgramTest

EVERY_KIND = """\
seed: 1
techniques: no
level: easy
count: 2
per-page: 1
parts: [title, belongs-to, guide, puzzles, red.md, certificate, solutions]
cover: {colours: [cmyk(90 60 10 30)]}
chapters: [{kind: calcudoku, size: 4}, {kind: killer, size: 6}, {kind: sudoku, size: 4}, {kind: kakuro, size: 5}]
"""


class Colour(ProgramTest):
    def unpacked(self, pdf):
        """A PDF's dictionaries, and its pages' instructions."""
        parts = re.split(rb"(?s)\bstream\n(.*?)endstream", self.read(pdf))
        streams = [zlib.decompressobj().decompress(data) for data in parts[1::2] if data.startswith(b"x")]
        return b"\n".join(parts[::2] + [data for data in streams if b" cm" in data]).decode("latin-1")

    def test_a_press_gets_cmyk_and_the_same_cover_in_either_ink(self):
        write_png(self.folder / "red.png", Picture(600, 300, 3, bytes([200, 30, 40]) * 180_000))
        self.write("red.md", "# Red\n\n![](red.png)\n")
        self.write("b.yaml", EVERY_KIND + "printer: kdp\n")
        self.run_program("build", "b.yaml", "-o", "black", "--set", "cover={spine: 0.1in, colours: [navy]}")
        self.assertNotRegex(self.unpacked("black/b.pdf"), r"\d k\s|DeviceCMYK")
        self.run_program("build", "b.yaml", "--set", "ink=colour", "--set", "cover={spine: 0.1in, colours: [navy]}")
        self.assertTrue(self.read("black/b-cover.pdf") == self.read("out/b-cover.pdf"))

        said = self.run_program("build", "b.yaml", "--set", "ink=colour").stdout
        self.assertIn("8 puzzles and 8 answers read back", said)
        self.assertIn("on premium-colour", said)
        inside = self.unpacked("out/b.pdf")
        self.assertIn("/DeviceCMYK", inside)
        self.assertNotRegex(inside, r"\d (rg|RG)\s|DeviceRGB")
        self.assertGreater(len(set(re.findall(r"\n([\d. ]+) k\s", inside))), 6)
        self.assertIn("0.9 0.6 0.1 0.3 k", self.unpacked("out/b-cover.pdf"))

    def test_a_png_is_in_colour(self):
        self.write("b.yaml", SMALL_BOOK + "ink: colour\nformat: png\ndpi: 20\nparts: [puzzles]\nhide: openers\n")
        self.run_program("build", "b.yaml")
        data = self.read("out/b/page-001.png")
        self.assertEqual(data[data.index(b"IHDR") + 13], 2)

    def test_too_few_pages_for_standard_colour_suggests_premium(self):
        self.write("b.yaml", SMALL_BOOK.replace("count: 6", "count: 20") +
                   "per-page: 1\nprinter: kdp\nink: colour\ncover: {stock: standard-colour}\n")
        said = self.refusal("build", "b.yaml", status=1)
        self.assertIn("needs at least 72 on standard-colour", said)
        self.assertIn("`stock: premium-colour`", said)

    def test_a_theme_may_not_hide_clues_or_pencil(self):
        self.write("b.yaml", SMALL_BOOK + "ink: colour\ntheme: own.yaml\n")
        for colours, cause in [("cages: [navy, '#def', '#fed', '#efd', '#dfe']", "pencil would not show"),
                               ("cages: ['#def', '#fed']", "5 to 12 tints"), ("headings: yellow", "too pale"),
                               ("blocks: navy", "could not be read"), ("dark: cream", "clearly darker")]:
            self.write("own.yaml", f"colours: {{{colours}}}\n")
            self.assertRegex(self.refusal("build", "b.yaml"), f"own.yaml:1:.*{cause}")


class OwnPrinter(ProgramTest):
    def test_it_changes_only_what_it_lists(self):
        self.write("in/shop.yaml", "extends: kdp\nname: The shop\npages: {fewest: 2}\ntrims: [{sizes: [a5]}]\n")
        self.write("in/b.yaml", SMALL_BOOK + "printer: shop.yaml\n")
        self.assertRegex(self.run_program("build", "in/b.yaml").stdout, r"rules for shop.yaml: .* lines from 0.75pt")
        self.assertIn("The shop does not print on", self.refusal("build", "in/b.yaml", "--set", "paper=6x9in"))

    def test_its_mistakes_are_placed(self):
        self.write("b.yaml", SMALL_BOOK + "printer: shop.yaml\n")
        self.assertRegex(self.refusal("build", "b.yaml"), "b.yaml:7:.*there is no printer file")
        for text, cause in [("", "is empty"), ("margn: 1in", "margin"), ("margin: 9in", "must be from"),
                            ("extends: kpd", "kdp"), ("stocks: [{page: 0.1mm}]", "needs `name`"),
                            ("stocks: [{name: a}, {name: A}]", "two stocks"),
                            ("gutters: [{up-to: 9, inside: 1in}, {up-to: 9, inside: 2in}]", "more pages"),
                            ("trims: [{sizes: a5, most-pages: [9, 9, 9]}]", "more limits"),
                            ("{trims: [{sizes: a5}], paper: a4}", "own default paper"),
                            ("hardcover: {margin: 1in}", "needs `trims`")]:
            with self.subTest(text):
                self.write("shop.yaml", text + "\n")
                self.assertRegex(self.refusal("build", "b.yaml"), f"(?s)shop.yaml.*{cause}")
