# The pages of a book, and its cover.
contents: Contents
introduction: Introduction
closing: Before You Go
notes: Notes
only-chapter: The Puzzles
mixed-chapter: Mixed Puzzles
solutions: Solutions
solutions-to: {one: "Solution {first}", other: "Solutions {first}–{last}"}
puzzles: {one: "Puzzle {first}", other: "Puzzles {first}–{last}"}
level-entry: {one: "{level}: puzzle {first}", other: "{level}: puzzles {first}–{last}"}

range: "{first} to {last}"
size: "{columns}×{rows}"
sized: "{kind} {size}"
qualified: "{title}: {detail}"
kind-and-level: "{kind}, {level}"
isbn: ISBN {isbn}

# For a book with no subtitle.
subtitle:
  mixed: {one: "{count} logic puzzle", other: "{count} logic puzzles"}
  graded: {one: "{count} puzzle · {levels}", other: "{count} puzzles · {levels}"}

# Beside a grid. The brief forms are for small grids.
refer:
  solution: Solution on page {page}
  solution-brief: Solution p. {page}
  booklet: Answer booklet, page {page}
  booklet-brief: Booklet p. {page}
  hint: Hint on page {page}
  hint-brief: Hint p. {page}
  puzzle: page {page}
  puzzle-brief: p. {page}

belongs-to:
  title: This book belongs to
  name: Name
  begun: Begun on

certificate:
  title: Certificate
  awarded: proudly awarded to
  # `for` leads to the title of the book or chapter.
  for: {one: "for solving the puzzle in", other: "for solving all {count} puzzles in"}
  date: Date
  signed: Signed

copyright:
  line: Copyright © {owner}
  rights: All rights reserved. Please do not copy or share these pages without written permission.
  promise: Every puzzle in this book has been checked twice. Each has exactly one solution, and none needs a guess.
  site: To play a puzzle on a screen, scan its code or go to {site}
  publisher: Published by {name}

cover:
  # `down` or `up`: the way that the spine reads when the book stands on a shelf.
  spine-reads: down
  volume: "Volume {number}"
  seal: {one: puzzle, other: puzzles}
  large-print: Large print
  motto: Pure logic. No guessing.
  blurb: >-
    Sharpen a pencil and find a quiet corner. The rules take a minute to learn, and from there every step
    follows from the ones before it. If you are stuck, there is always something still to notice.
  points:
    puzzles: {one: "{count} {kind} puzzle: {levels}", other: "{count} {kind} puzzles: {levels}"}
    ungraded: {one: "{count} {kind} puzzle", other: "{count} {kind} puzzles"}
    unique: One solution each, and never a guess
    lessons: Illustrated lessons in how to solve
    hints: Hints for when you are stuck
    solutions: Full solutions included
    large-print: Large print on every page
