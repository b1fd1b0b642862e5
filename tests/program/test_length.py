"""A book's length, its cost, and the numbering and order of its puzzles."""

import json
import re
from collections import Counter

from program import ProgramTest, clues, lines

SMALL = "title: Lengths\nseed: 1\ntechniques: no\n"
SUDOKU = SMALL + "kind: sudoku\nlevel: easy\n"
KDP = SUDOKU + "printer: kdp\n"


class LengthTest(ProgramTest):
    def build(self, recipe, *options):
        """Returns what the build said."""
        result = self.run_program("build", self.write("book.yaml", recipe).name, *options)
        self.puzzles = lines(self.read("out/book.puzzles.jsonl").decode())
        return result.stdout + result.stderr

    def refused(self, recipe, status=1):
        return self.refusal("build", self.write("book.yaml", recipe).name, status=status)

    def pages(self):
        return self.tool("pdftotext", "out/book.pdf", "-").split("\f")[:-1]

    def assert_fills(self, count):
        pages = self.pages()
        self.assertEqual(len(pages), count)
        self.assertLessEqual(sum(re.fullmatch(r"(Notes|Lengths|[\d\s])*", page) is not None for page in pages), 3)

    def printed(self):
        return [clues(puzzle) for puzzle in self.puzzles]


class Pages(LengthTest):
    def test_a_book_has_exactly_its_pages(self):
        for more, count in ("printer: kdp\n", 30), ("printer: ingram\nhints: yes\n", 26), ("solutions: next\n", 22):
            with self.subTest(more):
                (self.folder / "book.lock").unlink(missing_ok=True)
                self.build(SUDOKU + more + f"pages: {count}\n")
                self.assert_fills(count)

    def test_counts_are_proportions(self):
        self.build(KDP + "pages: 40\nchapters: [{count: 3}, {count: 1, level: medium}]\n")
        self.assert_fills(40)
        counts = Counter(puzzle["chapter"] for puzzle in self.puzzles)
        self.assertAlmostEqual(counts[1] / counts[2], 3, delta=0.5)

    def test_many_chapters_gain_puzzles_rather_than_filler(self):
        for count in 50, 56, 62:
            self.build(KDP + f"pages: {count}\nchapters: [{', '.join(['{count: 1}'] * 8)}]\n")
            self.assert_fills(count)

    def test_so_do_chapters_too_short_to_fill_a_page(self):
        firsts = ["teach: hidden-single"] * 2 + ["kind: killer, size: 6", "kind: calcudoku", "kind: kakuro"]
        self.build(SUDOKU + "pages: 36\nchapters:\n" + "".join(f"  - {{count: 1, {keys}}}\n" for keys in firsts)
                   + "  - {count: 60}\n")
        self.assert_fills(36)

    def test_the_lock_keeps_what_it_holds(self):
        self.build(KDP + "pages: 30\n")
        first, lock = self.printed(), self.read("book.lock")
        self.build(KDP + "pages: 30\nauthor: Someone\n")
        self.assertEqual((self.printed(), self.read("book.lock")), (first, lock))
        self.assertIn("are new", self.build(KDP + "pages: 36\n"))
        self.assert_fills(36)
        self.assertLess(set(first), set(self.printed()))
        self.build(KDP + "pages: 30\n")
        self.assertEqual(self.printed(), first)
        self.build(KDP + "pages: 30\n", "--reroll", "3")
        self.assertEqual([at for at, one in enumerate(self.printed()) if one != first[at]], [2])

    def test_undoing_an_edit_restores_the_counts_although_the_others_still_fit(self):
        plain = KDP + "pages: 30\nparts: [title, puzzles, solutions]\n"
        longer = plain.replace("solutions]", "notes, solutions]")
        books = []
        for recipe in plain, longer, longer, plain, plain, longer:
            self.build(recipe)
            books.append(self.printed())
        self.assertGreater(len(books[0]), len(books[1]))
        self.assertEqual(books, [books[at] for at in (0, 1, 1, 0, 0, 1)])
        self.assertIn("Replaced", self.build(longer, "--reroll", str(len(books[1]))))

    def test_grids_that_run_out_blame_the_pages(self):
        said = self.refused(SMALL + "kind: calcudoku\nsize: 3\nlevel: easy\npages: 60\n")
        self.assertRegex(said, r"lower `pages`, which now takes \d+ puzzles")

    def test_a_seed_gives_the_same_book_again(self):
        self.build(KDP.replace("seed: 1\n", "") + "pages: 24\n")
        first, seed = self.printed(), lines(self.read("book.lock").decode())[0]["seed"]
        (self.folder / "book.lock").unlink()
        self.build(KDP.replace("seed: 1", f"seed: {seed}") + "pages: 24\n")
        self.assertEqual(self.printed(), first)

    def test_check_counts_the_puzzles_and_writes_nothing(self):
        self.write("book.yaml", KDP + "pages: 24\n")
        counted = self.json_of("check", "book.yaml")[0]["puzzles"]
        self.assertEqual(list(self.files()), ["book.yaml"])
        self.build(KDP + "pages: 24\n")
        self.assertAlmostEqual(counted, len(self.puzzles), delta=6)

    def test_a_length_that_cannot_be_had_is_refused_with_one_that_can(self):
        self.write("few.jsonl", self.run_program("generate", "sudoku", "--count", "4", "--seed", "1", "--json").stdout)
        for recipe, cause in ((KDP + "pages: 25\n", "even number"), (KDP + "pages: 10\n", "at least 24"),
                              (SUDOKU + "pages: 3\n", "even with only 1 puzzle"),
                              (SMALL + "from: few.jsonl\npages: 40\n", "4 puzzles fill only")):
            with self.subTest(cause):
                (self.folder / "book.lock").unlink(missing_ok=True)
                said = self.refused(recipe)
                self.assertIn(cause, said)
                self.build(re.sub(r"pages: \d+", re.search(r"try `(pages: \d+)`", said)[1], recipe))
        self.assertIn("try `pages: 828`", self.refused(KDP + "pages: 900\n"))
        said = self.refused(KDP + "pages: 24\nink: colour\ncover: {stock: standard-colour}\n")
        self.assertRegex(said, "(?s)72 pages on standard-colour.*`stock: premium-colour`")


