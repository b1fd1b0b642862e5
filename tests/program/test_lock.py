"""A book never changes behind its author's back, and a column carries the answer that its readers are owed."""

from program import ProgramTest, clues, lines

SUDOKU = "kind: sudoku\nseed: 5\ntechniques: no\nlevel: easy\n"
COLUMN = "kind: sudoku\nseed: 5\nlevel: easy\ndays: mon to sat\n"


class Books(ProgramTest):
    def build(self, *chapters):
        """The puzzles in order. Each chapter is the inside of its braces."""
        self.write("r.yaml", SUDOKU + "chapters:\n" + "".join(f"  - {{{chapter}}}\n" for chapter in chapters))
        result = self.run_program("build", "r.yaml", "--json")
        self.said = result.stderr
        return [clues(puzzle) for puzzle in lines(result.stdout)]

    def test_an_undone_level_brings_back_the_chapters_own_puzzles(self):
        both = self.build("title: A, count: 2", "title: B, count: 2")
        self.build("title: B, count: 2")
        self.build("title: B, count: 2, level: hard")
        self.assertEqual(self.build("title: B, count: 2"), both[2:])

    def test_they_come_back_after_other_edits_too(self):
        both = self.build("title: A, count: 2", "title: B, count: 2")
        self.build("title: B, count: 2")
        self.build("title: B, count: 2, level: hard")
        self.build("title: C, count: 2, level: hard")
        self.assertEqual(self.build("title: C, count: 2"), both[2:])

    def test_merging_and_splitting_keep_the_printed_puzzles_before_the_spares(self):
        self.build("title: A, count: 4", "title: B, count: 2")
        printed = self.build("title: A, count: 2", "title: B, count: 2")
        self.assertEqual(self.build("title: A, count: 4"), printed)
        self.assertEqual(self.build("title: C, count: 1", "title: A, count: 3"), printed)

    def test_a_split_chapter_keeps_its_numbers(self):
        whole = self.build("title: A, count: 6")
        self.assertEqual(self.build("title: A, count: 3", "title: B, count: 3"), whole)
        self.assertNotIn("changed", self.said)

    def test_a_build_names_every_number_whose_puzzle_changed(self):
        self.build("title: A, count: 1", "title: B, count: 2", "title: C, count: 2", "title: D, count: 1")
        self.build("title: A, count: 1", "title: C, count: 2", "title: B, count: 2")
        self.assertIn("Puzzles 2 to 5 have changed. Puzzle 6 has gone.", self.said)

    def test_a_pupils_changed_puzzles_are_named(self):
        for level in ("easy", "medium", "easy"):
            self.write("r.yaml", f"kind: sudoku\nseed: 5\ncount: 2\npupils: [Ada, {{name: Bo, level: {level}}}]\n")
            said = self.run_program("build", "r.yaml").stderr
        self.assertIn("The puzzles for bo.1 and bo.2 have changed.", said)

    def test_conflict_markers_are_named(self):
        self.build("title: A, count: 2")
        first, group, one, other, last = self.read("r.lock").decode().splitlines()
        merged = "\n".join([first, group, "<<<<<<< HEAD", one, "=======", other, ">>>>>>> reprint", last])
        self.write("r.lock", merged)
        said = self.refusal("build", "r.yaml")
        self.assertRegex(said, r"(?s)r.lock:3: error: .*conflict markers.*git checkout --ours r.lock")
        self.assertNotIn("delete", said)
        self.assertEqual(self.read("r.lock").decode(), merged)


class Columns(ProgramTest):
    def build(self, dates, *options, keys="", status=0):
        self.write("r.yaml", f"{COLUMN}dates: {dates}\n{keys}")
        return self.run_program("build", "r.yaml", *options, status=status).stderr

    def issue(self, date):
        return " ".join(self.tool("pdftotext", f"out/r/r-{date}.pdf", "-").split())

    def test_issues_cut_from_the_end_never_appeared(self):
        self.build("2027-01-04 to 2027-01-09")
        self.build("2027-01-04 to 2027-01-06")
        said = self.build("2027-01-11")
        self.assertIn("Wednesday", self.issue("2027-01-11"))
        self.assertRegex(said, "warning: .*answer to 2027-01-06.* no issue for 2027-01-07 to 2027-01-09")
        self.assertNotIn("warning", self.build("2027-01-11", keys="skip: 2027-01-07 to 2027-01-09\n"))

    def test_going_back_to_an_earlier_run_takes_nothing_from_a_later_one(self):
        for dates in ("2027-01-04 to 2027-01-05", "2027-01-06 to 2027-01-07", "2027-01-04 to 2027-01-05"):
            self.build(dates)
        self.assertIn("The first issue carries the answer to 2027-01-07.", self.build("2027-01-08"))
        self.assertIn("Thursday", self.issue("2027-01-08"))

    def test_an_override_may_start_after_a_weekend_that_had_no_issue(self):
        self.write("r.yaml", "kind: sudoku\nsize: 4\nseed: 5\ndates: 2027-01-29 to 2027-01-30\n")
        self.run_program("build", "r.yaml")
        said = self.run_program("build", "r.yaml", "--set", "dates=2027-02-01").stderr
        self.assertRegex(said, "warning: .*answer to 2027-01-30.* no issue for 2027-01-31")
        self.assertIn("Saturday", self.issue("2027-02-01"))
        for later in ("2027-02-02", "2027-02-08", "2027-03-01"):
            self.assertIn("should carry the answer", self.refusal("build", "r.yaml", "--set", f"dates={later}"))

    def test_an_override_never_carries_the_answer_across_issues_that_the_lock_lacks(self):
        locked = "2027-01-29 to 2027-01-30"
        self.build(locked)
        self.build(locked, "--set", "dates=2027-02-01 to 2027-02-02")
        self.assertIn("Saturday", self.issue("2027-02-01"))
        second = self.read("out/r/r-2027-02-02-answer.pdf")

        said = self.build(locked, "--set", "dates=2027-02-03", status=2)
        self.assertIn("should carry the answer to 2027-02-02", said)
        self.assertIn("`dates: 2027-01-31 to 2027-02-03`", said)
        self.build("2027-01-31 to 2027-02-03")
        self.assertEqual(self.read("out/r/r-2027-02-02-answer.pdf"), second)
        self.build(locked, "--set", "dates=2027-02-03")
        self.assertIn("Tuesday", self.issue("2027-02-03"))
        self.build(locked, "--set", "dates=2027-03-01", "--set", "solutions=none")
