# For `audience: children`. Each sentence stands in for the one with the same key in the file that its top key names.
# Any other is printed as it is for adults. Keep to: number, square, row, column, box, cage, run, clue, pencil marks.
# Only `pointing` is this file's own. `address` follows the name of a cage or run whose clue is not the only one.
terms:
  cell: "the square in row {row}, column {column}"
  houses:
    box: "box {number}"
    region: "the piece {cell}"

pointing:
  letters: "A B C D E F G H J K L M N P Q R S T U V W X Y Z"
  cell: "square\u00a0{letter}"
  address: "(row {row}, column {column})"
  lettered-address: "at square\u00a0{letter}"
  legend: "Count rows from the top, and columns from the left. A letter in a picture is just a name for its square."
  kakuro: "In Kakuro, count the clue squares too."
  boxes:
    top-left: "the top left box"
    top-middle: "the top middle box"
    top-right: "the top right box"
    middle-left: "the middle left box"
    middle-middle: "the middle box"
    middle-right: "the middle right box"
    bottom-left: "the bottom left box"
    bottom-middle: "the bottom middle box"
    bottom-right: "the bottom right box"
    other: "the box {address}"

steps:
  rules:
    digits: "the numbers 1 to {top}"
    digits-by-size: "the numbers from 1 up (1 to 4 if a row has four squares)"
    lines: "Fill the grid with {digits}. Each row and each column needs every number, just once."
    houses: "Fill the grid with {digits}. Each row, each column and each box needs every number, just once."
    two-figures: "A number such as 12 goes in just one square."
    diagonals: "Two lines go from corner to corner. Each of these diagonals needs every number too."
    windows: "Four windows have a frame around them. Each window needs every number too."
    cages: "Thick lines make cages. The small number in a cage’s corner is its clue."
    add: "If you see {sign}, the numbers in the cage add up to the clue."
    subtract: "If you see {sign}, take the smaller number away from the bigger one to make the clue."
    multiply: "If you see {sign}, multiply the numbers to make the clue."
    divide: "If you see {sign}, divide the bigger number by the smaller one to make the clue."
    hidden: "No sign? Then you must find it too. Try adding or multiplying. With two squares, try taking away or dividing as well."
    lone: "If a cage has just one square, copy its clue."
    repeats: "A cage may have the same number twice, but never in the same row or column."
    sums: "Dashed lines make cages. The numbers in a cage add up to the small clue in its corner."
    no-repeats: "A cage never has the same number twice."
    white-cells: "Write one of {digits} in each white square."
    runs: "A line of white squares is called a run. Its numbers add up to its clue."
    run-clues: "A clue above the sloping line is for the run going across. A clue below it is for the run going down."
    run-repeats: "A run never has the same number twice."
    givens: "Some numbers are there already, to help you start."
    one-answer: "There is just one right answer. You never need to guess!"
    shared-boxes: "The middle grid shares its corner boxes. A number there counts for both grids."
    signs: "A sign is like a hungry mouth. It always opens towards the bigger number, like this: 2\u00a0<\u00a04."
    no-sign: "No sign? Then either number may be the bigger one."
  brief:
    sudoku: "Write {digits} once in every row, column and box."
    killer: "Write {digits} once in every row, column and box. The numbers in a dashed cage add up to its clue. They must all be different."
    kakuro: "Write {digits} in the white squares. Each line of them adds up to its clue, with no number twice. Top clues go across. Bottom clues go down."
    calcudoku: "Write {digits} once in every row and column."
    futoshiki: "Write {digits} once in every row and column. Each sign opens towards the bigger number."
    cages: "Make each cage’s clue by {ways}."
    subtract: "taking away ({sign})"
    hidden: "No sign? Add or multiply. With two squares, you may also take away or divide."
    repeats: "A number may repeat in a cage, but not in a row or column."
  techniques:
    naked-single:
      name: "Only one number fits"
      summary: "A square has only one number left."
    hidden-single:
      name: "Only one place"
      summary: "A number has only one square left in a row, column or box."
    combinations:
      name: "Ways to make a clue"
      summary: "A clue can be made in only a few ways, and allows only their numbers."
    sign:
      name: "Bigger or smaller"
      summary: "A sign tells you which numbers are too big or too small for a square."
    innies:
      name: "The square left over"
      summary: "Add up the cages in a row, column or box. One square is left over, and it makes up the rest."
    outies:
      name: "The square that sticks out"
      summary: "Add up the cages that cover a row, column or box. One square sticks out, and it holds the extra."
    line-total:
      name: "Adding up a line"
      summary: "Every row and column has the same total, which gives the square that its cages miss."
    line-product:
      name: "Multiplying a line"
      summary: "Every row and column has the same product, which gives the squares that its cages miss."
    sharing:
      name: "Which way fits?"
      summary: "Try each way to make a clue. Cross out the ways that do not fit."
    sign-chain:
      name: "Leaving room"
      summary: "A square that is bigger than several squares of a line must leave a smaller number for each."
    pointing:
      summary: "A box keeps a number in one line, so the rest of that line loses it."
    claiming:
      summary: "A line keeps a number in one box, so the rest of that box loses it."
    naked-pair:
      name: "Twin squares"
      summary: "Two squares need the same two numbers, so their neighbours cannot have them."
    hidden-pair:
      summary: "Two numbers fit only the same two squares, which lose all others."
    cage-pointing:
      summary: "A cage needs a number, so the squares in line with it cannot have it."
    cage-claiming:
      summary: "A number fits only inside one cage, so that cage must use it."
    sign-claiming:
      name: "Bigger either way"
      summary: "A square that is bigger than every place for a number is bigger than that number."
    leftovers:
      name: "Leftovers"
      summary: "The squares that stick out of some lines have the same numbers as the squares that are left over inside."
    hidden-cage:
      summary: "Adding up shows what a few squares make together, like a secret cage."
    naked-triple:
      name: "Three squares, three numbers"
      summary: "Three squares use up three numbers, so their neighbours cannot have them."
    hidden-triple:
      summary: "Three numbers fit only the same three squares, which lose all others."
    naked-quad:
      name: "Four squares, four numbers"
      summary: "Four squares use up four numbers, so their neighbours cannot have them."
    hidden-quad:
      summary: "Four numbers fit only the same four squares, which lose all others."
    difference:
      name: "Inside and outside"
      summary: "Adding up shows how much bigger some squares are than others."
    possible-totals:
      summary: "The parts of a row, column or box must add up to its total."
    x-wing:
      summary: "Two lines keep a number in the same two crossing lines, which lose it elsewhere."
    swordfish:
      summary: "Three lines keep a number in the same three crossing lines, which lose it elsewhere."
    jellyfish:
      summary: "Four lines keep a number in the same four crossing lines, which lose it elsewhere."
    xy-wing:
      summary: "Either number of one square forces the same number into one of two others."
    xyz-wing:
      summary: "One of three squares must have a number, so a neighbour of all three cannot."
    short-what-if:
      summary: "A number, followed for a few squares, breaks a rule and is ruled out."
    long-what-if:
      summary: "A number, followed along a longer chain, breaks a rule and is ruled out."
  named:
    cage: "the {clue} cage {cell}"
    across: "the {clue} across {cell}"
    down: "the {clue} down {cell}"
  removal: "{digits} in {cells}"
  place: "So write {digit} in {cell}."
  remove: "Cross out {removals}."
  remove-elsewhere: "Cross out {digits} in the rest of {houses}."
  naked-single: "Only {digit} is left for {cell}."
  hidden-single: "In {house}, the {digit} can only go in {cell}."
  single:
    last: "{House} is only missing {digit}. Write it in {cell}."
    cross: "{First} and {second} meet in {cell}. Only {digit} fits both."
    without: "not {digits}"
    both: "{first}. {Second}"
  cage:
    lone: "{Cell} is a cage all by itself. Copy its clue: {digit}."
    rest: "{Cage} still needs {working}, in {cells}."
    complete: "To finish {cage}, write {digit} in {cell}, because {working}."
    forced-whole: "{Cage} can only be {combinations}. You do not know the order yet."
    forced-part: "That can only be {combinations}."
    never-part: "There is no room for {digits} in the squares that are left."
    keep: "So only {digits} can go there."
    lose: "So cross out {digits} there."
  sharing:
    partner: "A number fits only if the other square can take its partner."
    repeat: "Equal numbers must go in different rows and columns."
    arrange: "Even then, not every number can go in every square."
    try: "Try each number in each square: with some, the other squares cannot be filled."
  why:
    over: "Cross out {removals}: the other squares add up to at least {total}."
    under: "Cross out {removals}: the other squares add up to at most {total}."
    unmade: "Cross out {removals}: the other squares could not then make {total}."
    stuck: "Cross out {removals}: the other squares could not then be filled."
  overlap:
    open-part: "The empty squares of {cage} can only be {combinations}."
    leaves: "Its empty squares must then be {combinations}."
    no-room: "With the {digits} there, some numbers no longer fit."
  add:
    whole-cages: "the cages that are all inside"
    loose-digits:
      one: "the number already there"
      other: "the numbers already there"
    one-cage: "{Cage} makes {working}."
    inside: "The cages that are all inside make {working}."
    inside-and: "Add {cages} to the cages that are all inside. That makes {working}."
    placed-inside:
      one: "Inside, {cell} already holds {working}."
      other: "The other numbers inside make {working}."
    placed-outside:
      one: "Outside, {cell} already holds {working}."
      other: "Their numbers outside make {working}."
    difference: "So {larger} is bigger than {smaller} by {working}."
    unbalanced: "Try each number: with some, the two sides cannot balance."
    unbalanced-noted: "Cross out {removals}: the two sides could not balance."
  multiply:
    houses: "The numbers of {houses} multiply to {working}."
    rest-of-house: "Leaving out the {digits} already there, the numbers of {houses} multiply to {working}."
    one-cage: "{Cage} makes {working}."
    placed-outside:
      one: "Outside, {cell} already holds {working}."
      other: "Their numbers outside multiply to {working}."
  totals:
    placed: "the placed numbers give {total}"
    brief: "{House} adds up to {total}. Whatever its other squares hold, {cells} must give {totals}."
  sign:
    above:
      step: "A sign makes {cell} bigger than {other}, so it is at least {reach}."
      onward: "A sign makes {cell} bigger than {other}, which is at least {bound}."
      several: "The signs make {cell} bigger than {other}."
      claim: "The {bound} of {house} must go in {places}, and the signs make {cell} bigger than each of those."
      by-digit: "a sign makes {cell} bigger than {other}"
      by-cell: "a sign makes {cell} bigger than {other} (so at least {reach})"
      along: "a chain of {signs} signs makes {cell} bigger than {other} (so at least {reach})"
      beyond: "the signs make {cells} bigger than {digit}"
    below:
      step: "A sign makes {cell} smaller than {other}, so it is at most {reach}."
      onward: "A sign makes {cell} smaller than {other}, which is at most {bound}."
      several: "The signs make {cell} smaller than {other}."
      claim: "The {bound} of {house} must go in {places}, and the signs make {cell} smaller than each of those."
      by-digit: "a sign makes {cell} smaller than {other}"
      by-cell: "a sign makes {cell} smaller than {other} (so at most {reach})"
      along: "a chain of {signs} signs makes {cell} smaller than {other} (so at most {reach})"
      beyond: "the signs make {cells} smaller than {digit}"
  hidden-subset: "In {house}, the numbers {digits} fit only in {cells}. Cross out all the other numbers there."
  wing:
    pivot: "{Cell} is {digits}."
  what-if:
    suppose: "What if {cell} is {digit}?"
    takes: "{cause} crosses out {removals}"
    broken-sum: "But the numbers left cannot do that."
  nudge:
    cell: "Which numbers could still go in {place}?"
    cell-2: "Look at {place}. Only one number can go there."
    cell-3: "Try each number in {place}. Only one will fit."
    cell-4: "Cross off the numbers that {place} cannot be, and see what is left."
    home: "One number has only one place left in {place}."
    home-2: "Which numbers are missing from {place}? One of them fits in just one square."
    home-3: "Look at {place}. Which number has only one square to go in?"
    home-4: "Where could each missing number go in {place}? One has no choice."
    last-of-house: "{Place} has just one empty square. Which number is missing?"
    last-of-house-2: "One number will complete {place}."
    last-of-house-3: "Count through the numbers in {place}. Which one is not there?"
    lone-2: "{Place} needs no working out: read its clue."
    last-of-cage: "{Place} has just one empty square. What does it still need?"
    last-of-cage-2: "Which number would complete {place}?"
    forced: "Only one set of numbers will fill {place}. Which?"
    forced-2: "There is only one way to make {place}. Can you find it?"
    combinations: "Start with {place}. Which numbers could make it?"
    combinations-2: "List the ways to make {place}, and see which numbers never turn up."
    narrow: "Which numbers can make {place}? Try them in each of its squares."
    narrow-2: "Compare the ways to make {place} with the numbers already in the grid."
    narrow-3: "Find the ways to make {place}. In one of its squares, just one number fits."
    cages-in: "Look at the cages in {place}. One number has only one place to go."
    cages-in-2: "Which number fits in only one square of {place}? The cages there will tell you."
    cages-in-3: "In {place}, look for a number that some of the cages have no room for."
    cages-in-4: "{Place} needs every number. Use the clues to find where one of them goes."
    compare: "Look at the square where {places} cross."
    compare-2: "Which number could be in both {places}?"
    compare-4: "{Places} share a square, and only one number suits them both."
    sharing: "List the ways to make {place}, and test each against what its squares can hold."
    sharing-2: "In {place}, what one square cannot hold limits the rest."
    sharing-3: "How could the numbers of {place} be arranged? Not every way will fit."
    innie: "Add up the cages in {place}. One empty square is left over."
    innie-2: "You know the total of {place}. How much of it do the cages make?"
    innie-3: "In {place}, a single square has to make up the total."
    outie: "Add up the cages that cover {place}. One empty square sticks out."
    outie-3: "Find the empty square that pokes out of {place}, and let the totals fill it."
    group: "Add up {place}. A few squares are left whose total you can find."
    group-2: "The total of {place} ties a few squares together like a cage."
    difference: "Add up {place}, and compare the squares left over with those that stick out."
    product: "Multiply the numbers of {place}."
    locked: "In {place}, look for a number whose places all line up."
    locked-2: "One number of {place} is pinned to a few squares. Where else does that rule it out?"
    subset: "In {place}, look for a few squares that share the same few numbers."
    hidden-subset: "In {place}, look for a few numbers that fit only the same few squares."
    cage-pointing: "One cage is sure to take a number of {place}. Which number?"
    cage-claiming: "In {place}, one number fits only inside one cage. What does that mean for the cage?"
    fish: "Follow one number along {place}."
    wing: "Follow each number that {place} could be, just one step."
    what-if: "Try a number in {place}, and see where it leads."
    what-if-2: "One of the numbers left for {place} leads to trouble. Which?"
    sign: "Look at {place}. Think how big or small its squares can be."
    sign-2: "Some numbers are too high or too low for {place}. Which?"
    signs-at: "Follow the signs from {place}. With its row and column, they leave it one number."
    signs-at-2: "How high or low can {place} be? Only one number will fit."
    signs-at-3: "Try each number in {place}, and test it against the signs."
    signs-in: "In {place}, the signs leave one number only one place."
    signs-in-2: "Which number fits in only one square of {place}? The signs will tell you."
    signs-in-3: "Look for a number that is too high or too low for some squares of {place}."
    sign-chain: "The signs make one square bigger, or smaller, than several in {place}. How much room do those need?"
    sign-chain-2: "Follow the signs that lead into {place}, whose squares must all differ."
    sign-claiming: "In {place}, find a number whose places are all bigger, or all smaller, than one and the same square."
    sign-claiming-2: "One number of {place} has few places left. Where do their signs lead?"
    leftovers: "Compare {place} with the pieces that nearly fill them. Which squares are left over?"
    leftovers-2: "A few squares stick out of {place}, and as many poke in. What must they have in common?"
  broken:
    given: "The puzzle prints {digit} in {cell}, and a printed number cannot change."
    lone: "{Cage} has only one square, which must be {target}."
    order: "A sign makes {smaller} smaller than {larger}, but {first} is not smaller than {second}."
  mistake: "The {digit} in {cell} is not right. Rub it out and try again."
  ending:
    right: "The grid is full, and every number is right."
    stalled:
      one: "The techniques go no further, and one square is still open."
      other: "The techniques go no further, and {count} squares are still open."
    no-hint: "There is no hint: the techniques find no new number here."
  leftovers:
    same: "{Lines} hold the same numbers as {regions}."
    lack: "Leave out the squares that they share: {target} must match {source}, which cannot be {digits}."
    only: "Leave out the squares that they share: {target} must match {source}, which can only be {digits}."
    brief: "The squares that stick out of {lines} match those that poke in, and {limits}."

