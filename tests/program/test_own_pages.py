"""The user's own pictures and PDFs as pages of a book, and booklets."""

import random
import re
import struct
import zlib
from pathlib import Path

from pdfs import pdf, picture, stream
from pictures import Picture, draw_pages, write_png
from program import SMALL_BOOK, ProgramTest

SAMPLES = Path(__file__).parent / "samples"  # One picture, packed two ways. It is lightest at the bottom right.
BOOK = SMALL_BOOK + "paper: 6x9in\n"
SQUARE = "72 504 72 72 re f\n"  # An inch from the top left corner.
HELVETICA = "/Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >>"
SPOT = ("/ColorSpace << /P [/Separation /Gold /DeviceCMYK "
        "<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [0 0 0 0] /C1 [0 0.2 1 0] >>] >>")
SHADING = ("/Shading << /S << /ShadingType 2 /ColorSpace /DeviceRGB /Coords [0 0 400 0] "
           "/Function << /FunctionType 2 /Domain [0 1] /N 1 /C0 [1 0 0] /C1 [0 0 1] >> >> >>")


class OwnPages(ProgramTest):
    def recipe(self, data, printer="office", more="", name="own.pdf"):
        """A book that opens with the file, and is long enough for any printer."""
        (self.folder / name).write_bytes(data)
        notes = "" if printer == "office" else ", notes" * 30
        return self.write("b.yaml", BOOK + f"printer: {printer}\nparts: [{name}, puzzles, solutions{notes}]\n{more}")

    def build(self, *arguments, **options):
        return self.run_program("build", self.recipe(*arguments, **options)).stderr

    def page(self, number=1, dpi=8):
        return draw_pages(self.folder / "out/b.pdf", [number], dpi)[number]

    def ink(self, number=1):
        """Left, top, right and bottom, in eighths of an inch."""
        page = self.page(number)
        dark = [divmod(at, page.width) for at, value in enumerate(page.values) if value < 200]
        rows, columns = zip(*dark)
        return min(columns), min(rows), max(columns) + 1, max(rows) + 1

    def png(self, width, height, values):
        write_png(self.folder / "made.png", Picture(width, height, 1, values))
        return self.read("made.png")

    def jpeg_page(self, keys=""):
        jpeg = (SAMPLES / "baseline.jpg").read_bytes()
        height, width = struct.unpack_from(">HH", jpeg, jpeg.index(b"\xff\xc0") + 5)
        keys += f"/Subtype /Image /Width {width} /Height {height} /BitsPerComponent 8 /ColorSpace /DeviceRGB"
        return pdf("99 0 0 99 99 99 cm /I Do", resources="/XObject << /I 3 0 R >>",
                   objects=[stream(jpeg, keys + " /Filter /DCTDecode")])

    def test_a_page_goes_in_unmoved_with_its_text_and_every_grid_is_read_back(self):
        first = BOOK.replace("Small", "Another") + "large-print: yes\nmargins: 1in\n"
        self.run_program("build", self.write("first.yaml", first))
        self.tool("pdfseparate", "-l", "1", "out/first.pdf", "title.pdf")
        for printer in ("kdp", "ingram"):
            result = self.run_program("build", self.recipe(self.read("title.pdf"), printer))
            self.assertNotIn("warning", result.stderr)
            self.assertRegex(result.stdout + result.stderr, r"6 puzzles and 6 answers")
            self.assertIn("Another", self.page_text("out/b.pdf", 1))
            self.assertEqual(self.page(), draw_pages(self.folder / "title.pdf", [1], 8)[1])

    def test_a_page_stands_as_a_viewer_shows_it(self):
        for name, data in {
            "plain": pdf(SQUARE),
            "turned": pdf("72 72 72 72 re f", size=(648, 432), keys="/Rotate 90"),
            "turned back": pdf("504 288 72 72 re f", size=(648, 432), keys="/Rotate -90"),
            "cropped": pdf("0 0 90 90 re f 172 604 72 72 re f", size=(700, 900), keys="/CropBox [100 100 532 748]"),
            "crop marks": pdf("0 0 20 20 re f 108 540 72 72 re f", size=(504, 720), keys="/TrimBox [36 36 468 684]"),
            "large units": pdf("36 252 36 36 re f", size=(216, 324), keys="/UserUnit 2"),
            "stamped": pdf("", keys="/Annots [<< /Subtype /Stamp /F 4 /Rect [72 504 144 576] /AP << /N 3 0 R >> >>]",
                           objects=[stream(b"0 0 1 1 re f", "/Subtype /Form /BBox [0 0 1 1]")]),
        }.items():
            with self.subTest(name):
                self.assertNotIn("warning", self.build(data))
                self.assertEqual(self.ink(), (8, 8, 16, 16))

    def test_a_larger_page_is_shrunk_clear_of_the_margins(self):
        self.assertIn("shrunk to", self.build(pdf("0 0 612 792 re f", size=(612, 792)), "kdp"))
        left, top, right, bottom = self.ink()
        self.assertTrue(left >= 3 and right <= 46 and right - left >= 40, (left, right))
        self.assertAlmostEqual((bottom - top) / (right - left), 792 / 612, delta=0.05)

    def test_what_a_printer_rejects_is_an_error_there_and_no_bar_in_the_office(self):
        for printer, fault, content, resources in (
            ("kdp", "Helvetica, which is not embedded", "BT /F 12 Tf 99 99 Td (Hi) Tj ET", HELVETICA),
            ("kdp", "transparency", "/G gs " + SQUARE, "/ExtGState << /G << /ca 0.5 >> >>"),
            ("kdp", "ink 0.10in from its bottom edge", "99 7.2 9 9 re f", ""),
            ("kdp", "ink 0.30in from its right edge, where the gutter is 0.375in", "400.4 99 10 9 re f", ""),
            ("ingram", "cannot be turned grey", "/P cs 1 scn " + SQUARE, SPOT),
        ):
            with self.subTest(fault):
                data = pdf(SQUARE, content, resources=resources)
                message = self.refusal("build", self.recipe(data, printer), status=1 if "gutter" in fault else 2)
                self.assertRegex(message, r"error: page 2 of `own.pdf` .*" + fault)
                self.build(data)

    def test_what_a_printer_dislikes_is_a_warning(self):
        data = pdf("1 0 0 rg " + SQUARE + "0.2 w 99 99 m 199 99 l S q 144 0 0 144 99 200 cm /I Do Q "
                   "99 400 99 9 re W n /S sh",
                   keys="/Annots [<< /Subtype /Link /Rect [0 0 9 9] >>]", resources="/XObject << /I 3 0 R >>" + SHADING,
                   objects=[picture(20, 20, b"\0\0\xff" * 400)])
        warnings = self.build(data, "kdp")
        for words in ("colours, which print in grey", "a line of 0.2pt", "a picture of 10 dpi", "links"):
            self.assertIn("warning: page 1 of `own.pdf` has " + words, warnings)
        self.assertNotIn(b"/Annots", self.read("out/b.pdf"))
        inks = self.tool("gs", "-q", "-o", "-", "-dLastPage=1", "-sDEVICE=inkcov", "out/b.pdf").split()
        self.assertEqual([float(ink) > 0 for ink in inks[:4]], [False, False, False, True])

    def test_a_file_that_cannot_be_used_is_refused_with_its_cause(self):
        (self.folder / "open.pdf").write_bytes(pdf(SQUARE))
        self.tool("gs", "-q", "-o", "locked.pdf", "-sDEVICE=pdfwrite", "-sOwnerPassword=a", "open.pdf")
        jpeg, png = (SAMPLES / "baseline.jpg").read_bytes(), self.png(9, 9, bytes(81))
        header = b"IHDR" + struct.pack(">II", 20000, 20000) + png[24:29]
        frame = jpeg.index(b"\xff\xc0") + 5
        form = "/Subtype /Form /BBox [0 0 9 9] /Filter /FlateDecode"
        shown = {"resources": "/XObject << /I 3 0 R >>"}
        for cause, data in (
            ("encrypted", self.read("locked.pdf")),
            ("damaged", pdf(SQUARE)[:-90]),
            ("damaged", pdf(SQUARE).replace(b"stream\nx\x9c", b"stream\nxx")),
            ("damaged", pdf("/I Do", objects=[picture(9, 9, bytes(30))], **shown)),
            ("checksum", pdf("/I Do", objects=[stream(zlib.compress(b"", 0)[:-1] + b"?", form)], **shown)),
            ("hidden layers", pdf(SQUARE, catalogue="/OCProperties << /D << /OFF [3 0 R] >> >>", objects=["<< >>"])),
            ("over 1000 pages", pdf(*[""] * 1001)),
            ("over 64 MB", pdf(" " * (65 << 20))),
            ("nested over 32", pdf("/I Do", objects=[stream(b"/I Do", "/Subtype /Form /BBox [0 0 9 9]")], **shown)),
            ("over 100 million pixels", pdf("/I Do", objects=[picture(20000, 20000, b"")], **shown)),
            ("cut short", jpeg[:-400]),
            ("cut short", (SAMPLES / "progressive.jpg").read_bytes()[:-400]),
            ("cut short", jpeg[:-800] + jpeg[-400:]),
            ("cut short", png[:-20]),
            ("20000 × 20000 pixels", png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]),
            ("20000 × 20000 pixels", jpeg[:frame] + struct.pack(">HH", 20000, 20000) + jpeg[frame + 4:]),
            ("not a PNG, a JPEG or a PDF", b"GIF89a"),
        ):
            with self.subTest(cause):
                self.assertRegex(self.refusal("build", self.recipe(data)), r"b.yaml:.*: error: `own.pdf`.*" + cause)
                self.assertFalse((self.folder / "out/b.pdf").exists())

    def test_a_colour_book_keeps_the_colours_of_pictures_and_pages(self):
        write_png(self.folder / "red.png", Picture(9, 9, 3, b"\xff\0\0" * 81))
        for data in (self.read("red.png"), pdf("1 0 0 rg 99 99 200 400 re f")):
            for printer in ("office", "ingram"):
                self.build(data, printer, "ink: colour\n")
                page = draw_pages(self.folder / "out/b.pdf", [1], 1, colour=True)[1]
                red, green, _ = page.values[(4 * 6 + 2) * 3:][:3]
                self.assertGreater(red - green, 150)

    def test_greys_take_black_ink_alone_in_a_drawing_but_not_in_a_photograph(self):
        grain = bytes(64 + value % 64 for value in random.Random(1).randbytes(400 * 400))
        for values, coloured in ((b"\x60" * len(grain), False), (grain, True)):
            self.build(self.png(400, 400, values), "kdp", "ink: colour\n")
            inks = self.tool("gs", "-q", "-o", "-", "-dLastPage=1", "-sDEVICE=ink_cov", "out/b.pdf").split()
            self.assertEqual([float(ink) > 5 for ink in inks[:4]], [coloured] * 3 + [True])

    def test_art_that_shows_the_covers_colour_is_stored_without_loss(self):
        grain = random.Random(1).randbytes(400 * 400 * 3 - 3)
        for corner, packing in ((b"\x20\x20\x20", "image"), (b"\x20\x80\x20", "jpeg")):
            write_png(self.folder / "art.png", Picture(400, 400, 3, corner + grain))
            self.build(pdf(SQUARE), "kdp", "cover: {art: art.png, colours: ['#202020', gold]}\n")
            self.assertRegex(self.tool("pdfimages", "-list", "out/b-cover.pdf"), r"cmyk +4 +8 +" + packing)

    def test_other_formats_take_pictures_but_refuse_pdf_pages(self):
        self.assertIn("`format: svg`", self.refusal("build", self.recipe(pdf(SQUARE), more="format: [pdf, svg]\n")))
        self.build(self.png(9, 9, bytes(81)), more="format: svg\n")
        self.assertIn(b"<image", self.read("out/b/page-001.svg"))

    def test_a_picture_fills_the_margins_or_the_bleed_that_it_was_made_for(self):
        self.assertIn("dpi", self.build(self.png(60, 90, bytes(5400)), "lulu"))
        left, _, right, _ = self.ink()
        self.assertEqual((left, right), (5, 45))
        self.build(self.png(125, 185, bytes(125 * 185)), "lulu")
        self.assertEqual(self.ink(), (0, 0, 50, 74))

    def test_a_large_square_picture_is_not_taken_for_one_with_bleed(self):
        recipe = self.recipe(self.png(3300, 3300, bytes(3300 * 3300)), "lulu")
        self.run_program("build", recipe, "--set", "paper=8.5x8.5in")
        self.assertEqual(self.ink(), (5, 5, 65, 65))

    def test_a_large_picture_is_scaled_down_and_its_white_border_is_left_alone(self):
        white, marked = b"\xff" * 2400, b"\xff" * 400 + bytes(400) + b"\xff" * 1600
        self.assertNotIn("warning", self.build(self.png(2400, 3600, white * 400 + marked * 400 + white * 2800)))
        self.assertEqual(self.ink(), (8, 8, 16, 16))
        self.assertRegex(self.tool("pdfimages", "-list", "out/b.pdf"), r"image +300 +300 +gray")

    def test_a_jpeg_is_read_alike_however_it_is_packed_named_or_turned(self):
        jpeg = (SAMPLES / "baseline.jpg").read_bytes()
        self.build(jpeg, name="own.png")
        plain = self.read("out/b.pdf")
        self.build((SAMPLES / "progressive.jpg").read_bytes())
        self.assertEqual(self.read("out/b.pdf"), plain)
        self.build(jpeg[:-2] + bytes(40) + jpeg[-2:])
        self.assertEqual(self.read("out/b.pdf"), plain)
        spots = {"top left": (4, 7), "top right": (7, 7), "bottom left": (4, 10), "bottom right": (7, 10)}

        def lightest():
            page = self.page(dpi=2)
            return max(spots, key=lambda spot: page.values[spots[spot][1] * page.width + spots[spot][0]])

        self.assertEqual(lightest(), "bottom right")
        for code, corner in ((2, "bottom left"), (3, "top left"), (6, "bottom left"), (8, "top right")):
            exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, code, 0, 0)
            self.build(jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:])
            left, top, right, bottom = self.ink()
            self.assertEqual((lightest(), right - left > bottom - top), (corner, code > 4), code)

    def test_a_jpeg_in_a_pdf_is_read_whatever_notes_its_maker_left(self):
        self.build(self.jpeg_page(), "ingram")
        plain = self.read("out/b.pdf")
        self.build(self.jpeg_page("/DecodeParms << /Quality 80 /ColorTransform 1 >>"), "ingram")
        self.assertEqual(self.read("out/b.pdf"), plain)

    def test_a_booklet_folds_into_the_book_and_goes_when_no_longer_wanted(self):
        recipe = self.write("b.yaml", SMALL_BOOK + "paper: a5\nper-page: 1\nparts: [title, puzzles, solutions]\n")
        self.run_program("build", recipe, "--set", "booklet=yes")
        pages = [page.split() for page in self.tool("pdftotext", "-raw", "out/b.pdf", "-").split("\f")[:-1]]
        pages += [[]] * (-len(pages) % 4)
        self.assertEqual(int(re.search(r"Pages: +(\d+)", self.tool("pdfinfo", "out/b-booklet.pdf"))[1]) * 2, len(pages))
        for side in range(len(pages) // 2):
            halves = [self.page_text("out/b-booklet.pdf", side + 1, "-raw", "-x", x, "-W", "420", "-H", "600").split()
                      for x in ("0", "420")]
            self.assertEqual(halves, [pages[side], pages[-1 - side]][::1 if side % 2 else -1])
        self.run_program("build", recipe)
        self.assertFalse((self.folder / "out/b-booklet.pdf").exists())
        web = self.run_program("build", recipe, "--set", "booklet=yes", "--set", "format=html")
        self.assertIn("no booklet is made", web.stderr)
