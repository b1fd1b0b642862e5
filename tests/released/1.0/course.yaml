# A lesson on every topic, and puzzles that need the techniques which share a lesson with another.
title: Ein Lehrgang
language: hausdeutsch/
seed: 1
count: 1
hints: yes
cover: yes
format: [pdf, html]
chapters:
  - {kind: calcudoku, size: 4, teach: naked-single}
  - {kind: calcudoku, size: 4, teach: hidden-single}
  - {kind: calcudoku, size: 4, teach: combinations}
  - {kind: calcudoku, size: 4, teach: combinations}
  - {kind: calcudoku, size: 4, teach: sharing}
  - {kind: calcudoku, size: 4, teach: line-total}
  - {kind: calcudoku, size: 4, teach: line-product}
  - {kind: calcudoku, size: 4, teach: cage-pointing}
  - {kind: calcudoku, size: 4, teach: cage-claiming}
  - {kind: calcudoku, size: 4, teach: hidden-cage}
  - {kind: calcudoku, size: 4, teach: difference}
  - {kind: calcudoku, size: 4, teach: wipe-out}
  - {kind: calcudoku, size: 5, teach: possible-totals}
  - {kind: calcudoku, size: 4, teach: short-what-if}
  - {kind: kakuro, size: 5, teach: combinations}
  - {kind: kakuro, size: 5, teach: sharing}
  - {kind: killer, size: 6, teach: innies}
  - {kind: killer, size: 6, teach: outies}
  - {kind: killer, size: 6, teach: innies}
  - {kind: killer, size: 6, teach: outies}
  - {kind: sudoku, size: 9, teach: pointing}
  - {kind: sudoku, size: 9, teach: claiming}
  - {kind: sudoku, size: 9, teach: naked-pair}
  - {kind: sudoku, size: 9, teach: hidden-pair}
  - {kind: sudoku, size: 9, teach: x-wing}
  - {kind: sudoku, size: 6, teach: xy-wing}
  - {kind: sudoku, size: 9, teach: xyz-wing}
  - {from: rare.jsonl}
