name: IngramSpark
description: IngramSpark paperbacks, as PDF/X-1a
smallest-type: 6pt
thinnest-line: 0.25pt # Ingram takes 0.125pt, which is too faint to solve on.
margin: 0.5in
pdfx: yes
cmyk: yes
pages: {fewest: 18, even: yes, last-blank: yes, blank-in-a-row: 2}
stocks:
  - {name: white, most-pages: 1200, ink: black}
  - {name: cream, most-pages: 1050, ink: black}
  - {name: standard-colour, most-pages: 1200, ink: colour}
  - {name: premium-colour, most-pages: 1200, ink: colour}
paper: 6x9in
smallest-trim: 4x6in
largest-trim: 8.5x11in
trims:
  - sizes: [5x8in, 5.25x8in, 5.5x8.5in, a5, 6x9in, 6.14x9.21in, 7x10in, 7.5x9.25in, 8x10in, 8.5x8.5in, 8.5x11in, a4]
cover:
  bleed: 0.125in
  safety: 0.25in
  spine-text-pages: 48
  spine-clearance: 0.0625in
  thin-spine: {under: 0.35in, clearance: 0.03125in}
  black-text: 24pt
  spine-advice: enter the page count and paper in IngramSpark's Cover Template Generator, and read the spine width off the template
  barcode: 1.75x1in
  barcode-margin: 0.25in
  wants-barcode: yes
