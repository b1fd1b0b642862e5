# A dated puzzle for each day of 2027. The four kinds take turns, and each month climbs from easy to hard.
title: A Puzzle a Day
subtitle: 365 number puzzles for 2027
series: Puzzle Diaries
volume: 1
author: The Cagepress Project
year: 2027
printer: kdp
paper: 6x9in
price: 11.99 USD
seed: 1
kind: [sudoku, calcudoku, killer, kakuro]
level: easy to hard
first-date: 2027-01-01
per-page: 2
caption: "Time: ________"
techniques: no
hide: [openers]
parts: [title, copyright, contents, guide, puzzles, solutions]
cover:
  design: elegant
  stock: cream
  blurb: Sudoku, Calcudoku, Killer Sudoku and Kakuro take turns, from New Year's Day to New Year's Eve.

chapters:
  - {title: January, count: 31}
  - {title: February, count: 28}
  - {title: March, count: 31}
  - {title: April, count: 30}
  - {title: May, count: 31}
  - {title: June, count: 30}
  - {title: July, count: 31}
  - {title: August, count: 31}
  - {title: September, count: 30}
  - {title: October, count: 31}
  - {title: November, count: 30}
  - {title: December, count: 31}
