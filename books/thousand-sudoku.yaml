# A thousand puzzles in 204 pages. KDP charges by the page, so this book takes its highest paper, the narrowest margins
# and no page that it can do without. `per-page: 12` makes it 120 pages, with a warning that its cells are only 6.5 mm.
title: 1000 Sudoku
subtitle: Easy to hard, with solutions
author: The Cagepress Project
year: 2027
printer: kdp
paper: a4
price: 9.99 USD
theme: modern
seed: 1
kind: sudoku
level: easy to hard
count: 1000
per-page: 6
solutions-per-page: 30
margins: narrow
hide: [openers, running-heads, page-references]
parts: [title, copyright, puzzles, solutions]
cover:
  design: bold
  colours: [gold, navy]
  blurb: A thousand grids, each with exactly one answer, and none that needs a guess.
