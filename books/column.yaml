# Four weeks of a daily column, two newspaper columns wide. It grows harder through the week,
# Saturday is a Kakuro, and there is no paper on Sunday or on Good Friday.
title: The Daily Cage
credit: Made with cagepress
dates: 2027-03-01 to 2027-03-27
skip: [2027-03-26]
kind: {mon to fri: killer, sat: kakuro}
level: {mon to tue: easy, wed to thu: medium, fri: hard, sat: tricky}
width: 19p6
printer: newspaper
theme: modern
format: [pdf, eps]
seed: 2027
