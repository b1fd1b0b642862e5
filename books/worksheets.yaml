# Times-table practice for a mixed class. The class list sets each pupil's size and level.
title: Times Tables
subtitle: Multiplying and dividing
pupils: worksheets.csv
kind: calcudoku
size: 5
level: medium
operations: [multiply, divide]
max-clue: 100
count: 4
paper: a4
theme: children
seed: 2027
