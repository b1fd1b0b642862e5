"""Covers as a printer and a scanner meet them: barcodes, finished art and logos."""

import re

from pdfs import pdf, picture
from pictures import Picture, draw_pages, how_it_differs, write_png
from program import SMALL_BOOK, ProgramTest

LONG_BOOK = "title: Long Book\nseed: 1\ntechniques: no\nkind: calcudoku\nsize: 4\ncount: 70\nper-page: 1\n"
ISBN = "isbn: 978-0-306-40615-7\n"
ON_6X9 = SMALL_BOOK + "paper: 6x9in\n"
RED, GREEN = (200, 0, 0), (0, 120, 0)


class Covers(ProgramTest):
    def art(self, name, width, height, colour):
        write_png(self.folder / name, Picture(width, height, 3, bytes(colour) * (width * height)))

    def build(self, recipe):
        return self.run_program("build", self.write("b.yaml", recipe)).stderr

    def scanned(self):
        self.tool("pdftoppm", "-r", "300", "-gray", "-singlefile", "out/b-cover.pdf", "scan")
        return set(self.tool("zbarimg", "--quiet", "--nodbus", "-Sean5.enable", "scan.pgm").split())

    def colours(self, left, right):
        """Those of the cover between two shares of its width, from top to bottom."""
        sheet = draw_pages(self.folder / "out/b-cover.pdf", [1], 12, colour=True)[1]
        columns = range(round(sheet.width * left), round(sheet.width * right))
        starts = ((y * sheet.width + x) * 3 for y in range(sheet.height - 1) for x in columns)
        return {tuple(sheet.values[at:at + 3]) for at in starts}

    def test_a_scanner_reads_the_isbn_and_the_price(self):
        for keys in ("printer: kdp\nbinding: hardcover\ncover: {design: bold, barcode: yes}\n",
                     "printer: ingram\ncover: {design: elegant, spine: 0.2in}\n",
                     "printer: lulu\ntheme: children\ncover: {design: tiles}\n"):
            with self.subTest(keys):
                self.build(LONG_BOOK + ISBN + "price: 12.99 USD\n" + keys)
                self.assertEqual(self.scanned(), {"EAN-13:9780306406157", "EAN-5:51299"})

    def test_a_hardcover_on_a_paperbacks_trim_is_told_the_nearest(self):
        self.write("b.yaml", LONG_BOOK + "printer: kdp\nbinding: hardcover\npaper: 8.5x11in\n")
        self.assertIn("try `paper: 8.25x11in`", self.refusal("check", "b.yaml"))

    def test_nothing_is_printed_over_a_finished_front_or_back(self):
        self.art("front.png", 245, 370, RED)
        self.art("back.png", 245, 370, GREEN)
        self.build(ON_6X9 + ISBN + "cover: {front: front.png, back: back.png}\n")
        self.assertEqual(self.colours(0, 0.48), {GREEN})
        self.assertEqual(self.colours(0.52, 0.99), {RED})
        self.build(ON_6X9 + "cover: {front: front.png, blurb: Still on the back.}\n")
        self.assertEqual(self.colours(0.52, 0.99), {RED})
        self.assertIn("Still on the back.", self.page_text("out/b-cover.pdf", 1))

    def test_art_of_the_wrong_size_is_told_the_right_one(self):
        self.art("square.png", 300, 300, RED)
        said = self.build(ON_6X9 + "cover: {front: square.png}\n")
        self.assertIn("6.125 × 9.250in (1838 × 2775 pixels)", said)
        self.assertIn("34% of it is cut off", said)
        self.write("b.yaml", ON_6X9 + "cover: {wrap: square.png}\n")
        size = re.search(r"× 9.250in \((\d+) × (\d+) pixels\)", self.refusal("build", "b.yaml", status=1))
        self.art("wrap.png", int(size[1]), int(size[2]), RED)
        self.assertNotIn("warning", self.build(ON_6X9 + "cover: {wrap: wrap.png}\n"))
        self.assertEqual(self.colours(0, 0.99), {RED})

    def test_a_pdf_serves_as_finished_art(self):
        self.build(ON_6X9 + "cover: {design: bands, blurb: Made elsewhere.}\n")
        (self.folder / "out/b-cover.pdf").rename(self.folder / "art.pdf")
        self.build(ON_6X9 + "cover: {wrap: art.pdf}\n")
        self.assertIn("Made elsewhere.", self.page_text("out/b-cover.pdf", 1))
        cover, art = (draw_pages(self.folder / name, [1], 12, True)[1] for name in ("out/b-cover.pdf", "art.pdf"))
        self.assertIsNone(how_it_differs(art, cover))

    def test_a_pdf_of_the_right_shape_but_another_size_draws_a_warning(self):
        for size, scaled in (((441, 666), False), ((392, 592), True)):
            (self.folder / "a.pdf").write_bytes(pdf("0 0 99 99 re f", size=size))
            self.assertEqual("% of its size" in self.build(ON_6X9 + "cover: {front: a.pdf}\n"), scaled)

    def test_a_pdf_lies_on_white_paper_and_is_held_to_the_ink_limit(self):
        (self.folder / "a.pdf").write_bytes(pdf("", size=(441, 666)))
        self.build(ON_6X9 + "cover: {back: a.pdf}\n")
        self.assertEqual(self.colours(0, 0.48), {(255, 255, 255)})
        recipe = LONG_BOOK + "printer: ingram\ncover: {front: a.pdf, spine: 0.2in}\n"
        (self.folder / "a.pdf").write_bytes(pdf("/I Do", size=(441, 666), resources="/XObject << /I 3 0 R >>",
                                                objects=[picture(1, 1, b"\xff" * 4, "/ColorSpace /DeviceCMYK")]))
        self.assertIn("a picture with over 240% of ink", self.build(recipe))
        (self.folder / "a.pdf").write_bytes(pdf("1 1 1 1 k 0 0 99 99 re f", size=(441, 666)))
        self.assertIn("400% of ink", self.refusal("build", "b.yaml"))

    def test_finished_art_gets_a_barcode_only_when_asked(self):
        self.art("back.png", 245, 370, GREEN)
        recipe = LONG_BOOK + ISBN + "printer: lulu\ncover: {back: back.png%s}\n"
        self.assertIn("Lulu wants a barcode", self.build(recipe % ""))
        self.assertEqual(self.colours(0, 0.48), {GREEN})
        self.assertNotIn("wants a barcode", self.build(recipe % ", barcode: yes"))
        self.assertEqual(self.scanned(), {"EAN-13:9780306406157"})

    def test_settings_that_finished_art_displaces_are_named(self):
        self.art("a.png", 245, 370, RED)
        self.assertIn("`blurb` is not used", self.build(ON_6X9 + "cover: {back: a.png, blurb: Lost words.}\n"))
        self.write("b.yaml", ON_6X9 + "cover: {wrap: a.png, front: a.png}\n")
        self.assertIn("cannot go with `front` or `back`", self.refusal("check", "b.yaml"))

    def test_every_design_shows_a_logo_and_the_authors_picture(self):
        self.art("logo.png", 200, 200, GREEN)
        self.art("art.png", 300, 200, RED)
        for design in ("pencil", "bold", "elegant", "bands", "tiles", "notebook"):
            with self.subTest(design):
                self.build(ON_6X9 + f"cover: {{design: {design}, logo: logo.png, art: art.png}}\n")
                self.assertLessEqual({RED, GREEN}, self.colours(0.5, 1))

    def test_a_phones_photograph_fills_a_hardcovers_front_and_stays_sharp(self):
        write_png(self.folder / "photo.png", Picture(2400, 3200, 1, bytes(2400 * 3200)))
        self.write("b.yaml", LONG_BOOK + "printer: kdp\nbinding: hardcover\ncover: {art: photo.png}\n")
        built = self.run_program("build", "b.yaml")
        self.assertNotIn("warning", built.stderr)
        self.assertRegex(built.stdout, r"(?s)as a hardcover.*× 10.417in \(\d+ × 3126 pixels")
        self.assertRegex(self.tool("pdfimages", "-list", "out/b-cover.pdf"), r" 30\d +30\d ")

    def test_a_wide_logo_is_not_squeezed_into_the_corner_of_bold(self):
        self.art("logo.png", 100, 20, GREEN)
        warning = self.build(ON_6X9 + "cover: {design: bold, logo: logo.png}\n")
        self.assertLess(int(re.search(r"logo prints at (\d+) dpi", warning)[1]), 100)  # So over an inch wide.

    def test_the_title_page_names_the_series(self):
        self.build(SMALL_BOOK + "series: Small Things\nvolume: 4\nlarge-print: yes\n")
        self.assertRegex(self.page_text("out/b.pdf", 1), r"Small Things\s+Volume 4\s+Small Book")
