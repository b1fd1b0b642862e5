name: An office printer
description: A home or office printer, a copy shop or a screen
smallest-type: 6pt
thinnest-line: 0.5pt
margin: 0.4in
bookmarks: yes
lenient: yes
paper: a4
smallest-trim: 1x1in
largest-trim: 50x50in
stocks:
  - {name: white, page: 0.002in}
  - {name: cream, page: 0.0025in}
cover:
  bleed: 0.125in
  safety: 0.25in
  spine-text-pages: 80
  spine-clearance: 0.0625in
  barcode: 2x1.2in
  barcode-margin: 0.25in
