title: Times Tables
pupils: class.csv
kind: calcudoku
size: 4
level: hard
count: 2
paper: a4
solutions: separate
seed: a word
