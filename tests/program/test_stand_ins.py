"""Other fonts for the user's words. The system must have Noto's core fonts and one for Chinese."""

import base64
import re
import struct
from pathlib import Path

from fonts import FontTest, glyphs_of, tables_of

SHEETS = "kind: calcudoku\nsize: 3\ncount: 1\nseed: 1\n"
NAMES = ["علاء عبد الله", "李明", "Αλέξανδρος Παππάς", "Nguyễn Thị Ánh", "שרה כהן", "प्रिया अर्जुन",
         "สมชาย น้ำใจ", "김민준", "さくら", "ሰላም", "عائشہ"]


class StandIns(FontTest):
    def build(self, keys, *options):
        self.write("r.yaml", SHEETS + keys)
        return self.run_program("build", "r.yaml", *options).stderr

    def hebrew_font(self, fs_type=0):
        font = bytearray(Path(self.tool("fc-match", "-f", "%{file}", "Noto Sans Hebrew")).read_bytes())
        struct.pack_into(">H", font, tables_of(bytes(font))[b"OS/2"][1] + 8, fs_type)
        return bytes(font)

    def places(self, pdf="out/r.pdf"):
        """The left, top and right of each word on the first page. Poppler spells them here from left to right."""
        found = re.findall(r'xMin="([\d.]+)" yMin="([\d.]+)" xMax="([\d.]+)"[^>]*>(.*?)</word>',
                           self.page_text(pdf, 1, "-bbox"))
        return {word[::-1] if re.match("[\u0590-\u06ff]", word) else word: tuple(map(float, box))
                for *box, word in found}

    def assert_left_to_right(self, *words, pdf="out/r.pdf"):
        places = self.places(pdf)
        self.assertEqual(sorted(words, key=lambda word: places[word][0]), list(words))

    def test_every_name_prints_in_every_theme_and_can_be_read_out_again(self):
        for theme, printer in (("classic", "office"), ("modern", "newspaper"), ("children", "office")):
            with self.subTest(theme):
                said = self.build(f"theme: {theme}\nprinter: {printer}\npupils: [{', '.join(NAMES)}]\n")
                self.assertRegex(said, "cannot print `علاء`, so such text is set in Noto Naskh Arabic")
                text = self.tool("pdftotext", "out/r.pdf", "-")
                self.assertEqual([name for name in NAMES if name not in text], [])

    def test_a_book_and_a_column_borrow_too_in_every_format(self):
        said = self.build("title: 数独\nauthor: שרה\nintroduction: مرحبا\ntechniques: no\ncover: yes\ndpi: 72\n"
                          "format: [pdf, svg, eps, png]\n")
        self.assertEqual(said.count("is set in"), 3)
        self.assertIn("数独", self.tool("pdftotext", "out/r-cover.pdf", "-"))
        self.write("day.yaml", "kind: sudoku\nsize: 4\ndates: 2027-03-01\ncredit: 李明\nprinter: newspaper\n")
        self.run_program("build", "day.yaml")
        self.assertIn("李明", self.page_text("out/day/day-2027-03-01.pdf", 1))

    def test_a_bundled_font_comes_first_and_takes_the_whole_name(self):
        self.install()
        self.bring_font(without="ễ\u0303")
        said = self.build("theme: own.yaml\npupils: [Nguyễn Van Anh]\n")
        self.assertIn("`Nguyễn`, so such text is set in Inter.", said)
        self.assertFalse((self.folder / "font-cache").exists(), "the system's fonts were listed")
        page = self.tool("pdftohtml", "-xml", "-stdout", "out/r.pdf")
        inter = re.findall(r'<fontspec id="(\d+)"[^>]*Inter', page)
        in_inter = [text for font, text in re.findall(r'font="(\d+)">(.*?)</text>', page) if font in inter]
        self.assertIn("NguyễnVanAnh", "".join(in_inter).replace(" ", ""))

    def test_a_build_that_borrows_nothing_does_not_list_the_fonts_of_the_system(self):
        self.install(hebrew=self.hebrew_font())
        self.assertNotIn("is set in", self.build("pupils: [Zoë]\nformat: [pdf, html]\n"))
        self.assertFalse((self.folder / "font-cache").exists())
        self.assertIn("is set in Noto Sans Hebrew", self.build("pupils: [שרה]\n"))
        self.assertTrue((self.folder / "font-cache").exists())

    def test_a_font_that_may_not_be_embedded_is_passed_over(self):
        self.write("r.yaml", SHEETS + "pupils: [שרה]\n")
        self.install(locked=self.hebrew_font(fs_type=2))
        self.assertIn("fonts-noto-core", self.refusal("build", "r.yaml"))
        self.install(unlocked=self.hebrew_font(fs_type=8))
        self.run_program("build", "r.yaml")

    def test_a_private_character_is_never_borrowed(self):
        self.write("r.yaml", SHEETS + "pupils: [A\uf0b7]\n")
        self.assertIn("has no `\uf0b7` (U+F0B7)", self.refusal("build", "r.yaml"))

    def test_our_own_sentences_never_borrow_though_a_name_in_one_does(self):
        self.write("tongue.yaml", 'extends: en\nbook:\n  copyright:\n    publisher: "出版{name}"\n')
        self.assertIn("is set in", self.build("language: tongue.yaml\ntitle: 出口\ntechniques: no\n"))
        said = self.refusal("build", "r.yaml", "--set", "publisher=李明")
        self.assertIn("has no `出`", said)
        self.assertNotIn("install", said)
        self.run_program("build", "r.yaml", "--set", "publisher=李明", "--set", "language=en")
        self.assertRegex(self.tool("pdftotext", "out/r.pdf", "-"), r"Published by\s+李明")

    def test_a_letter_that_our_sentences_need_is_still_an_error(self):
        self.bring_font(without="N")
        self.write("r.yaml", SHEETS + "theme: own.yaml\npupils: [Nina]\n")
        self.assertIn('has no `N` (U+004E), which is needed for "Name"', self.refusal("build", "r.yaml"))

    def test_a_users_text_borrows_even_for_a_word_or_sign_of_ours(self):
        self.bring_font(without="×Kk")
        said = self.build("theme: own.yaml\nlevel: easy\nsolutions: none\ntitle: 3×3 Fun\npupils: [Kakuro]\n"
                          "text: Each grid is 3×3.\n")
        self.assertIn("is set in Inter", said)
        self.assertRegex(self.tool("pdftotext", "out/r.pdf", "-"), r"(?s)3\s*×\s*3 Fun.*Kakuro")
        self.assertIn("has no `k`", self.refusal("build", "r.yaml", "--set", "solutions=separate"))

    def test_check_names_the_fonts_that_a_build_would_borrow(self):
        self.write("r.yaml", SHEETS + "pupils: [שרה]\n")
        self.assertRegex(self.run_program("check", "r.yaml").stderr, "`שרה`, so such text is set in Noto .* Hebrew")

    def test_a_paragraph_runs_from_the_right_around_its_numbers_and_latin(self):
        self.build("pupils: 1\ntext: אחד 12 שנים Killer Sudoku שלוש " + "מילה " * 30 + "סוף\n")
        self.assert_left_to_right("שלוש", "Killer", "Sudoku", "שנים", "12", "אחד")
        places = self.places()
        self.assertGreater(places["סוף"][1], places["אחד"][1])
        self.assertGreater(places["סוף"][0], places["Name"][0] + 20)

    def test_names_in_a_list_keep_their_order(self):
        self.build("same-sheet: yes\npupils: [שרה, דוד, Ann]\n")
        places = {word.strip(","): box for word, box in self.places("out/r-answers.pdf").items()}
        self.assertLess(places["שרה"][0], places["דוד"][0])
        self.assertLess(places["דוד"][0], places["Ann"][0])

    def test_arabic_stays_joined_where_a_theme_spaces_its_letters(self):
        widths = []
        for tracking in (0, 0.4):
            self.write("own.yaml", f"type:\n  label: {{tracking: {tracking}}}\n")
            self.build("theme: own.yaml\npupils: [محمد]\n")
            left, _, right = self.places()["محمد"]
            widths.append(round(right - left, 1))
        self.assertEqual(widths[0], widths[1])

    def test_the_web_edition_carries_what_it_borrows_and_leaves_the_rest_to_the_browser(self):
        self.install(hebrew=self.hebrew_font())
        self.build("format: html\npupils: [שרה, 李明]\n")
        faces = re.findall(r"font-family:(\w+);[^}]*unicode-range:([^;]*);[^}]*base64,(.*?)\)",
                           self.read("out/r.html").decode())
        self.assertEqual([face[:2] for face in faces], [(use, "U+5D4,U+5E8,U+5E9") for use in ("Text", "Heading")])
        self.assertLessEqual(set(map(ord, "שרה")), set(glyphs_of(base64.b64decode(faces[0][2]))))

    def test_the_web_edition_has_the_parts_of_a_thai_vowel(self):
        self.build("format: html\npupils: [น้ำ]\n")
        self.assertIn("unicode-range:U+E19,U+E32,U+E33,U+E49,U+E4D;", self.read("out/r.html").decode())
