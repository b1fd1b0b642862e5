title: {mon to fri: "No. {number}", sat: Weekend}
dates: January 2027
first-number: 12
puzzles:
  mon to fri: [sudoku]
  sat: [futoshiki, {kind: sudoku, variant: windoku}]
width: {mon to fri: 120mm, sat: 240mm}
height: 200mm
hide: [rules]
format: [pdf, html]
time-zone: Europe/Paris
special:
  2027-01-14: {from: guests.txt, credit: A guest}
  2027-01-20 to 2027-01-21: {title: Harder, level: hard}
