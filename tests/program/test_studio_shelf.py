"""The studio's first screen: what its list, its gallery and its commands do to the folder."""

import datetime
import json
import os
import resource
import shlex
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from program import CHECKOUT, PATIENCE, PROGRAM, SMALL_BOOK, ProgramTest, clues
from studio_client import Studio

PNG = b"\x89PNG"
urlopen = build_opener(ProxyHandler({})).open


class ShelfTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("book.yaml", "# My notes.\n" + SMALL_BOOK)
        self.studio = Studio(self)

    def settle(self, recipe):
        """Its values, once it has a lock and no mistake."""
        state = self.studio.until(recipe)
        self.assertEqual(state["mistakes"], [])
        return state["values"]

    def listed(self, which="recipes"):
        return [each["name"] for each in self.studio.get("shelf")[which]]

    def puzzles(self, lock):
        return {clues(puzzle) for puzzle in self.json_of("convert", lock, "--to", "json")}

    def rename(self, recipe, name, status=200, **body):
        return self.studio.post("rename", {"name": name, **body}, status, recipe=recipe)

    def test_it_lists_recipes_alone_and_the_latest_first(self):
        self.write("broken.yml", "title: [Oh\nkind: sudoku\n")
        self.write("begun.yaml", "title: Only a Title\n")
        self.write("theme.yaml", "cover: {background: teal}\naudience: children\n")
        self.write("shop.yaml", "name: The copy shop\npaper: a5\n")
        self.write("words.yaml", "extends: en\nsolutions: Answers\n")
        self.write(".hidden.yaml", SMALL_BOOK)
        (self.folder / "folder.yaml").mkdir()
        for folder in "themes", "printers":
            for path in (CHECKOUT / "templates" / folder).iterdir():
                self.write(path.name, path.read_text(encoding="utf-8"))
        for age, name in enumerate(["broken.yml", "book.yaml", "begun.yaml"]):
            os.utime(self.folder / name, (0, 1_000_000 - age))
        self.assertEqual(self.listed(), ["broken.yml", "book.yaml", "begun.yaml"])
        self.assertEqual(self.studio.get("shelf")["recipes"][0]["changed"], 1_000_000_000)
        self.studio.get("shelf-picture", 422, recipe="broken.yml")
        self.studio.post("delete", status=404, recipe="theme.yaml")

    def test_a_picture_follows_the_files_that_its_recipe_names_and_writes_nothing(self):
        self.write("book.yaml", SMALL_BOOK + "theme: mine.yaml\n")
        self.write("mine.yaml", "extends: classic\n")
        before = self.files()
        first = self.studio.get("shelf-picture", recipe="book.yaml")
        self.assertTrue(first.startswith(PNG))
        self.assertEqual(self.studio.get("shelf-picture", recipe="book.yaml"), first)
        self.assertEqual(self.files(), before)
        os.utime(self.write("mine.yaml", "extends: modern\n"), (0, 1))
        self.assertNotEqual(self.studio.get("shelf-picture", recipe="book.yaml"), first)

    def test_a_starting_point_gets_a_free_name_its_own_seed_and_the_local_paper(self):
        self.write("daily-column.lock", "Another's.")
        names = [self.studio.post("create", id="daily-column", paper=paper)["name"] for paper in ("a4", "letter")]
        self.assertEqual(names, ["daily-column-2.yaml", "daily-column-3.yaml"])
        made = {each["name"]: each["values"] for each in self.studio.get("shelf")["recipes"]}
        self.assertEqual([made[name]["paper"] for name in names], ["a4", "letter"])
        self.assertEqual(len({"1", *(made[name]["seed"] for name in names)}), 3)
        month = datetime.datetime.strptime(made[names[0]]["dates"], "%B %Y").date()
        self.assertIn((month - datetime.datetime.now(datetime.timezone.utc).date()).days, range(32))
        self.assertTrue(self.read(names[0]).startswith(b"# "))
        self.studio.post("create", status=404, id="../starters/book")

    def test_a_duplicate_has_the_same_puzzles(self):
        self.settle("book.yaml")
        for name in "book-copy", "book-copy-2":
            self.assertEqual(self.studio.post("duplicate", recipe="book.yaml")["name"], name + ".yaml")
            self.assertEqual(self.read(name + ".yaml"), self.read("book.yaml"))
            self.assertEqual(self.read(name + ".lock"), self.read("book.lock"))

    def test_renaming_takes_the_lock_and_tells_the_recipes_that_name_it(self):
        self.settle("book.yaml")
        lock = self.read("book.lock")
        (self.folder / "two.yaml").write_bytes(b"kind: sudoku\r\navoid: [a.lock, ./book.lock]\r\n# No repeats.\r\n")
        self.write("annual.yaml", "title: book.lock\nchapters:\n  - from: book.lock\n")
        place = self.studio.post("delete", recipe="annual.yaml")["bin"]
        self.rename("book.yaml", "数独 1.yaml", edits=[{"op": "set", "path": ["title"], "value": "New"}])
        self.studio.post("restore", bin=place)
        self.assertEqual({name: data.decode() for name, data in self.files().items()}, {
            "数独 1.yaml": "# My notes.\n" + SMALL_BOOK.replace("Small Book", "New"),
            "数独 1.lock": lock.decode(),
            "two.yaml": "kind: sudoku\r\navoid: [a.lock, 数独 1.lock]\r\n# No repeats.\r\n",
            "annual.yaml": "title: book.lock\nchapters:\n  - from: 数独 1.lock\n",
        })

    def test_renaming_leaves_a_lock_for_a_recipe_that_is_too_broken_to_tell(self):
        self.settle("book.yaml")
        self.write("two.yaml", "kind: sudoku\navoid: [book.lock\n")
        self.rename("book.yaml", "one.yaml")
        self.assertEqual(self.read("book.lock"), self.read("one.lock"))

    def test_a_name_that_is_taken_or_odd_changes_nothing(self):
        self.settle("book.yaml")
        for name in "a.yaml", "b.yml", "c.lock":
            self.write(name, "extends: classic\n")
        before = self.files()
        title = [{"op": "set", "path": ["title"], "value": "New"}]
        for name in "abc":
            self.rename("book.yaml", name + ".yaml", 409, edits=title)
        for name in "../up.yaml", "in/side.yaml", ".yaml", "a\0.yaml", "what?.yaml", "book.pdf", "x" * 300 + ".yaml":
            self.rename("book.yaml", name, 400, edits=title)
        self.assertEqual(self.files(), before)

    def test_what_is_deleted_comes_back_after_a_restart_though_its_name_is_taken(self):
        self.settle("book.yaml")
        before = self.files()
        self.studio.post("delete", recipe="book.yaml")
        self.assertEqual([path.name for path in self.folder.iterdir()], [".cagepress-bin"])
        self.studio.process.kill()
        self.write("book.yaml", "kind: kakuro\n")
        self.studio = Studio(self)
        [deleted] = self.studio.get("shelf")["deleted"]
        self.assertEqual(self.studio.post("restore", bin=deleted["bin"])["name"], "book-2.yaml")
        self.assertEqual(self.files(), {"book.yaml": b"kind: kakuro\n", "book-2.yaml": before["book.yaml"],
                                        "book-2.lock": before["book.lock"]})
        self.studio.post("restore", status=404, bin=deleted["bin"])

    def test_a_lock_that_another_recipe_needs_outlasts_its_own(self):
        self.settle("book.yaml")
        self.write("two.yaml", SMALL_BOOK + "avoid: book.lock\n")
        place = self.studio.post("delete", recipe="book.yaml")["bin"]
        self.settle("two.yaml")
        self.assertEqual(self.studio.post("restore", bin=place)["name"], "book.yaml")
        self.studio.post("discard", bin=self.studio.post("delete", recipe="book.yaml")["bin"])
        self.assertEqual(sorted(self.files()), ["book.lock", "two.lock", "two.yaml"])

    def test_a_full_disk_loses_nothing(self):
        def fill_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

        self.settle("book.yaml")
        self.write("two.yaml", "kind: sudoku\navoid: book.lock\n")
        before = self.files()
        self.studio = Studio(self, preexec_fn=fill_disk, restore_signals=False)
        self.rename("book.yaml", "one.yaml", 422)
        for route in "duplicate", "delete":
            self.studio.post(route, status=422, recipe="book.yaml")
        self.assertEqual(self.files(), before)
        self.assertEqual(self.listed("deleted"), [])

    def test_links_lead_nowhere_outside_the_folder(self):
        inner = self.write("inner/own.yaml", SMALL_BOOK).parent
        self.write("beyond/1/gone.yaml", SMALL_BOOK)
        for link, target in {"link.yaml": "../book.yaml", ".cagepress-bin": "../beyond", "new.lock": "../x"}.items():
            (inner / link).symlink_to(target)
        before = self.files()
        self.studio = Studio(self, "inner")
        self.assertEqual((self.listed(), self.listed("deleted")), (["own.yaml"], []))
        for route in "duplicate", "delete", "next-volume":
            for name in "link.yaml", "../book.yaml":
                self.studio.post(route, status=404, recipe=name)
        self.studio.post("delete", status=422, recipe="own.yaml")
        for place in "1", "../../beyond/1":
            self.studio.post("discard", status=404, bin=place)
        self.rename("own.yaml", "new.yaml", 409)
        self.assertEqual(self.files(), before)

    def test_each_volume_goes_on_from_the_last_and_repeats_none(self):
        self.write("book.yaml", SMALL_BOOK.replace("Small Book", "Cages, Book One") + "subtitle: 6 puzzles for 2027\n"
                   "first-number: 1\nfirst-date: 26 December 2027\nisbn: 978-0-306-40615-7\ncover: {barcode: yes}\n")
        first = self.read("book.yaml")
        second = self.studio.post("next-volume", recipe="book.yaml")
        self.assertEqual(second, {"name": "book-volume-2.yaml", "volume": 2, "notes": ["It needs an ISBN of its own."]})
        self.assertEqual(sorted(self.files()), ["book-volume-2.yaml", "book.lock", "book.yaml"])
        self.assertEqual(self.studio.post("next-volume", recipe="book.yaml")["name"], "book-volume-3.yaml")
        third = self.settle("book-volume-3.yaml")
        wanted = {"title": "Cages, Book Three", "subtitle": "6 puzzles for 2028", "series": "Cages", "volume": "3",
                  "first-number": "13", "first-date": "2028-01-07", "avoid": ["book.lock", "book-volume-2.lock"]}
        self.assertEqual({key: third[key] for key in wanted}, wanted)
        self.assertTrue("isbn" not in third and "cover" in third and third["seed"] != "1")
        self.assertEqual(len(set().union(*(self.puzzles(path.name) for path in self.folder.glob("*.lock")))), 18)
        self.assertEqual(self.read("book.yaml"), first)

    def test_only_a_volumes_number_is_raised_in_its_title(self):
        titles = {"100 Cages": "100 Cages", "Ages 7 to 10": "Ages 7 to 10", "Sums 1": "Sums 2", "Grids #4": "Grids #5",
                  "Knots Vol. IX: 50 More": "Knots Vol. X: 50 More", "My Book 50 Ways": "My Book 50 Ways"}
        for number, (title, following) in enumerate(titles.items()):
            self.write(f"{number}.yaml", SMALL_BOOK.replace("Small Book", json.dumps(title)))
            name = self.studio.post("next-volume", recipe=f"{number}.yaml")["name"]
            made = {each["name"]: each["values"] for each in self.studio.get("shelf")["recipes"]}
            self.assertEqual(made[name]["title"], following)

    def test_a_book_with_a_mistake_has_no_next_volume(self):
        self.write("book.yaml", SMALL_BOOK + "level: impossible\n")
        self.assertIn("has a mistake", str(self.studio.post("next-volume", status=409, recipe="book.yaml")))
        self.assertEqual(self.listed(), ["book.yaml"])

    def test_long_work_for_the_shelf_can_be_called_off(self):
        self.write("book.yaml", "kind: killer\nlevel: hard\ncount: 5000\n")
        works = {"leave-shelf": lambda: self.studio.get("shelf-picture", 499, recipe="book.yaml"),
                 "stop-next-volume": lambda: self.studio.post("next-volume", status=499, recipe="book.yaml")}
        with ThreadPoolExecutor() as pool:
            for stop, work in works.items():
                asked = pool.submit(work)
                while not wait([asked], 0.05).done:
                    self.studio.post(stop)
                asked.result()
            # Quit calls off all of them too.
            for work in works.values():
                pool.submit(work)
            self.studio.until("book.yaml", lambda state: state["working"])
            self.studio.post("quit")
            self.assertEqual(self.studio.process.wait(PATIENCE), 0)
        self.assertEqual(list(self.files()), ["book.yaml"])


