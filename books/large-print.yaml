# A large-print paperback: no type under 16 pt, clues, solutions and page numbers included.
title: Easy on the Eyes
subtitle: Sudoku and Calcudoku with room to write
author: The Cagepress Project
year: 2027
printer: kdp
paper: 8.5x11in
large-print: yes
seed: 16
cover:
  colours: [maroon, gold]

chapters:
  - title: Sudoku
    kind: sudoku
    level: easy to medium
    count: 40

  - title: Calcudoku
    kind: calcudoku
    size: 4 to 6
    level: easy to hard
    count: 30
