"""The studio's pictures of pages look as the pages will print, and it knows where their puzzles stand."""

import os
import struct
import zlib

from pdfs import pdf
from pictures import Picture, write_png
from program import SMALL_BOOK, ProgramTest
from studio_client import Studio

BOOK = SMALL_BOOK + "paper: 6x9in\n"
FILLER = ", notes" * 30  # Makes a book long enough for any printer.
WHITE = (255, 255, 255)


def rows_of(png):
    """The pixels of a grey or RGB picture, each as red, green and blue."""
    width, height, _, colour = struct.unpack_from(">IIBB", png, 16)
    packed, at = b"", 8
    while at < len(png):
        size, name = struct.unpack_from(">I4s", png, at)
        packed += png[at + 8:at + 8 + size] if name == b"IDAT" else b""
        at += size + 12
    step = 3 if colour else 1
    data, stride = zlib.decompress(packed), width * step + 1
    above = [0] * (stride - 1 + step)
    for start in range(0, height * stride, stride):
        row = [0] * step
        for x, value in enumerate(data[start + 1:start + stride]):
            left, up, corner = row[x], above[x + step], above[x]
            nearest = min(left, up, corner, key=lambda each: abs(left + up - corner - each))
            row.append((value + (0, left, up, (left + up) // 2, nearest)[data[start]]) % 256)
        above = row
        yield [tuple(row[x:x + step]) * (3 // step) for x in range(step, len(row), step)]


class Seeing(ProgramTest):
    def open(self, recipe, **process):
        self.write("b.yaml", recipe)
        self.studio = Studio(self, **process)
        state = self.studio.until("b.yaml")
        self.assertTrue(state["preview"], state["mistakes"])
        self.query = {"recipe": "b.yaml", "preview": state["preview"]}
        return self.studio.get("survey", **self.query)

    def picture(self, paper, page=0, width=60):
        """A function from a place on the page, in points from the corner of its trim, to the colour there."""
        rows = list(rows_of(self.studio.get("page", name=paper["name"], page=page, width=width, **self.query)))
        bleed = paper["bleed"]
        scale = len(rows[0]) / (paper["width"] + 2 * bleed)
        return lambda x, y: rows[int((y + bleed) * scale)][int((x + bleed) * scale)]

    def test_a_page_of_the_users_pdf_is_drawn_or_else_marked_as_missing(self):
        (self.folder / "own.pdf").write_bytes(pdf("1 0 0 rg 72 504 72 72 re f"))
        recipe = BOOK + "ink: colour\nparts: [own.pdf, puzzles]\n"
        drawn = self.picture(self.open(recipe)["documents"][0])
        self.assertEqual([drawn(108, 108), drawn(60, 324)], [(255, 0, 0), WHITE])
        marked = self.picture(self.open(recipe, env={**os.environ, "PATH": str(self.folder)})["documents"][0])
        self.assertEqual(len(set(marked(108, 108))), 1)
        self.assertNotEqual(marked(60, 324), WHITE)

    def test_a_press_dulls_flat_colours_and_pictures_alike(self):
        write_png(self.folder / "green.png", Picture(245, 370, 3, bytes([0, 255, 0]) * 245 * 370))
        recipe = BOOK + f"parts: [puzzles{FILLER}]\ncover: {{front: green.png, colours: ['#00ff00', black]}}\n"
        seen = {}
        for printer in "lulu", "kdp":
            cover = self.open(recipe + f"printer: {printer}\n")["documents"][1]
            colour = self.picture(cover)
            seen[printer] = colour(10, 300), colour(cover["width"] - 200, 300)
        self.assertEqual(seen["lulu"], ((0, 255, 0), (0, 255, 0)))
        flat, pictured = seen["kdp"]
        self.assertTrue(flat[0] > 50 and flat[1] < 220, flat)
        self.assertLess(max(abs(one - other) for one, other in zip(flat, pictured)), 6)

    def test_a_page_comes_with_the_bleed_that_its_printer_adds(self):
        paper = self.open(BOOK + f"printer: lulu\nparts: [puzzles{FILLER}]\n")["documents"][0]
        png = self.studio.get("page", name="b", page=0, width=450, **self.query)
        self.assertEqual((paper["bleed"], struct.unpack_from(">II", png, 16)), (9, (450, 666)))
        self.studio.get("page", 422, name="b-cover", page=0, width=100, **self.query)

    def test_each_grid_is_found_on_its_own_page_within_its_border(self):
        sheets = "seed: 1\nkind: calcudoku\nsize: 4\npupils: 3\ncount: 1\ntwo-up: yes\nexample: yes\nhints: yes\n"
        for recipe in SMALL_BOOK + "hints: yes\n", sheets + "solutions: next\n":
            survey = self.open(recipe)
            paper = survey["documents"][0]
            found = {(grid["puzzle"], grid["answer"], page): grid["box"] for page in range(paper["pages"])
                     for grid in self.studio.get("grids", name="b", page=page, **self.query)}
            self.assertEqual(set(found), {(index, key != "page", puzzle[key]) for key in ("page", "answerPage")
                                          for index, puzzle in enumerate(survey["puzzles"])})
            last = len(survey["puzzles"]) - 1
            page = survey["puzzles"][last]["page"]
            left, top, width, height = found[last, False, page]
            colour = self.picture(paper, page, 300)
            for x, y in (left, top + height * 0.4), (left + width * 0.9, top + height):
                self.assertLess(max(colour(x, y)), 200)
