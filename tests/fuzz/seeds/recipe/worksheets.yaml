kind: calcudoku
size: 5×5
operations: [multiply, divide]
max-clue: 100
count: 2
pupils: class.csv
paper: a4
solutions: separate