hints:
  legend:
    diagrams: "Each picture shows only the numbers that you need."
    notes: "Tiny numbers are pencil marks: they show what could still go in a square."
  leads-to: "Now work towards the {digit} in {cell}."
  notes-first: "Check your pencil marks first."
  what-if:
    empty-cell: "{cell} has no number left"

lessons:
  first:
    title: "Let’s solve one together"
    ending-title: "Let’s finish one together"
    digits: "This small puzzle uses the numbers 1 to {top}."
    ending: "This puzzle is nearly done. Can you see the empty squares?"
    rings: "Each new number has a ring around it."
    lone:
      how: "A cage with one square tells you its number. Write {items}."
    cages:
      how: "Find a cage with one empty square. What does it still need? Write {items}."
    runs:
      how: "Find a run with one empty square. What does it still need? Write {items}."
    gaps:
      how: "Look for just one gap. Which number is missing? Write {items}."
    done: "The puzzle is solved. Well done!"
  picture:
    small: "A small puzzle with the numbers 1 to {top}, solved."
    box: "The shaded box holds each number once."
    sign: "The sign between the shaded squares opens towards the bigger number: {larger} is bigger than {smaller}."
  words:
    houses: "A *row* goes across. A *column* goes down. A *box* has a thick line around it."
    lines: "A *row* goes across. A *column* goes down."
    candidates: "Not sure about a square yet? Write the numbers that might fit very small. These are *pencil marks*."
  key:
    ring: "The new number has a ring."
    candidates: "Tiny numbers are pencil marks."
    noted: "Tiny numbers are pencil marks from earlier."
    followed: "Small numbers show where {digit} can still go."
    struck: "The crossed-out ones do not fit."
    seen: "the numbers that are taken"
    blockers: "the numbers that are in the way"
    chain: "the squares along the chain"
    left-over: "the squares that are left over"
  exercise:
    place: "Which number can you write, and where?"
    remove: "Which numbers can you cross out?"
  topics:
    reading-a-cage:
      idea: "Look at a cage’s clue. Which numbers could make it? Often there are only one or two ways."
    rest-of-cage:
      idea: "Does a cage have a number already? Work out how much it still needs. Then make that with the empty squares."
    bent-cage:
      idea: "Some cages go round a corner. They may use a number twice, if the two are in different rows and columns."
    naked-single:
      idea: "Pick an empty square. Try each number in it. Is that number taken already? If only one number fits, write it in."
    hidden-single:
      idea: "Pick a number that is missing. Where could it go? If there is only one place for it, write it there."
    sharing:
      idea: "Write down the ways to make a cage’s clue. Try each way in the squares. Cross out the ways that do not fit."
    sign:
      idea: "A sign opens towards the bigger number. So the bigger square is never 1, and the smaller square never has the biggest number. Is one number there already? Then the sign tells you even more."
    sign-chain:
      idea: "Is a square bigger than two squares in the same line? Those two need different numbers. So the big square is at least 3. It works for smaller too."
    sign-claiming:
      idea: "Where can a number go in a row or column? If one square is bigger than all those places, it is bigger than that number. It works for smaller too."
    leftovers:
      idea: "Two rows have the same numbers as two pieces. Do the pieces nearly fill the rows? Then the squares that stick out have the same numbers as the squares that they miss."
    forced-run:
      title: "Only one way"
      idea: "Some clues can be made in only one way. Two squares that make 3 must be 1 and 2. Look for very small and very big clues first."
    crossing-runs:
      idea: "Every white square is in two runs. One goes across, and one goes down. Find the number that fits both."
    rest-of-run:
      idea: "Does a run have a number already? Take it away from the clue. The empty squares must add up to what is left."
    dead-combination:
      title: "Which way fits?"
      idea: "Write down the ways to make a clue. Try each way in the squares. If a run that crosses it says no, cross that way out."
    innies:
      idea: "The numbers 1 to {top} add up to {total}. So does every row, column and box! Add up the cages inside one. If one square is left over, it makes up the rest."
    outies:
      idea: "The numbers 1 to {top} add up to {total}. So does every row, column and box! Add up the cages that cover one. If one square sticks out, it holds the extra."
    two-innies:
      title: "Two squares left over"
      idea: "Add up the cages in a row, column or box. Are two squares left over? Now you know what they make together."
    several-innies:
      title: "Bigger sums"
      idea: "Two rows add up to {double}, and three to {triple}. So do columns and boxes. Add up the cages inside them. Is one square left over?"
    several-outies:
      title: "Sticking out of bigger sums"
      idea: "Two rows add up to {double}, and three to {triple}. So do columns and boxes. Add up the cages that cover them. If one square sticks out, it holds the extra."
    line-total:
      idea: "The numbers 1 to {top} add up to {total}. So does every row and column! Add up what you know in one. The last square makes up the rest."
    line-product:
      idea: "Multiply the numbers 1 to {top}, and you get {product}. That works for every row and column. Divide by the clues that multiply, and see what is left."
    pointing:
      idea: "Where can a number go in a box? If all its places are in one line, the rest of that line cannot have it."
    claiming:
      idea: "Where can a number go in a row or column? If all its places are in one box, the rest of that box cannot have it."
    naked-subset:
      idea: "Two squares in a row have the same two pencil marks. They will use up both numbers. So cross those out in the rest of the row. It works with three or four squares too."
    hidden-subset:
      idea: "Two numbers fit only in the same two squares of a row. They need both squares. So cross out the other pencil marks there. It works with three or four numbers too."
    cage-pointing:
      idea: "Sometimes a cage is sure to use a number. Is the cage all in one row, column or box? Then the other squares there cannot have that number."
    cage-claiming:
      idea: "Where can a number go in a row, column or box? If all its places are in one cage, that cage must use it."
    hidden-cage:
      idea: "Every row, column and box adds up to {total}. Add up its cages. A few squares may be left over, or stick out. Now you know their total, like a secret cage."
    difference:
      idea: "Every row, column and box adds up to {total}. Its cages may miss one square and stick out by another. Add them up to see which of the two is bigger, and by how much."
    wipe-out:
      idea: "Cages that are neighbours must share the numbers. Would one way to fill a cage leave nothing for its neighbour? Then cross that way out."
    possible-totals:
      idea: "Every row, column and box adds up to {total}. What could each part of it make? Keep only the amounts that let the other parts make the rest."
    fish:
      idea: "In two rows, a number fits only in the same two columns. Those rows will fill both columns with it. So cross it out in the rest of the two columns. It works with three or four lines too."
    xy-wing:
      idea: "Find a square with two pencil marks, and try each one. If both stop a number from going in some other square, cross it out there."
    xyz-wing:
      idea: "Find a square with three pencil marks, and try each one. If all three stop a number from going in some other square, cross it out there."
    what-if:
      idea: "Pretend that a number goes in a square. What would happen next? If a rule gets broken, that number cannot go there."
    diagonal:
      idea: "Follow a diagonal from corner to corner. Which number is missing? If it fits in just one square there, write it in."
    jigsaw:
      idea: "Run your finger round one piece. Which number is missing from it? If it fits in just one square there, write it in."
      title: "Following a piece"
    windoku:
      idea: "Look inside the frame of one window. Which number is missing? If it fits in just one square there, write it in."
    samurai:
      idea: "Find a box that two grids share. Which number is missing? Look along the rows and columns of both grids. Is just one square left for it?"
  more:
    title: "More tricks"
    intro: "These will help with the harder puzzles."
  table:
    title: "Clues with only one way"
    calcudoku: "There is only one way to make each of these clues in a straight cage."
    kakuro: "There is only one way to make each of these clues. The numbers can go in any order."
    killer: "There is only one way to make each of these clues. The numbers can go in any order."
    cells:
      one: "{count} square"
      other: "{count} squares"
  hints:
    intro: "Stuck? Each puzzle has three hints. Hint 1 tells you where to look. Hint 2 gives you a first number. Hint 3 helps with the hardest part."
    first-digits: "Hint 2: The first number"
    lone-cells: "Fill in the cages with one square."
    nothing-more: "You have done the hardest part!"
  slides:
    complete: "Which number completes {place}?"
  builds-on: "You know the first tricks from {kind}."

