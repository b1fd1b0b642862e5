"""A column in its space: several puzzles, serial numbers, specials and batches."""

import re

from program import ProgramTest, clues, lines

PAIR = """\
title: "Calcudoku No. {number}"
first-number: 4312
seed: 1
kind: calcudoku
dates: 2027-01-29 to 2027-02-03
width: 96mm
height: 120mm
puzzles: [{size: 4, level: easy}, {size: 6, level: hard}]
"""
SMALL = "seed: 1\nkind: calcudoku\nsize: 4\n"
WEEK = SMALL + "dates: 2027-01-04 to 2027-01-10\n"
NUMBERED = SMALL + "title: No. {number}\n"


class Column(ProgramTest):
    def build(self, recipe, *options):
        self.write("c.yaml", recipe)
        self.result = self.run_program("build", "c.yaml", "--json", *options)
        return lines(self.result.stdout)

    def refused(self, recipe, *options, status=2):
        self.write("c.yaml", recipe)
        return self.refusal("build", "c.yaml", *options, status=status)

    def words(self, date):
        return " ".join(self.page_text(f"out/c/c-2027-{date}.pdf", 1).split())

    def millimetres(self, date):
        sides = re.search(r"size: +([\d.]+) x ([\d.]+)", self.tool("pdfinfo", f"out/c/c-2027-{date}.pdf")).groups()
        return tuple(round(float(side) * 25.4 / 72, 1) for side in sides)

    def numbers(self, recipe, dates):
        return [puzzle["number"] for puzzle in self.build(f"{recipe}dates: {dates}\n")]

    def dates_written(self):
        return sorted({name[7:12] for name in self.files("out/c")})


class Slots(Column):
    def test_an_issue_of_two_fills_its_slot_and_carries_both_answers(self):
        puzzles = self.build(PAIR)
        self.assertEqual([(one["slot"], one["number"], one["rows"]) for one in puzzles[:3]],
                         [("2027-01-29.1", 4312, 4), ("2027-01-29.2", 4312, 6), ("2027-01-30.1", 4313, 4)])
        self.assertIn("printer rules for newspaper", self.result.stderr)
        for date in ("01-29", "02-03", "02-03-answer"):
            self.assertEqual(self.millimetres(date), (96, 120))
        for part in ("Calcudoku No. 4313", "Easy", "Hard", "Friday’s answers"):
            self.assertIn(part, self.words("01-30"))

    def test_one_puzzle_of_an_issue_can_be_rerolled_or_all(self):
        before = self.build(PAIR)
        for slot, changed in (("2027-01-30.2", [3]), ("30 January 2027", [2, 3])):
            after = self.build(PAIR, "--reroll", slot)
            self.assertEqual([i for i, one in enumerate(after) if clues(one) != clues(before[i])], changed)
            before = after
        self.assertIn("there is no slot `2027-01-30.3`\n", self.refusal("build", "c.yaml", "--reroll", "2027-01-30.3"))

    def test_a_small_space_names_the_least_height_and_width_that_work(self):
        recipe = PAIR.replace("120mm", "55mm").replace("96mm", "70mm")
        error = self.refused(recipe, status=1)
        self.assertIn("c.yaml:7:9", error)
        for key, typed in (("height", "55mm"), ("width", "70mm")):
            least = int(re.search(rf"`{key}: (\d+)mm`", error)[1])
            self.refused(recipe.replace(typed, f"{least - 1}mm"), status=1)
            self.build(recipe.replace(typed, f"{least}mm"))

    def test_a_space_that_no_height_would_save_is_told_a_width_and_a_height(self):
        recipe = ("seed: 1\ndates: 2027-01-04 to 2027-01-05\nlarge-print: yes\nlevel: easy\n"
                  "puzzles: [sudoku, sudoku, sudoku, sudoku, sudoku]\n")
        for width in ("40mm", "80mm"):
            refusal = self.refused(recipe + f"width: {width}\nheight: 80mm\n", status=1)
            self.build(recipe + "\n".join(re.search(r"`(width: \w+)` with `(height: \w+)`", refusal).groups()))

    def test_the_proof_has_two_broad_issues_to_a_page(self):
        self.assertEqual([one["page"] for one in self.build(PAIR)[::2]], [2, 2, 3, 3, 4, 4])

    def test_the_weekend_has_its_own_slot_words_and_puzzles(self):
        puzzles = self.build(SMALL + """\
dates: 2027-01-08 to 2027-01-11
level: {mon to fri: easy}
puzzles: {sat: [sudoku, killer, {kind: kakuro, size: 5}]}
width: {mon to fri: 60mm, sat: 180mm}
height: {sat: 110mm}
title: {mon to fri: "{kind}, {level}", sat: Weekend}
credit: {sat: "Set for {date}"}
text:
  sat: Three for issue {number}.
""")
        self.assertEqual([one["date"][-2:] + one["kind"] for one in puzzles],
                         ["08calcudoku", "09sudoku", "09killer", "09kakuro", "11calcudoku"])
        self.assertEqual((self.millimetres("01-09"), self.millimetres("01-11")[0]), ((180, 110), 60))
        for part in ("Weekend", "Three for issue 2.", "Set for 9 January 2027", "Friday’s answer"):
            self.assertIn(part, self.words("01-09"))
        for part in ("Calcudoku, Easy", "Fill every row", "Saturday’s answers"):
            self.assertIn(part, self.words("01-11"))

    def test_hiding_everything_leaves_the_bare_grid(self):
        self.build(WEEK + "title: Daily\ncredit: Us\nwidth: 50mm\nhide: [title, date, levels, rules, credit]\n")
        self.assertEqual(self.millimetres("01-05"), (50, 50))
        self.assertNotRegex(self.words("01-05"), "[a-z]")

    def test_each_part_can_be_hidden_alone(self):
        parts = {"title": "Daily", "date": "January", "levels": "Medium", "rules": "Fill", "credit": "Us"}
        for hidden in parts:
            self.build(SMALL + f"dates: 2027-01-04\ntitle: Daily\ncredit: Us\nhide: {hidden}\n")
            words = self.words("01-04")
            self.assertEqual([part for part, word in parts.items() if word not in words], [hidden])

    def test_braces_that_name_nothing_are_printed_with_a_warning(self):
        self.build(SMALL + "dates: 2027-01-04\ntitle: No. {numbr}\n")
        self.assertIn("No. {numbr}", self.words("01-04"))
        self.assertIn("did you mean `{number}`?", self.result.stderr)


