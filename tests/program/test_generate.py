"""`generate` and `draw`."""

import datetime
import re
import struct

from program import ProgramTest, clues

KINDS = ["calcudoku", "kakuro", "killer", "sudoku", "futoshiki"]


class Generate(ProgramTest):
    def test_neither_count_nor_threads_change_a_puzzle(self):
        for kind in KINDS:
            with self.subTest(kind):
                many = self.json_of("generate", kind, "--seed", 5, "--count", 8, "--jobs", 2)
                self.assertEqual(len(set(map(clues, many))), 8)
                self.assertEqual(self.json_of("generate", kind, "--seed", 5, "--count", 3, "--jobs", 1), many[:3])

    def test_check_reads_the_text_back_and_agrees(self):
        for kind in KINDS:
            with self.subTest(kind):
                request = ["generate", kind, "--seed", 2, "--count", 2]
                checked = self.json_of("check", "-", stdin=self.run_program(*request).stdout)
                for made, found in zip(self.json_of(*request), checked, strict=True):
                    self.assertEqual(found["verdict"], "unique")
                    self.assertEqual([found[key] for key in ("solution", "level")], [made["solution"], made["level"]])

    def test_an_omitted_seed_is_drawn_and_reported(self):
        first, second = (self.run_program("generate", "sudoku") for _ in range(2))
        self.assertNotEqual(first.stdout, second.stdout)
        seed = re.search(r"--seed (\d+)", first.stderr)[1]
        self.assertEqual(self.run_program("generate", "sudoku", "--seed", seed).stdout, first.stdout)

    def test_the_daily_puzzle_depends_on_the_date_alone(self):
        def daily(date, **env):
            return self.json_of("generate", "killer", "--date", date, env=env)[0]

        self.assertEqual(daily("2027-05-01", TZ="AAA-14", LC_ALL="C"),
                         daily("2027-05-01", TZ="BBB+12", LC_ALL="C.UTF-8"))
        self.assertNotEqual(clues(daily("2027-05-01")), clues(daily("2027-05-02")))
        for zone in ("AAA-14", "BBB+12"):  # At any hour, one of these is on another day than UTC.
            before = datetime.datetime.now(datetime.timezone.utc).date().isoformat()
            date = daily("today", TZ=zone)["date"]
            self.assertIn(date, (before, datetime.datetime.now(datetime.timezone.utc).date().isoformat()))

    def test_an_impossible_level_names_those_within_reach(self):
        self.assertIn("easy", self.refusal("generate", "calcudoku", "--size", 3, "--level", "fiendish", status=1))

    def test_remedies_are_spelt_as_options(self):
        self.assertIn("try `--level easy`, or `--size 9`",
                      self.refusal("generate", "sudoku", "--size", 4, "--level", "fiendish", status=1))
        self.assertIn("did you mean `--solution`?", self.refusal("generate", "sudoku", "--answer"))

    def test_an_answer_drawn_without_a_seed_is_said_to_be_a_new_puzzle_s(self):
        request = ["generate", "sudoku", "--size", 4, "--solution", "-o", "a.svg"]
        self.assertIn("a new puzzle", self.run_program(*request).stderr)
        self.assertNotIn("a new puzzle", self.run_program(*request, "--seed", 1).stderr)

    def test_more_puzzles_than_exist_cannot_be_met(self):
        self.refusal("generate", "calcudoku", "--size", 3, "--level", "easy", "--count", 20000, "-o", "all.txt",
                     status=1)
        self.assertEqual(self.files(), {})

    def test_a_data_file_holds_what_would_be_printed(self):
        request = ["generate", "sudoku", "--seed", 4, "--count", 40]
        for name, flags in {"all.txt": [], "all.jsonl": ["--json"]}.items():
            self.assertIn(f"Wrote {name}", self.run_program(*request, "-o", name).stderr)
            self.assertEqual(self.read(name).decode(), self.run_program(*request, *flags).stdout)

    def test_the_trademark_is_accepted_and_never_printed(self):
        result = self.run_program("generate", "KenKen", "--seed", 1)
        self.assertEqual(result.stdout, self.run_program("generate", "calcudoku", "--seed", 1).stdout)
        self.assertNotIn("kenken", (result.stdout + result.stderr).lower())


class Pictures(ProgramTest):
    def setUp(self):
        super().setUp()
        self.puzzle = self.run_program("generate", "killer", "--size", 6, "--seed", 1, "--json").stdout

    def test_a_png_is_width_times_dpi_pixels_wide(self):
        self.run_program("draw", "-", "-o", "k.png", "--width", "2in", "--dpi", 600, stdin=self.puzzle)
        self.assertEqual(struct.unpack(">I", self.read("k.png")[16:20]), (1200,))
        self.run_program("draw", "-", "-o", "k.png", "--width", "800px", stdin=self.puzzle)
        self.assertEqual(struct.unpack(">I", self.read("k.png")[16:20]), (800,))

    def test_the_extension_chooses_the_format(self):
        for name, sign in {"a.svg": b"<svg", "a.PNG": b"PNG", "a.pdf": b"%PDF", "a.eps": b"EPSF"}.items():
            self.run_program("draw", "-", "-o", name, stdin=self.puzzle)
            self.assertIn(sign, self.read(name)[:200])

    def test_the_answer_is_another_picture(self):
        self.run_program("draw", "-", "-o", "puzzle.pdf", stdin=self.puzzle)
        self.run_program("draw", "-", "-o", "answer.pdf", "--solution", stdin=self.puzzle)
        digits = [len(re.findall(r"\d", self.page_text(name, 1))) for name in ("puzzle.pdf", "answer.pdf")]
        self.assertEqual(digits[1], digits[0] + 36)

    def test_several_puzzles_give_numbered_files(self):
        self.run_program("generate", "sudoku", "--count", 3, "-o", "s.svg")
        self.assertEqual(sorted(self.files()), ["s-001.svg", "s-002.svg", "s-003.svg"])
