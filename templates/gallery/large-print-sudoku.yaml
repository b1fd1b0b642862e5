# A large-print paperback for Amazon KDP: no type under 16 pt, answers and page numbers included.
title: Big Easy Sudoku
subtitle: With plenty of room to write
author: Your Name
year: 2027

kind: sudoku
level: easy to medium
count: 60
seed: 1

printer: kdp
paper: 8.5x11in
theme: modern
large-print: yes

cover:
  design: bold
  colours: [red, gold]
  blurb: |
    Big grids, bold digits and **no squinting**. Even the answers are in large print.