class Specials(Column):
    def guest(self):
        self.write("guest.txt", self.run_program("generate", "sudoku", "--size", "6", "--seed", "3").stdout)
        return self.json_of("check", "guest.txt")[0]

    def test_a_guest_takes_a_day_and_its_answer_follows(self):
        guest, before = self.guest(), self.build(PAIR)
        after = self.build(PAIR + "special:\n  2027-01-31: {from: guest.txt, credit: A guest puzzle}\n")
        self.assertEqual([clues(one) for one in after], [clues(one) for one in before[:4] + [guest] + before[6:]])
        self.assertIn("A guest puzzle", self.words("01-31"))
        self.assertNotIn("A guest puzzle", self.words("02-01"))
        self.assertRegex(self.words("02-01"), r"No\. 4315.*Sunday’s answer\b")

    def test_a_guest_that_has_appeared_cannot_come_again(self):
        self.guest()
        recipe = SMALL + "dates: 2027-01-0{0}\nspecial:\n  2027-01-0{0}: {{from: guest.txt}}\n"
        self.build(recipe.format(4))
        self.assertIn("repeats that of 2027-01-04", self.refused(recipe.format(5), status=1))

    def test_a_special_changes_its_own_keys_and_can_add_a_day(self):
        recipe = WEEK + "days: mon to sat\nlevel: easy to hard\n"
        before = self.build(recipe)
        after = self.build(recipe + "special:\n  2027-01-05: {title: Ours}\n  2027-01-09: {size: 5}\n"
                           "  10 January 2027: {size: 5}\n")
        self.assertEqual([clues(one) for one in after[:5]], [clues(one) for one in before[:5]])
        self.assertEqual([one["rows"] for one in after[5:]], [5, 5])
        self.assertEqual(after[5]["level"], before[5]["level"])
        self.assertIn("Ours", self.words("01-05"))

    def test_a_range_adds_no_issue_on_a_day_that_has_none(self):
        recipe = WEEK + "days: mon, wed, fri\nspecial:\n  5 to 8 January 2027: {size: 5, first-number: 7}\n"
        self.assertEqual([(one["date"][-2:], one["rows"], one["number"]) for one in self.build(recipe)],
                         [("04", 4, 1), ("06", 5, 7), ("08", 5, 8)])
        self.assertNotIn("warning", self.result.stderr)
        self.assertEqual(len(self.build(recipe + "  9 to 10 January 2027: {size: 5}\n")), 3)
        self.assertIn("none of these days has an issue", self.result.stderr)

    def test_a_guest_on_two_dates_names_both(self):
        self.guest()
        refusal = self.refused(WEEK + "special: {5 to 6 January 2027: {from: guest.txt}}\n", status=1)
        self.assertIn("for 2027-01-06, repeats that of 2027-01-05", refusal)

    def test_mistakes_are_named(self):
        for keys, message in (("special: {2027-01-05: {levl: hard}}", "did you mean `level`"),
                              ("special: {2027-01-05: hard}", "a special needs keys"),
                              ("special: {2027-01-05: {size: 5}, January 2027: {size: 6}}", "twice"),
                              ("special: {2027-02-30: {size: 5}}", "c.yaml:5:11"),
                              ("puzzles: 2", "needs a list"), ("puzzles: {size: 5}", "needs a list"),
                              ("puzzles: [" + "sudoku, " * 13 + "]", "limit of 12"),
                              ("puzzles: [{from: guest.txt}]", "belongs under a date of `special`"),
                              ("text: {mon: Sit, then solve}", "a comma in quotes"), ("skip: March", "`March 2027`"),
                              ("title: {kind}", "needs quotes"), ("hide: [openers]", "credit")):
            with self.subTest(keys):
                self.assertIn(message, self.refused(WEEK + keys + "\n"))


