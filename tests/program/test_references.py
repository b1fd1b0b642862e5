"""Pages look as they did and seeds give the puzzles that they gave, until someone renews tests/references."""

import shutil

from pictures import Picture, difference, draw_pages, how_it_differs, read_png, write_png
from program import ProgramTest
from references import CHANGES, DPI, RECIPES, SEEDS, changed_images, find_pages, seed_lines

ADVICE = "If the change is meant, run scripts/renew-references."


class References(ProgramTest):
    def test_every_page_matches_its_image(self):
        changes = [f"{name}: {change}" for name, change, _ in changed_images()]
        if changes:
            self.fail("\n".join(["", *changes, f"Before, after and the difference are in {CHANGES}.", ADVICE]))

    def test_every_pinned_seed_gives_its_puzzles(self):
        self.maxDiff = None
        self.assertEqual(SEEDS.read_text().splitlines(), seed_lines(), ADVICE)


class Tolerance(ProgramTest):
    def puzzle_page(self, theme):
        self.write("theme.yaml", f"extends: classic\n{theme}\n")
        self.run_program("build", "booklet.yaml", "--set", "theme=theme.yaml")
        pdf = self.folder / "out/booklet.pdf"
        [page] = draw_pages(pdf, find_pages(pdf, {"puzzles": "1Easy"}).values(), DPI).values()
        return page

    def test_a_slight_change_of_weight_size_or_place_is_caught(self):
        shutil.copytree(RECIPES, self.folder, dirs_exist_ok=True)
        stored = self.puzzle_page("").rounded()
        self.assertIsNone(how_it_differs(stored, self.puzzle_page("description: The same to look at")))
        for change in ("grid: {heavy: 0.06}", "grid: {thin: 0.022}", "grid: {clue: 0.25}",
                       "fonts: {clues: Inter-Regular.otf}", "type: {label: {face: regular}}",
                       "type: {note: {tracking: 0.01}}", "type: {folio: {size: 9pt}}"):
            with self.subTest(change):
                self.assertIsNotNone(how_it_differs(stored, self.puzzle_page(change)))

    def drawn(self, caption_at=100, rule_at=200, tint=0.3):
        self.write("page.ps", f"""%!PS
            << /PageSize [432 648] >> setpagedevice
            /Times-Italic 8.5 selectfont {caption_at} 300 moveto (page 12) show
            50 {rule_at} 300 0.5 rectfill
            {1 - tint} setgray 50 400 60 60 rectfill showpage
            """)
        return draw_pages(self.folder / "page.ps", [1], DPI)[1]

    def test_half_a_point_or_a_tint_is_caught_but_rounding_is_not(self):
        stored = self.drawn().rounded()
        self.assertIsNotNone(how_it_differs(stored, self.drawn(caption_at=100.5)))
        self.assertIsNotNone(how_it_differs(stored, self.drawn(tint=0.38)))
        one_dot_higher = self.drawn(rule_at=200.18)
        self.assertNotEqual(one_dot_higher.rounded(), stored)
        self.assertIsNone(how_it_differs(stored, one_dot_higher))

    def test_the_difference_shows_lost_ink_in_red_and_new_ink_in_blue(self):
        before, after = Picture(2, 1, 1, bytes([0, 255])), Picture(3, 1, 1, bytes([255, 255, 0]))
        write_png(self.folder / "difference.png", difference(before, after))
        self.assertEqual(read_png(self.folder / "difference.png"),
                         Picture(3, 1, 3, bytes([255, 0, 0, 255, 255, 255, 0, 0, 255])))
