title: Format 1
count: 1
size: 4
chapters:
  - {title: Cages, kind: calcudoku, level: easy to medium, count: 3}
  - {title: Options, kind: calcudoku, operations: [add, multiply], max-clue: 24, hide-operations: yes}
  - {title: Runs, kind: kakuro, size: 5x6, level: gentle}
  - {title: Sums, kind: killer, size: 6, teach: innies, level: medium}
  - {title: Givens, kind: sudoku, symmetry: none}
