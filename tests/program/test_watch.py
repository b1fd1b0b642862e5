"""`build --watch` gives what a fresh build would, whatever changed and however it was saved."""

import os
import shutil
import threading

from program import CHECKOUT, PATIENCE, SMALL_BOOK, ProgramTest


class Watch(ProgramTest):
    def watch(self, recipe):
        """Starts watching, and returns what the first build said."""
        self.write("b.yaml", recipe)
        self.watcher = self.start("build", "b.yaml", "--watch")
        # A change that goes unseen would otherwise leave the test waiting for ever.
        timer = threading.Timer(PATIENCE, self.watcher.kill)
        self.addCleanup(timer.cancel)
        timer.start()
        return self.next_build()

    def next_build(self):
        said = ""
        while "Watching" not in said:
            line = self.watcher.stderr.readline()
            self.assertTrue(line, said)
            said += line
        return said

    def assert_as_fresh(self):
        """Builds a copy of the inputs in a new process, and returns the PDF that both made."""
        fresh = self.folder / "fresh"
        shutil.rmtree(fresh, ignore_errors=True)
        shutil.copytree(self.folder, fresh, ignore=shutil.ignore_patterns("out", "fresh"))
        self.run_program("build", "fresh/b.yaml", "--output", "fresh/out")
        pdf = self.read("out/b.pdf")
        self.assertTrue(pdf == self.read("fresh/out/b.pdf"), "the PDF differs from a fresh build's")
        return pdf

    def test_a_replaced_font_is_used(self):
        font = self.folder / "own.ttf"
        shutil.copyfile(CHECKOUT / "fonts/Vollkorn-Regular.ttf", font)
        self.write("own.yaml", "fonts:\n  text: own.ttf\n  digits: own.ttf\n")
        self.watch(SMALL_BOOK + "theme: own.yaml\n")
        first = self.read("out/b.pdf")

        shutil.copyfile(CHECKOUT / "fonts/Andika-Regular.ttf", font)  # In place.
        self.next_build()
        self.assertIn(b"Andika", self.assert_as_fresh())

        font.unlink()
        self.assertIn("there is no font file called `own.ttf`", self.next_build())

        shutil.copyfile(CHECKOUT / "fonts/Vollkorn-Regular.ttf", self.folder / "new.ttf")
        (self.folder / "new.ttf").rename(font)
        self.next_build()
        self.assertTrue(self.read("out/b.pdf") == first, "the first font does not give the first PDF again")

    def test_an_edited_printer_is_used(self):
        self.write("shop.yaml", "paper: a4\n")
        self.watch(SMALL_BOOK + "printer: shop.yaml\n")
        self.write("shop.yaml", "paper: a5\n")
        self.next_build()
        self.assertIn("419.528 x 595.276", self.tool("pdfinfo", "out/b.pdf"))

    def test_a_link_that_is_pointed_at_another_font_is_followed(self):
        link = self.folder / "own.ttf"
        link.symlink_to(CHECKOUT / "fonts/Vollkorn-Regular.ttf")
        self.write("own.yaml", "fonts:\n  text: own.ttf\n")
        self.watch(SMALL_BOOK + "theme: own.yaml\n")
        (self.folder / "new.ttf").symlink_to(CHECKOUT / "fonts/Andika-Regular.ttf")
        (self.folder / "new.ttf").replace(link)
        self.next_build()
        self.assertIn(b"Andika", self.assert_as_fresh())

    def test_a_theme_that_is_created_later_is_seen(self):
        self.assertIn("later.yaml", self.watch(SMALL_BOOK + "theme: later.yaml\n"))
        self.assertFalse((self.folder / "out/b.pdf").exists())
        self.write("later.yaml", "extends: children\n")
        self.next_build()
        self.assertIn(b"Andika", self.assert_as_fresh())

    def test_a_save_that_keeps_size_and_time_is_seen(self):
        self.watch(SMALL_BOOK)
        recipe = self.folder / "b.yaml"
        before = recipe.stat()
        saved = self.write("saved", SMALL_BOOK.replace("Small", "Other"))
        os.utime(saved, ns=(before.st_atime_ns, before.st_mtime_ns))
        self.assertEqual(saved.stat().st_size, before.st_size)
        saved.replace(recipe)
        self.next_build()
        self.assert_as_fresh()
        self.assertIn("other book", self.page_text("out/b.pdf", 1).lower())
