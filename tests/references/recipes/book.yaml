# Every sort of page that a book has, and all four kinds.
title: The Reference Book
subtitle: One page of every sort
author: Sample Author
publisher: Sample Press
year: 2027
isbn: 978-0-306-40615-7
paper: 6x9in
seed: 1
dedication: "*For whoever looks closely.*"
introduction: |
  This paragraph is long enough to run over a line, and holds words in *italic* and in **bold**.

  A second paragraph shows the space between the two.
closing: {title: Last Words, text: Nothing follows this page.}
cover: {blurb: "Four kinds of puzzle, each with **one** answer."}
chapters:
  - {title: Small Cages, text: A few words open the chapter., kind: calcudoku, size: 4 to 5, level: easy to expert, count: 6}
  - {title: Cross Sums, kind: kakuro, size: 7, level: gentle, count: 3}
  - {title: Plain Grids, kind: sudoku, level: easy, count: 2}
  - {title: The Rule of 45, kind: killer, teach: innies, hints: yes, count: 2}
