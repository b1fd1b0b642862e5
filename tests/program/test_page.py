"""A book's pages of puzzles and answers, as they are printed."""

import re
import subprocess
from collections import Counter

from program import ProgramTest, lines

SUDOKU = "title: Pages\nseed: 1\ntechniques: no\nkind: sudoku\n"
EASY = SUDOKU + "level: easy\n"
LETTER = "printer: kdp\npaper: 8.5x11in\n"
SITE = "https://example.com/week_end_s.html"


class PageTest(ProgramTest):
    def build(self, recipe, *settings):
        """Returns what the build said."""
        self.write("book.yaml", recipe)
        result = self.run_program("build", "book.yaml", *(f"--set={setting}" for setting in settings))
        self.puzzles = lines(self.read("out/book.puzzles.jsonl").decode())
        return result.stdout + result.stderr

    def refused(self, recipe, status=2):
        return self.refusal("check", self.write("bad.yaml", recipe).name, status=status)

    def words(self, page=None):
        text = self.page_text("out/book.pdf", page, "-layout") if page else self.tool("pdftotext", "out/book.pdf", "-")
        return " ".join(text.split())

    def beside(self, index):
        return self.words(self.puzzles[index]["page"])

    def drawn(self, page, dpi):
        self.tool("pdftoppm", "-gray", "-singlefile", "-r", dpi, "-f", page, "-l", page, "out/book.pdf", "page")
        return self.read("page.pgm")

    def black_runs(self, page):
        """In inches, for each row of dots."""
        _, size, _, dots = self.drawn(page, 300).split(b"\n", 3)
        width = int(size.split()[0])
        return [len(run) / 300 for start in range(0, len(dots), width)
                for run in re.findall(rb"[\x00-\x60]{30,}", dots[start:start + width])]

    def grid_width(self, index=0):
        return max(self.black_runs(self.puzzles[index]["page"]))

    def offered(self, message, key):
        return re.search(rf"hint: .*?`{key}: ([^`]+)`", message)[1]


class Size(PageTest):
    def test_six_sudoku_on_letter_paper_with_narrow_margins_are_over_2_9_inches_wide(self):
        for count, theme, language in (120, "modern", "fr"), (120, "children", "de"), (1000, "classic", "en"):
            with self.subTest(theme):
                said = self.build(EASY + LETTER + f"count: {count}\nper-page: 6\nmargins: narrow\n",
                                  f"theme={theme}", f"language={language}")
                self.assertNotIn("warning", said)
                self.assertGreaterEqual(self.grid_width(-1), 2.9)

    def test_a_page_reference_takes_no_line_of_its_own_from_a_grid(self):
        recipe = EASY + "paper: letter\ncount: 6\nper-page: 6\n"
        self.build(recipe)
        self.assertIn("Solution", self.beside(0))
        with_references = self.grid_width()
        self.build(recipe, "hide=page-references")
        self.assertAlmostEqual(self.grid_width(), with_references, delta=0.01)
        self.assertGreater(with_references, 2.75)

    def test_a_margin_with_no_unit_is_offered_both(self):
        self.assertIn("write `0.5in` for inches, or `0.5mm`", self.refused(EASY + "margins: {top: 0.5}\n"))

    def test_cells_too_small_to_write_in_draw_one_warning_with_a_cure(self):
        recipe = EASY + "paper: 6x9in\nper-page: 12\nchapters: [{count: 12}, {count: 12}]\n"
        said = self.build(recipe)
        self.assertEqual(said.count("hard to write in"), 1)
        self.assertIn("book.yaml:7:11: warning: 12 puzzles to a page", said)
        self.assertNotIn("warning", self.build(recipe, "per-page=" + self.offered(said, "per-page")))


class Solutions(PageTest):
    def test_each_page_has_as_many_answers_as_asked(self):
        for where, count in ("back", 4), ("back", 12), ("separate", 9), ("back", 1):
            with self.subTest(f"{where} {count}"):
                said = self.build(EASY + "count: 25\npaper: 6x9in\n", f"solutions={where}",
                                  f"solutions-per-page={count}")
                self.assertIn("25 answers read back", said)
                pages = Counter(puzzle["solution_page"] for puzzle in self.puzzles)
                self.assertEqual(list(pages.values()), [min(count, left) for left in range(25, 0, -count)])

    def test_too_many_are_refused_with_a_number_that_builds(self):
        recipe = EASY + "count: 30\npaper: a5\nlarge-print: yes\n"
        message = self.refused(recipe + "solutions-per-page: 20\n", status=1)
        self.assertIn("bad.yaml:9:21: error: 20 answers do not fit", message)
        self.build(recipe, "solutions-per-page=" + self.offered(message, "solutions-per-page"))

    def test_a_number_that_can_have_no_effect_is_queried(self):
        for where in "next", "none":
            said = self.build(EASY + "count: 2\nsolutions-per-page: 6\n", f"solutions={where}")
            self.assertIn(f"does nothing with `solutions: {where}`", said)


