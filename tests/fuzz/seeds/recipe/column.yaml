kind: killer
dates: 4 January 2027 to 2027-01-16
level: {mon to tue: easy, wed to fri: medium, sat: hard}
skip: [2027-01-06]
width: 19p6
printer: newspaper
solutions: next
