# Sudoku printed with letters, shapes or pictures. In the sentences of the other files, each `replaced` word gives way
# to the `noun` or `nouns` of the sort, so those must be of the same gender as it.
replaced: {noun: digit, nouns: digits}
# Words after which a symbol's name needs that noun, and what they then become, such as "el=la, un=una" in Spanish.
articles: "none"
# Children draw shapes and pictures, and do not write them.
verbs: "write=draw"
quoted: "“{name}”"

letters:
  noun: letter
  nouns: letters
  steps: {rules: {digits-by-size: "the listed letters"}}
  # A hint cannot call a square by a letter here.
  pointing:
    letters: "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24"
    legend: "Count rows from the top, and columns from the left. A number in a square is just a name for that square."
shapes: {noun: shape, nouns: shapes}
pictures: {noun: picture, nouns: pictures}

names:
  circle: circle
  triangle: triangle
  square: square
  heart: heart
  star: star
  moon: moon
  cross: cross
  diamond: diamond
  arrow: arrow

word: "One row of the solution spells a word."
in-some: "Some puzzles have letters, shapes or pictures in place of digits. These are shown with the grid, and the reasoning is the same."
examples: "These examples use digits. The reasoning is just the same."

# These stand in for the sentences of the same keys.
steps:
  rules:
    digits-by-size: "the listed digits"
lessons:
  first:
    digits: "This small puzzle uses {top} digits."
  picture:
    small: "A small puzzle with {top} digits, solved."
