kind: calcudoku
size: 4 to 6
level: easy to hard
weeks: 10
example: yes
hints: yes
two-up: yes
same-sheet: yes
pupils: [Ada, {name: Bo, size: 4 to 5, level: easy}]
