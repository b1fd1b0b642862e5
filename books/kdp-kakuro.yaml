# A paperback for Amazon KDP. Upload kdp-kakuro.pdf as the manuscript and kdp-kakuro-cover.pdf as the cover.
title: Lunchtime Kakuro
subtitle: 200 cross sums, from a quick bite to a long lunch
author: The Cagepress Project
year: 2027
printer: kdp
paper: 6x9in
theme: modern
seed: 1
kind: kakuro
cover:
  stock: cream
  colours: [teal, gold]
  blurb: |
    Kakuro is the crossword of numbers: every clue is a sum, and no digit comes twice in an answer.

    Start with grids that last as long as a coffee, and work up to ones that deserve **the whole hour**.

chapters:
  - title: Quick Bites
    text: Small grids, for five spare minutes.
    size: quick
    level: gentle to steady
    count: 48

  - title: The Main Course
    text: Longer runs, and fewer totals that can be made in only one way.
    size: standard
    level: gentle to tricky
    count: 120

  - title: Long Lunches
    text: One to a page. Work in from the corners.
    size: large
    level: steady to tricky
    count: 32
