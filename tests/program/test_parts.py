"""`parts`, `before`, `after`, and what `hide` takes out of a book's order."""

import re

from pictures import Picture, write_png
from program import ProgramTest, lines

PUZZLES = "title: Tiny Sums\nseed: 1\ntechniques: no\nkind: calcudoku\nsize: 4\ncount: 6\n"
TWO_CHAPTERS = PUZZLES + "chapters:\n  - title: Acorns\n{}  - title: Oaks\n{}"


class Parts(ProgramTest):
    def build(self, recipe, *options):
        """The words of each page."""
        self.write("book.yaml", recipe)
        self.messages = self.run_program("build", "book.yaml", *options).stderr
        self.puzzles = lines(self.read("out/book.puzzles.jsonl").decode())
        text = self.tool("pdftotext", "-layout", "out/book.pdf", "-")
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    def refused(self, recipe):
        self.write("book.yaml", recipe)
        return self.refusal("check", "book.yaml")

    def assert_pages(self, pages, *marks):
        """Each page holds its mark, or is blank if that is empty. Running heads have spaced letters."""
        self.assertEqual(len(pages), len(marks), pages)
        for page, mark in zip(pages, marks):
            self.assertTrue(mark.replace(" ", "") in page.replace(" ", "") if mark else not page, (mark, pages))

    def test_naming_the_usual_parts_changes_nothing(self):
        recipe = PUZZLES + "hints: yes\ndedication: For owls\nintroduction: Hello\nclosing: Goodbye\n"
        usual = self.build(recipe)
        named = "[title, copyright, dedication, contents, introduction, guide, puzzles, hints, solutions, closing]"
        self.assertEqual(self.build(recipe, "--set", "parts=" + named), usual)
        self.assertNotIn("warning", self.messages)

    def test_references_hold_in_any_order(self):
        pages = self.build(PUZZLES + "hints: yes\nparts: [solutions, hints, notes, puzzles, title, contents]\n")
        hints = next(number for number, page in enumerate(pages, 1) if page.startswith("Hints"))
        self.assertRegex(pages[-1], rf"Contents.*Solutions\D+1 Hints\D+{hints} ")
        quoted = re.findall(r"page (\d+)", pages[hints - 1])
        self.assertEqual(list(map(int, quoted)), [puzzle["page"] for puzzle in self.puzzles])
        self.assertEqual({puzzle["solution_page"] for puzzle in self.puzzles}, {1})
        self.assertRegex(pages[self.puzzles[0]["page"] - 1], r"(p\.|page) 1\b")

    def test_a_chapter_may_print_its_own_solutions(self):
        chapters = "chapters: [{title: Acorns}, {title: Oaks, after: solutions}, {title: Elms}]\n"
        pages = self.build(PUZZLES + chapters + "parts: [puzzles, solutions]\n")
        first, own, last = ({one["solution_page"] for one in self.puzzles[at:at + 6]} for at in (0, 6, 12))
        self.assertLess(max(own), self.puzzles[12]["page"])
        self.assertLess(self.puzzles[17]["page"], min(first))
        self.assertEqual((first, last), ({len(pages)}, {len(pages)}))  # The rest run on, and waste no page.
        self.assertEqual([number for number, page in enumerate(pages, 1) if page.startswith("Solutions 7")], [min(own)])
        self.assertIn("have no place", self.refused(PUZZLES + chapters + "parts: [puzzles]\n"))

    def test_a_chapters_key_at_the_top_is_told_where_it_belongs(self):
        self.assertIn("it belongs to an item of `chapters`", self.refused(PUZZLES + "after: solutions\n"))

    def test_twelve_puzzles_with_no_openers_fit_in_eight_pages(self):
        for kind in ("calcudoku", "kakuro", "killer", "sudoku"):
            with self.subTest(kind):
                (self.folder / "book.lock").unlink(missing_ok=True)
                pages = self.build(f"kind: {kind}\nlevel: easy\ncount: 12\nseed: 1\nhide: [openers]\n"
                                   "parts: [title, puzzles, solutions]\n")
                self.assertLessEqual(len(pages), 8)
                self.assertEqual(self.puzzles[0]["page"], 2)

    def test_a_part_left_out_is_not_referred_to(self):
        pages = self.build(PUZZLES + "hints: yes\ndedication: For owls\nparts: [puzzles]\nformat: [pdf, html]\n")
        self.assertNotRegex(" ".join(pages), "Solution|Hint|owls")
        self.assertFalse(any(puzzle.get("solution_page") for puzzle in self.puzzles))
        self.assertIn("`dedication` is not printed", self.messages)
        self.assertIn("`hints` is not printed", self.messages)
        self.assertIn(b'class="answer"', self.read("out/book.html"))

    def test_a_part_with_nothing_to_print_takes_no_page(self):
        self.write("empty.txt", "\n")
        pages = self.build(PUZZLES + "solutions: none\nhide: openers\n"
                           "parts: [title, introduction, empty.txt, puzzles, hints, solutions]\n")
        self.assertEqual(len(pages), 2)
        for name in ("introduction", "empty.txt", "hints", "solutions"):
            self.assertIn(f"`{name}` has nothing to print", self.messages)

    def test_mistakes_in_the_list(self):
        for parts, message in [("[title, solutions]", "leaves out the puzzles"),
                               ("[]", "leaves out the puzzles"),
                               ("[puzzles, solutions, solutions]", "`solutions` is named twice"),
                               ("[puzzles, answers]", "did you mean `solutions`?"),
                               ("[puzzles, welcome.md]", "cannot find the file `welcome.md`")]:
            with self.subTest(parts):
                self.assertIn(message, self.refused(PUZZLES + f"parts: {parts}\n"))
        self.assertIn("move it to `parts`", self.refused(TWO_CHAPTERS.format("    before: title\n", "")))

    def test_a_chapter_has_parts_of_its_own(self):
        self.write("map.txt", "Follow the brook.")
        pages = self.build(TWO_CHAPTERS.format("    hints: yes\n    after: [hints, certificate]\n",
                                               "    before: map.txt\n    after: [notes, notes]\n")
                           + "parts: [puzzles]\n")
        self.assert_pages(pages, "Acorns", "ACORNS", "Hints", "HINTS", "HINTS", "Notes", "all 6 puzzles in Acorns",
                          "Follow the brook.", "Oaks", "OAKS", "Notes", "Notes")

    def test_a_picture_takes_a_page_with_no_number(self):
        write_png(self.folder / "map.png", Picture(60, 90, 1, bytes(range(60)) * 90))
        pages = self.build(TWO_CHAPTERS.format("    after: map.png\n", "    before: map.png\n") + "parts: [puzzles]\n")
        self.assert_pages(pages, "Acorns", "ACORNS", "", "", "Oaks", "OAKS")
        self.assertEqual(re.findall(r"(?m)^ +(\d) ", self.tool("pdfimages", "-list", "out/book.pdf")), ["3", "4"])

    def test_a_named_guide_explains_every_kind_there(self):
        recipe = TWO_CHAPTERS.format("", "    kind: sudoku\n")
        pages = self.build(recipe + "parts: [guide, puzzles]\n")
        front = " ".join(pages[:self.puzzles[0]["page"]]).lower()
        self.assertRegex(front, "solve calcudoku.*solve sudoku")
        self.assertNotIn("to solve", " ".join(self.build(recipe + "parts: [puzzles]\n")).lower())

    def test_no_openers_lose_no_words(self):
        recipe = TWO_CHAPTERS.format("", "    text: These grow slowly.\n") + "hide: [openers]\n"
        pages = self.build(recipe + "parts: [contents, puzzles]\n")
        self.assert_pages(pages, "Contents", "ACORNS", "These grow slowly.", "OAKS")
        self.assertRegex(pages[0], r"Acorns\D+2 2 Oaks\D+3")
        pages = self.build(recipe + "parts: [puzzles]\n", "--set", "hide=[openers, running-heads]")
        self.assertNotRegex("".join(pages).replace(" ", ""), "ACORNS|OAKS")
        self.assertIn("the title `Acorns` is printed nowhere", self.messages)

    def test_fillers_are_ruled_unless_notes_are_hidden(self):
        recipe = TWO_CHAPTERS.format("    after: blank\n", "") + "parts: [puzzles]\n"
        self.assert_pages(self.build(recipe), "Acorns", "ACORNS", "", "Notes", "Oaks", "OAKS")
        self.assert_pages(self.build(recipe + "hide: notes\n"), "Acorns", "ACORNS", "", "", "Oaks", "OAKS")

    def test_blank_runs_keep_within_the_printers_limit(self):
        recipe = PUZZLES + "printer: kdp\nparts: [title, blank, blank, {}puzzles, " + "notes, " * 20 + "blank]\n"
        self.assert_pages(self.build(recipe.format(""))[:5], "Tiny Sums", "", "", "Notes", "Puzzles")
        self.assertRegex(self.refused(recipe.format("blank, ")), "3 blank pages in a row.*at most 2")

    def test_keepsakes_speak_each_language_in_each_theme(self):
        for language, theme, large, owner, award in [("en", "classic", "no", "belongs to", "Certificate"),
                                                     ("de", "modern", "yes", "gehört", "Urkunde"),
                                                     ("fr", "children", "no", "appartient", "Diplôme"),
                                                     ("es", "classic", "yes", "pertenece", "Diploma")]:
            with self.subTest(language):
                pages = self.build(PUZZLES + f"language: {language}\ntheme: {theme}\nlarge-print: {large}\n"
                                   "paper: a5\nparts: [belongs-to, certificate, puzzles]\n")
                self.assert_pages(pages[:3], owner, "", award)
                self.assertIn("Tiny Sums", pages[2])
