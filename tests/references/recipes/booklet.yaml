# A short book whose answers are a file of their own.
title: Answers Apart
paper: a5
seed: 3
techniques: no
solutions: separate
kind: killer
size: 6
level: easy
count: 4
