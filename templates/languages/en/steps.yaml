# The rules, and the words for each step of a solve. {Name} is {name} with a capital.
rules:
  digits: "the digits 1 to {top}"
  digits-by-size: "the digits from 1 up to the size of the grid"
  lines: "Fill the grid so that every row and every column holds {digits}, once each."
  houses: "Fill the grid so that every row, every column and every heavily outlined box holds {digits}, once each."
  cages: "Heavy lines divide the grid into cages. The digits in a cage must make the number in its corner."
  add: "In a cage marked {sign}, the digits add up to the number."
  subtract: "In a cage marked {sign}, the larger of its two digits minus the smaller gives the number. Either may come first."
  multiply: "In a cage marked {sign}, the digits multiply to make the number."
  divide: "In a cage marked {sign}, the larger of its two digits divided by the smaller gives the number. Either may come first."
  hidden: "Where a cage shows no sign, you must find the operation too. Any cage may add or multiply; a cage of two cells may also subtract or divide."
  lone: "A cage of one cell simply shows its digit."
  repeats: "A digit may repeat within a cage, as long as it does not repeat in a row or a column."
  sums: "Dashed lines mark cages. The digits in a cage add up to the small number in its corner."
  no-repeats: "A digit may not repeat within a cage, even where its row, column and box would allow it."
  white-cells: "Write one of {digits} in every white cell."
  runs: "An unbroken line of white cells, across or down, is a run. The digits in a run add up to its clue."
  run-clues: "A clue above the diagonal belongs to the run on its right. A clue below the diagonal belongs to the run beneath it."
  run-repeats: "A digit may not repeat within a run. It may appear again in another run of the same row or column."
  givens: "The digits already printed in the grid stay where they are."
  one-answer: "Every puzzle has exactly one solution, and reasoning alone will find it. You never need to guess."

brief:
  sudoku: "Fill every row, column and box with {digits}, once each."
  killer: "Fill every row, column and box with {digits}, once each. The digits in a dashed cage add up to its number and may not repeat."
  kakuro: "Fill the white cells with {digits} so that each run adds up to its clue: across above the diagonal, down below it. A digit may not repeat in a run."
  calcudoku: "Fill every row and column with {digits}, once each."
  cages: "The digits in a cage make its number by {ways}."
  add: adding ({sign})
  subtract: subtracting ({sign})
  multiply: multiplying ({sign})
  divide: dividing ({sign})
  hidden: "A cage with no sign makes its number by adding or multiplying or, with two cells, by subtracting or dividing."
  repeats: "A digit may repeat in a cage, but not in a row or column."

legend:
  cells: "{cell} is the cell in row 2, column 3, counting from the top left."
  cages: "A cage is named by its clue and the cell in which that clue stands."
  kakuro: "In Kakuro the clue cells count too, and a run is named by its clue and its first white cell."
  boxes: "Boxes are numbered in reading order."

techniques:
  naked-single: {name: Naked single, summary: "A cell has only one digit left."}
  hidden-single: {name: Hidden single, summary: "A digit has only one cell left in a row, column or box."}
  combinations: {name: Combinations, summary: "A clue can be made in only a few ways, and allows only their digits."}
  innies: {name: Innies, summary: "The cages inside one or more houses leave one cell to make up the total."}
  outies: {name: Outies, summary: "The cages that cover one or more houses stick out by one cell, which holds the excess."}
  line-total: {name: Line total, summary: "Every row and column has the same total, which gives the cell that its cages miss."}
  line-product: {name: Line product, summary: "Every row and column has the same product, which gives the cells that its cages miss."}
  sharing: {name: Sharing, summary: "A cell keeps a digit only if the rest of its cage or run can be filled around it."}
  pointing: {name: Pointing, summary: "A box keeps a digit in one line, so the rest of that line loses it."}
  claiming: {name: Claiming, summary: "A line keeps a digit in one box, so the rest of that box loses it."}
  naked-pair: {name: Naked pair, summary: "Two cells share the same two digits, so the rest of their house loses them."}
  hidden-pair: {name: Hidden pair, summary: "Two digits fit only the same two cells, which lose all others."}
  cage-pointing: {name: Cage pointing, summary: "A cage must put a digit in one house, so the rest of that house loses it."}
  cage-claiming: {name: Cage claiming, summary: "A house must put a digit in one cage, so combinations without it are dead."}
  hidden-cage: {name: Hidden cage, summary: "Two to four innies, or outies, have a known total and act as a cage."}
  naked-triple: {name: Naked triple, summary: "Three cells hold three digits between them, so the rest of their house loses them."}
  hidden-triple: {name: Hidden triple, summary: "Three digits fit only the same three cells, which lose all others."}
  naked-quad: {name: Naked quad, summary: "Four cells hold four digits between them, so the rest of their house loses them."}
  hidden-quad: {name: Hidden quad, summary: "Four digits fit only the same four cells, which lose all others."}
  difference: {name: Innie-outie difference, summary: "Cells inside a house and cells outside it differ by a known amount."}
  wipe-out: {name: Wipe-out, summary: "A combination is dead if it would leave a neighbour with nothing."}
  possible-totals: {name: Possible totals, summary: "What the cages can each give to a house must add up to its total."}
  x-wing: {name: X-wing, summary: "Two lines keep a digit in the same two crossing lines, which lose it elsewhere."}
  swordfish: {name: Swordfish, summary: "Three lines keep a digit in the same three crossing lines, which lose it elsewhere."}
  jellyfish: {name: Jellyfish, summary: "Four lines keep a digit in the same four crossing lines, which lose it elsewhere."}
  xy-wing: {name: XY-wing, summary: "Either digit of one cell forces the same digit into one of two others."}
  xyz-wing: {name: XYZ-wing, summary: "One of three linked cells must hold a digit, so cells that see all three lose it."}
  short-what-if: {name: Short what-if, summary: "A digit, followed for a few cells, breaks a rule and is ruled out."}
  long-what-if: {name: Long what-if, summary: "A digit, followed along a longer chain, breaks a rule and is ruled out."}
  deep-what-if: {name: Deep what-if, summary: "A what-if whose chain needs pairs, locked digits or totals along the way."}

