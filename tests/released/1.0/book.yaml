title: The First Edition
subtitle: All four kinds
author: Sample Author
publisher: Sample Press
year: 2027
isbn: 978-0-306-40615-7
paper: 6x9in
printer: kdp
seed: 10
format: [pdf, html]
dedication: "*For later versions.*"
introduction: {title: To Begin, text: [One paragraph., And **another**.]}
closing: That is all.
cover: {stock: cream, colours: [maroon, gold], blurb: Made by release 1.0.}
chapters:
  - {title: Cages, text: Small ones., kind: calcudoku, size: 4 to 5, level: easy to hard, count: 6, per-page: 2}
  - {title: No Signs, kind: calcudoku, size: 4, operations: [add, multiply], max-clue: 30, hide-operations: yes, count: 1}
  - {title: Cross Sums, kind: kakuro, size: 6x8, level: gentle to steady, count: 2}
  - {title: Innies, kind: killer, size: 6, teach: innies, hints: yes, count: 2}
  - {title: Lopsided, kind: sudoku, level: [easy, medium], symmetry: none, count: 2}
  - {title: Guests, from: guests.txt}
