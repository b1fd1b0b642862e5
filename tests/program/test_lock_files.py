"""A lock is a puzzle file."""

import json
import shutil

from program import CHECKOUT, ProgramTest, clues, lines

SMALL = "seed: 1\nkind: calcudoku\nsize: 4\nformat: html\n"
COLUMN = SMALL + "dates: 2027-02-26 to 2027-03-04\nlevel: {mon to fri: easy, sat: medium, sun: hard}\n"
BOOK = SMALL + "first-number: 3\nfirst-date: 2027-12-31\nchapters: [{count: 2}, {count: 2, level: hard}]\n"


class LockFiles(ProgramTest):
    def build(self, name, recipe, *options):
        self.write(f"{name}.yaml", recipe)
        self.run_program("build", f"{name}.yaml", *options)
        return lines(self.read(f"out/{name}.puzzles.jsonl").decode())

    def slots(self, file, *names):
        return [one["slot"] for one in self.json_of("convert", file, *(f"--slot={name}" for name in names))]

    def assert_reads_as_printed(self, lock, printed, keys=("slot", "date", "level")):
        self.assertEqual([(clues(one), *map(one.get, keys)) for one in self.json_of("convert", lock)],
                         [(clues(one), *map(one.get, keys)) for one in printed])


class Commands(LockFiles):
    def test_a_book_s_lock_gives_what_is_in_print_and_no_spare_or_rerolled_puzzle(self):
        self.build("b", BOOK.replace("count: 2}", "count: 3}"))
        printed = self.build("b", BOOK, "--reroll", "4")
        self.assert_reads_as_printed("b.lock", printed, ("slot", "number", "date", "level"))
        for file in ("b.lock", "out/b.puzzles.jsonl"):
            self.assertEqual(self.slots(file, "2.2", "3", "1 January 2028"), ["1.1", "1.2", "2.2"])
            self.assertIn("numbers from 3 to 6", self.refusal("check", file, "--slot", "2"))

    def test_a_column_s_lock_keeps_earlier_issues_and_drops_withdrawn_ones(self):
        first = self.build("c", COLUMN)
        later = self.build("c", COLUMN.replace("2027-02-26", "2027-03-01") + "skip: 2027-03-03\n")
        self.assert_reads_as_printed("c.lock", first[:3] + later)
        self.assertIn("from 2027-02-26 to 2027-03-04", self.refusal("check", "c.lock", "--slot", "2027-03-03"))

    def test_a_class_s_slots_are_named_as_its_build_names_them(self):
        for name, pupils in (("named", "[Ann Lee, Bo, Bo]"), ("counted", "2"), ("shared", "2\nsame-sheet: yes")):
            with self.subTest(name):
                printed = self.build(name, SMALL + f"pupils: {pupils}\n")
                self.assert_reads_as_printed(f"{name}.lock", list({one["slot"]: one for one in printed}.values()))
        for file in ("named.lock", "out/named.puzzles.jsonl"):
            self.assertEqual(self.slots(file, "Ann Lee", "bo-2.2"), ["ann-lee.1", "ann-lee.2", "bo-2.2"])
        self.assertEqual(self.slots("out/counted.puzzles.jsonl", "2"), ["2.1", "2.2"])

    def test_a_date_picks_all_of_its_issue(self):
        made = self.json_of("generate", "sudoku", "--size", 4, "--count", 3, "--seed", 1)
        slots = ["2027-03-04.1", "2027-03-04.2", "2027-03-05"]
        self.write("p.jsonl", "".join(json.dumps({**one, "slot": slot}) + "\n" for one, slot in zip(made, slots)))
        self.assertEqual(self.slots("p.jsonl", "4 March 2027"), slots[:2])
        self.assertEqual(self.slots("p.jsonl", "2027-03-04.2"), slots[1:2])

    def test_a_month_picks_its_issues_and_pictures_are_named_by_slot(self):
        self.build("c", COLUMN)
        self.run_program("draw", "c.lock", "--slot", "February 2027", "-o", "x.svg")
        self.run_program("draw", "out/c.puzzles.jsonl", "--slot", "3 to 4 March 2027", "-o", "y.svg")
        self.assertEqual(sorted(name for name in self.files() if name.endswith(".svg")),
                         ["x-2027-02-26.svg", "x-2027-02-27.svg", "x-2027-02-28.svg", "y-001.svg", "y-002.svg"])

    def test_every_command_takes_a_slot_and_says_which_it_is(self):
        last = self.build("c", COLUMN)[-1]
        slot = ("--slot", "2027-03-04")
        for command in (["check"], ["explain"], ["explain", "--hint"], ["convert", "--to", "text"]):
            text = self.run_program(*command, "-", *slot, stdin=self.read("c.lock").decode()).stdout
            self.assertIn("2027-03-04", text.splitlines()[0])
            [told] = self.json_of(command[0], "c.lock", *slot)
            self.assertEqual((clues(told), told["slot"], told["date"]), (clues(last), "2027-03-04", "2027-03-04"))
        self.assertEqual(clues(self.json_of("check", "-", stdin=text)[0]), clues(last))
        self.run_program("draw", "c.lock", *slot, "-o", "slot.svg")
        self.run_program("draw", "-", "-o", "own.svg", stdin=json.dumps(last))
        self.assertEqual(self.read("slot.svg"), self.read("own.svg"))
        self.assertIn("--slot 2027-02-26", self.refusal("explain", "c.lock", "--entries", "." * 16))
        self.assertIn("name its lock, c.lock", self.refusal("check", "c.yaml", *slot))

    def test_the_locks_of_release_1_0_are_read(self):
        shutil.copytree(CHECKOUT / "tests/released/1.0", self.folder, dirs_exist_ok=True)
        for name, earlier in (("book", 0), ("class", 0), ("column", 3)):
            with self.subTest(name):
                self.run_program("build", f"{name}.yaml", "--set", "format=html")
                printed = lines(self.read(f"out/{name}.puzzles.jsonl").decode())
                held = self.json_of("convert", f"{name}.lock")
                self.assertEqual([(one["slot"], clues(one)) for one in held[earlier:]],
                                 [(one["slot"], clues(one)) for one in printed])

    def test_a_damaged_lock_gives_no_puzzle(self):
        self.build("c", COLUMN)
        whole = self.read("c.lock").decode().splitlines(keepends=True)
        for damaged in (whole[:-1], whole[1:], whole[:1] + whole[3:]):
            result = self.run_program("convert", "-", "--json", stdin="".join(damaged), status=2)
            self.assertIn("this lock is damaged", result.stderr)
            self.assertEqual(result.stdout, "")