class GalleryTest(ProgramTest):
    def test_every_starting_point_builds_with_no_warning(self):
        studio = Studio(self)
        ids = [card["id"] for card in studio.get("gallery")]
        self.assertCountEqual(ids, [path.stem for path in (CHECKOUT / "templates/gallery").glob("*.yaml")])
        for name in ids:
            with self.subTest(name):
                # Letter is the shorter paper. The gallery's own seed keeps the test repeatable.
                recipe = studio.post("create", id=name, paper="letter")["name"]
                self.assertNotIn("warning", self.run_program("build", recipe, "--set", "seed=1").stderr)


class MenuEntryTest(ProgramTest):
    def test_it_opens_a_browser_on_a_folder_among_the_documents(self):
        self.write(".config/user-dirs.dirs", 'XDG_DOCUMENTS_DIR="$HOME/Meine Dokumente"\n')
        self.write("bin/xdg-open", '#!/bin/sh\necho "$1" >~/part && mv ~/part ~/opened\n').chmod(0o755)
        (self.folder / "bin/cagepress").symlink_to(PROGRAM)
        entry = (CHECKOUT / "packaging/cagepress.desktop").read_text().splitlines()
        command = shlex.split(next(line for line in entry if line.startswith("Exec="))[5:])
        env = {**os.environ, "HOME": str(self.folder), "XDG_CONFIG_HOME": str(self.folder / ".config"),
               "PATH": f"{self.folder}/bin:{os.environ['PATH']}"}
        process = subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        end = time.monotonic() + PATIENCE
        while not (self.folder / "opened").exists():
            self.assertTrue(process.poll() is None and time.monotonic() < end)
            time.sleep(0.02)
        with urlopen(self.read("opened").decode().strip()) as page, urlopen(page.url + "api/about") as about:
            self.assertEqual(Path(json.load(about)["folder"]), self.folder.resolve() / "Meine Dokumente/cagepress")
