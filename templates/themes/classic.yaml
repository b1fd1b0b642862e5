# docs/themes.md explains each key.
description: A book face with centred headings and fine grids
fonts:
  text: {regular: Vollkorn-Regular.ttf, bold: Vollkorn-Bold.ttf, italic: Vollkorn-Italic.ttf}
  headings: {regular: Vollkorn-Regular.ttf, bold: Vollkorn-Bold.ttf, italic: Vollkorn-Italic.ttf}
  labels: {regular: Vollkorn-Regular.ttf, bold: Vollkorn-Bold.ttf, italic: Vollkorn-Italic.ttf}
  digits: {regular: Inter-Regular.otf, bold: Inter-Bold.otf}
  clues: Inter-Medium.otf
  large-print: {regular: Inter-Regular.otf, bold: Inter-Bold.otf}
type:
  title: {font: headings, face: bold, size: 36pt, leading: 1.12}
  subtitle: {font: headings, face: italic, size: 16pt, leading: 1.3}
  chapter: {font: headings, face: regular, size: 27pt, leading: 1.15}
  heading: {font: headings, face: bold, size: 17pt, leading: 1.2}
  subheading: {font: headings, face: bold, size: 12pt, leading: 1.3}
  body: {font: text, size: 10.5pt, leading: 1.38}
  caption: {font: text, size: 9pt, leading: 1.32}
  label: {font: labels, face: bold, size: 13pt, leading: 1.2}
  note: {font: labels, face: italic, size: 8.5pt, leading: 1.25}
  folio: {font: labels, size: 8.5pt, leading: 1.2, tracking: 0.03}
design: classic
headings: centre
justify: no
ornament: diamond
badge: diamonds
rule: 0.5pt
grid: {thin: 0.015, heavy: 0.052, border: 0.068, corner: 0, clue: 0.27, digit: 0.6, blocks: grey, block-tint: 0.33}
colours:
  headings: "#1b3f6b"
  accent: "#a9782a"
  marks: "#b3261e"
  shade: "#fcefc4"
  dark: "#a9c4e4"
  blocks: "#93b1d6"
  cages: ["#d9e7f6", "#fcefc4", "#dcedd5", "#f9dcd4", "#e7def1"]
cover: {background: "#16304f", text: "#fbf3df", accent: "#e0b04a"}
web: {background: "#faf6ec", text: "#1d2430", accent: "#1f4e85", highlight: "#f6dfa0"}