player:
  tools:
    digits: "Numbers"
  board:
    clue: "{clue} (squares: {count})"
  check:
    single: "One number is wrong."
    several: "{count} numbers are wrong."
  hint:
    digit: "Show the number"
    lead:
      cell: "Only one number can go in {cell}. Which?"
      home: "One number fits in {cell}, and in no other shaded square. Which?"
      cage: "Which number in {cell} makes the clue of the shaded squares?"
      sum: "You know the total inside the outline. Add up its cages and numbers. The difference goes in {cell}."
      product: "You know what the outlined line multiplies to. Compare its cages and numbers. What is left goes in {cell}."
    seen:
      home: "Look at the numbers in frames. They leave one number just one shaded place: {cell}."
  help:
    forced: "Clues with only one way"
    forced-about: "These clues can be made with only one set of numbers."
    forced-straight: "In a cage that lies in one row or column, these clues can be made with only one set of numbers."
    cells: "Squares"
    clues: "Clue and numbers"
    touch: "Choose a square, then a number. Choose that number again to rub it out. Turn on Notes to make pencil marks."
    marks: "A filled corner marks a number that breaks a rule. A ring marks each copy of the chosen square's number."
    keys:
      digit: "Write a number"
  settings:
    mistakes: "Mark and count wrong numbers as I write them"