# Pieces that the sentences below are built from.
named:
  cage: "the {clue} cage at {cell}"
  across: "the {clue} across at {cell}"
  down: "the {clue} down at {cell}"
  hidden: "the hidden cage of {cells}"
clueless:
  cage: "the cage at {cell}"
  across: "the run across at {cell}"
  down: "the run down at {cell}"
clause-joint: "; "
removal: "{digits} from {cells}"
limit:
  only: {one: "{cells} is {digits}", other: "{cells} are {digits}"}
  not: {one: "{cells} is not {digits}", other: "{cells} are not {digits}"}
range: "between {first} and {last}"
titled: "{title}: {text}"

# Conclusions.
place: "So {cell} is {digit}."
remove: "Remove {removals}."
remove-elsewhere: "Remove {digits} from the rest of {houses}."
narrow: "So {limits}."

naked-single: "The only digit left for {cell} is {digit}."
hidden-single: "In {house}, the only place left for {digit} is {cell}."

cage:
  lone: "The clue in {cell} gives its digit: {digit}."
  rest: "{Cage} leaves {working} for {cells}."
  holds: "{Cage} already holds {digits}."
  forced-whole: "{Cage} can only be {combinations}, in some order."
  forced-part: "That can only be {combinations}, in some order."
  only-whole: "{Cage} can only be {combinations}."
  only-part: "That can only be {combinations}."
  never-whole: "No way to make {cage} uses {digits}."
  never-part: "No way to complete it uses {digits}."
  keep: "So keep only {digits} as candidates there."
  lose: "So rule out {digits} there."

sharing:
  take: "Look at {cage}."
  known-in: "In {cage}, you know that {limits}."
  known: "You know that {limits}."
  dead: "That rules out {dead}, and leaves {combinations}."
  fits: {one: "Only {combinations} fits.", other: "Only {combinations} will fit."}
  repeat: "Equal digits must go in cells that share no house."
  try: "Try each candidate in turn: some leave no way to fill the other cells."

# Why one cell loses some digits.
why:
  others: the other cells
  too-high:
    one: "As {others} is at least {total}, {cell} is at most {digit}."
    other: "As {others} add up to at least {total}, {cell} is at most {digit}."
  too-low:
    one: "As {others} is at most {total}, {cell} is at least {digit}."
    other: "As {others} add up to at most {total}, {cell} is at least {digit}."
  partner: "If {cell} were {digits}, {other} would have to be {partners}, which it cannot be."
  repeat: "If {cell} were {digits}, {other} would have to be the same."
  no-partner: "If {cell} were {digits}, no digit in {other} would do."
  rest: "If {cell} were {digits}, {others} would have to make {rests}, which they then cannot."
  no-way: "If {cell} were {digits}, there would be no way to fill {others}."

overlap:
  open-part: "The open cells of {cage} can only be {combinations}."
  pointing: "However that is laid out, it holds the {digits} of {house}."
  pointing-unlisted: "However {cage} is filled, it holds the {digits} of {house}."
  claiming: "The {digits} of {house} can only go in {cells}, inside {cage}."
  leaves: "That leaves only {combinations} for its open cells."
  no-room: "Try each candidate with the {digits} in one of those places: some leave no way to fill the cage."
  no-second: "The cage cannot hold a second {digits}."

wipe-out: "In {house}, {victim} must take {needs}. So {cage} cannot take {dead} there: that would spoil every one of those options."

