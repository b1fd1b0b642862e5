Per Page: 4 # c1
kind:Sudoku
title: “Cages”   # c2
subtitle: Kakuro: Book One
cover: {blurb: Short, sweet, colors: [#ff0000, navy]}  # c3
operations: [+, -, *, /]
parts: [
  title,  # c4
  # c5
  puzzles, # c6
  solutions
]
avoid: [a.lock, # c7
   b.lock, c.lock]
introduction:
- Note: start small
- >
  Folded
  text.

  More.
# c8
- 'It''s'
dedication:   # c9
    text: For all
      of you
    # c10
    title: ~
chapters:
# c11
-   title: A   # c12
    # c13
    text: |  # c14
       Words
    count:
-
    kind: killer
- {title: B, size: [4, 6]}   # c15
      # c16
- - a
  - b
- [a: b, c]
closing: "The end"
