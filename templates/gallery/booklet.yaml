# A booklet to print at home. Print the file that ends in -booklet on both sides, then fold it and staple the middle.
title: Holiday Puzzles
subtitle: For trains, planes and rainy days
author: Your Name

kind: [sudoku, calcudoku]    # They take turns.
level: easy to medium
count: 16
per-page: 2
seed: 1

printer: office
paper: a5    # Half of the sheet that goes in the printer.
booklet: yes
ink: colour
theme: children
audience: adults
hide: [openers]
techniques: no
parts: [title, guide, puzzles, solutions]
