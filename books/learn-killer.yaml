# A course in Killer Sudoku. Each chapter opens with a lesson, and each of its puzzles needs what the lesson taught.
title: Learn Killer Sudoku
subtitle: From your first cage to the rule of 45
paper: 6x9in
seed: 45
kind: killer
hints: yes

introduction: |
  Killer Sudoku gives you no digits to start from, only sums. This course shows how to turn those sums into digits,
  one idea at a time.

  Each chapter opens with a lesson and a position for you to try. Its puzzles cannot be finished without the new idea,
  so you will know when you have it. If you are stuck, the hints at the back tell you as little or as much as you like.

chapters:
  - title: First Cages
    text: These grids use only the digits 1 to 4, and then 1 to 6, so the sums stay small while you learn to read them.
    teach: combinations
    size: 4 to 6
    level: easy
    count: 8

  - title: Cells That Share a Sum
    text: What you learn about one cell of a cage tells you about the others.
    teach: sharing
    size: 6 to 9
    count: 8

  - title: Innies
    text: Every row, column and box adds up to 45. That is a clue too, and it is printed nowhere.
    teach: innies
    count: 8

  - title: Outies
    text: The same sum, seen from the other side.
    teach: outies
    count: 8

  - title: Two or Three Houses at Once
    text: When no single row, column or box gives a digit, add up its neighbours with it.
    teach: innies
    count: 8

  - title: Outies Across Several Houses
    text: The longest sums in the book, and the most satisfying.
    teach: outies
    count: 8
