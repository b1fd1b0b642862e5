kind: sudoku
size: 4
audience: children
printer: shop.yaml
language: school.yaml
booklet: yes
symbols: [cat.png, dog.png, sun.png, {cap: hat.png}]
chapters:
  - {count: 2}
  - {size: 6, symbols: planet}
  - {size: 6, symbols: shapes}