class Hiding(PageTest):
    def test_page_references_leave_puzzles_hints_and_answers(self):
        recipe = EASY + "count: 2\nhints: yes\nper-page: 1\n"
        self.build(recipe)
        self.assertEqual(len(re.findall(r"page \d", self.words())), 8)
        self.build(recipe, "hide=page-references")
        self.assertNotRegex(self.words(), r"page \d|p\. \d")

    def test_levels_are_named_nowhere(self):
        recipe = SUDOKU + "format: [pdf, html]\nchapters: [{level: easy to medium, count: 4}, {level: hard, count: 2}]"
        self.build(recipe, "hide=levels")
        self.assertNotRegex(self.words(), "(?i)easy|medium|hard")
        self.assertIn("Puzzles 5–6", self.words(3))
        self.assertNotIn(b'"Medium"', self.read("out/book.html"))
        self.build(recipe)
        self.assertIn(b'"Medium"', self.read("out/book.html"))

    def test_notes_leave_the_room_under_a_puzzle(self):
        recipe = EASY + "count: 1\nper-page: 1\n"
        self.build(recipe)
        self.assertIn("Notes", self.beside(0))
        self.build(recipe, "hide=notes")
        self.assertNotIn("Notes", self.words())


class Levels(PageTest):
    def test_a_label_replaces_the_name_wherever_it_is_printed(self):
        self.build(SUDOKU + "cover: yes\nformat: [pdf, html]\ncount: 2\n"
                   "chapters: [{level: easy, label: Breezy}, {level: medium to hard, label: Stormy}]")
        for text in self.words(), self.tool("pdftotext", "out/book-cover.pdf", "-"):
            self.assertNotRegex(text, "(?i)easy|medium|hard")
            self.assertIn("Breezy to Stormy", " ".join(text.split()))
        self.assertIn("Stormy", self.beside(3))
        self.assertIn(b'"Stormy"', self.read("out/book.html"))

    def test_the_first_puzzle_of_a_level_has_a_tab_that_costs_no_room(self):
        self.build(SUDOKU + "level: easy to medium\ncount: 4\nper-page: 1\ntheme: modern\npaper: a5 landscape\n")
        runs = [self.black_runs(puzzle["page"]) for puzzle in self.puzzles]
        self.assertEqual([sum(0.25 < run < 0.7 for run in page) > 10 for page in runs], [True, False, True, False])
        self.assertAlmostEqual(max(runs[2]), max(runs[3]), delta=0.005)
        self.assertIn("PAGES·MEDIUM", self.beside(3).replace(" ", ""))


class Captions(PageTest):
    def test_a_chapter_may_have_its_own_or_none(self):
        self.build(EASY + 'count: 1\ncaption: "*Time* _a_: ______"\n'
                   'chapters: [{title: A}, {caption: "{Kind} no. { number } is {level}"}, {caption: none}]')
        self.assertIn("*Time* _a_: ______", self.beside(0))
        self.assertIn("Sudoku no. 2 is Easy", self.beside(1))
        self.assertEqual(self.beside(1).count("Easy"), 1 + self.beside(1).count(": Easy"))
        self.assertNotRegex(self.beside(2), "Time|none")

    def test_underscores_make_one_line_to_write_on(self):
        self.build(EASY + "count: 1\nper-page: 1\npaper: 6x9in\nhide: notes\ncaption: Time " + "_" * 20 + "\n")
        self.assertIn("Time " + "_" * 20, self.beside(0))
        self.assertTrue([run for run in self.black_runs(self.puzzles[0]["page"]) if 0.8 < run < 2])

    def test_a_long_one_wraps_clear_of_everything_else(self):
        caption = "Puzzle {number} " + "goes on and on " * 9 + "to its end"
        said = self.build(EASY + LETTER + f'count: 120\nper-page: 6\ncaption: "{caption}"\n')
        self.assertIn("120 puzzles and 120 answers read back", said)
        self.assertEqual(len(re.findall(r"\bend\b", self.beside(-1))), 6)

    def test_mistakes_say_what_to_type(self):
        for caption, advice in (('"No. {numbr}"', "did you mean `{number}`?"), ('"{weather}"', "{kind} and {date}"),
                                ("{date}", "put it in quotes"), ('"{date}"', "first-date: 2027-01-01"),
                                ("x" * 201, "limit of 200"), ("\u0378", "bad.yaml:6:10")):
            self.assertIn(advice, self.refused(EASY + f"caption: {caption}\n"))

    def test_a_puzzle_a_day_shows_its_date_once(self):
        recipe = EASY + "count: 2\nper-page: 1\nfirst-date: 2027-02-28\n"
        self.build(recipe, "language=de")
        self.assertIn("Montag, 1. März 2027", self.beside(1))
        self.build(recipe, "caption=For {date}")
        self.assertIn("For 1 March 2027", self.beside(1))
        self.assertEqual(self.beside(1).count("March"), 1)

    def test_a_narrow_caption_drops_the_weekday_before_it_takes_another_line(self):
        self.build("seed: 1\nkind: calcudoku\nsize: 4\ncount: 6\nper-page: 6\ntheme: children\nlanguage: fr\n"
                   f"hints: yes\npaper: 8x10in\nfirst-date: 2027-09-27\nsite: {SITE}\n"
                   "caption: 'Temps : ________  Fautes : ____'\n")
        self.assertRegex(self.beside(0), "^1 Moyen 2 Moyen .* 27 septembre 2027")

    def test_dates_from_a_file_show_only_where_the_caption_asks(self):
        made = self.run_program("generate", "sudoku", "--seed", 1, "--json").stdout
        self.write("old.jsonl", made.replace("{", '{"date": "2019-05-04", ', 1))
        recipe = "from: old.jsonl\ntechniques: no\n"
        self.build(recipe)
        self.assertNotIn("2019", self.words())
        self.build(recipe, "caption=First printed {date}")
        self.assertIn("First printed 4 May 2019", self.beside(0))
        self.write("old.jsonl", made)
        self.assertIn("line 1 of old.jsonl has no date", self.refused(recipe + 'caption: "{date}"\n'))


