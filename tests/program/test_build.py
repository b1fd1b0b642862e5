"""`build`: what it writes, what it keeps and what it clears away."""

import json

from program import SMALL_BOOK, ProgramTest, clues, lines


class Build(ProgramTest):
    def build(self, *arguments):
        return self.json_of("build", "b.yaml", *arguments)

    def test_threads_place_and_locale_change_no_byte(self):
        recipe = "title: Same\nseed: 9\nformat: [pdf, svg, html]\nchapters:\n" + "".join(
            f"  - {{kind: {kind}, size: 6, count: 2}}\n" for kind in ("calcudoku", "kakuro", "killer", "sudoku"))
        for folder, jobs, zone, locale in (("one", 1, "AAA-14", "C"), ("two", 2, "BBB+12", "C.UTF-8")):
            self.write(f"{folder}/b.yaml", recipe)
            self.run_program("build", f"{folder}/b.yaml", "-o", f"{folder}/out", "--jobs", jobs,
                             env={"TZ": zone, "LC_ALL": locale, "LANGUAGE": "de" if jobs == 2 else ""})
        one, two = self.files("one"), self.files("two")
        self.assertLessEqual({"b.lock", "out/b.pdf", "out/b.html", "out/b/page-001.svg"}, set(one))
        self.assertEqual([name for name in {*one, *two} if one.get(name) != two.get(name)], [])

    def test_the_list_says_where_each_puzzle_and_answer_is(self):
        self.write("b.yaml", SMALL_BOOK + "per-page: 2\n")
        summary = self.run_program("build", "b.yaml").stdout
        for fact in ("6 puzzles", "6 answers read back", "out/b.pdf"):
            self.assertIn(fact, summary)
        puzzles = lines(self.read("out/b.puzzles.jsonl").decode())
        self.assertEqual([puzzle["number"] for puzzle in puzzles], [1, 2, 3, 4, 5, 6])
        for puzzle in puzzles:
            self.assertLess(puzzle["page"], puzzle["solution_page"])
            number, page, solution_page = puzzle["number"], puzzle["page"], puzzle["solution_page"]
            self.assertRegex(self.page_text("out/b.pdf", page, "-layout"),
                             rf"\b{number} +Medium\b[^\n]*? Solution on page {solution_page}\b")
            self.assertRegex(self.page_text("out/b.pdf", solution_page, "-layout"), rf"\b{number} +page {page}\b")
        self.run_program("check", "out/b.puzzles.jsonl")

    def test_edits_keep_every_puzzle_and_a_reroll_changes_one(self):
        self.write("b.yaml", SMALL_BOOK.replace("seed: 1\n", ""))
        first = self.build()
        self.write("b.yaml", SMALL_BOOK.replace("seed: 1\n", "paper: a5\n").replace("Small", "Other"))
        self.assertEqual(list(map(clues, self.build())), list(map(clues, first)))
        rerolled = self.build("--reroll", first[2]["slot"])
        self.assertEqual([clues(a) == clues(b) for a, b in zip(first, rerolled)], [True, True, False, True, True, True])
        self.assertEqual(list(map(clues, self.build())), list(map(clues, rerolled)))

    def test_set_never_changes_an_existing_lock(self):
        self.write("b.yaml", SMALL_BOOK)
        first = self.build()
        lock = self.read("b.lock")
        german = self.build("--set", "language=de", "--set", "paper=a5")
        self.assertEqual(list(map(clues, german)), list(map(clues, first)))
        self.assertEqual(len(self.build("--set", "count=8")), 8)
        self.assertEqual(self.read("b.lock"), lock)

    def test_a_shorter_book_leaves_no_old_pages_and_spares_the_users_files(self):
        self.write("b.yaml", SMALL_BOOK + "per-page: 1\nformat: svg\n")
        self.build()
        longer = set(self.files("out/b"))
        self.write("out/b/page-999.svg", "mine")
        self.write("b.yaml", SMALL_BOOK + "per-page: 6\nformat: svg\n")
        self.build()
        self.assertLess(set(self.files("out/b")) - {"page-999.svg"}, longer)
        self.assertEqual(self.read("out/b/page-999.svg"), b"mine")

    def test_building_one_format_keeps_another(self):
        self.write("b.yaml", SMALL_BOOK + "cover: yes\n")
        self.build()
        self.build("--set", "format=html")
        self.assertLessEqual({"b.pdf", "b-cover.pdf", "b.html"}, set(self.files("out")))

    def test_mistakes_come_together_and_nothing_is_written(self):
        self.write("b.yaml", "title: A\nkind: kakro\ncuont: 4\npaper: a44\n")
        for command in ("build", "check"):
            message = self.refusal(command, "b.yaml")
            for place, advice in (("b.yaml:2:", "kakuro"), ("b.yaml:3:", "count"), ("b.yaml:4:", "a4")):
                self.assertIn(place, message)
                self.assertIn(advice, message)
        self.assertEqual(list(self.files()), ["b.yaml"])

    def test_a_guest_puzzle_with_two_answers_is_never_printed(self):
        givens = [[0, 0, 3, 4], [3, 4, 1, 2], [0, 0, 4, 3], [4, 3, 2, 1]]
        self.write("guest.json", json.dumps({"kind": "sudoku", "rows": 4, "cols": 4, "box": [2, 2], "givens": givens}))
        self.write("b.yaml", "title: Guests\nchapters:\n  - from: guest.json\n")
        self.assertIn("guest.json:1", self.refusal("build", "b.yaml", status=1))
        self.assertCountEqual(self.files(), ["b.yaml", "guest.json"])

    def test_users_text_stays_text(self):
        title = "<b>Tom & Jerry's</b> {n} (50%) \\"
        self.write("a b.yaml", SMALL_BOOK.replace("Small Book", json.dumps(title)) + "format: [pdf, svg, html]\n")
        self.run_program("build", "a b.yaml")
        self.assertIn(title, " ".join(self.tool("pdftotext", "out/a b.pdf", "-").split()))
        for name in ("out/a b.html", "out/a b/page-001.svg"):
            self.assertNotIn(b"<b>Tom", self.read(name))

    def test_watch_rebuilds_on_each_save_and_survives_a_mistake(self):
        self.write("b.yaml", "title: Watched\nkind: sudoku\nsize: 4\ncount: 1\npupils: class.txt\n")
        self.write("class.txt", "Ann\n")
        watcher = self.start("build", "b.yaml", "--watch")

        def messages():
            said = ""
            while "Watching" not in said:
                line = watcher.stderr.readline()
                self.assertTrue(line, said)
                said += line
            return said

        def pupils():
            return [puzzle["pupil"] for puzzle in lines(self.read("out/b.puzzles.jsonl").decode())]

        messages()
        self.write("class.txt", "Ann\nBo\n")
        messages()
        self.assertEqual(pupils(), ["Ann", "Bo"])
        self.write("b.yaml", "title: Watched\nkind: soduko\npupils: class.txt\n")
        self.assertIn("b.yaml:2:", messages())
        self.write("b.yaml", "title: Watched\nkind: sudoku\nsize: 4\ncount: 2\npupils: class.txt\n")
        messages()
        self.assertEqual(pupils(), ["Ann", "Ann", "Bo", "Bo"])