add:
  houses: {one: "{Houses} adds up to {working}.", other: "{Houses} add up to {working}."}
  one-cage: "{Cage} accounts for {working}."
  covering: "The cages that cover {houses} add up to {working}."
  named: "The cages at {cells} add up to {working}."
  inside: "The cages wholly inside add up to {working}."
  inside-and: "The cages wholly inside, together with {cages}, add up to {working}."
  placed-inside: {one: "Another cell inside already holds {working}.", other: "Other cells inside already hold {working}."}
  placed-outside: {one: "A cell that sticks out already holds {working}.", other: "Cells that stick out already hold {working}."}
  innies: {one: "So the cell left over, {cells}, is {working}.", other: "So the cells left over, {cells}, add up to {working}."}
  outies: {one: "So the open cell that sticks out, {cells}, is {working}.", other: "So the open cells that stick out, {cells}, add up to {working}."}
  difference: "So {larger} exceeds {smaller} by {working}."
  equal: "There is no difference ({working}), so {larger} equals {smaller}."
  across: "As {other} is {totals}, {cells} must be {needed}."

multiply:
  houses: "The digits of {houses} multiply to {working}."
  rest-of-house: "Leaving out the {digits} already there, the digits of {houses} multiply to {working}."
  one-cage: "{Cage} accounts for {working}."
  covering: "The cages that cover {houses} multiply to {working}."
  named: "The cages at {cells} multiply to {working}."
  placed-outside: {one: "A cell that sticks out already holds {working}.", other: "Cells that stick out already hold {working}."}
  innies: {one: "So the cell left over, {cells}, is {working}.", other: "So the cells left over, {cells}, multiply to {working}."}
  outies: {one: "So the open cell that sticks out, {cells}, is {working}.", other: "So the open cells that stick out, {cells}, multiply to {working}."}

totals:
  placed: "the placed digits give {total}"
  part: "{cells} gives {totals}"
  reason: "{House} adds up to {total}. Of that, {parts}. So {cells} must give {totals}."

locked: "The {digit} of {from} can only go in {cells}. Whichever it is, that is also the {digit} of {to}."
naked-subset: "In {house}, the cells {cells} can only hold {digits}, so they use up those digits between them."
hidden-subset: "In {house}, the digits {digits} can only go in {cells}. They fill those cells, so remove every other candidate there."
fish: "In {base}, the digit {digit} can only go in {cover}. Each of those lines needs one, which uses up every {digit} of {cover}."
wing:
  pivot: "{cell} is {digits}."
  branch: "If it is {trigger}, then {cell} ({digits}) is {digit}."
  either: "Whatever happens, the digit {digit} lands in {cells}."

what-if:
  suppose: "Suppose {cell} is {digit}."
  then: "Then {links}."
  next: "Next, {links}."
  single: "{cell} must be {digit}"
  home: "the {digit} of {house} must go in {cell}"
  makes: "{cause} forces {digit} into {cell}"
  takes: "{cause} removes {removals}"
  by: "{place} ({technique})"
  empty-cell: "But now {cell} has no digit left: it has lost {digits}."
  no-home: "But now {house} has no place for {digit}: it has lost {cells}."
  losses: "That takes {removals}."
  broken-cage: "But now {cage} cannot be completed."
  broken-sum: "But the digits left cannot do that."
  so: "So {cell} is not {digit}."

routine:
  name: Singles
  list: "{items}."
  cell: "{cell} is {digit} (its last candidate)"
  home: "{cell} is {digit} (the only place in {place})"
  cage: "{cell} is {digit} (to complete {place})"

nudge:
  cell: "Which digits could still go in {place}?"
  home: "One digit has only one place left in {place}."
  combinations: "Start with {place}. In how many ways can you make it?"
  cages-in: "Read the cages that reach into {place}. They leave one digit with only one place there."
  compare: "Look at {places} together."
  sharing: "List the ways to make {place}, and test each against what its cells can hold."
  total: "Add up {place}."
  product: "Multiply the digits of {place}."
  locked: "In {place}, look for a digit whose places all line up."
  subset: "In {place}, look for a few cells that share the same few digits."
  overlap: "Compare the cages that reach into {place}."
  fish: "Follow one digit along {place}."
  wing: "Follow each candidate of {place} one step."
  what-if: "Try a candidate in {place}, and see where it leads."

# The rules that a player's grid breaks. {working} is a sum such as 3 + 4 = 7.
broken:
  given: "The puzzle prints {digit} in {cell}, and a printed digit cannot change."
  repeat: "{Place} has more than one {digit}: in {cells}."
  lone: "{Cage} has only one cell, which must be {target}."
  total: "{Cage} must make {target}, but {working}."
  digits: "{Cage} must make {target}, and {digits} do not."
  reach: "{Cage} can no longer make {target} with {digits} in it."
  none: "No rule is broken yet, but the grid cannot be finished from here."
mistake: "The {digit} in {cell} is wrong. Rub it out, with anything that you worked out from it."
ending:
  right: "The grid is full, and every digit is right."
  finished: "That fills the grid."
  contradiction: "From here the clues contradict each other: this puzzle has no solution."
  stalled:
    one: "The techniques go no further, and one cell is still open."
    other: "The techniques go no further, and {count} cells are still open."
  no-hint: "There is no hint: the techniques find no new digit here."
