"""What a font lacks or forbids."""

import re

from fonts import FontTest

SHEETS = "kind: calcudoku\nsize: 4\ncount: 1\nseed: 1\n"


class Fonts(FontTest):
    def assert_errors_at(self, *places):
        """`check` and `build` agree, and neither leaves a lock."""
        said = self.refusal("check", "r.yaml")
        self.assertEqual(re.findall(r"^([\w.]+:\d+).*error: the font", said, re.MULTILINE), list(places), said)
        self.assertEqual(self.refusal("build", "r.yaml"), said)
        self.assertFalse((self.folder / "r.lock").exists())
        return said

    def test_every_name_that_cannot_be_printed_is_found_at_once(self):
        self.install()
        self.write("class.csv", "Name\n李明\nIda\nسارة\n")
        self.write("r.yaml", SHEETS + "title: Sums ☃\npupils: class.csv\n")
        said = self.assert_errors_at("r.yaml:5", "class.csv:2", "class.csv:4")
        self.assertEqual(re.findall("`(fonts-.*?)`", said), ["fonts-symbola", "fonts-noto-cjk", "fonts-noto-core"])

    def test_the_words_of_a_column_are_checked(self):
        self.install()
        self.write("r.yaml", "kind: sudoku\ndates: 2027-03-01\ntitle: 数独\nauthor: 李明\ntext: Fill it ☃\n")
        self.assert_errors_at("r.yaml:3", "r.yaml:4", "r.yaml:5")

    def test_signs_and_the_language_are_checked(self):
        self.bring_font(without="×")
        self.write("tongue.yaml", "extends: en\nsheets:\n  worksheet:\n    name: 姓名\n")
        self.write("r.yaml", SHEETS + "language: tongue.yaml\ntheme: own.yaml\nlevel: hard\npupils: 2\n")
        self.assert_errors_at("r.yaml:5", "r.yaml:6")

    def test_a_font_with_no_minus_sign_prints_its_own_dash(self):
        self.write("r.yaml", "kind: calcudoku\nsize: 4\ncount: 2\nseed: 1\nhints: yes\ntheme: own.yaml\n"
                   "format: [pdf, html]\n")
        for without, dash in (("−", "–"), ("−–", "-")):
            with self.subTest(dash):
                self.bring_font(without=without)
                self.run_program("build", "r.yaml")
                text = self.tool("pdftotext", "out/r.pdf", "-")
                self.assertRegex(text, rf"\d{dash}\s")
                self.assertNotIn("−", text)
                self.assertIn(f'"-":"{dash}"', self.read("out/r.html").decode())

    def test_the_dash_is_chosen_for_each_font(self):
        self.bring_font(["text"], without="−")
        self.write("r.yaml", SHEETS + "theme: own.yaml\npupils: 1\ntext: Try 3 − 1.\n")
        self.run_program("build", "r.yaml")
        text = self.page_text("out/r.pdf", 1)
        self.assertIn("3 – 1", text)
        self.assertRegex(text, r"\d−")

    def test_a_font_whose_licence_forbids_a_subset_or_outlines_is_refused(self):
        self.write("r.yaml", SHEETS + "theme: own.yaml\npupils: 1\n")
        for fs_type, right in ((0x100, "a subset"), (0x204, "its outlines")):
            self.bring_font(["text"], fs_type=fs_type)
            for form in ("pdf", "svg", "eps", "html"):
                with self.subTest(fs_type=fs_type, form=form):
                    said = self.refusal("build", "r.yaml", "--set", f"format={form}")
                    self.assertRegex(said, f"own.yaml:2.*forbids embedding {right}")
        self.bring_font(["text"], fs_type=0x8)
        self.run_program("build", "r.yaml")
