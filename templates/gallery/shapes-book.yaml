# A first Sudoku book in colour, for Amazon KDP. Choose there the colour stock that the build's summary names.
title: My First Shape Sudoku
subtitle: Look, think and draw
author: Your Name
year: 2027

kind: sudoku
symbols: shapes    # Or letters, digits, or a list of your own pictures.
level: easy
count: 24    # In each chapter.
per-page: 2
seed: 1

printer: kdp
paper: 8.5x11in
ink: colour
theme: children
techniques: no
hide: [levels]
parts: [title, copyright, belongs-to, guide, puzzles, certificate, solutions]

cover:
  design: notebook
  colours: [purple, gold]
  blurb: |
    Which shape is missing? Find it, draw it and colour it in.

    Finish every puzzle, and there is a **certificate** with your name on it.

chapters:
  - title: Four Shapes
    text: Find a row with only one gap, and you are off!
    size: 4

  - title: Six Shapes
    text: Two more shapes have come to play. Pick one, and hunt for the only place where it fits.
    size: 6