class Numbers(Column):
    def test_an_issue_keeps_its_number_wherever_the_dates_go(self):
        recipe = NUMBERED + "first-number: 100\ndays: mon to fri\n"
        self.assertEqual(self.numbers(recipe, "2027-01-07 to 2027-01-11"), [100, 101, 102])
        self.assertEqual(self.numbers(recipe, "2027-01-11 to 2027-01-13"), [102, 103, 104])
        self.assertEqual(self.numbers(recipe, "2027-01-14"), [105])
        self.assertEqual(self.numbers(recipe, "2027-01-06 to 2027-01-08"), [99, 100, 101])
        self.assertNotIn("Renumbered", self.result.stderr)

    def test_a_new_first_number_starts_at_this_run_and_leaves_earlier_ones(self):
        self.assertEqual(self.numbers(NUMBERED, "2027-01-04 to 2027-01-05"), [1, 2])
        self.assertEqual(self.numbers(NUMBERED + "first-number: 50\n", "2027-01-06"), [50])
        self.assertEqual(self.numbers(NUMBERED + "first-number: 50\n", "2027-01-04 to 2027-01-07"), [1, 2, 50, 51])
        restart = NUMBERED + "first-number: 50\nspecial: {2027-01-09: {first-number: 1}}\n"
        self.assertEqual(self.numbers(restart, "2027-01-08 to 2027-01-10"), [52, 1, 2])
        self.assertEqual(self.numbers(NUMBERED + "first-number: 50\n", "2027-01-11"), [3])

    def test_a_build_that_renumbers_says_so(self):
        self.numbers(NUMBERED, "2027-01-04 to 2027-01-07")
        self.assertEqual(self.numbers(NUMBERED + "skip: 2027-01-05\n", "2027-01-04 to 2027-01-07"), [1, 2, 3])
        self.assertIn("Renumbered 2 issues from 2027-01-06 to 2027-01-07: the first was 3", self.result.stderr)

    def test_a_late_skip_that_renumbers_printed_issues_can_be_undone(self):
        self.numbers(NUMBERED, "2027-01-04 to 2027-01-06")
        self.assertEqual(self.numbers(NUMBERED + "skip: 2027-01-05\n", "2027-01-07"), [3])
        self.assertIn("from 2027-01-05 again; if 2027-01-06 has appeared, undo the edit", self.result.stderr)
        self.assertEqual(self.numbers(NUMBERED, "2027-01-05 to 2027-01-07"), [2, 3, 4])

    def test_a_number_that_nothing_prints_is_a_warning(self):
        self.numbers(SMALL + "first-number: 9\n", "2027-01-04")
        self.assertIn("no issue prints its number", self.result.stderr)
        self.numbers(SMALL + "first-number: 9\nhide: title\n", "2027-01-04")
        self.assertNotIn("warning", self.result.stderr)


