# Every key of a theme.
extends: modern
description: A house style
fonts:
  text: {regular: Andika-Regular.ttf, bold: Andika-Bold.ttf, italic: Andika-Italic.ttf}
  headings: {regular: Vollkorn-Regular.ttf, bold: Vollkorn-Bold.ttf}
  labels: Andika-Bold.ttf
  digits: {regular: Andika-Regular.ttf, bold: Andika-Bold.ttf}
  clues: Andika-Regular.ttf
  large-print: {regular: Andika-Regular.ttf, bold: Andika-Bold.ttf}
type:
  title: {font: headings, face: bold, size: 30pt, leading: 1.1, tracking: 0, capitals: yes}
  subtitle: {font: text, face: italic, size: 14pt}
  chapter: {size: 24pt, capitals: no}
  heading: {size: 15pt}
  subheading: {size: 11pt}
  body: {font: text, face: regular, size: 10pt, leading: 1.4}
  caption: {size: 8.5pt}
  label: {font: labels, size: 12pt}
  note: {size: 8pt}
  folio: {size: 8pt, tracking: 0.05}
headings: centre
justify: yes
ornament: stars
badge: diamonds
rule: 1pt
grid: {thin: 0.02, heavy: 0.06, border: 0.08, corner: 0.1, clue: 0.28, digit: 0.55, blocks: shaded, block-tint: 0.15,
       multiply: x, divide: /}
cover: {background: teal, text: "#ffffff", accent: "cmyk(0 15 80 0)"}
web: {background: "#fffbf1", text: "#202020", accent: navy, highlight: "#ffe9a8"}
