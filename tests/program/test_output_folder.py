"""A build harms no file that is not its own."""

import shutil

from program import SMALL_BOOK, ProgramTest

COVERED = "title: Covered\nseed: 1\nkind: calcudoku\nsize: 4\ncount: 60\nper-page: 2\nprinter: kdp\ncover: yes\n"


class Links(ProgramTest):
    def link(self, name, target):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).symlink_to(self.folder / target)

    def test_a_link_in_an_outputs_place_is_not_written_through(self):
        self.write("r.yaml", SMALL_BOOK)
        for name in ("r.pdf", "r.puzzles.jsonl", ".r.written"):
            self.write(f"mine/{name}", "precious")
            self.link(f"out/{name}", f"mine/{name}")
        said = self.run_program("build", "r.yaml").stderr
        self.assertEqual(set(self.files("mine").values()), {b"precious"})
        self.assertTrue(self.read("out/r.pdf").startswith(b"%PDF"))
        self.assertIn("r.pdf: warning: this was a link", said)

    def test_a_link_in_the_place_of_the_pages_folder_is_refused(self):
        self.write("r.yaml", SMALL_BOOK + "format: svg\n")
        self.write("mine/page-001.svg", "precious")
        self.link("out/r", "mine")
        self.assertIn("out/r: error: this is a link", self.refusal("build", "r.yaml"))
        self.assertEqual(self.files("mine"), {"page-001.svg": b"precious"})

    def test_the_output_folder_itself_may_be_a_link(self):
        self.write("r.yaml", SMALL_BOOK)
        (self.folder / "elsewhere").mkdir()
        self.link("out", "elsewhere")
        self.run_program("build", "r.yaml")
        self.assertNotIn("warning", self.run_program("build", "r.yaml").stderr)
        self.assertIn("r.pdf", self.files("elsewhere"))

    def test_numbered_pictures_are_not_written_through_links(self):
        self.write("mine.txt", "precious")
        self.link("p-002.svg", "mine.txt")
        self.run_program("generate", "sudoku", "--count", 2, "-o", "p.svg")
        self.assertEqual(self.read("mine.txt"), b"precious")


class Inputs(ProgramTest):
    def test_a_file_that_was_read_is_not_replaced(self):
        self.run_program("generate", "sudoku", "--count", 2, "-o", "r.puzzles.jsonl")
        self.write("r.yaml", "from: r.puzzles.jsonl\ntechniques: no\n")
        before = self.files()
        for folder in (".", self.folder):
            said = self.refusal("build", "r.yaml", "-o", folder)
            self.assertIn("r.puzzles.jsonl: error: the build reads this file", said)
        self.assertEqual(self.files(), before)

    def test_a_file_that_was_read_is_not_removed_as_a_leftover(self):
        self.write("r.yaml", SMALL_BOOK + "format: png\ndpi: 72\n")
        self.run_program("build", "r.yaml")
        self.write("r.yaml", SMALL_BOOK + "format: svg\nclosing: {text: The end., logo: out/r/page-001.png}\n")
        self.run_program("build", "r.yaml")
        self.assertEqual([name for name in self.files("out/r") if name.endswith(".png")], ["page-001.png"])

    def test_the_summary_names_files_from_outside_the_recipes_folder(self):
        for name in ("book/words/inside.txt", "above.txt", "linked.txt"):
            self.write(name, "Some words.")
        (self.folder / "book/link.txt").symlink_to("../linked.txt")
        self.write("book/r.yaml", SMALL_BOOK + "dedication: words/inside.txt\n")
        self.assertNotIn("outside", self.run_program("build", "book/r.yaml").stdout)
        self.write("book/r.yaml", SMALL_BOOK + "introduction: ../above.txt\nclosing: link.txt\n")
        summary = self.run_program("build", "book/r.yaml").stdout
        self.assertRegex(summary, r"outside the recipe's folder:\n +\S+/above.txt\n +\S+/linked.txt\nWrote")


class OtherRecipes(ProgramTest):
    def test_another_recipe_of_the_same_name_is_warned_of_and_loses_nothing(self):
        self.write("v1/book.yaml", COVERED)
        self.write("v2/book.yaml", SMALL_BOOK)
        self.run_program("build", "v1/book.yaml")
        cover = self.read("out/book-cover.pdf")
        self.assertIn("another recipe, v1/book.yaml, made files here; this build replaced its book.pdf and "
                      "book.puzzles.jsonl, and left its book-cover.pdf",
                      self.run_program("build", "v2/book.yaml").stderr)
        self.assertIn("this build left its book-cover.pdf", self.run_program("build", "v2/book.yaml").stderr)
        self.assertEqual(self.read("out/book-cover.pdf"), cover)

    def test_so_is_one_whose_name_only_overlaps(self):
        self.write("book.yaml", SMALL_BOOK + "solutions: separate\n")
        self.write("book-answers.yaml", SMALL_BOOK)
        self.run_program("build", "book.yaml")
        self.assertIn("book.yaml, made files here; this build replaced its book-answers.pdf\n",
                      self.run_program("build", "book-answers.yaml").stderr)

    def test_a_recipe_that_moves_with_its_output_is_the_same_recipe(self):
        self.write("old/r.yaml", SMALL_BOOK + "solutions: separate\n")
        self.run_program("build", "old/r.yaml", "-o", "old/out/")
        shutil.move(self.folder / "old", self.folder / "new")
        self.write("new/r.yaml", SMALL_BOOK)
        self.assertNotIn("warning", self.run_program("build", self.folder / "new/r.yaml", "-o", "new/out").stderr)
        self.assertNotIn("r-answers.pdf", self.files("new/out"))
