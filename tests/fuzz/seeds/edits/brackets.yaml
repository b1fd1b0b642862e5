{title: A, kind: sudoku,  # try `level: easy` in chapters 1 and 2 with `cover: {spine: 1in}` (a guess), or remove it
 chapters: [{}, {level: hard}]}
