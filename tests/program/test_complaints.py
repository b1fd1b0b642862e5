"""`explain --hint` names the rule that a reader's grid breaks."""

import json

from program import ProgramTest

CALCUDOKU = """\
a a b
c d b
c d e
a=3+ b=6* c=5+ d=3/ e=1
Entries
"""
KAKURO = """\
\\    4\\  3\\  13\\
\\7   _   _   _
\\13  _   _   _
Entries
####
"""
SUDOKU = "1..4\n....\n..4.\n42.1\nEntries\n"


class Complaints(ProgramTest):
    def told(self, text):
        [told] = self.json_of("explain", "-", "--hint", stdin=text)
        return told

    def assert_broken(self, text, cell, words, houses=None, targets=()):
        told = self.told(text)
        broken = told["broken"]
        self.assertEqual((told["mistake"], broken.get("houses")), (cell, houses))
        clues = told.get("cages") or told.get("runs")
        self.assertEqual([clues[index]["target"] for index in broken.get("cages", [])], list(targets))
        self.assertIn(words, broken["text"])

    def test_a_full_grid_that_misses_a_clue_is_blamed_there_and_not_at_its_first_wrong_cell(self):
        self.assert_broken(CALCUDOKU + "213\n321\n132\n", [1, 1],
                           "The 3÷ cage at r2c2 must make 3, and 2 and 3 do not.", targets=[3])
        self.assert_broken(CALCUDOKU + "21.\n...\n..2\n", [2, 2], "has only one cell, which must be 1", targets=[1])
        self.assert_broken(CALCUDOKU + "..1\n..2\n...\n", [0, 2], "must make 6, but 1 × 2 = 2.", targets=[6])

    def test_a_house_is_named_once_for_each_repeat(self):
        self.assert_broken(SUDOKU + ".1..\n....\n....\n....\n", [0, 1],
                           "Row 1 has more than one 1: in r1c1 and r1c2. The 1", houses=["row 1"])
        self.assert_broken(SUDOKU + "2...\n....\n....\n....\n", [0, 0], "prints 1 in r1c1")

    def test_a_run_may_repeat_a_digit_miss_its_total_or_put_it_out_of_reach(self):
        self.assert_broken(KAKURO + "#...\n#22.\n", [2, 1], "The 13 across at r3c2 has more than one 2",
                           targets=[13, 4])
        self.assert_broken(KAKURO + "#124\n#..8\n", [2, 3], "must make 13, but 4 + 8 = 12", targets=[13])
        self.assert_broken(KAKURO + "#..5\n#...\n", [1, 3], "can no longer make 7 with 5 in it", targets=[7])

    def test_a_killer_s_cage_is_named_where_every_house_is_right(self):
        [made] = self.json_of("generate", "killer", "--size", 6, "--seed", 1)
        made["entries"] = [[{1: 2, 2: 1}.get(digit, digit) for digit in row] for row in made["solution"]]
        told = self.told(json.dumps(made))
        [index] = told["broken"]["cages"]
        cage = made["cages"][index]
        self.assertIn(told["mistake"], cage["cells"])
        self.assertNotEqual(sum(made["entries"][row][column] for row, column in cage["cells"]), cage["target"])
        self.assertNotIn("houses", told["broken"])

    def test_a_wrong_digit_that_breaks_no_rule_is_not_said_to(self):
        self.assert_broken(CALCUDOKU + "2..\n...\n...\n", [0, 0], "No rule is broken yet")

    def test_a_right_answer_is_said_to_be(self):
        told = self.run_program("explain", "-", "--hint", stdin=CALCUDOKU + "123\n312\n231\n").stdout
        self.assertEqual(told, "The grid is full, and every digit is right.\n")

    def test_the_text_is_in_the_reader_s_language_and_says_how_cells_are_named(self):
        grid = CALCUDOKU + "..1\n..2\n...\n"
        text = self.run_program("explain", "-", "--hint", "--language", "de", stdin=grid).stdout
        self.assertRegex(text, "^Käfig 6. bei Z1S3 muss 6 ergeben.*\nZ2S3 ist")

    def test_the_grid_may_be_given_apart_from_the_puzzle(self):
        self.write("p.txt", KAKURO.split("Entries")[0])
        self.write("mail.txt", "> 1 2 4\r\n> . . 8\r\n")
        expected = self.told(KAKURO + "#124\n#..8\n")
        for grid in ("mail.txt", "-", "124/..8", "124..8", "####/#124/#008"):
            with self.subTest(grid):
                self.assertEqual(self.json_of("explain", "p.txt", "--entries", grid, stdin="124\n__8\n"), [expected])
        self.assertEqual(self.json_of("check", "p.txt", "--entries", "mail.txt")[0]["mistakes"], 1)

    def test_a_grid_that_does_not_fit_is_refused(self):
        self.write("p.txt", CALCUDOKU.split("Entries")[0])
        self.write("mail.txt", "123\nDear editor\n")
        for grid, words in (("12/3312/231", "row 1 of this grid, `12`, has 2 cells"), ("123/312", "has 2 rows"),
                            ("12331223", "has 8 cells"), ("124/312/231", "4 at r1c3, which takes 1 to 3"),
                            ("mail.txt", "mail.txt:2: error: `Dear editor`"), ("lost.txt", "lost.txt")):
            with self.subTest(grid):
                self.assertIn(words, self.refusal("explain", "p.txt", "--hint", "--entries", grid))
        self.assertIn("several", self.refusal("explain", "p.txt", "p.txt", "--entries", "123/312/231"))