class Batches(Column):
    def test_a_batch_follows_on_from_earlier_issues_though_the_days_have_changed(self):
        recipe = NUMBERED + "dates: 2027-01-02 to 2027-01-05\n"
        for before, after, follows in (("", "days: mon to sat\n", r"No\. 3 .*Sunday’s"),
                                       ("days: mon to sat\n", "", r"No\. 2 .*Saturday’s")):
            with self.subTest(follows):
                self.build(recipe + before)
                self.build(recipe + after, "--only", "4 to 5 January 2027")
                self.assertRegex(self.words("01-04"), follows)
                self.assertIn("adds or drops the issue of 2027-01-03, before this batch", self.result.stderr)
                self.assertNotIn("warning", self.result.stderr)

    def test_a_skip_before_the_batch_counts_only_if_it_renumbers_no_earlier_issue(self):
        recipe = NUMBERED + "dates: 2027-01-04 to 2027-01-07\n"
        self.build(recipe)
        self.build(recipe + "skip: 2027-01-04\n", "--only", "2027-01-07")
        self.assertRegex(self.words("01-07"), r"No\. 4 .*Wednesday’s")
        self.build(recipe + "skip: 2027-01-04, 2027-01-06\n", "--only", "2027-01-07")
        self.assertRegex(self.words("01-07"), r"No\. 3 .*Tuesday’s")
        self.assertNotIn("warning", self.result.stderr)

    def test_batches_add_up_to_the_whole_run(self):
        self.build(PAIR, "--only", "January 2027")
        january, lock = self.files("out/c"), self.read("c.lock")
        self.assertEqual(self.dates_written(), ["01-29", "01-30", "01-31"])
        february = self.build(PAIR, "--only", "2027-02-01, 2027-02-03")
        self.assertEqual([one["number"] for one in february], [4315, 4315, 4317, 4317])
        self.build(PAIR, "--only", "2027-02-02")
        self.assertEqual(self.read("c.lock"), lock)
        batches = self.files("out/c")
        self.assertLessEqual(january.items(), batches.items())
        self.build(PAIR, "-o", "whole")
        self.assertEqual(batches, self.files("whole/c"))

    def test_a_batch_changes_no_other_issue(self):
        before = self.build(WEEK + "level: easy\n")
        self.build(WEEK + "level: hard\n", "--only", "2027-01-09 to 2027-01-10")
        self.assertNotIn("warning", self.result.stderr)
        after = self.json_of("check", "c.lock")
        self.assertEqual([clues(a) == clues(b) for a, b in zip(before, after)], [True] * 5 + [False] * 2)

    def test_a_batch_from_another_seed_keeps_its_number_and_carries_an_answer(self):
        self.build(WEEK + "title: No. {number}\n")
        self.build(WEEK + "title: No. {number}\n", "--only", "2027-01-06", "--set", "seed=2")
        self.assertRegex(self.words("01-06"), r"No\. 3 .*Tuesday’s")

    def test_a_reroll_warns_of_the_next_batch_s_answer(self):
        self.build(WEEK)
        self.build(WEEK, "--only", "2027-01-06", "--reroll", "2027-01-06")
        self.assertIn("the carried answer of the issue of 2027-01-07", self.result.stderr)
        self.assertIn("change --only", self.refused(WEEK, "--only", "2027-01-06", "--reroll", "2027-01-05"))

    def test_moving_the_dates_keeps_old_files_and_a_skip_removes_its_own(self):
        self.build(SMALL + "dates: 2027-01-04 to 2027-01-06\n")
        first = self.read("out/c/c-2027-01-04.pdf")
        self.build(SMALL + "dates: 2027-01-05 to 2027-01-07\nskip: 2027-01-06\n")
        self.assertEqual(self.dates_written(), ["01-04", "01-05", "01-07"])
        self.assertEqual(self.read("out/c/c-2027-01-04.pdf"), first)

    def test_a_batch_needs_issues(self):
        self.assertIn("its issues run from 2027-01-04 to 2027-01-10", self.refused(WEEK, "--only", "March 2027"))
        self.assertIn("--only", self.refused(WEEK, "--only", "soon"))
        self.assertIn("the recipe is not one", self.refused(SMALL, "--only", "2027"))
        self.assertEqual(list(self.files()), ["c.yaml"])
