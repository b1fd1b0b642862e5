"""The files that the studio adds to its folder, and lists there."""

import os

from pdfs import pdf
from pictures import Picture, write_png
from program import CHECKOUT, ProgramTest
from studio_client import Studio
from workbooks import rows_of, workbook

RECIPE = "title: First Book\nkind: sudoku\nsize: 4\nlevel: easy\ncount: 1\n"
MEGABYTE = 1 << 20


class Uploads(ProgramTest):
    def setUp(self):
        super().setUp()
        self.work = self.folder / "work"
        self.write("work/book.yaml", RECIPE)
        self.studio = Studio(self, "work")

    def png(self, grey=0, side=8):
        write_png(self.folder / "made.png", Picture(side, side, 1, bytes([grey]) * side * side))
        return self.read("made.png")

    def add(self, name, sort, body):
        kept = self.studio.post("upload", body, name=name, sort=sort)["name"]
        self.assertEqual((self.work / kept).read_bytes(), body)
        return kept

    def listed(self, sort):
        return [file["name"] for file in self.studio.get("files", sort=sort)]

    def test_a_name_is_made_plain(self):
        names = {"Été 2027.PNG": "Été 2027.png", "e\u0301cole.png": "école.png", "猫の絵.png": "猫の絵.png",
                 "किताब.png": "किताब.png", "../up.png": "up.png", "C:\\My Art\\cat.png": "cat.png",
                 "/elsewhere/dog.png": "dog.png", ".hidden.png": "hidden.png", "--a, <b>\n.png": "a-b.png",
                 "a\0b\u202ec.png": "a-b-c.png", "...png": "file.png", "NUL.png": "file-NUL.png",
                 "ж" * 300 + ".png": "ж" * 50 + ".png"}
        picture = self.png()
        for given, kept in names.items():
            self.assertEqual(self.add(given, "picture", picture), kept)
        self.assertEqual(set(self.files()), {"made.png", "work/book.yaml", *(f"work/{n}" for n in names.values())})

    def test_nothing_is_overwritten_or_written_through_a_link(self):
        black, white = self.png(0), self.png(255)
        self.assertEqual([self.add("art.png", "art", body) for body in (black, white, black, white)],
                         ["art.png", "art-2.png", "art.png", "art-2.png"])
        os.symlink(self.folder / "made.png", self.work / "link.png")
        os.symlink(self.folder / "absent.png", self.work / "link-2.png")
        os.symlink(self.work / "art.png", self.work / "link-3.png")
        (self.work / "link-4.png").mkdir()
        self.assertEqual(self.add("link.png", "art", black), "link-5.png")
        self.assertEqual(self.read("made.png"), white)
        self.assertFalse((self.folder / "absent.png").exists())
        self.assertEqual(self.add("book.yaml", "theme", b"extends: modern\n"), "book-2.yaml")
        self.assertEqual(self.read("work/book.yaml").decode(), RECIPE)

    def test_a_lock_never_becomes_a_recipes_own(self):
        self.write("book.yaml", RECIPE)
        self.run_program("build", "book.yaml")
        lock = self.read("book.lock")
        self.write("work/book.copy.yaml", RECIPE)
        self.assertEqual(self.add("book.lock", "lock", lock), "book.copy-2.lock")
        self.assertEqual(self.add("later.lock", "puzzles", lock), "later.copy.lock")
        (self.work / "book.lock").write_bytes(lock)
        self.assertEqual(self.add("book.lock", "lock", lock), "book.lock")
        self.assertEqual({file["name"]: file["title"] for file in self.studio.get("files", sort="lock")},
                         {"book.lock": "First Book", "book.copy-2.lock": "", "later.copy.lock": ""})

    def test_a_bad_file_is_refused_and_leaves_nothing(self):
        for name, sort, body, words in [
                ("art.svg", "picture", b"<svg/>", "ends in .png, .jpg or .jpeg"),
                ("art", "picture", self.png(), "ends in"),
                ("art.png", "recipe", self.png(), "no such sort"),
                ("art.png", "picture", b"", "empty"),
                ("art.png", "picture", b"<html>", "not a PNG"),
                ("art.png", "picture", self.png()[:-25], "damaged"),
                ("art.pdf", "art", self.png(), "not a PDF"),
                ("art.pdf", "page", b"%PDF-1.4 and no more", "damaged"),
                ("words.txt", "prose", b"{\\rtf1 words}", "not plain text"),
                ("words.md", "page", b"a" * (MEGABYTE + 1), "limit of 1 MB"),
                ("mine.txt", "puzzles", b"Dear editor\n", "puzzle"),
                ("other.lock", "lock", b"{}\n", "lock"),
                ("class.csv", "roster", b"Ann Lee,Oak\nBo Wu,Oak\n", "several columns"),
                ("face.ttf", "font", b"no font", "not a TrueType"),
                ("look.yaml", "theme", RECIPE.encode(), "recipe"),
                ("look.yaml", "theme", b"fonts: {text: ../made.png}\n", "outside"),
                ("shop.yaml", "printer", b"margin: wide\n", "wide"),
                ("words.yaml", "language", b"# nothing\n", "nothing")]:
            with self.subTest(name=name, words=words):
                mistakes = self.studio.post("upload", body, 422, name=name, sort=sort)["mistakes"]
                self.assertIn(words, mistakes[0]["message"])
        address = f"{self.studio.home}api/upload?name=art.png&sort=picture"
        self.assertEqual(self.studio.raw("POST", address, headers={"Content-Length": 100 * MEGABYTE + 1}).status, 413)
        self.assertEqual(set(self.files("work")), {"book.yaml"})
        limits = self.studio.get("file-sorts")
        self.assertEqual((limits["page"][".md"], limits["page"][".pdf"]), (MEGABYTE, 100 * MEGABYTE))

    def test_each_sort_lists_its_own_files(self):
        self.add("advert.pdf", "page", pdf("0 0 9 9 re f"))
        self.add("look.yaml", "theme", b"extends: modern\n")
        self.add("shop.yaml", "printer", b"margin: 8mm\n")
        self.add("schule.yaml", "language", b"extends: de\n")
        self.add("mine.sdk", "puzzles", b"1.3.\n.4.2\n2.4.\n.3.1\n")
        for name in ("art/cat.png", ".secret/cat.png", "out/book-1.png", ".cat.png"):
            self.write(f"work/{name}", "").write_bytes(self.png(side=1000))
        os.symlink(self.folder / "made.png", self.work / "link.png")
        os.symlink(self.folder, self.work / "above")
        self.assertEqual([self.listed(sort) for sort in ("art", "theme", "printer", "language", "puzzles")],
                         [["advert.pdf", "art/cat.png"], ["look.yaml"], ["shop.yaml"], ["schule.yaml"], ["mine.sdk"]])
        small = self.studio.get("thumbnail", name="art/cat.png")
        self.assertEqual((small[1:4], int.from_bytes(small[16:20], "big")), (b"PNG", 240))
        for name in ("link.png", "../made.png", "above/made.png", "book.yaml", "absent.png"):
            self.studio.get("thumbnail", 422, name=name)

    def test_rosters_are_read_as_a_build_reads_them(self):
        name = self.add("class.xlsx", "roster", workbook(rows_of("Name|Level\nAnn|\nBo|hard")))
        self.assertEqual(self.studio.get("roster", name=name)["pupils"], ["Ann", {"name": "Bo", "level": "hard"}])
        pasted = self.studio.post("roster", "Name\nLee, Sam\nChloé\nTotal\n".encode())
        self.assertEqual(pasted["pupils"], ["Lee, Sam", "Chloé"])
        self.assertIn("Total", pasted["notes"][-1]["message"])
        self.write("class.csv", "Ann\n")
        self.studio.get("roster", 422, name="../class.csv")

    def test_only_the_fonts_of_a_theme_are_changed(self):
        def change(name, status, path=("fonts", "text"), value="Face.otf", version=None):
            version = version or self.studio.get("theme-fonts", name=name)["version"]
            edits = [{"op": "set", "path": path, "value": value}]
            self.studio.post("theme-fonts", {"version": version, "edits": edits}, status, name=name)

        self.add("Face.otf", "font", (CHECKOUT / "fonts/Inter-Bold.otf").read_bytes())
        self.write("work/look.yaml", "# Ours\nextends: modern\n")
        os.symlink(self.work / "look.yaml", self.work / "link.yaml")
        before = self.files()
        change("look.yaml", 409, version="stale")
        change("look.yaml", 400, path=["extends"], value="classic")
        change("look.yaml", 422, value="Absent.otf")
        change("book.yaml", 422)
        change("link.yaml", 404, version="any")
        change("../look.yaml", 422, version="any")
        self.assertEqual(self.files(), before)
        change("look.yaml", 200)
        self.assertEqual(self.read("work/look.yaml"), b"# Ours\nextends: modern\nfonts:\n  text: Face.otf\n")
