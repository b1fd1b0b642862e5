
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
# puzzles: [{size: 6}, {size: 9}]   # several in each issue
# special:
#   2027-01-23: {title: Prize Killer, difficulty: 9}

width: 19p6           # picas and points; or 82.5mm, 3.25in
# height: 120mm       # the slot's exact depth; the layout then fills it
printer: newspaper    # sturdy lines, no tints, PDF/X
theme: modern         # a sans face suits newsprint; or classic, children
solutions: next       # each issue carries the answer to the one before
format: pdf           # or several: [pdf, eps, svg, png]
language: en          # or de, fr, es