sheets:
  worksheet:
    further-hints: "For a pupil who is still stuck: each puzzle’s first number, and then its hardest step."
    cages: "The numbers in a cage make its clue, using the sign beside it."
    hidden-signs: "The signs are hidden. Make each cage’s clue using {signs}."

image:
  cages: "Clues, each with the squares of its cage: {clues}."
  runs: "Totals, each with the squares of its run: {clues}."
  signs: "Signs, each with its smaller square first: {signs}."
  regions: "The piece that each square is in, row by row: {regions}."
  windows: "Four windows of 3×3 squares lie where rows 2 to 4 and 6 to 8 cross columns 2 to 4 and 6 to 8."
  grids: "It is five grids of 9×9 squares, one in each corner and one in the middle, with gaps between them."
  digits: "Numbers, row by row, with a dash where there is none: {digits}."

variants:
  jigsaw:
    steps:
      rules:
        houses: "Fill the grid with {digits}. Each row, each column and each piece needs every number, just once."
        no-repeats: "A cage never has the same number twice."
      brief:
        sudoku: "Write {digits} once in every row, column and piece."
        killer: "Write {digits} once in every row, column and piece. The numbers in a dashed cage add up to its clue. They must all be different."
      techniques:
        hidden-single:
          summary: "A number has only one square left in a row, column or piece."
        innies:
          summary: "Add up the cages in a row, column or piece. One square is left over, and it makes up the rest."
        outies:
          summary: "Add up the cages that cover a row, column or piece. One square sticks out, and it holds the extra."
        pointing:
          summary: "A piece keeps a number in one line, so the rest of that line loses it."
        claiming:
          summary: "A line keeps a number in one piece, so the rest of that piece loses it."
        possible-totals:
          summary: "The parts of a row, column or piece must add up to its total."
    lessons:
      picture:
        box: "The shaded piece holds each number once."
      words:
        houses: "A *row* goes across. A *column* goes down. A *piece* has a thick line around it."
      topics:
        innies:
          idea: "The numbers 1 to {top} add up to {total}. So does every row, column and piece! Add up the cages inside one. If one square is left over, it makes up the rest."
        outies:
          idea: "The numbers 1 to {top} add up to {total}. So does every row, column and piece! Add up the cages that cover one. If one square sticks out, it holds the extra."
        two-innies:
          idea: "Add up the cages in a row, column or piece. Are two squares left over? Now you know what they make together."
        several-innies:
          idea: "Two rows add up to {double}, and three to {triple}. So do columns and pieces. Add up the cages inside them. Is one square left over?"
        several-outies:
          idea: "Two rows add up to {double}, and three to {triple}. So do columns and pieces. Add up the cages that cover them. If one square sticks out, it holds the extra."
        pointing:
          idea: "Where can a number go in a piece? If all its places are in one line, the rest of that line cannot have it."
        claiming:
          idea: "Where can a number go in a row or column? If all its places are in one piece, the rest of that piece cannot have it."
        cage-pointing:
          idea: "Sometimes a cage is sure to use a number. Is the cage all in one row, column or piece? Then the other squares there cannot have that number."
        cage-claiming:
          idea: "Where can a number go in a row, column or piece? If all its places are in one cage, that cage must use it."
        hidden-cage:
          idea: "Every row, column and piece adds up to {total}. Add up its cages. A few squares may be left over, or stick out. Now you know their total, like a secret cage."
        difference:
          idea: "Every row, column and piece adds up to {total}. Its cages may miss one square and stick out by another. Add them up to see which of the two is bigger, and by how much."
        possible-totals:
          idea: "Every row, column and piece adds up to {total}. What could each part of it make? Keep only the amounts that let the other parts make the rest."
  samurai:
    steps:
      rules:
        houses: "There are five grids. Fill each with {digits}. Each of its rows, columns and boxes needs every number, just once."
      brief:
        sudoku: "In each of the five grids, write {digits} once in every row, column and box. Where two grids overlap, the box counts for both."
    lessons:
      words:
        houses: "A *row* goes across. A *column* goes down. A *box* has a thick line around it."
  diagonal:
    steps:
      techniques:
        pointing:
          summary: "A box keeps a number in one line or diagonal, so the rest of that loses it."
        claiming:
          summary: "A line or diagonal keeps a number in one box, so the rest of that box loses it."
    lessons:
      picture:
        box: "The shaded diagonal holds each number once."
      words:
        houses: "A *row* goes across. A *column* goes down. A *box* has a thick line around it. A *diagonal* goes from corner to corner."
  windoku:
    steps:
      techniques:
        pointing:
          summary: "A box or window keeps a number where it overlaps a line, box or window, so the rest of that loses it."
        claiming:
          summary: "A line keeps a number in one box or window, so the rest of that loses it."
    lessons:
      picture:
        box: "The shaded window holds each number once."
      words:
        houses: "A *row* goes across. A *column* goes down. A *box* has a thick line around it. A *window* has a frame."

symbols:
  replaced: {noun: number, nouns: numbers}
  in-some: "Some puzzles have letters, shapes or pictures in place of numbers. You solve them in just the same way."
  examples: "These examples use numbers. Your puzzles work in just the same way."
  steps: {rules: {digits-by-size: "the listed numbers"}}
  lessons:
    first: {digits: "This small puzzle uses {top} numbers."}
    picture: {small: "A small puzzle with {top} numbers, solved."}