class Cost(LengthTest):
    def money(self, pages, more):
        said = self.build(KDP + f"pages: {pages}\nper-page: 1\nsolutions: none\n" + more)
        return re.findall(r"(?:Cost|royalty|lowest price) +([\d.]+ \w+)", said)

    def test_the_figures_are_those_of_kdps_examples(self):
        self.assertEqual(self.money(120, "price: 9.99 USD\n"), ["2.44 USD", "3.55 USD", "4.88 USD"])
        self.assertEqual(self.money(300, "price: 9.99 USD\n"), ["4.60 USD", "1.39 USD", "9.20 USD"])
        self.assertEqual(self.money(300, "price: 9.98 USD\n")[1], "0.39 USD")
        self.assertEqual(self.money(300, "binding: hardcover\n"), ["9.25 USD", "15.42 USD"])

    def test_a_short_book_pays_the_flat_price_of_its_size_and_shop(self):
        self.assertEqual(self.money(24, "price: 7.99 GBP\n"), ["1.93 GBP", "2.86 GBP", "3.86 GBP"])
        self.assertEqual(self.money(24, "price: 6 EUR\npaper: 8.5x11in\n"), ["2.48 EUR", "0.52 EUR", "4.96 EUR"])

    def test_a_price_that_would_lose_money_draws_a_warning(self):
        said = self.build(KDP + "pages: 24\nprice: 3 USD\n")
        self.assertIn("try `price: 4.60 USD` or more\n", said)
        self.assertNotIn("royalty", said)

    def test_other_printers_get_no_estimate(self):
        self.assertNotIn("Cost", self.build(SUDOKU + "count: 2\nprice: 9.99 USD\n"))


class Order(LengthTest):
    def test_kinds_take_turns_and_each_climbs(self):
        self.build(SMALL + "kind: [sudoku, calcudoku]\nsize: 6\nlevel: easy to medium\ncount: 8\n")
        self.assertEqual([(one["kind"], one["level"]) for one in self.puzzles],
                         [(kind, level) for level in ("easy", "easy", "medium", "medium")
                          for kind in ("sudoku", "calcudoku")])
        self.assertNotRegex(self.page_text("out/book.pdf", 3), r": puzzle \d")

    def test_numbers_and_dates_run_on_through_chapters(self):
        recipe = SUDOKU + "first-number: 101\nfirst-date: 2028-02-28\nchapters: [{count: 1}, {count: 2}]\n"
        self.build(recipe + "format: [pdf, html]\n")
        self.assertIn(b'"dated":"29 February 2028"', self.read("out/book.html"))
        self.assertEqual([(one["number"], one["date"]) for one in self.puzzles],
                         [(101, "2028-02-28"), (102, "2028-02-29"), (103, "2028-03-01")])
        self.assertRegex(self.pages()[self.puzzles[1]["page"] - 1], r"(?s)102.*29 Feb")
        self.assertIn("Puzzle 102 has changed", self.build(recipe, "--reroll", "102"))
        self.assertIn("number from 101 to 103", self.refusal("build", "book.yaml", "--reroll", "2", status=2))

    def test_a_file_may_name_its_kinds(self):
        self.write("few.jsonl", self.run_program("generate", "sudoku", "--seed", "1", "--json").stdout)
        self.build(SMALL + "from: few.jsonl\nkind: [killer, sudoku]\n")
        self.assertIn("it has only sudoku", self.refused(SMALL + "from: few.jsonl\nkind: [killer, kakuro]\n", 2))

    def test_a_file_is_sorted_by_difficulty_and_keeps_its_dates(self):
        made = [one for level in ("hard", "easy", "medium")
                for one in self.json_of("generate", "sudoku", "--level", level, "--count", "2", "--seed", "1")]
        dates = {clues(one): f"2027-01-0{day}" for day, one in enumerate(made, 1)}
        self.write("year.jsonl", "".join(json.dumps({**one, "date": dates[clues(one)]}) + "\n" for one in made))
        recipe = SMALL + 'from: year.jsonl\ncaption: "{date}"\n'
        self.build(recipe + "order: difficulty\n")
        grades = [(["easy", "medium", "hard"].index(one["level"]), one["score"]) for one in self.puzzles]
        self.assertEqual(grades, sorted(grades))
        self.assertEqual({clues(one): one["date"] for one in self.puzzles}, dates)
        self.assertIn("6 January 2027", "".join(self.pages()))
        self.build(recipe)
        self.assertEqual(self.printed(), list(dates))
