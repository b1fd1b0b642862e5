# Worksheets for a class. Save this as class.yaml, change what you like, and run
#
#     cagepress build class.yaml
#
# The sheets appear as out/class.pdf and the key as out/class-answers.pdf. Keep
# class.lock, which appears beside this file: with it, adding a pupil leaves
# the others' sheets as they were.
# A line that starts with # is ignored; remove the # to use it.

title: Times Tables
pupils: 28            # or names: [Ann, Bo, Cy]; or a class list: class.csv or .xlsx,
                      # with a Name column and, if you like, Difficulty, Count and other keys
count: 4              # puzzles for each pupil; everyone's are different
# same-sheet: yes     # or give everyone the same
# weeks: 10           # a sheet a week, rising through a range such as `difficulty: 1 to 5`

kind: calcudoku       # or kakuro, killer, sudoku, futoshiki
# variant: diagonal   # for sudoku and killer; `cagepress list kinds` has the others
size: 5
difficulty: 3         # from 1, a first puzzle, to 10; on the key, never on the sheets
operations: [multiply, divide]   # any of add, subtract, multiply, divide
max-clue: 100
# hide-operations: yes           # the pupil works out each sign

# example: yes        # a small worked example on each sheet
# teach: combinations # a short lesson, and puzzles that need it
# hints: yes          # where to look, at the foot of the sheet
# two-up: yes         # two sheets to a page, to cut apart

paper: a4             # or letter
theme: children       # or classic, modern
language: en          # or de, fr, es
