# A weekly panel of two puzzles for a magazine or a newsletter, in colour.
# For the next month, change `dates`. No puzzle comes round again.
title: Weekend Puzzles
credit: Set by Your Name

dates: January 2027
days: sat
puzzles: [killer, kakuro]    # Side by side.
level: medium
seed: 1

width: 170mm
printer: office
paper: a4    # That of the proof.
ink: colour
theme: classic
