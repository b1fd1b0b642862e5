title: Large Print
author: Sample Author
paper: letter
large-print: yes
seed: 4
techniques: no
hints: yes
kind: calcudoku
size: 4
level: medium
count: 2
