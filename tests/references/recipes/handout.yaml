# One sheet for the whole class, filled in overleaf.
title: Friday Sudoku
text: Fill every row, column and box with the digits 1 to 6.
kind: sudoku
size: 6
level: easy
count: 2
paper: a5
seed: 7
pupils: 2
same-sheet: yes
solutions: next
