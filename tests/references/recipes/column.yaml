title: The Daily Grid
credit: Set by Sample Author
dates: 2027-01-08 to 2027-01-11
kind: {mon to fri: killer, sat: kakuro}
level: easy
printer: newspaper
seed: 5
