# The title and description of a single picture, for readers who cannot see it.
solution: "{puzzle}: solution"
position: "{puzzle}: partly solved"
grid: "{kind} grid of {rows} rows and {columns} columns."
cages: "Clues, each with the cells of its cage: {clues}."
runs: "Totals, each with the cells of its run: {clues}."
digits: "Digits, row by row, with a dash where there is none: {digits}."
