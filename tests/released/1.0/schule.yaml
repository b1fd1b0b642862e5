# A few sentences from each file of a language.
extends: de
terms:
  levels: {easy: Kinderleicht}
  signs: {multiply: "·"}
steps:
  naked-single: "Für {cell} bleibt bloß die {digit}."
lessons:
  exercise: {title: Jetzt du}
book:
  contents: Übersicht
  puzzles: {one: "Aufgabe {first}", other: "Aufgaben {first}–{last}"}
sheets:
  worksheet: {name: Vorname}
image:
  solution: "{puzzle}: fertig"
player:
  tools: {erase: Radieren}
