kind: sudoku
size: 6
pupils:
  - Ada
  - {name: Bo, level: easy}
