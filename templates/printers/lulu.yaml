name: Lulu
description: Lulu paperbacks, with bleed on every side
smallest-type: 6pt
thinnest-line: 0.25pt
margin: 0.5in
bleed: 0.125in
cmyk: no # Lulu converts colours from sRGB itself.
gutters:
  - {up-to: 59, inside: 0.5in}
  - {up-to: 150, inside: 0.625in}
  - {up-to: 399, inside: 1in}
  - {up-to: 600, inside: 1.125in}
  - {up-to: 800, inside: 1.25in}
pages: {fewest: 32, even: yes, blank-in-a-row: 2}
stocks: # 444 pages to the inch.
  - {name: white, page: 0.00225225in, most-pages: 800, ink: black}
  - {name: cream, page: 0.00225225in, most-pages: 800, ink: black}
  - {name: standard-colour, page: 0.00225225in, most-pages: 800, ink: colour}
  - {name: premium-colour, page: 0.00225225in, most-pages: 800, ink: colour}
paper: 6x9in
trims:
  - sizes: [4.25x6.875in, 5x8in, 5.5x8.5in, a5, 6x9in, 6.14x9.21in, 6.625x10.25in, 7x10in, 7.44x9.68in, 7.5x7.5in]
  - sizes: [8.5x8.5in, 8.5x11in, a4, 9x7in, 11x8.5in, a4 landscape]
cover:
  bleed: 0.125in
  safety: 0.5in
  spine-extra: 0.06in
  spine-text-pages: 81
  spine-clearance: 0.125in
  barcode: 3.622x1.26in
  barcode-margin: 0.5in
  wants-barcode: yes
