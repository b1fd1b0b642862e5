title: Times Tables
subtitle: Multiplying and dividing
credit: Sample School
kind: calcudoku
size: 4
level: medium
operations: [multiply, divide]
count: 2
paper: a5
seed: 6
pupils:
  - Pupil One
  - {name: Pupil Two, kind: kakuro, size: 6, level: gentle}