class Site(PageTest):
    def scanned(self, page, dpi):
        self.drawn(page, dpi)
        found = subprocess.run(["zbarimg", "-q", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", "page.pgm"],
                               cwd=self.folder, capture_output=True, encoding="utf-8")
        return sorted(found.stdout.split())

    def test_every_code_opens_its_own_puzzle(self):
        recipe = EASY + f"count: 6\nfirst-number: 98\nformat: [pdf, html]\nsite: {SITE}\n"
        for settings in ["paper=letter", "per-page=6"], ["paper=a4", "caption=Time: ____", "theme=children"]:
            self.assertNotIn("warning", self.build(recipe, *settings))
            self.assertIn(SITE, self.words(2))
            for page in {puzzle["page"] for puzzle in self.puzzles}:
                links = sorted(f"{SITE}#{puzzle['number']}" for puzzle in self.puzzles if puzzle["page"] == page)
                for dpi in 150, 300:
                    self.assertEqual(self.scanned(page, dpi), links)

    def test_accents_are_encoded_and_a_missing_web_edition_is_noted(self):
        self.assertIn("format: [pdf, html]", self.build(EASY + "count: 1\nsite: https://example.com/rätsel%201?a=b\n"))
        self.assertEqual(self.scanned(self.puzzles[0]["page"], 300), ["https://example.com/r%C3%A4tsel%201?a=b#1"])

    def test_what_is_no_web_address_is_refused(self):
        for site, advice in (("example.com/a.html", "`site: https://example.com/a.html`"), ("a.html", "your browser"),
                             ("file:///a.html", "not a web address"), ("https://", "not a web address"),
                             ("https://example.com/a b", "not a web address"),
                             ("https://example.com/a#1", "`site: https://example.com/a`"),
                             ("https://example.com/" + "a" * 200, "limit of 200")):
            self.assertIn(advice, self.refused(EASY + f"site: {site}\n"))


class Guides(PageTest):
    def test_no_page_is_half_empty_and_the_last_has_more_than_a_few_lines(self):
        for kind in "sudoku", "killer", "kakuro", "calcudoku":
            for paper in "6x9in", "a5":
                self.build(f"seed: 1\nkind: {kind}\nlevel: easy to hard\ncount: 3\nparts: [guide, puzzles]\n"
                           "hide: [openers, running-heads]\n", f"paper={paper}")
                feet = []
                for page in range(1, self.puzzles[0]["page"]):
                    boxes = self.page_text("out/book.pdf", page, "-bbox")
                    height = float(re.search(r'height="([\d.]+)"', boxes)[1])
                    words = sorted(float(y) / height for y in re.findall(r'yMax="([\d.]+)"', boxes))
                    if len(words) > 2:
                        feet.append(words[-2])  # The lowest is the folio.
                self.assertGreater(min(feet[:-1]), 0.55, (kind, paper))
                self.assertGreater(feet[-1], 0.2, (kind, paper))
                (self.folder / "book.lock").unlink(missing_ok=True)
