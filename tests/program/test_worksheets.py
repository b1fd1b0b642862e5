"""A teacher's jobs: a course, help on the sheet, two sheets to a page, and a class that uses up a small grid."""

import collections
import json
import re

from program import ProgramTest, clues, lines

LEVELS = ["easy", "medium", "hard"]
COURSE = "kind: calcudoku\nsize: 4\nlevel: easy to hard\ncount: 2\nweeks: {}\npupils: {}\n"
TINY = "kind: calcudoku\nsize: 3\nlevel: easy\ncount: {}\npupils: {}\n"


def by_pupil(puzzles):
    found = collections.defaultdict(list)
    for puzzle in puzzles:
        found[puzzle["pupil"]].append(puzzle)
    return found


def by_slot(puzzles):
    return {puzzle["slot"]: clues(puzzle) for puzzle in puzzles}


class WorksheetTest(ProgramTest):
    def build(self, recipe, *options):
        """The puzzles. What the program said is left in `self.said`."""
        self.write("r.yaml", "seed: 1\n" + recipe)
        result = self.run_program("build", "r.yaml", "--json", *options)
        self.said = result.stderr
        return lines(result.stdout)

    def pages(self, name="r.pdf"):
        return [" ".join(page.split()) for page in self.tool("pdftotext", f"out/{name}", "-").split("\f")[:-1]]

    def assert_nobody_repeats(self, puzzles):
        for pupil, own in by_pupil(puzzles).items():
            self.assertEqual(len({clues(one) for one in own}), len(own), pupil)


class Course(WorksheetTest):
    def test_work_rises_week_by_week_through_each_pupils_range(self):
        puzzles = self.build(COURSE.format(3, "[Ann, {name: Bo, level: easy, count: 1}]") + "format: [pdf, html]\n")
        self.assertEqual([(one["week"], one["pupil"], one["page"]) for one in puzzles],
                         [(week, pupil, 2 * week - (pupil == "Ann"))
                          for week in (1, 2, 3) for pupil in ("Ann", "Ann", "Bo")])
        ann, bo = by_pupil(puzzles).values()
        self.assertEqual([one["level"] for one in ann], [level for level in LEVELS for _ in range(2)])
        self.assertEqual([one["score"] for one in bo], sorted(one["score"] for one in bo))
        self.assertEqual([re.findall(r"Week \d", page) for page in self.pages()],
                         [[f"Week {week}"] for week in (1, 1, 2, 2, 3, 3)])
        self.assertEqual(re.findall(r"Week \d", self.pages("r-answers.pdf")[0]), ["Week 1", "Week 2", "Week 3"])
        web = json.loads(re.findall(r'id="contents">([^<]*)', self.read("out/r.html").decode())[0])
        self.assertEqual([(web["groups"][one["group"]], one["dated"]) for one in web["puzzles"]],
                         [(one["pupil"], f"Week {one['week']}") for one in puzzles])
        self.assertEqual(web["groups"], ["Ann", "Bo"])

    def test_more_weeks_and_a_new_pupil_keep_every_sheet(self):
        before = self.build(COURSE.format(3, "[Ann, Bo]"))
        sheets = self.pages()
        longer = self.build(COURSE.format(5, "[Ann, Cy, Bo]"))
        self.assertIn("Kept the sheets up to week 3", self.said)
        self.assertLessEqual(by_slot(before).items(), by_slot(longer).items())
        self.assertLessEqual(set(sheets), set(self.pages()))
        self.assertEqual({one["level"] for one in by_pupil(longer)["Ann"][6:]}, {"hard"})
        self.assertEqual({one["level"] for one in by_pupil(longer)["Cy"]}, set(LEVELS))
        lock = self.read("r.lock")
        self.assertEqual(self.build(COURSE.format(5, "[Ann, Cy, Bo]")), longer)
        self.assertEqual(self.read("r.lock"), lock)
        renamed = self.build(COURSE.format(5, "[Anne, Cy, Bo]"))
        self.assertEqual(list(map(clues, renamed)), list(map(clues, longer)))
        self.assertEqual(by_slot(self.build(COURSE.format(3, "[Ann, Bo]"))), by_slot(before))

    def test_fewer_weeks_keep_every_sheet_and_can_be_undone(self):
        whole = by_slot(self.build(COURSE.format(5, "[Ann, Bo]")))
        for weeks in 4, 4, 1, 3:
            self.assertLess(by_slot(self.build(COURSE.format(weeks, "[Ann, Bo]"))).items(), whole.items())
            self.assertIn("may stop short of the top of its range", self.said)
            self.assertNotIn("have changed", self.said)
        self.assertEqual(by_slot(self.build(COURSE.format(5, "[Ann, Bo]"))), whole)
        self.assertNotIn("Kept", self.said)

    def test_a_wider_range_is_not_taken_for_the_start_of_a_longer_course(self):
        self.build(COURSE.format(3, "[{name: Ann, level: easy}]"))
        self.assertEqual({one["level"] for one in self.build(COURSE.format(3, "[Ann]"))}, set(LEVELS))

    def test_the_sheets_that_change_are_named_by_week(self):
        self.build(COURSE.format(3, "[Ann, Bo, Cy]"))
        self.build(COURSE.format(3, "[{name: Ann, count: 1}, {name: Bo, level: easy}, Cy]"))
        self.assertIn("with them: weeks 1 to 3 for Ann; weeks 2 and 3 for Bo.", self.said)
        self.run_program("build", "r.yaml")
        self.assertIn("with them: week 2.", self.run_program("build", "r.yaml", "--reroll", "week-2").stderr)
        self.assertIn("from week-1 to week-3", self.refusal("build", "r.yaml", "--reroll", "week-4"))

    def test_no_edit_moves_a_puzzle_to_another_week(self):
        weeks = {clues(one): one["week"] for one in self.build(COURSE.format(4, "[Ann]"))}
        for pupil in "{name: Ann, count: 1}", "{name: Ann, level: easy to medium}":
            kept = [one for one in self.build(COURSE.format(4, f"[{pupil}]")) if clues(one) in weeks]
            self.assertTrue(kept)
            self.assertEqual([one["week"] for one in kept], [weeks[clues(one)] for one in kept])

    def test_a_week_can_be_rerolled(self):
        before = by_slot(self.build(COURSE.format(2, "[Ann, Bo]")))
        after = by_slot(self.build(COURSE.format(2, "[Ann, Bo]"), "--reroll", "bo.week-2"))
        self.assertEqual([slot for slot in before if before[slot] != after[slot]], ["bo.3", "bo.4"])


