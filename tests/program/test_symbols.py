"""Sudoku printed with letters, shapes, a word or pictures."""

import re

from pictures import Picture, write_png
from program import ProgramTest, lines

BOOK = "title: Symbols\nseed: 3\nkind: sudoku\nlevel: easy\ncount: 1\n"
PLAIN = BOOK + "techniques: no\n"
PETS = "[cat.png, dog.png, old_hen.png, {fish: IMG_4.png}]"


class Symbols(ProgramTest):
    def setUp(self):
        super().setUp()
        for index, name in enumerate(["cat", "dog", "old_hen", "IMG_4"]):
            write_png(self.folder / f"{name}.png", Picture(8, 8, 1, bytes([index * 50]) * 64))

    def build(self, recipe, pdf="book.pdf"):
        self.write("book.yaml", recipe)
        self.messages = self.run_program("build", "book.yaml", "-o", "out").stderr
        return " ".join(self.tool("pdftotext", "-raw", f"out/{pdf}", "-").split())

    def test_a_word_lies_along_the_emptiest_row_and_changes_no_puzzle(self):
        self.build(PLAIN + "size: 6\n")
        stored = self.read("book.lock"), self.read("out/book.puzzles.jsonl")
        givens = [sum(map(bool, row)) for row in lines(stored[1].decode())[0]["givens"]]
        for word, key in (("planet", "AELNPT"), ("Москва", "АВКМОС"), ("almost", "LAOMTS")):
            with self.subTest(word):
                text = self.build(PLAIN + f"size: 6\nsymbols: {word}\n")
                self.assertEqual((self.read("book.lock"), self.read("out/book.puzzles.jsonl")), stored)
                self.assertIn("One row of the solution spells a word.", text)
                puzzles, answers = text.replace(" ", "").rsplit("Solutions", 1)
                self.assertIn(key, puzzles)
                self.assertEqual(re.search(f"[{key}]{{36}}", answers)[0].index(word.upper()),
                                 6 * givens.index(min(givens)))

    def test_no_rule_lesson_or_hint_speaks_of_digits(self):
        for language, audience, digit, star in (("en", "children", "(?<!its )number|digit|[Ww]rite", "“"),
                                                ("de", "adults", "Ziffer", "„"), ("fr", "adults", "chiffre", "«"),
                                                ("es", "children", "cifra|[Ee]scribe", "«")):
            with self.subTest(language):
                text = self.build(BOOK + f"size: 4\nhints: yes\nsymbols: shapes\nlanguage: {language}\n"
                                         f"audience: {audience}\nparts: [guide, puzzles, hints]\n")
                self.assertNotRegex(text, digit)
                self.assertNotRegex(text, r"\b(is|die|vaut|es) \d[.,]")
                self.assertIn(star, text)
                self.assertIn("○△□♡", text.replace(" ", ""))

    def test_pictures_are_named_in_hints_stored_once_and_checked_for_sharpness(self):
        text = self.build(PLAIN + f"size: 4\nhints: yes\nsymbols: {PETS}\n")
        self.assertRegex(text, "“(cat|dog|old hen|fish)”")
        self.assertRegex(self.messages, r"the picture `fish` prints at \d+ dpi")
        listed = self.tool("pdfimages", "-list", "out/book.pdf").splitlines()[2:]
        self.assertEqual(len({line.split()[10] for line in listed}), 4)
        self.run_program("generate", "sudoku", "--size", 4, "--solution", "-o", "pets.svg",
                         "--symbols", "cat.png,dog.png,old_hen.png,IMG_4.png")
        self.assertEqual(self.read("pets.svg").count(b"<image"), 4)

    def test_in_colour_a_words_row_has_the_only_tint(self):
        self.run_program("generate", "sudoku", "--seed", 1, "--size", 6, "--symbols", "planet", "--solution",
                         "--ink", "colour", "--theme", "children", "-o", "word.svg")
        fills = set(re.findall(r'fill[:="]+rgb\(([\d.]+)%, ?([\d.]+)%, ?([\d.]+)%', self.read("word.svg").decode()))
        self.assertEqual(len([fill for fill in fills if len(set(fill)) > 1]), 1)

    def test_other_kinds_keep_their_digits_and_a_pupil_may_differ(self):
        self.write("class.csv", "Name,Kind,Symbols\nAnn,sudoku,\nBo,sudoku,letters\nCy,calcudoku,shapes\n")
        text = self.build(BOOK + "size: 4\nsymbols: shapes\nsame-sheet: yes\npupils: class.csv\n")
        self.assertEqual(re.findall("the (?:listed )?(shapes|letters|digits)", text), ["shapes", "letters", "digits"])

    def test_a_word_is_announced_among_other_chapters(self):
        text = self.build(PLAIN + "size: 4\nchapters: [{symbols: numbers}, {title: Hidden, symbols: lion}]\n")
        self.assertEqual(text.count("spells a word"), 1)
        self.assertIn("Hidden One row of the solution spells a word.", text)

    def test_a_lettered_sheet_names_its_squares_by_numbers(self):
        text = self.build(BOOK + "size: 4\nsymbols: letters\naudience: children\nhints: yes\npupils: 1\n")
        self.assertIn("A number in a square is just a name", text)

    def test_a_carried_answer_has_the_symbols_of_its_own_day(self):
        column = "seed: 3\nkind: sudoku\nsize: 4\nlevel: easy\nsymbols: {sat: lion}\n"
        self.build(column + "dates: [2027-01-09]\n")
        text = self.build(column + "dates: [2027-01-10]\n", "book/book-2027-01-10.pdf")
        self.assertIn("the digits 1 to 4", text)
        self.assertIn("LION", text.replace(" ", ""))

    def test_each_mistake_has_its_place_and_a_remedy(self):
        for keys, message, remedy in (
                ("symbols: planet", "this word has 6 letters, and a 9×9 Sudoku needs 9", "9 different letters"),
                ("symbols: shape", "this word has 5 letters", "did you mean `shapes`"),
                ("symbols: pictures", "this word has 8 letters", "list their files"),
                ("symbols: banana\nsize: 6", "has A more than once", "letters all differ"),
                ("symbols: r2d2", "not a word of letters alone", "write digits, letters"),
                ("symbols: shapes\nsize: 12", "only 9 shapes, and a 12×12 Sudoku needs 12", "write `letters`"),
                (f"symbols: {PETS}\nsize: 6", "this lists 4 pictures", "add 2 more, use smaller grids"),
                ("symbols: [cat.png, cat.png]", "prints just as `cat` does", "of its own"),
                ("symbols: [cow.png]", "cannot find the picture `cow.png`", "looked for at"),
                ("chapters: [{kind: killer, symbols: shapes}, {}]", "only Sudoku can have", "remove `symbols`"),
                ("symbols: shapes\nchapters: [{kind: futoshiki}]", "only Sudoku can have", "remove `symbols`")):
            with self.subTest(keys):
                refusal = self.refusal("check", self.write("book.yaml", BOOK + keys + "\n"))
                self.assertRegex(refusal, r"book.yaml:6:\d+: error: .*" + re.escape(message))
                self.assertIn(remedy, refusal)
        self.assertIn("only Sudoku", self.refusal("generate", "kakuro", "--symbols", "letters", "-o", "a.svg"))
        self.assertIn("--symbols is for a picture", self.refusal("generate", "sudoku", "--symbols", "letters"))
