# A paperback for Amazon KDP, in three chapters that grow harder.
title: Kakuro for Commuters
author: Your Name
year: 2027

kind: kakuro
count: 32    # In each chapter.
seed: 1

printer: kdp
paper: 6x9in
theme: modern

cover:
  design: bands
  colours: [orange, black]
  blurb: |
    Kakuro is the crossword of numbers: every clue is a sum, and no digit comes twice in an answer.

    There are grids here for two stops, and grids for **the end of the line**.

chapters:
  - title: Short Hops
    text: Small grids, for five spare minutes.
    size: 6
    level: easy

  - title: The Daily Run
    text: Longer runs, and more ways to make each total.
    level: easy to medium

  - title: Signal Failure
    text: For the days when you have time on your hands.
    level: medium to hard
