"""The studio keeps to the recipe on the disk, loses nothing, and makes what `build` makes."""

import io
import json
import resource
import signal
import zipfile

from program import SMALL_BOOK, ProgramTest
from studio_client import Studio

UNSEEDED = SMALL_BOOK.replace("seed: 1\n", "")


class Editing(ProgramTest):
    def open(self, recipe=SMALL_BOOK, **process):
        self.write("b.yaml", recipe)
        self.studio = Studio(self, **process)
        return self.studio.until("b.yaml")

    def page(self, index=None):
        """A page of the latest preview, by default that of the first puzzle."""
        preview = self.studio.until("b.yaml")["preview"]
        if index is None:
            index = self.studio.get("survey", recipe="b.yaml", preview=preview)["puzzles"][0]["page"]
        return self.studio.get("page", recipe="b.yaml", preview=preview, document=0, page=index, width=200)

    def test_an_edit_keeps_comments_and_line_ends_and_undo_restores_the_bytes(self):
        typed = b"# Mine\r\nkind: sudoku   # for now\r\nTitle: Caf\xe9\r\ncount: 2\r\nsize: 4\r\n"
        (self.folder / "b.yaml").write_bytes(typed)
        self.studio = Studio(self)
        self.studio.set("b.yaml", ["count"], "3")
        edited = typed.replace(b"2", b"3").decode("cp1252").encode()
        self.assertEqual(self.read("b.yaml"), edited)
        self.assertFalse(self.studio.order("undo", "b.yaml")["canUndo"])
        self.assertEqual(self.read("b.yaml"), typed)
        self.studio.order("redo", "b.yaml")
        self.assertEqual(self.read("b.yaml"), edited)

    def test_the_keystrokes_of_one_run_are_undone_together(self):
        self.open()
        for title, run in ("A", "1"), ("Ab", "1"), ("Abc", "2"), ("Abcd", "2"):
            self.studio.order("edit", "b.yaml", edits=[{"op": "set", "path": ["title"], "value": title}], run=run)
        titles = [self.studio.order("undo", "b.yaml")["values"]["title"] for _ in range(2)]
        self.assertEqual(titles, ["Ab", "Small Book"])

    def test_a_mistake_has_its_place_and_the_last_good_pages_stay(self):
        good = self.open()
        self.studio.set("b.yaml", ["theme"], "modrn")
        state = self.studio.until("b.yaml")
        self.assertEqual([mistake["path"] for mistake in state["mistakes"]], [["theme"]])
        self.assertEqual((state["preview"], state["current"]), (good["preview"], False))
        self.assertTrue(self.page(0).startswith(b"\x89PNG"))
        self.studio.order("build", "b.yaml", 422)
        self.assertFalse((self.folder / "out").exists())

    def test_a_change_on_the_disk_is_shown_and_never_overwritten(self):
        self.open()
        seen = self.studio.set("b.yaml", ["author"], "Me")
        theirs = self.write("b.yaml", SMALL_BOOK + "author: Them\n").read_bytes()
        for route in "edit", "undo", "build":
            self.studio.post(route, {"version": seen["version"], "text": "kind: kakuro\n"}, 409, recipe="b.yaml")
        state = self.studio.order("undo", "b.yaml")
        self.assertEqual((state["values"]["author"], self.read("b.yaml")), ("Them", theirs))

    def test_a_change_to_a_file_that_the_recipe_names_is_shown(self):
        self.write("words.txt", "One.")
        first = self.open(SMALL_BOOK + "dedication: words.txt\nparts: [dedication, puzzles]\n")
        before = self.page(0)
        self.write("words.txt", "Two.")
        self.studio.until("b.yaml", lambda state: state["preview"] != first["preview"])
        self.assertNotEqual(self.page(0), before)

    def test_a_recipe_that_has_gone_can_be_saved_again(self):
        self.open()
        (self.folder / "b.yaml").unlink()
        state = self.studio.until("b.yaml", lambda state: state["missing"])
        self.studio.order("edit", "b.yaml", text=state["text"])
        self.assertEqual(self.read("b.yaml").decode(), SMALL_BOOK)

    def test_the_puzzles_shown_outlive_a_kill(self):
        for recipe in UNSEEDED, "kind: sudoku\nsize: 4\ndates: 2027-01-04 to 2027-01-05\n":
            with self.subTest(recipe):
                (self.folder / "b.lock").unlink(missing_ok=True)
                self.open(recipe)
                before = self.page()
                self.studio.process.kill()
                self.open(recipe)
                self.assertEqual(self.page(), before)

    def test_looking_at_a_column_issues_nothing(self):
        self.open("kind: sudoku\nsize: 4\nseed: 1\ndates: 2027-01-04 to 2027-01-05\n")
        self.assertFalse((self.folder / "b.lock").exists())
        self.studio.order("build", "b.yaml")
        self.assertTrue((self.folder / "b.lock").exists())

    def test_replacing_a_puzzle_is_a_reroll_that_can_be_undone(self):
        self.open()
        lock = self.read("b.lock")
        self.write("twin/b.yaml", SMALL_BOOK)
        self.write("twin/b.lock", lock.decode())
        self.run_program("build", "twin/b.yaml", "-o", "twin", "--reroll", "1.1")
        self.studio.order("replace", "b.yaml", slots=["1.1"])
        self.assertEqual(self.read("b.lock"), self.read("twin/b.lock"))
        self.assertNotEqual(self.read("b.lock"), lock)
        self.studio.order("undo", "b.yaml")
        self.assertEqual(self.read("b.lock"), lock)
        self.studio.order("replace", "b.yaml", 422, slots=["9.9"])
        self.assertEqual(self.studio.until("b.yaml")["mistakes"], [])

    def test_undo_leaves_alone_a_lock_that_another_program_has_changed(self):
        self.open()
        self.studio.order("replace", "b.yaml", slots=["1.1"])
        self.studio.until("b.yaml")
        self.run_program("build", "b.yaml", "--reroll", "2")
        theirs = self.read("b.lock")
        self.studio.order("undo", "b.yaml")
        self.assertEqual(self.read("b.lock"), theirs)

    def test_a_full_disk_is_reported_and_changes_nothing(self):
        def small_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (8000, 8000))

        self.open(preexec_fn=small_disk, restore_signals=False)
        before = self.files()
        self.studio.set("b.yaml", ["text"], "word " * 2000, 507)
        self.studio.order("build", "b.yaml", 422)
        self.assertEqual(self.files(), before)
        self.assertNotIn("text", self.studio.get("state", recipe="b.yaml")["values"])

    def test_long_work_shows_its_progress_and_can_be_cancelled(self):
        first = self.open()
        slow = "kind: sudoku\nlevel: fiendish\ncount: 3000\nper-page: 6\n"
        self.studio.order("edit", "b.yaml", text=slow)
        self.studio.until("b.yaml", lambda state: state["working"] and state["working"]["total"] == 3000)
        self.studio.order("cancel", "b.yaml")
        state = self.studio.until("b.yaml", lambda state: not state["working"])
        self.assertEqual((state["paused"], state["preview"]), (True, first["preview"]))
        self.studio.order("undo", "b.yaml")
        self.assertEqual(self.studio.until("b.yaml", lambda state: state["proof"])["proof"]["puzzles"], 6)

    def test_the_files_are_those_of_the_command_line_singly_and_in_the_zip(self):
        self.open(UNSEEDED + "solutions: separate\nformat: [pdf, svg, html]\nparts: [puzzles, solutions]\n")
        self.run_program("build", "b.yaml", "-o", "theirs")
        theirs = {name: data for name, data in self.files("theirs").items() if not name.startswith(".")}
        names = [file["name"] for file in self.studio.order("build", "b.yaml")["built"]["files"]]
        self.assertEqual({name[4:]: self.studio.get("built", recipe="b.yaml", name=name) for name in names}, theirs)
        with zipfile.ZipFile(io.BytesIO(self.studio.get("zip", recipe="b.yaml"))) as archive:
            self.assertEqual({name: archive.read(name) for name in archive.namelist()}, theirs)
        self.studio.get("built", 404, recipe="b.yaml", name="b.yaml")
        self.studio.set("b.yaml", ["title"], "Another")
        self.studio.get("zip", 409, recipe="b.yaml")

    def test_downloads_are_named_after_the_title_until_the_user_names_the_file(self):
        self.open()
        for stem, title, expected in [("booklet", "Zoë’s Big Book: No. 1/2", "zoës-big-book-no-1-2"),
                                      ("booklet-copy-volume-2", "Cages", "cages-volume-2"),
                                      ("booklet-2", "?", "booklet-2"),
                                      ("booklet-for-ann", "Cages", "booklet-for-ann")]:
            recipe = stem + ".yaml"
            self.write(recipe, f'title: "{title}"\nkind: sudoku\nsize: 4\ncount: 1\nparts: [puzzles]\n')
            built = self.studio.order("build", recipe)["built"]
            names = {expected + ".pdf", expected + ".puzzles.jsonl"}
            self.assertEqual((built["zip"], {file["download"] for file in built["files"]}), (expected + ".zip", names))
            with zipfile.ZipFile(io.BytesIO(self.studio.get("zip", recipe=recipe))) as archive:
                self.assertEqual(set(archive.namelist()), names)

    def test_malformed_requests_are_refused_and_survived(self):
        state = self.open()
        for body in b"", b"[]", b"{", b"[" * 100_000, json.dumps({"version": state["version"], "text": 3}).encode():
            self.studio.post("edit", body, 400, recipe="b.yaml")
        self.studio.order("edit", "b.yaml", 413, text="# " + "x" * (1 << 20))
        self.studio.order("edit", "b.yaml", 413, edits=[0] * 60_000)
        page = {"recipe": "b.yaml", "preview": state["preview"], "document": 0, "page": 0, "width": 50}
        for status, change in (422, {"page": 999}), (422, {"document": 9}), (400, {"width": -1}), (410, {"preview": 0}):
            self.studio.get("page", status, **{**page, **change})
        self.studio.get("state", 404, recipe="none.yaml")
        self.assertEqual(self.read("b.yaml").decode(), SMALL_BOOK)
