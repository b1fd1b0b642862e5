# Each answer behind its puzzle, for a printer that adds bleed and wants a longer book.
title: Answers Overleaf
author: Sample Author
printer: lulu
paper: a5
seed: 2
techniques: no
solutions: next
kind: calcudoku
size: 4
level: hard
hide-operations: yes
per-page: 1
count: 14
