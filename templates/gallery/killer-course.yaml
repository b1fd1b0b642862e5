# A course for Amazon KDP. `teach` opens a chapter with a lesson, and makes puzzles that need its technique.
title: Killer Sudoku, Step by Step
subtitle: From your first cage to the rule of 45
author: Your Name
year: 2027

kind: killer
count: 8    # In each chapter.
hints: yes
seed: 1

printer: kdp
paper: 7x10in
theme: modern
techniques: no    # The lessons take the place of the usual pages on technique.

introduction: |
  A Killer Sudoku gives you sums in place of digits. This book shows how to turn one into the other, an idea at a time.

  Each chapter opens with a lesson, and its puzzles put that lesson to work. If you are stuck, the hints at the back
  tell you as little or as much as you like.

cover:
  design: tiles
  colours: [royal blue, gold]
  blurb: |
    Always turned the page at the Killer? Learn it **one idea at a time**, from worked examples and puzzles that are
    made to need them.

chapters:
  - title: First Cages
    text: Small grids and small sums. Note what each cage can hold, and cross off what its neighbours rule out.
    teach: combinations
    size: 6

  - title: One Place Left
    text: Until now you have asked which digit goes in a cell. Now ask which cell takes a digit.
    teach: hidden-single
    size: 6

  - title: The Rule of 45
    text: On a full-size grid, every row, column and box adds up to 45. That is a clue too, and it is printed nowhere.
    teach: innies

  - title: On Your Own
    text: No new lesson, and nobody to say which idea you need.
    level: easy to medium
