name: Amazon KDP
description: Amazon KDP paperbacks and hardcovers
smallest-type: 7pt
thinnest-line: 0.75pt
margin: 0.25in
metadata: no
cmyk: yes
gutters:
  - {up-to: 150, inside: 0.375in}
  - {up-to: 300, inside: 0.5in}
  - {up-to: 500, inside: 0.625in}
  - {up-to: 700, inside: 0.75in}
  - {up-to: 828, inside: 0.875in}
pages: {fewest: 24, even: yes, blank-in-a-row: 2, blank-at-end: 10}
stocks:
  - {name: white, page: 0.002252in, most-pages: 828, ink: black}
  - {name: cream, page: 0.0025in, most-pages: 776, ink: black}
  - {name: groundwood, page: 0.00235in, most-pages: 812, ink: black}
  - {name: standard-colour, page: 0.002252in, fewest-pages: 72, most-pages: 600, ink: colour}
  - {name: premium-colour, page: 0.002347in, most-pages: 828, ink: colour}
paper: 6x9in
smallest-trim: 4x6in
largest-trim: 8.5x11.69in
trims:
  - sizes: [5x8in, 5.06x7.81in, 5.25x8in, 5.5x8.5in, 6x9in, 6.14x9.21in, 6.69x9.61in, 7x10in, 7.44x9.69in, 7.5x9.25in, 8x10in]
  - {sizes: [8.25x6in, 8.25x8.25in], most-pages: [800, 750, 784, 600, 800]}
  - {sizes: [8.5x8.5in, 8.5x11in], most-pages: [590, 550, 578, 600, 590]}
  - {sizes: [a4], most-pages: [780, 730, 764, no, 590]}
cover:
  bleed: 0.125in
  safety: 0.25in
  spine-text-pages: 80
  spine-clearance: 0.0625in
  barcode: 2x1.2in
  barcode-margin: 0.25in
hardcover: # Case laminate. KDP publishes no formula; these figures come from its calculator and templates.
  name: Amazon KDP Hardcover
  pages: {fewest: 76}
  stocks:
    - {name: white, page: 0.002252in, most-pages: 550, ink: black}
    - {name: cream, page: 0.0025in, most-pages: 550, ink: black}
    - {name: premium-colour, page: 0.002347in, most-pages: 550, ink: colour}
  trims:
    - sizes: [5.5x8.5in, 6x9in, 6.14x9.21in, 7x10in, 8.25x11in]
  cover:
    bleed: 15mm
    board: {wider: 5mm, higher: 6mm}
    hinge: 10mm
    spine-extra: 4.8mm
    spine-text-pages: 76
    barcode-foot: 0.375in