class Heading(WorksheetTest):
    def test_a_long_name_takes_the_place_of_the_date_rather_than_be_cut(self):
        name = "Alexandros Papadopoulos-Konstantinidis"
        self.build(TINY.format(1, f"[{name}, Bo]") + "large-print: yes\n")
        self.assertEqual([(name in page, "Date" in page) for page in self.pages()], [(True, False), (False, True)])


class Help(WorksheetTest):
    def test_a_sheet_says_once_how_cells_are_named(self):
        self.build("kind: calcudoku\nsize: 4\nweeks: 2\nteach: combinations\nhints: yes\npupils: 1\n")
        self.assertEqual([page.count("is the cell in row 2") for page in self.pages()], [1, 1])

    def test_a_sheet_has_its_example_lesson_and_hints_and_the_key_has_more(self):
        self.build("kind: calcudoku\nsize: 4\nweeks: 2\nexample: yes\nteach: combinations\nhints: yes\n"
                   "pupils: [Ann, {name: Bo, example: no, teach: none, hints: no}]\n")
        self.assertEqual([[word for word in ("Example", "Lesson:", "Hints") if word in page] for page in self.pages()],
                         [["Example", "Lesson:", "Hints"], [], ["Example", "Hints"], []])
        further = self.pages("r-answers.pdf")[-1]
        self.assertEqual((further.count("Ann"), further.count("Bo")), (2, 0))

    def test_an_example_with_hidden_signs_uses_only_the_pupils_operations(self):
        self.build("kind: calcudoku\nsize: 5\noperations: [multiply, divide]\nhide-operations: yes\nexample: yes\n"
                   "pupils: 1\n")
        self.assertRegex(self.pages()[0], r"In the shaded cage, \d[×÷]\d =")

    def test_a_lesson_that_shows_part_of_a_grid_can_stand_right_above_a_puzzle(self):
        puzzles = self.build("kind: killer\nteach: innies\nexample: yes\npupils: [Ann]\nhints: yes\n")
        self.assertEqual(puzzles[0]["page"], 1)

    def test_puzzles_move_on_from_a_lesson_that_leaves_them_no_room(self):
        puzzles = self.build("kind: killer\nteach: innies\ncount: 1\npupils: 1\npaper: a5\nsolutions: next\n")
        self.assertIn("Lesson:", self.pages()[0])
        self.assertEqual([(one["page"] + 1, one["solution_page"]) for one in puzzles], [(len(self.pages()),) * 2])
        self.assertGreater(puzzles[0]["page"], 1)

    def test_a_lesson_drops_its_diagram_rather_than_refuse_tiny_paper(self):
        self.build("kind: sudoku\nteach: x-wing\ncount: 1\npupils: 1\npaper: 3x5in\n")
        self.assertIn("Lesson:", self.pages()[0])


