# A different sheet for each pupil, and an answer key. They are black on white, for the photocopier.
title: Times Tables
subtitle: Multiplying and dividing

pupils: 30    # Or a list of names, or a class list such as class.csv.
kind: calcudoku
size: 4
level: easy
operations: [multiply, divide]
count: 4    # For each pupil.
example: yes
seed: 1

paper: a4
theme: children
