title: “The Book” #1
subtitle: Two chapters
author: Your Name
isbn: 978-0-306-40615-7
paper: 6 x 9 in
printer: kdp
theme: mine.yaml
language: de
large-print: no
solutions: back
format: [pdf, svg]
seed: 010
dedication: For *you*
cover: {stock: cream, blurb: Words., spine: 12mm, colours: [navy, "#fa0"]}
chapters:
  - title: First
    text: |
      A few words.
    kind: calcudoku
    size: 4 to 6
    level: easy to hard
    operations: [+, -, *, /]
    count: 6
    per_page: 4
  - {kind: killer, teach: innies, count: 2, hints: yes, symmetry: none}
  - from: guests.txt
