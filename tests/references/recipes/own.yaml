# The pages that only a publisher's own choices bring, in colour.
title: Own Design
author: Sample Author
series: Reference Books
volume: 2
paper: 6x9in
seed: 1
ink: colour
kind: [killer, calcudoku]
size: 6
level: easy to medium
count: 4
per-page: 2
first-number: 101
first-date: 2027-01-01
caption: "Time: ________"
site: https://example.com/own.html
format: [pdf, html]
hide: [openers]
parts: [belongs-to, own.md, puzzles, notes, certificate]
cover: {design: bold}
