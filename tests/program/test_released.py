"""Files that release 1.0 made or accepted still work. If a test here fails, mend the program and not the files."""

import json
import re
import shutil

from program import CHECKOUT, ProgramTest, clues, lines

RELEASED = CHECKOUT / "tests/released/1.0"
# What a reader of the printed edition relies on. Scores and page numbers may change.
KEPT = ("number", "slot", "chapter", "date", "pupil", "level", "solution")
ENGLISH = re.compile(r"\b(?:the|and|of|is|you|page|puzzles?|digits?|cells?)\b", re.IGNORECASE)


def squeezed(text):
    """Without what a layout may change: line breaks, letter spacing and capitals."""
    return "".join(text.split()).casefold()


class ReleasedTest(ProgramTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(RELEASED, self.folder, dirs_exist_ok=True)

    def text(self, name):
        """A PDF's words, or any other file as it is."""
        return self.tool("pdftotext", name, "-") if name.endswith(".pdf") else self.read(name).decode()

    def build(self, name, *settings):
        """The messages of a build, which must print 1.0's puzzles under 1.0's numbers and leave the lock alone."""
        def facts(path):
            return [(clues(puzzle), *map(puzzle.get, KEPT)) for puzzle in lines(self.text(path))]

        result = self.run_program("build", f"{name}.yaml", *(word for one in settings for word in ("--set", one)))
        self.assertEqual(facts(f"out/{name}.puzzles.jsonl"), facts(f"printed/{name}.puzzles.jsonl"))
        self.assertEqual(self.read(f"{name}.lock"), (RELEASED / f"{name}.lock").read_bytes())
        return result.stderr

    def assert_says(self, name, *phrases):
        text = squeezed(self.text(name))
        self.assertEqual([phrase for phrase in phrases if squeezed(phrase) not in text], [], f"missing from {name}")


class Recipes(ReleasedTest):
    def test_the_book(self):
        self.build("book")
        self.assert_says("out/book.pdf", "The First Edition", "For later versions.", "And another.", "That is all.")
        self.assert_says("out/book-cover.pdf", "Made by release 1.0.", "978-0-306-40615-7")
        self.assert_says("out/book.html", "The First Edition")

    def test_a_puzzle_that_was_set_aside_returns(self):
        [aside] = [line for line in lines(self.text("book.lock"))
                   if line.get("kind") == "kakuro" and "position" not in line]
        self.write("book.yaml", self.text("book.yaml").replace("steady, count: 2", "steady, count: 3"))
        self.assertIn(clues(aside), map(clues, self.json_of("build", "book.yaml")))

    def test_the_column(self):
        self.build("column")
        self.assertEqual(set(self.files("out/column")), {
            f"column-2027-01-{day}{part}.{form}"
            for day in ("07", "09", "11", "12") for part in ("", "-answer") for form in ("pdf", "eps")})
        # That issue is in the lock, from before the dates moved on.
        self.assert_says("out/column/column-2027-01-07.pdf", "Wednesday")

    def test_the_class(self):
        self.build("class")
        # Sheets that are already handed out are found in a new key by these codes.
        codes = self.text("printed/class-codes.txt").split()
        for name in ("out/class.pdf", "out/class-answers.pdf"):
            self.assert_says(name, "Pupil Two", "Élève Trois", *codes)

    def test_lists_of_puzzles_and_text_grids_are_read(self):
        for name in ("book", "column", "class"):
            path = f"printed/{name}.puzzles.jsonl"
            self.assertEqual([(clues(puzzle), puzzle["solution"]) for puzzle in self.json_of("check", path)],
                             [(clues(puzzle), puzzle["solution"]) for puzzle in lines(self.text(path))])
        self.assertEqual([puzzle["verdict"] for puzzle in self.json_of("check", "guests.txt")], ["unique"] * 2)


class ThemeAndLanguageFile(ReleasedTest):
    def test_the_theme_sets_fonts_signs_and_colours(self):
        self.build("book", "theme=house-style.yaml")
        fonts = self.tool("pdffonts", "out/book.pdf")
        self.assertEqual(set(re.findall("Andika|Inter|Vollkorn", fonts)), {"Andika", "Vollkorn"})
        self.assertRegex(self.text("out/book.pdf"), r"\dx")
        self.assertIn("THE FIRST", self.page_text("out/book.pdf", 1))
        self.assert_says("out/book.html", "#fffbf1")

    def test_the_language_file_replaces_a_sentence_of_each_part(self):
        self.build("book", "language=schule.yaml")
        self.assert_says("out/book.pdf", "Kinderleicht", "Jetzt du", "Übersicht", "Aufgaben 1–2", "Lösungen")
        self.assert_says("out/book.html", "Radieren")
        self.build("class", "language=schule.yaml")
        self.assert_says("out/class.pdf", "Vorname")
        self.assertIn("bleibt bloß die", str(self.json_of("explain", "guests.txt", "--language", "schule.yaml")))
        self.run_program("draw", "guests.txt", "-o", "g.svg", "--solution", "--language", "schule.yaml")
        self.assert_says("g-001.svg", ": fertig")


class LanguageFolder(ReleasedTest):
    """The folder extends nothing, and its tag is no bundled language's, so it has 1.0's sentences and no others."""

    def assert_no_english(self, text, messages):
        """English may stand in for a sentence that 1.0 did not have, but never unnoticed."""
        if "warning" not in messages:
            self.assertEqual(ENGLISH.findall(text), [])

    def wording(self, file, pattern):
        found = re.findall(pattern, self.text(f"hausdeutsch/{file}.yaml"), re.MULTILINE)
        self.assertTrue(found, pattern)
        return found

    def test_a_book_teaches_every_topic(self):
        messages = self.build("course")
        ideas = self.wording("lessons", r'^    idea: "([^"{*]{20})')
        self.assert_says("out/course.pdf", *ideas, *self.wording("lessons", r"^  title: ([^\"]+?)$"),
                         "So lösen Sie Kakuro", "Mittelschwer", "Tipp 3", "Lösung auf Seite")
        self.assert_says("out/course-cover.pdf", "Spitzen Sie den Bleistift")
        self.assert_says("out/course.html", 'lang="qaa"', "Mittelschwer", "Was passt")
        self.assert_no_english(self.text("out/course.pdf") + self.text("out/course-cover.pdf"), messages)

    def test_books_with_other_settings(self):
        for settings, name, phrase in ((["solutions=next", "techniques=no"], "book.pdf", "Lösungen 1–2"),
                                       (["solutions=separate", "printer=office"], "book-answers.pdf", "Lösungen"),
                                       (["large-print=yes", "paper=letter"], "book-cover.pdf", "Großdruck")):
            with self.subTest(settings):
                self.build("book", "language=hausdeutsch/", "format=pdf", *settings)
                self.assert_says(f"out/{name}", phrase)

    def test_every_technique_is_explained(self):
        explain = ("explain", "printed/course.puzzles.jsonl", "--language", "hausdeutsch/")
        result = self.run_program(*explain, "--json")
        steps = [step for puzzle in lines(result.stdout) for step in puzzle["steps"]]
        names = dict(self.wording("steps", r"^  ([a-z-]+): \{name: ([^,]+),"))
        self.assertEqual(len(names), 30)
        self.assertLessEqual(set(names), {step["technique"] for step in steps})
        self.assertEqual([step for step in steps if not step["text"] or "{" in step["text"]], [])
        self.assert_no_english(" ".join(step["text"] for step in steps), result.stderr)

        result = self.run_program(*explain)
        self.assertEqual([name for name in names.values() if name not in result.stdout], [])

    def test_a_walkthrough_and_a_hint(self):
        puzzles = lines(self.text("printed/book.puzzles.jsonl"))
        self.write("kinds.jsonl", "\n".join(map(json.dumps, {puzzle["kind"]: puzzle for puzzle in puzzles}.values())))
        for options, phrase in (([], "Schritt für Schritt"), (["--hint"], "Tipp")):
            result = self.run_program("explain", "kinds.jsonl", "--language", "hausdeutsch/", "-o", "w.pdf", *options)
            self.assert_says("w.pdf", phrase)
            self.assert_no_english(self.text("w.pdf"), result.stderr)

    def test_a_column(self):
        messages = self.build("column", "language=hausdeutsch/", "title=Täglich", "credit=")
        self.assert_says("out/column.pdf", "Korrekturabzug", "4 Ausgaben", "Lösung vom Mittwoch", "Mittelschwer")
        self.assert_says("out/column.html", "Donnerstag")
        self.assert_no_english(self.text("out/column.pdf"), messages)

    def test_worksheets(self):
        messages = self.build("class", "language=hausdeutsch/", "format=[pdf, html]")
        self.assert_says("out/class.pdf", "Datum", "Die Ziffern eines Käfigs")
        self.assert_says("out/class-answers.pdf", "Lösungsblatt")
        self.assert_says("out/class.html", "Was passt")
        self.assert_no_english(self.text("out/class.pdf") + self.text("out/class-answers.pdf"), messages)

    def test_after_english_has_changed(self):
        for part in ("fonts", "templates"):
            shutil.copytree(CHECKOUT / part, self.folder / "later" / part)
        english = "later/templates/languages/en/"
        self.write(english + "player.yaml", self.text(english + "player.yaml") + "\nnewcomer: A later sentence\n")
        # One sentence gains a placeholder, one loses its own, and one goes.
        steps = self.text(english + "steps.yaml")
        for old, new in ((r"(?m)^  one-answer: .*", '  one-answer: "One answer, with {digits}."'),
                         (r"(?m)^  lines: .*", "  lines: Fill each line."), (r"(?m)^  givens: .*", "")):
            steps, count = re.subn(old, new, steps)
            self.assertEqual(count, 1, old)
        self.write(english + "steps.yaml", steps)
        result = self.run_program("build", "class.yaml", "--set", "language=hausdeutsch/", "--set", "format=html",
                                  env={"CAGEPRESS_DATA": str(self.folder / "later")})
        self.assertRegex(result.stderr, r"(?s)warning: .* printed in English.*`steps.rules.lines`.*`player.newcomer`")
        self.assert_says("out/class.html", "A later sentence", "Fill each line.", "Was passt")
        self.assertNotIn("One answer", self.text("out/class.html"))
        result = self.run_program("explain", "printed/class.puzzles.jsonl", "--language", "hausdeutsch/", "--hint",
                                  env={"CAGEPRESS_DATA": str(self.folder / "later")})
        self.assertIn("`player.newcomer`", result.stderr)

    def test_pictures(self):
        for options in (["-o", "p/puzzle.svg"], ["-o", "p/answer.svg", "--solution"]):
            self.run_program("draw", "printed/book.puzzles.jsonl", "--language", "hausdeutsch/", *options)
        said = "".join(picture.decode() for picture in self.files("p").values())
        for phrase in (": Lösung", "-Gitter mit", "Feldern ihres Käfigs", "Feldern ihrer Reihe", "Zeile für Zeile"):
            self.assertTrue(phrase in said, phrase)
