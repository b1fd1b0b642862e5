"""Ordinary recipes build what their authors mean, or say what to type."""

import tempfile
from pathlib import Path

from program import ProgramTest, lines
from sweep import try_recipe

COLUMN = "kind: sudoku\nsize: 4\nseed: 1\ndates: 2027-01-04 to 2027-01-10\n"
BOOK = "kind: sudoku\nsize: 4\ncount: 2\nseed: 1\ntechniques: no\n"


class RecipeTest(ProgramTest):
    def build(self, recipe, *options, **expected):
        self.write("r.yaml", recipe)
        (self.folder / "r.lock").unlink(missing_ok=True)
        return self.run_program("build", "r.yaml", *options, **expected)

    def made(self):
        return [(puzzle["rows"], puzzle["level"]) for puzzle in lines(self.read("out/r.puzzles.jsonl").decode())]


class Overhangs(RecipeTest):
    def test_a_letter_that_overhangs_its_line_stays_on_a_column(self):
        for keys in ("theme: children\nlanguage: de\nsize: 9\n", "theme: modern\ntitle: Île\n",
                     "text: '*jiff of fjords, off a cliff, if of stiff stuff*'\nwidth: 60p\n",
                     "theme: modern\ntitle: jeu\ncredit: Ïf\nlarge-print: yes\nwidth: 40p\n"):
            with self.subTest(keys):
                self.build(COLUMN.replace("size: 4\n", "") + keys)

    def test_a_letter_that_overhangs_its_line_stays_out_of_the_margins(self):
        for keys in ("theme: modern\npaper: 20x30in\nclosing: {title: ĨÎẪ, text: Bye}\n",
                     "paper: 30x45in\ndedication: {title: Ẫ, text: '*f*'}\nintroduction: '*jiff*'\n"):
            with self.subTest(keys):
                self.build(BOOK + "margins: narrow\n" + keys)


class Reading(RecipeTest):
    def test_a_size_too_small_for_every_level_is_left_out_with_a_warning(self):
        built = self.build("kind: sudoku\nsize: 4 to 9\nlevel: medium to hard\ncount: 4\ntechniques: no\nseed: 1\n")
        self.assertEqual(self.made(), [(6, "medium")] * 2 + [(9, "hard")] * 2)
        self.assertIn("r.yaml:2:7: warning: a 4×4 sudoku cannot be made medium, so that size is left out", built.stderr)
        generated = self.run_program("generate", "sudoku", "--size", "4 to 6", "--level", "medium")
        self.assertIn("that size is left out", generated.stderr)

    def test_a_listed_size_that_no_puzzle_has_draws_a_warning(self):
        for use, cure in (("count: 2\ntechniques: no", "raise `count`"), ("pupils: 2", "raise `count`"),
                          ("dates: January 2027\ndays: weekend", "give it a weekday")):
            with self.subTest(use):
                built = self.build(f"kind: calcudoku\nsize: [4, 5, 6]\nlevel: easy\n{use}\n")
                self.assertIn("warning: the size 5×5 is not used", built.stderr)
                self.assertIn(cure, built.stderr)
        self.assertNotIn("warning", self.build("kind: calcudoku\nsize: [4, 5, 6]\ncount: 3\ntechniques: no").stderr)

    def test_a_paragraph_may_hold_a_colon(self):
        for keys in ("introduction:\n  - Note: start small\n  - Then grow.\n",
                     "introduction:\n- Welcome.\n- Note: start\n  small\n",
                     "introduction:\n  - Welcome, and\n    Note: start small\n",
                     "closing: [Welcome., Note: start small]\n",
                     "copyright:\n  Note: start small\n",
                     "dedication:\n  title: Hello\n  text:\n    - Note: start small\n",
                     "chapters:\n  - text:\n      - Note: start small\n    title: One\n",
                     "chapters: [{text: [Note: start small], title: One}]\n"):
            with self.subTest(keys):
                self.build(BOOK + keys)
                self.assertIn("Note: start small", self.tool("pdftotext", "out/r.pdf", "-"))
        self.build(BOOK, "--set", "text=[Note: start small]")

    def test_a_key_that_strays_among_paragraphs_is_not_printed(self):
        for keys in ("introduction:\n  - title: Hello\n    text: Welcome\n", "text:\n  - Welcome\n    hints: yes\n"):
            with self.subTest(keys):
                self.build(BOOK + keys, status=2)

    def test_a_key_needs_no_space_after_its_colon_in_any_case(self):
        self.build("KIND:sudoku\nSize:4\nPer Page:1\nTECHNIQUES:NO\nchapters:\n  - COUNT:3\n    TITLE:One\n")
        self.assertEqual(self.made(), [(4, "easy")] * 3)

    def test_an_empty_theme_draws_a_warning(self):
        self.write("mine.yaml", "")
        self.assertIn("warning: this theme is empty", self.build(BOOK + "theme: mine.yaml\n").stderr)

    def test_a_flag_of_generate_takes_yes_or_no_as_its_key_does(self):
        def signs(*options):
            [puzzle] = self.json_of("generate", *options, "--seed", 1)
            return {cage["op"] for cage in puzzle["cages"]}

        self.assertIn("?", signs("calcudoku", "--hide-operations", "yes"))
        self.assertIn("?", signs("--hide-operations=Yes", "calcudoku"))
        self.assertIn("?", signs("--hide-operations", "calcudoku"))
        self.assertNotIn("?", signs("calcudoku", "--hide-operations", "no"))


