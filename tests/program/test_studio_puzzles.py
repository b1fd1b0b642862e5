"""The studio's work on one puzzle: pictures, proof-reading, steps and the player."""

import json
from concurrent.futures import ThreadPoolExecutor, wait
from urllib.parse import urlencode

from program import ProgramTest
from studio_client import Studio

PICTURE = {"kind": "sudoku", "size": 4, "seed": 7}
# Seconds of work, of which the test waits for none.
SLOW = {"kind": "killer", "teach": "xyz-wing", "difficulty": 8, "seed": 4, "format": "json"}
MISPRINTED = "a a b\nc d b\nc d e\na=3+ b=6* c=5+ d=3- e=1\n"


class Puzzles(ProgramTest):
    def setUp(self):
        super().setUp()
        self.studio = Studio(self, "work")

    def response(self, route, **query):
        return self.studio.raw("GET", f"{self.studio.home}api/{route}?{urlencode(query)}")

    def refused(self, route, status=422, **query):
        return self.studio.get(route, status, **query)["mistakes"][0]["message"]

    def verdict(self, text):
        [item] = self.studio.post("read-puzzles", text.encode())["items"]
        return self.studio.post("check-puzzle", item["puzzle"])

    def test_a_picture_has_the_command_lines_bytes(self):
        options = {"size": 4, "seed": "monday", "operations": "add,multiply", "ink": "colour", "theme": "modern",
                   "language": "de", "caption": "Größe & <b>", "width": "300px", "height": "200px", "dpi": 96}
        flags = [word for name, value in options.items() for word in (f"--{name}", value)]
        for form, solution in [("svg", "no"), ("png", "yes"), ("pdf", "no"), ("eps", "yes")]:
            self.run_program("generate", "calcudoku", *flags, "--hide-operations", "-o", f"p.{form}",
                             *["--solution"] * (solution == "yes"))
            response = self.response("picture", kind="calcudoku", format=form, solution=solution, download="p",
                                     **options, **{"hide-operations": "yes"})
            self.assertEqual(response.body, self.read(f"p.{form}"), form)
            self.assertIn("immutable", response.getheader("Cache-Control"))
            self.assertEqual(response.getheader("Content-Disposition"), f"attachment; filename*=UTF-8''p.{form}")
        self.assertEqual(self.files("work"), {})

    def test_a_picture_names_no_file_outside_the_folder(self):
        for name in "outside.yaml", "work/own.yaml":
            self.write(name, "extends: modern\n")
        (self.folder / "work/link.yaml").symlink_to("../outside.yaml")
        for options in [{"theme": "../outside.yaml"}, {"theme": self.folder / "outside.yaml"}, {"theme": "link.yaml"},
                        {"language": "../outside.yaml"}, {"symbols": "../a.png,../b.png,../c.png,../d.png"}]:
            self.assertIn("outside the studio's folder", self.refused("picture", format="svg", **PICTURE, **options))
        own = self.response("picture", format="svg", theme="own.yaml", **PICTURE)
        self.assertEqual((own.status, own.getheader("Cache-Control")), (200, "no-store"))

    def test_a_picture_refuses_what_it_does_not_know(self):
        for words, options in [("no option `output`", {"output": "x.svg"}), ("no option `count`", {"count": 2}),
                               ("no format", {"format": "../x.svg"}), ("needs a seed", {"seed": ""}),
                               ("yes or no", {"solution": "perhaps"}), ("not a kind", {"kind": "chess"}),
                               ("past the limit", {"format": "png", "width": "199in"})]:
            self.assertIn(words, self.refused("picture", **{**PICTURE, "format": "svg", **options}))
        self.assertIn("no `format`", self.refused("picture", 400, **PICTURE))

    def test_slow_work_is_cancelled_and_does_not_pile_up(self):
        with ThreadPoolExecutor(16) as pool:
            asked = [pool.submit(self.response, "picture", lane=lane, **SLOW) for lane in range(16)]
            self.assertEqual(wait(asked, return_when="FIRST_COMPLETED").done.pop().result().status, 499)
            self.studio.get("about")
            while wait(asked, timeout=0.02).not_done:
                for lane in range(16):
                    self.studio.post("stop", lane=lane)
            self.assertEqual({answer.result().status for answer in asked}, {499})

            first = pool.submit(self.response, "picture", lane="one", **SLOW)
            while wait([first], timeout=0.02).not_done:
                self.response("picture", lane="one", format="json", **PICTURE)
            self.assertEqual(first.result().status, 499)

    def test_the_verdict_has_the_command_lines_words_and_repairs_that_work(self):
        for text, expected in [(MISPRINTED, "none"), (".2.4.4.221434321", "multiple")]:
            verdict = self.verdict(text)
            printed = self.run_program("check", "-", stdin=text, status=1).stdout
            self.assertEqual((verdict["verdict"], "study" in verdict), (expected, False))
            self.assertTrue(verdict["findings"] and verdict["repairs"] and verdict["cells"])
            for sentence in verdict["findings"] + [repair["words"] for repair in verdict["repairs"]]:
                self.assertIn(sentence.rstrip("."), printed)
            for repair in verdict["repairs"]:
                self.assertEqual(self.studio.post("check-puzzle", repair["puzzle"])["verdict"], "unique")
        self.assertNotIn("study", self.verdict("1234341221434321"))

    def test_unreadable_input_says_where_and_why(self):
        items = self.studio.post("read-puzzles", b"1..4......4.4..1\n1..4......4.4..\n")["items"]
        self.assertEqual([(item["line"], "puzzle" in item) for item in items], [(1, True), (2, False)])
        self.assertEqual(items[1]["mistakes"][0]["line"], 2)
        reading = self.studio.post("read-puzzles", b"1..4......4.4..1\n" * 501)
        self.assertEqual((len(reading["items"]), reading["more"]), (500, True))
        for route, body, words in [("read-puzzles", b"title: Book\nkind: sudoku\n", "this is a recipe"),
                                   ("read-puzzles", b"%PDF-1.4\n\0\1\2", "PDF"),
                                   ("read-puzzles", b"", "no puzzle"),
                                   ("check-puzzle", b'{"kind": "sudoku", "rows": 99, "cols": 99}', "limit"),
                                   ("check-puzzle", b"[" * 100_000, "JSON")]:
            mistake = self.studio.post(route, body, 422)["mistakes"][0]
            self.assertIn(words, mistake["message"])

    def test_any_recipes_puzzle_is_played_alone_and_solved_as_explain_solves_it(self):
        self.write("work/daily.yaml", "kind: sudoku\nsize: 4\nlanguage: de\ndates: 2099-01-01 to 2099-01-02\n")
        self.write("work/class.yaml", "kind: sudoku\nsize: 4\nsymbols: shapes\ncount: 1\npupils: [Ann, Bo]\n")
        for recipe in "class.yaml", "daily.yaml":
            place = {"recipe": recipe, "preview": self.studio.until(recipe)["preview"]}
            study = self.studio.get("puzzle", puzzle=1, **place)["study"]
            player = self.response("player", study=study)
            self.assertIn("sandbox allow-scripts allow-forms", player.getheader("Content-Security-Policy"))
            contents = json.loads(player.body.decode().split('id="contents">')[1].split("</script>")[0])
            [puzzle] = contents["puzzles"]
            self.assertEqual((contents["pupils"], "date" in puzzle, "symbols" in puzzle),
                             ([], False, recipe == "class.yaml"))
            self.assertIn("no puzzle 2", self.refused("puzzle", puzzle=2, **place))

        steps = self.studio.get("steps", study=study)["steps"]
        givens = "".join(map(str, puzzle["givens"]))
        [explained] = self.json_of("explain", "-", "--language", "de", stdin=givens)
        self.assertEqual([step["text"] for step in steps[1:-1]], [step["text"] for step in explained["steps"]])
        self.assertIn(b"<svg", self.studio.get("step", study=study, step=len(steps) - 1))
        self.assertIn("no step", self.refused("step", study=study, step=len(steps)))
        self.assertIn("put this puzzle away", self.refused("player", 410, study=study + 1))
