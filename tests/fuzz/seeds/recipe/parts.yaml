title: Parts
series: Weekends
volume: 2
kind: [sudoku, killer]
variant: [jigsaw, diagonal]
difficulty: 3 to 5
printer: kdp
binding: hardcover
ink: colour
pages: 80
price: 19.99 USD
first-date: 2027-01-01
first-number: 101
caption: "No. {number} · {level}"
site: https://example.org/play
margins: {inside: 20mm, top: 15mm}
hide: [running-heads]
introduction: {title: Hello, text: words.md, logo: cat.png}
parts: [title, introduction, dog.png, puzzles, solutions, notes]
cover: {design: bold, art: sun.png, barcode: no}
chapters:
  - {label: Breezy, before: guide, after: certificate}
  - {kind: futoshiki, variant: classic, size: 5}
