"""Every recipe that users are shown builds, every link leads somewhere, and every picture can be drawn again."""

import re
import runpy
import shutil

from program import CHECKOUT, ProgramTest

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]
# A block that opens with such a comment is a file that recipes name, or a few lines of a recipe.
NAMED_FILE = re.compile(r"# (\S+\.yaml), ")
FRAGMENT = re.compile(r"# part of")


def prose(page):
    """A page's text, less its blocks of code and its examples of Markdown."""
    return re.sub(r"^```(?s:.*?)^```|`!?\[.*?`", "", page.read_text(encoding="utf-8"), flags=re.M)


def links(page):
    return re.findall(r"\]\((?!https?:)(.*?)\)", prose(page))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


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
                self.assertNotIn("warning", self.run_program("build", recipe).stderr)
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

    def test_links_lead_to_files_and_headings(self):
        for page in PAGES:
            for target in links(page):
                with self.subTest(f"{page.name} links to {target}"):
                    name, _, anchor = target.partition("#")
                    file = page.parent / name if name else page
                    self.assertTrue(file.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(file))

    def test_the_readme_leads_to_every_page(self):
        readme, *others = PAGES
        self.assertLessEqual(set(others), {CHECKOUT / target.partition("#")[0] for target in links(readme)})

    def test_the_pictures_shown_are_those_that_are_drawn_and_kept(self):
        drawn = runpy.run_path(str(CHECKOUT / "scripts/manual_pictures.py"))["PICTURES"]
        paths = {CHECKOUT / f"docs/images/{name}.png" for name in drawn}
        shown = {page.parent / target for page in PAGES for target in re.findall(r"!\[.*?\]\((.*?)\)", prose(page))}
        self.assertEqual(shown, paths)
        self.assertEqual(set((CHECKOUT / "docs/images").iterdir()), paths)
