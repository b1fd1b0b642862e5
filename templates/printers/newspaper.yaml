name: A newspaper
description: Newsprint, as PDF/X-1a with no tints and no white-on-black clues
smallest-type: 6pt
thinnest-line: 0.5pt
margin: 0pt
pdfx: yes
cmyk: yes
tints: no
paper: a4
smallest-trim: 1x1in
largest-trim: 50x50in
stocks:
  - {name: white, page: 0.0015in}
cover:
  bleed: 0.125in
  safety: 0.25in
  spine-text-pages: 100
  spine-clearance: 0.0625in
  barcode: 2x1.2in
  barcode-margin: 0.25in
