"""Text that is not UTF-8 is read as Windows-1252, which is a guess, and so says so."""

from program import ProgramTest

SHEETS = "kind: sudoku\nsize: 4\ncount: 1\nseed: 1\n"
PUZZLE = "# Für Jürgen\n.234\n3.12\n21.3\n432.\n"


class Encodings(ProgramTest):
    def legacy(self, name, text, encoding="cp1252"):
        (self.folder / name).write_bytes(text.encode(encoding))

    def assert_warns(self, place, reading, *arguments):
        said = self.run_program(*arguments).stderr
        self.assertEqual(said.count(f"{place}: warning: this file is not UTF-8"), 1, said)
        self.assertIn(reading, said)
        self.assertIn("save it as UTF-8", said)

    def test_each_file_of_a_recipe_warns_in_check_and_build(self):
        self.legacy("class.csv", "Name\nRenée Roy\nPaweł Wąs\n", "cp1250")
        self.legacy("words.txt", "Hello.\r\n\r\nBon été.\r\n")
        self.legacy("look.yaml", "extends: modern\ndescription: Très sobre\n")
        self.legacy("tongue.yaml", "extends: en\nterms:\n  name: Français\n")
        self.legacy("r.yaml", SHEETS + "title: Café\npupils: class.csv\ntext: words.txt\ntheme: look.yaml\n"
                    "language: tongue.yaml\n")
        for command in ("check", "build"):
            for place, reading in (("class.csv:2", "`Renée Roy` and `Pawe³ W¹s`"), ("words.txt:3", "`Bon été.`"),
                                   ("look.yaml:2", "`Très sobre`"), ("tongue.yaml:3", "`Français`"),
                                   ("r.yaml:5", "`Café`")):
                with self.subTest(command=command, place=place):
                    self.assert_warns(place, reading, command, "r.yaml")

    def test_a_puzzle_file_warns_in_every_command(self):
        self.legacy("p.txt", PUZZLE)
        self.write("r.yaml", "techniques: no\nchapters:\n  - from: p.txt\n")
        for arguments in (("check", "p.txt"), ("explain", "p.txt"), ("convert", "p.txt", "--to", "json"),
                          ("draw", "p.txt", "-o", "p.svg"), ("check", "r.yaml")):
            with self.subTest(arguments[0]):
                self.assert_warns("p.txt:1", "Für Jürgen", *arguments)

    def test_a_theme_warns_outside_a_recipe(self):
        self.legacy("look.yaml", "description: Très sobre\n")
        self.write("p.txt", PUZZLE)
        for arguments in (("generate", "sudoku", "--size", "4"), ("draw", "p.txt")):
            self.assert_warns("look.yaml:1", "Très", *arguments, "--theme", "look.yaml", "-o", "p.svg")

    def test_the_warning_comes_with_a_mistake_that_it_may_explain(self):
        self.legacy("r.yaml", SHEETS + "level: trčs\n", "cp1250")
        self.assertIn("not UTF-8", self.refusal("check", "r.yaml"))

    def test_unicode_draws_no_warning(self):
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            self.legacy("r.yaml", SHEETS + "title: Café\n", encoding)
            self.assertEqual(self.run_program("check", "r.yaml").stderr, "")
