# A course: a sheet a week for each pupil, which grows harder as the term goes on, and an answer key.
title: Sudoku Club

pupils: [Amara, Ben, Chloé, Dev]    # Or a number, or a class list such as class.csv.
weeks: 6
kind: sudoku
size: 6 to 9
level: easy to medium
count: 4    # For each pupil, each week.
seed: 1

paper: a4
ink: colour
theme: modern
audience: children
