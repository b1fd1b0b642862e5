replaced: {noun: Ziffer, nouns: Ziffern}
articles: "die=die, der=der, eine=eine, einer=einer, keine=keine, jede=jede, zur=zur, ihre=ihre, seine=seine, zweite=zweite, eingetragene=eingetragene"
verbs: "schreibe=zeichne"
quoted: "„{name}“"

letters:
  noun: Letter
  nouns: Lettern
  steps: {rules: {digits-by-size: "die beim Gitter gezeigten Buchstaben"}}
  pointing:
    letters: "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24"
    legend: "Zähle die Zeilen von oben und die Spalten von links. Eine Zahl in einem Feld ist nur ein Name für dieses Feld."
shapes: {noun: Form, nouns: Formen}
pictures: {noun: Figur, nouns: Figuren}

names:
  circle: Kreis
  triangle: Dreieck
  square: Quadrat
  heart: Herz
  star: Stern
  moon: Mond
  cross: Kreuz
  diamond: Raute
  arrow: Pfeil

word: "Eine Zeile der Lösung ergibt ein Wort."
in-some: "Manche Rätsel haben Buchstaben, Formen oder Bilder statt Ziffern. Diese stehen beim Gitter, und der Lösungsweg ist derselbe."
examples: "Diese Beispiele verwenden Ziffern. Der Lösungsweg ist genau derselbe."

steps:
  rules:
    digits-by-size: "die beim Gitter gezeigten Ziffern"
lessons:
  first:
    digits: "Dieses kleine Rätsel verwendet {top} Ziffern."
  picture:
    small: "Ein kleines Rätsel mit {top} Ziffern, gelöst."
