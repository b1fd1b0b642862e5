title: The Daily Grid
credit: Set by Sample Author
dates: 2027-01-07 to 2027-01-12
skip: [2027-01-08]
kind: {mon to fri: killer, sat: kakuro}
size: 6
level: {mon to wed: easy, thu to sat: medium}
width: 19p6
printer: newspaper
solutions: next
format: [pdf, eps, html]
avoid: [book.lock]