class TwoUp(WorksheetTest):
    def test_each_week_is_in_order_once_it_is_cut_and_stacked(self):
        puzzles = self.build(COURSE.format(2, "[Ann, Bo, Cy]") + "two-up: yes\n")
        halves = [[re.findall(r"Ann|Bo|Cy", self.page_text("out/r.pdf", page, "-x", x, "-W", "420", "-H", "595"))
                   for x in ("0", "421")] for page in (1, 2, 3, 4)]
        self.assertEqual(halves, [[["Ann"], ["Cy"]], [["Bo"], []]] * 2)
        self.assertEqual([one["page"] for one in puzzles[::2]], [1, 2, 1, 3, 4, 3])

    def test_answers_lie_beside_answers(self):
        self.build(COURSE.format(1, 3) + "two-up: yes\nsolutions: next\n")
        self.assertEqual([page.count("Answers") for page in self.pages()], [0, 2, 0, 1])

    def test_a_grid_too_small_to_write_in_is_refused_with_hints_that_work(self):
        self.write("r.yaml",
                   "seed: 1\nkind: kakuro\nsize: 11\nlevel: easy\ncount: 1\npupils: 1\npaper: a5\ntwo-up: yes\n")
        said = self.refusal("build", "r.yaml", status=1)
        self.assertIn("too small to write in", said)
        settings = re.findall(r"`([a-z-]+): ([^`]+)`", said)
        self.assertLessEqual({"two-up", "paper"}, {key for key, _ in settings})
        for key, value in settings:
            self.run_program("build", "r.yaml", "--set", f"{key}={value}")


class Sharing(WorksheetTest):
    def test_thirty_pupils_share_the_smallest_grids_evenly_and_keep_them(self):
        puzzles = self.build(TINY.format(4, 30) + "example: yes\n")
        self.assertIn("pupils share some", self.said)
        self.assert_nobody_repeats(puzzles)
        uses = collections.Counter(map(clues, puzzles)).values()
        self.assertLessEqual(max(uses) - min(uses), 1)
        self.assertEqual(len({frozenset(map(clues, own)) for own in by_pupil(puzzles).values()}), 30)
        self.assertTrue(all("Example" in page for page in self.pages()))
        self.run_program("check", "r.yaml")

        later = self.build(TINY.format(4, 31) + "format: html\n", "--reroll", "7.2")
        self.assert_nobody_repeats(later)
        self.assertEqual([slot for slot, was in by_slot(puzzles).items() if by_slot(later)[slot] != was], ["7.2"])

    def test_one_pupil_cannot_have_more_than_there_are(self):
        self.write("r.yaml", TINY.format(500, 2))
        self.assertIn("nobody gets one twice", self.refusal("build", "r.yaml", status=1))
        self.assertEqual(list(self.files()), ["r.yaml"])

    def test_avoided_puzzles_are_not_shared(self):
        earlier = self.build(TINY.format(5, 1) + "format: html\n")
        (self.folder / "r.lock").rename(self.folder / "earlier.lock")
        puzzles = self.build(TINY.format(4, 30) + "format: html\navoid: earlier.lock\n")
        self.assertIn("pupils share some", self.said)
        self.assertFalse(set(map(clues, earlier)) & set(map(clues, puzzles)))
        self.build(TINY.format(4, 30) + "format: html\navoid: earlier.lock\n", "--reroll", "29", "--reroll", "30")
        self.assertNotIn("warning", self.said)
