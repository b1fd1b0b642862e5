# A paperback for Amazon KDP. Upload the book's PDF as the manuscript, and the one that ends in -cover as the cover.
title: Sunday Sudoku
author: Your Name
year: 2027

kind: sudoku
level: easy to hard    # The puzzles climb through the range, easiest first.
count: 120
seed: 1    # Chooses the puzzles. The lock beside this recipe then keeps them.

printer: kdp
paper: 6x9in
theme: classic

cover:
  design: pencil
  colours: [navy, gold]    # The background and the accent.
  blurb: |
    Put the kettle on and sharpen a pencil.

    Every puzzle has exactly one answer, and none needs a guess. They begin gently and grow with you, and all
    the answers are at the back.
