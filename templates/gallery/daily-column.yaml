# A month of a daily puzzle for a newspaper: a file for each issue, which carries the answer to the one before.
# For the next month, change `dates`. No puzzle comes round again.
title: Daily Sudoku
credit: Set by Your Name

dates: January 2027
days: mon to sat
kind: sudoku
level: easy to hard    # It climbs through each week.
seed: 1

width: 96mm
printer: newspaper
paper: a4    # That of the proof.
theme: modern
