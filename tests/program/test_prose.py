"""The user's own words, in the recipe or in files that it names."""

import re

from program import ProgramTest

BOOK = "kind: sudoku\nsize: 4\ncount: 1\nseed: 1\ntechniques: no\n"


class Prose(ProgramTest):
    def printed(self, keys):
        self.write("r.yaml", BOOK + keys)
        self.run_program("build", "r.yaml")
        return self.tool("pdftotext", "out/r.pdf", "-")

    def refused(self, keys):
        self.write("r.yaml", BOOK + keys)
        return self.refusal("check", "r.yaml")

    def test_a_file_that_is_not_plain_text_is_refused_wherever_prose_is_taken(self):
        for name in ("a.docx", "a.png", "my notes.odt", "a.wps"):
            (self.folder / name).write_bytes(b"\x01\x00")
        for name in ("a.rtf", "a.txt"):
            self.write(name, "{\\rtf1 Hello}")
        for keys in ("introduction: a.docx", "dedication: a.png", "closing: {text: a.rtf}", "copyright: a.wps",
                     "text: [Hello., my notes.odt]", "cover: {blurb: a.txt}"):
            with self.subTest(keys):
                self.assertRegex(self.refused(keys), "r.yaml:6.*is not a .txt or .md file of plain text")
        self.assertIn("cannot find the text file `gone.docx`", self.refused("introduction: gone.docx"))

    def test_a_text_file_is_used_whatever_its_name(self):
        names = ("my opening.txt", "PREFACE", "last words.markdown")
        for index, name in enumerate(names):
            self.write(name, f"Passage {index} is here.")
        text = self.printed(f"introduction: [{', '.join(names)}, www.example.org/more.html]")
        self.assertEqual(re.findall(r"Passage (\d)", text), ["0", "1", "2"])
        self.assertIn("www.example.org/more.html", text)

    def test_words_that_may_name_a_missing_file_draw_a_warning(self):
        self.write("r.yaml", BOOK + "introduction: my opening.txt")
        self.assertIn("there is no file `my opening.txt`", self.run_program("check", "r.yaml").stderr)

    def test_an_empty_file_draws_a_warning(self):
        self.write("words.txt", "\n")
        self.write("r.yaml", BOOK + "text: words.txt")
        self.assertIn("`words.txt` is empty", self.run_program("check", "r.yaml").stderr)

    def test_a_character_is_blamed_on_the_line_that_holds_it(self):
        self.write("words.md", "One\n\nTwo and\nthree \u0378\n\nFour \u0378\n")
        for keys, places in (("introduction: words.md", ["words.md:4", "words.md:6"]),
                             ("introduction: |\n  One\n\n  Two and\n  three \u0378\n", ["r.yaml:10"]),
                             ("introduction: One and\n  two \u0378\n  and three\n", ["r.yaml:7"]),
                             ("introduction:\n  - One\n  - Two \u0378\n", ["r.yaml:8"])):
            with self.subTest(keys):
                self.assertEqual(re.findall(r"^([\w.]+:\d+).*error: the font", self.refused(keys), re.M), places)
        self.write("r.yaml", "kind: sudoku\npupils: 1\ntext: words.md\n")
        self.assertIn("words.md:4: error", self.refusal("build", "r.yaml"))

    def test_a_paragraph_past_the_limit_is_refused_at_its_line(self):
        self.write("words.txt", "Short.\n\n" + "*long " * 150_000)
        self.assertRegex(self.refused("introduction: words.txt"), "words.txt:3: error: .*limit of 50000 bytes")

    def test_a_very_long_word_is_printed_whole(self):
        self.write("words.txt", "qz" * 20_000)
        self.assertEqual(sum(map(len, re.findall("[qz]{3,}", self.printed("introduction: words.txt")))), 40_000)
