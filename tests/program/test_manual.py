"""Every recipe that users are shown builds, and every link leads somewhere."""

import re
import shutil

from program import CHECKOUT, ProgramTest

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]
# A block that opens with such a comment is a file that recipes name, or a few lines of a recipe.
NAMED_FILE = re.compile(r"# (\S+\.yaml), ")
FRAGMENT = re.compile(r"# part of")


class Manual(ProgramTest):
    def builds(self, recipe):
        self.assertTrue(self.json_of("build", recipe))

    def test_the_starters_build_without_a_warning(self):
        for use in ("book", "column", "worksheet"):
            with self.subTest(use):
                self.write(f"{use}.yaml", self.run_program("new", use).stdout)
                self.assertNotIn("warning", self.run_program("build", f"{use}.yaml").stderr)

    def test_the_example_books_build_from_their_locks(self):
        shutil.copytree(CHECKOUT / "books", self.folder / "books")
        before = self.files("books")
        recipes = sorted((self.folder / "books").glob("*.yaml"))
        self.assertTrue(recipes)
        for recipe in recipes:
            with self.subTest(recipe.name):
                warnings = re.findall("warning: (.{20})", self.run_program("build", recipe).stderr)
                self.assertEqual(warnings, ["12 puzzles to a page"] if recipe.stem == "thousand-sudoku" else [])
        self.assertEqual([name for name, data in self.files("books").items() if before.get(name) != data], [])

    def test_the_recipes_in_the_docs_build(self):
        built = 0
        for page in PAGES:
            blocks = re.findall(r"^```yaml\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
            for block in filter(NAMED_FILE.match, blocks):
                self.write(f"{page.stem}/{NAMED_FILE.match(block)[1]}", block)
            for number, block in enumerate(blocks, 1):
                if not NAMED_FILE.match(block) and not FRAGMENT.match(block):
                    with self.subTest(f"{page.name}, block {number}"):
                        self.builds(self.write(f"{page.stem}/block-{number}.yaml", block))
                        built += 1
        self.assertGreater(built, 3)

    def test_links_lead_to_files(self):
        for page in PAGES:
            prose = re.sub(r"`!\[.*?`", "", page.read_text(encoding="utf-8"))  # Less its examples of Markdown.
            for target in re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", prose):
                self.assertTrue((page.parent / target).exists(), f"{page.name} links to {target}")
