# A hardcover for Amazon KDP, which binds those from 76 pages up.
title: The Fireside Sudoku
subtitle: Puzzles for long evenings
author: Your Name
year: 2027
dedication: "*For someone who does them in ink.*"

kind: sudoku
count: 40    # In each chapter.
per-page: 1
caption: "Solved on ______________"
seed: 1

printer: kdp
binding: hardcover
paper: 6x9in
theme: classic
parts: [belongs-to, title, copyright, dedication, contents, guide, puzzles, solutions]

cover:
  design: elegant
  stock: cream
  colours: ["#17402f", gold]
  blurb: One puzzle to a page, and all the evening to give to it.

chapters:
  - title: Kindling
    text: Something easy, while the fire catches.
    level: easy

  - title: A Steady Flame
    text: Settle in. These ask for a little more thought.
    level: medium

  - title: The Last Embers
    text: For those who will not go to bed until it is finished.
    level: hard
