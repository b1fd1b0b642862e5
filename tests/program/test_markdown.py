"""Markdown files, as parts and wherever prose is taken."""

import re

from pictures import Picture, write_png
from program import ProgramTest

BOOK = "title: Tiny Sums\nseed: 1\ntechniques: no\nkind: calcudoku\nsize: 4\ncount: 2\npaper: 6x9in\n"
LINK = "https://example.com/more?shelf=2&row=5"


class Markdown(ProgramTest):
    def set(self, markdown, keys="parts: [words.md, puzzles]", *options):
        """The lines of the book."""
        self.write("words.md", markdown)
        self.write("r.yaml", BOOK + keys + "\n")
        self.messages = self.run_program("build", "r.yaml", *options).stderr
        return self.lines_of("out/r.pdf")

    def lines_of(self, pdf):
        return [line for line in self.tool("pdftotext", "-layout", pdf, "-").splitlines() if line.strip()]

    def words(self, *arguments):
        return [" ".join(line.split()) for line in self.set(*arguments)]

    def refused(self, markdown, status=2):
        self.write("words.md", markdown)
        self.write("r.yaml", BOOK + "parts: [words.md, puzzles]\n")
        return self.refusal("check", "r.yaml", status=status)

    def scanned(self, pdf):
        self.tool("pdftoppm", "-r", "150", "-png", "-singlefile", pdf, "page")
        return self.tool("zbarimg", "-q", "--raw", "--nodbus", "page.png").split()

    def test_each_sort_of_block(self):
        self.assertEqual(self.words("""\
            ---
            author: nobody
            ---
            Owls
            ====
            <!-- Check this

            with the printer. -->
            Un*believ*able &amp; &copy; \\*true\\*,<!-- or not -->\\
            says [the keeper](https://example.com/keeper) at <https://example.com>.

            ## At night
            > They hunt.

            ***
            ```
            # 1 *a*
            ```
            | Owl | Eggs |
            |-----|-----:|
            | Barn | 5 |
            """)[:8], ["Owls", "Unbelievable & © *true*,",
                       "says the keeper (example.com/keeper) at https://example.com.",
                       "At night", "They hunt.", "# 1 *a*", "Owl Eggs", "Barn 5"])

    def test_lists_count_and_nest(self):
        lines = self.set("9. nine\n1. ten\n   - inner\n     1) deep\n1.\n")[:5]
        self.assertEqual([line.split() for line in lines],
                         [["9.", "nine"], ["10.", "ten"], ["–", "inner"], ["1)", "deep"], ["11."]])
        self.assertLess(lines[1].index("ten"), lines[2].index("inner"))
        self.assertLess(lines[2].index("inner"), lines[3].index("deep"))

    def test_a_no_break_space_after_a_mark_is_a_space(self):
        self.assertEqual(self.words("#\u00a0Owls\n\n-\u00a0one\n")[:2], ["Owls", "• one"])

    def test_two_rules_are_not_front_matter(self):
        self.assertEqual(self.words("---\n\nA word of warning: owls.\n\n---\n")[0], "A word of warning: owls.")

    def test_only_markdown_files_are_markdown(self):
        self.write("plain.txt", "# One\n- two &amp;\n")
        lines = self.words("", "introduction: [plain.txt, '1. three <b>']\nparts: [introduction, puzzles]")
        self.assertEqual(lines[:3], ["Introduction", "# One - two &amp;", "1. three <b>"])

    def test_html_is_left_out_with_a_warning(self):
        lines = self.words("One<br>two\n\n<div>\nthree &amp; four\n</div>\n\n<script>five()</script>\n\nsix\n")
        self.assertEqual(lines[:4], ["One", "two", "three & four", "six"])
        self.assertRegex(self.messages, r"(?s)words.md:3: warning: `<div>`.*words.md:7: warning: `<script>`")

    def test_a_star_that_was_meant_to_multiply_draws_a_warning(self):
        self.assertIn("2 * 3, 2*3*4 and 5", self.words(r"2 * 3, 2\*3\*4 and *5*")[0])
        self.assertNotIn("warning", self.messages)
        self.words("A cage:\n\nit makes 2*3*4.")
        self.assertIn("words.md:3: warning: this `*` between two numbers", self.messages)

    def test_a_title_goes_into_the_contents_and_replaces_the_usual_one(self):
        lines = self.words("# Hello\n\n## Small print\n\nWords.\n",
                           "introduction: words.md\nparts: [contents, introduction, words.md, puzzles]")
        self.assertEqual([re.sub(r"\W+", " ", line) for line in lines[1:3]], ["Hello 3", "Hello 4"])
        self.assertNotIn("Introduction", lines)

    def test_a_long_table_repeats_its_head(self):
        lines = self.words("| Day | Time |\n|-|-|\n" + "".join(f"| day {day} | |\n" for day in range(60)))
        self.assertGreater(lines.count("Day Time"), 1)
        self.assertEqual([line for line in lines if line.startswith("day")], [f"day {day}" for day in range(60)])

    def test_what_only_looks_like_a_table_is_printed_as_typed(self):
        self.assertEqual(self.words("```\n|-|--|\n```\n\nOne\ntwo\n|-|\n")[:2], ["|-|--|", "One two |-|"])
        self.assertEqual(re.findall(r"words.md:(\d): warning", self.messages), ["7"])

    def test_pictures_are_found_beside_their_file_and_print_at_300_dpi(self):
        write_png(self.folder / "front/an owl.png", Picture(90, 60, 1, bytes(range(90)) * 60))
        self.write("front/page.md", 'Before ![unseen](an%20owl.png "A tawny owl") after.\n')
        self.assertEqual(self.words("", "parts: [front/page.md, puzzles]")[:3], ["Before", "A tawny owl", "after."])
        self.assertRegex(self.tool("pdfimages", "-list", "out/r.pdf"), r"90 +60 +gray.* 300 +300 ")

    def test_a_link_as_a_picture_is_a_code_wherever_prose_is_taken(self):
        self.set(f"- one\n- two\n\n![More]({LINK})\n",
                 "parts: [words.md, puzzles]\ncover: {blurb: words.md, spine: 5mm}")
        self.write("column.yaml", "kind: sudoku\nsize: 4\ndates: 2027-01-04\ntext: words.md\n")
        self.write("sheet.yaml", "kind: sudoku\nsize: 4\npupils: 1\ntext: words.md\n")
        self.run_program("build", "column.yaml")
        self.run_program("build", "sheet.yaml")
        for pdf in ("r.pdf", "r-cover.pdf", "column/column-2027-01-04.pdf", "sheet.pdf"):
            with self.subTest(pdf):
                self.assertEqual(self.scanned("out/" + pdf), [LINK])
                self.assertRegex("\n".join(self.lines_of("out/" + pdf)), r"• +one.*\n(.*\n)*? *• +two")

    def test_a_books_own_pages_take_it(self):
        lines = self.words("- first\n- second\n",
                           "copyright: words.md\ndedication: words.md\ntext: words.md\nclosing: words.md")
        self.assertEqual(lines.count("• second"), 4)

    def test_a_mistake_is_reported_at_its_line(self):
        for markdown, message in [("---\na: b\n---\nOne\n\n![](gone.png)\n", "6: error: cannot find the picture"),
                                  ("# Title\n\n- one\n  two \u0378\n", "4: error: the font"),
                                  ("| a |\n|-|\n| b |\n| \u0378 |\n", "4: error: the font"),
                                  (f"One\n\n![\u0378]({LINK})\n", "3: error: the font"),
                                  ("One\n\n<!-- two\n\nthree\n", "3: error: this comment never ends")]:
            with self.subTest(markdown):
                self.assertIn("words.md:" + message, self.refused(markdown))

    def test_too_much_is_refused(self):
        for markdown, status, message in [(">" * 100_000 + " a\n", 2, "limit of 32 deep"),
                                          ("1. " * 25 + "a\n", 1, "too deep for the width"),
                                          ("|a" * 50 + "\n" + "|-" * 50 + "\n" + "|a\n" * 100_000, 2, "10,000 cells"),
                                          ("|word" * 30 + "\n" + "|-" * 30 + "\n", 1, "30 columns is too wide"),
                                          ("|a|\n|-|\n|" + "word " * 3000 + "|\n", 1, "too tall"),
                                          (f"![]({LINK})\n" * 501, 2, "500 pictures"),
                                          ("- a\n" * 20_001, 2, "20,000 paragraphs"),
                                          (f"[a]: {LINK}{'x' * 900}\n\n" + "[a]\n\n" * 3000, 2, "2 MB")]:
            with self.subTest(message):
                self.assertIn(message, self.refused(markdown, status))
