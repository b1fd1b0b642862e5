# A newspaper column. Save this as column.yaml, change what you like, and run
#
#     cagepress build column.yaml
#
# Each issue's file appears in out/column/, and a proof of the whole run as
# out/column.pdf. Keep column.lock, which appears beside this file: with it,
# you can move the dates on, and no puzzle will change or come round again.
# A line that starts with # is ignored; remove the # to use it.

title: Daily Killer   # or "Killer No. {number}", with the line below
# first-number: 4312
credit: Set by Your Name

dates: 2027-01-04 to 2027-01-30
kind: killer          # or calcudoku, kakuro, sudoku, futoshiki
# variant: {sat: jigsaw}   # or diagonal; for sudoku, also windoku and samurai
difficulty:           # from 1 to 10; kind, size and level can follow the weekday too
  mon to tue: 3
  wed to fri: 5
  sat: 7              # Sunday is left out, so it has no issue
# days: sat           # a weekly column
# skip: [2027-01-18]  # holidays; the answer carries over the gap
# puzzles: [{size: 6}, {size: 9}]   # several in each issue; or kinds: [sudoku, killer]
# special:
#   2027-01-23: {title: Prize Killer, difficulty: 9}

width: 19p6           # picas and points; the same as 3.25in, or about 82.6mm
# height: 120mm       # for an exact space, which the layout then fills
printer: newspaper    # sturdy lines, no tints, PDF/X
theme: modern         # a sans face suits newsprint; or classic, children
solutions: next       # each issue carries the answer to the one before
format: pdf           # or several: [pdf, eps, svg, png]
language: en          # or de, fr, es
