# A puzzle book. Save this as book.yaml, change what you like, and run
#
#     cagepress build book.yaml
#
# The book appears as out/book.pdf. Keep book.lock, which appears beside this
# file: it holds your puzzles, so they stay the same while you edit the words.
# A line that starts with # is ignored; remove the # to use it.

title: My Puzzle Book
subtitle: Forty-eight puzzles, each with one answer
author: Your Name

paper: 6x9in        # or a4, a5, letter, 8.5x11in, 148x210mm
printer: office     # or kdp, ingram, lulu: the book is checked against their rules
ink: black          # or colour: tinted cages, and headings and pictures in colour
theme: classic      # or modern, children
language: en        # or de, fr, es
solutions: back     # or next, separate, none
format: pdf         # or several: [pdf, svg, png, eps, html]

# pages: 120        # an exact length; the chapters' counts are then proportions
# price: 9.99 USD   # for kdp, the summary estimates your royalty
# margins: narrow   # for larger grids
# caption: "Time: ________"
# hide: [page-references, openers]
# parts: [title, copyright, guide, puzzles, hints, solutions]    # in any order, with .md, .png or .pdf files of your own
# large-print: yes
# techniques: no    # a short guide: only the rules and a first puzzle
# dedication: For everyone who does them in ink.
# introduction: |
#   Your own words, with *italics* and **bold**.
#
#   A blank line starts a new paragraph.
# cover:
#   design: bold      # or pencil, elegant, bands, tiles, notebook
#   blurb: A few sentences for the back.
#   colours: [navy, gold]

chapters:
  - title: First Cages
    text: Small grids and small sums, to find your feet.
    kind: calcudoku         # or kakuro, killer, sudoku, futoshiki
    # variant: jigsaw       # for sudoku and killer, or diagonal; for sudoku, also windoku and samurai
    size: 4 to 6            # a range is spread evenly, smallest first
    difficulty: 1 to 6      # from 1, a first puzzle, to 10; `cagepress list kinds` says what each size reaches
    # level: easy to hard   # or by technique, with or without a difficulty: see `cagepress list levels`
    count: 24

  - title: Cross Sums
    kind: kakuro
    difficulty: 2 to 5
    count: 12

  - title: The Rule of 45
    kind: killer
    teach: innies           # a lesson, then puzzles that need the technique
    difficulty: 4 to 5      # remove it to take whatever the technique brings
    hints: yes              # a section of hints before the answers
    count: 12
