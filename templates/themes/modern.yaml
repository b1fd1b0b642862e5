# docs/themes.md explains each key.
description: A sans face, headings ranged left and strong contrasts
fonts:
  text: {regular: Inter-Regular.otf, bold: Inter-Bold.otf, italic: Inter-Italic.otf}
  headings: {regular: Inter-Regular.otf, bold: Inter-Bold.otf, italic: Inter-Italic.otf}
  labels: {regular: Inter-Medium.otf, bold: Inter-Bold.otf, italic: Inter-Italic.otf}
  digits: {regular: Inter-Regular.otf, bold: Inter-Bold.otf}
  clues: Inter-Medium.otf
  large-print: {regular: Inter-Regular.otf, bold: Inter-Bold.otf}
type:
  title: {font: headings, face: bold, size: 40pt, leading: 1.05, tracking: -0.025}
  subtitle: {font: headings, size: 15pt, leading: 1.3, tracking: -0.01}
  chapter: {font: headings, face: bold, size: 28pt, leading: 1.1, tracking: -0.02}
  heading: {font: headings, face: bold, size: 17pt, leading: 1.2, tracking: -0.015}
  subheading: {font: headings, face: bold, size: 11pt, leading: 1.35}
  body: {font: text, size: 9.5pt, leading: 1.5}
  caption: {font: text, size: 8pt, leading: 1.42}
  label: {font: labels, face: bold, size: 13pt, leading: 1.2, tracking: -0.01}
  note: {font: labels, size: 7.5pt, leading: 1.3}
  folio: {font: labels, size: 7.5pt, leading: 1.2, tracking: 0.06, capitals: yes}
design: modern
headings: left
justify: no
ornament: bar
badge: bars
rule: 0.75pt
grid: {thin: 0.012, heavy: 0.06, border: 0.06, corner: 0, clue: 0.26, digit: 0.58, blocks: black, block-tint: 0.2}
colours:
  headings: "#0f4c5c"
  accent: "#e0431f"
  marks: "#d3350f"
  shade: "#ffe3cf"
  dark: "#8fc7d6"
  blocks: "#74b4c2"
  cages: ["#ffdccb", "#cfeaf0", "#fff1b8", "#d7efd3", "#e2dffa"]
cover: {background: "#e8482b", text: "#ffffff", accent: "#16181d"}
web: {background: "#ffffff", text: "#16181d", accent: "#c8331a", highlight: "#ffe0d6"}