class Books(LockFiles):
    FROM = "format: html\nfrom: c.lock\n"

    def setUp(self):
        super().setUp()
        self.column = self.build("c", COLUMN)

    def days(self, recipe):
        return [one["date"][5:] for one in self.build("b", recipe)]

    def refused(self, recipe):
        self.write("b.yaml", recipe)
        return self.refusal("build", "b.yaml")

    def test_chapters_choose_by_dates_and_level(self):
        self.assertEqual(self.days("format: html\nlevel: expert\nchapters:\n"
                                   "  - {from: c.lock, dates: March 2027, count: 2}\n"
                                   "  - {from: c.lock, level: medium to hard}\n"
                                   "  - {from: c.lock, dates: [2027-02-26 to 2027-02-28, 4 Mar 2027], level: easy}\n"),
                         ["03-01", "03-02", "02-27", "02-28", "02-26", "03-04"])

    def test_dates_beside_from_make_a_book_whose_caption_has_them(self):
        [one] = self.build("b", 'from: c.lock\ndates: 2027-02-28\ntechniques: no\ncaption: "First seen {date}"\n')
        self.assertIn("First seen 28 February 2027", self.page_text("out/b.pdf", one["page"]))

    def test_the_printed_level_chooses_and_stays(self):
        self.write("c.lock", self.read("c.lock").decode().replace('"level":"medium"', '"level":"expert"'))
        self.assertEqual([(one["date"], one["level"]) for one in self.build("b", self.FROM + "level: expert\n")],
                         [("2027-02-27", "expert")])

    def test_any_file_is_chosen_from_by_kind_size_and_grade(self):
        wanted = (["kakuro", "--size", 5, "--level", "gentle"], ["sudoku", "--size", 4], ["calcudoku", "--size", 5])
        self.write("p.txt", "".join(self.run_program("generate", *one, "--seed", 1).stdout for one in wanted))
        for keys, kinds in (("level: easy", ["kakuro", "sudoku"]), ("level: gentle", ["kakuro"]),
                            ("level: medium to master", ["calcudoku"]), ("size: 5 to 9", ["kakuro", "calcudoku"]),
                            ("kind: [sudoku, killer]", ["sudoku"])):
            with self.subTest(keys):
                printed = self.build("b", f"format: html\nfrom: p.txt\n{keys}\n")
                self.assertEqual([one["kind"] for one in printed], kinds)
        self.assertIn("it has no date", self.refused("from: p.txt\ndates: 2027\n"))

    def test_a_choice_that_leaves_nothing_says_what_there_is(self):
        for keys, words in (("dates: 2026", "it has dates from 2027-02-26 to 2027-03-04"),
                            ("level: fiendish", "it has only easy, medium and hard"),
                            ("level: hard\ndates: March 2027", "with this `dates` it has only easy"),
                            ("level: hrad", "did you mean `hard`?"), ("level: hard to easy", "runs backwards"),
                            ("level: hard\ncount: 2", "only 1 of these 2")):
            with self.subTest(keys):
                self.assertIn(words, self.refused(self.FROM + keys + "\n"))
        self.assertIn("chooses among the puzzles of `from`", self.refused(SMALL + "chapters: [{dates: 2027}]\n"))

    def test_a_recipe_cannot_draw_on_its_own_lock(self):
        before = self.read("c.lock")
        self.write("c.yaml", self.FROM)
        self.assertIn("the recipe's own lock", self.refusal("build", "c.yaml"))
        self.assertEqual(self.read("c.lock"), before)
