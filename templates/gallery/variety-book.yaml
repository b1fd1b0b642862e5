# A paperback for Amazon KDP with a chapter for each of five kinds. Each opens with its rules and techniques.
title: The Number Mix
subtitle: Sudoku, Killer, Kakuro, Calcudoku and Futoshiki
author: Your Name
year: 2027

level: easy to medium
count: 12    # In each chapter.
seed: 1

printer: kdp
paper: 8.5x11in
theme: modern

cover:
  design: pencil
  colours: [teal, gold]
  blurb: |
    Why choose? Here are **five great number puzzles** in one book, each with its rules, its tricks and all its answers.

chapters:
  - kind: sudoku
    text: No arithmetic at all, only the question of where a digit can still go.

  - kind: calcudoku
    text: Each cage has a target, and a sign that says how to reach it.

  - kind: kakuro
    text: A crossword in which every clue is a sum.

  - kind: futoshiki
    text: The signs tell you which of two neighbours is the larger.

  - kind: killer
    text: Sudoku with sums for clues.