class Checking(RecipeTest):
    def test_check_refuses_what_build_would_in_the_same_words(self):
        sheets = "kind: killer\nlevel: easy\nseed: 1\npupils: 1\n"
        for recipe, status in ((COLUMN + "width: 2p\n", 1), (sheets + "count: 12\nper-page: 12\n", 1),
                               (sheets + "paper: 2x3in\n", 1), (BOOK + "printer: kdp\n", 1),
                               (BOOK.replace("count: 2", "count: 500"), 1), (BOOK + "format: png\ndpi: 2400\n", 2),
                               (COLUMN + "format: png\ndpi: 2400\nwidth: 12in\n", 2)):
            with self.subTest(recipe):
                said = self.build(recipe, status=status).stderr
                self.assertRegex(said, r"^r.yaml:\d+")
                self.assertEqual(self.refusal("check", "r.yaml", status=status), said)

    def test_check_lays_out_a_sample_of_a_long_run(self):
        sudoku = "kind: sudoku\nlevel: easy\nseed: 1\n"
        for keys, fault in (("dates: 2027-01-01 to 2036-12-31\n", "width: 4p"),
                            ("pupils: 300\ncount: 24\npaper: a5\n", "per-page: 24")):
            with self.subTest(fault):
                self.write("r.yaml", sudoku + keys)
                self.assertRegex(self.run_program("check", "r.yaml").stdout, r"(\S+) puzzles: 0 chosen .*, \1 for")
                self.write("r.yaml", sudoku + keys + fault)
                self.assertIn("under 6pt", self.refusal("check", "r.yaml", status=1))
        self.assertEqual(list(self.files()), ["r.yaml"])

    def test_a_half_merged_file_is_never_printed(self):
        merged = "<<<<<<< HEAD\nAda\n=======\nBo\n>>>>>>> theirs\n"
        self.write("words.txt", merged)
        self.write("class.csv", "Name\n" + merged)
        for recipe, place in ((BOOK + "text: words.txt\n", "words.txt:1"), (BOOK + merged, "r.yaml:6"),
                              ("kind: sudoku\npupils: class.csv\n", "class.csv:2")):
            with self.subTest(place):
                self.assertIn(f"{place}: error: this file holds git's conflict", self.build(recipe, status=2).stderr)


class Hints(RecipeTest):
    def test_a_hint_offers_no_key_that_the_use_refuses(self):
        column, worksheets = COLUMN, "kind: sudoku\npupils: 2\n"
        for recipe, key in ((column, "number"), (column, "count"), (column, "pages"), (column, "puzzles-per-page"),
                            (column, "students"), (column, "stock"), (worksheets, "start"), (worksheets, "gutter"),
                            (worksheets, "techniques"), (BOOK + "chapters: [{title: One}]\n", "class")):
            with self.subTest(key):
                self.assertIn("hint: remove it", self.build(f"{recipe}{key}: 5\n", status=2).stderr)
        self.assertIn("did you mean `count`?", self.build(worksheets + "number: 5\n", status=2).stderr)
        in_a_chapter = self.build(BOOK + "chapters: [{trim: a5}]\n", status=2).stderr
        self.assertIn("did you mean `paper`? it belongs at the top of the recipe", in_a_chapter)

    def test_a_hint_offers_no_way_that_only_adds_to_another(self):
        said = self.build("kind: calcudoku\nsize: 8\noperations: [add]\ncount: 9\nper-page: 9\nseed: 1\n"
                          "techniques: no\npaper: 4.25x6.875in\nmargins: 0.3in\n", status=1).stderr
        self.assertEqual(said.partition("hint:")[2].count("`per-page"), 1, said)

    def test_a_hint_holds_every_setting_that_is_needed(self):
        killers = {"kind": "killer", "level": "easy", "count": 2, "techniques": "no"}
        for recipe in ({**killers, "printer": "kdp", "per-page": 12},
                       {**killers, "printer": "ingram", "paper": "a6", "cover": "yes", "margins": "0.3in"},
                       {"printer": "lulu", "techniques": "no",
                        "chapters": [{"kind": "sudoku", "count": 2}, {"from": "guests.jsonl", "count": 1}]},
                       {"kind": "sudoku", "size": 4, "count": 3, "per-page": 12, "printer": "lulu", "paper": "a4"},
                       {"seed": 274944, "kind": "calcudoku", "size": [3, 5, 8], "level": ["easy", "hard"], "count": 3,
                        "techniques": "no", "printer": "ingram", "paper": "a6", "large-print": "yes"},
                       {"kind": "sudoku", "size": "6 to 9", "count": 1, "per-page": 48, "techniques": "no",
                        "printer": "lulu", "paper": "4.25x6.875in"},
                       {"kind": "killer", "pupils": 1, "printer": "lulu", "paper": "a6", "large-print": "yes"},
                       {"kind": "kakuro", "dates": "2027-05-04", "width": "6p", "printer": "kdp", "paper": "a3"},
                       {"kind": "calcudoku", "pupils": 1, "level": "easy to hard", "teach": "line-total",
                        "hide-operations": "yes"},
                       {"kind": "calcudoku", "pupils": 1, "teach": "line-product", "hide-operations": "yes",
                        "max-clue": 3}):
            with self.subTest(recipe), tempfile.TemporaryDirectory() as folder:
                outcome, story = try_recipe({"seed": 1, **recipe}, Path(folder))
                self.assertEqual(outcome, "built after its hint", story)
