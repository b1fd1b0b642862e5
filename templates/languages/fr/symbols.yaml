replaced: {noun: chiffre, nouns: chiffres}
articles: "le=le, du=du, au=au, un=un, son=son, leur=leur, second=second"
verbs: "écris=dessine, écrire=dessiner"
quoted: "« {name} »"

letters:
  noun: symbole
  nouns: symboles
  steps: {rules: {digits-by-size: "les chiffres indiqués près de la grille"}}
  pointing:
    letters: "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24"
    legend: "Compte les lignes depuis le haut, et les colonnes depuis la gauche. Un numéro dans une case sert juste à la nommer."
shapes: {noun: symbole, nouns: symboles}
pictures: {noun: dessin, nouns: dessins}

names:
  circle: rond
  triangle: triangle
  square: carré
  heart: cœur
  star: étoile
  moon: lune
  cross: croix
  diamond: losange
  arrow: flèche

word: "Une ligne de la solution forme un mot."
in-some: "Certaines grilles ont des lettres, des formes ou des dessins à la place des chiffres. Ils sont indiqués près de la grille, et le raisonnement reste le même."
examples: "Ces exemples utilisent des chiffres. Le raisonnement est exactement le même."

steps:
  rules:
    digits-by-size: "les chiffres indiqués près de la grille"
lessons:
  first:
    digits: "Cette petite grille utilise {top} chiffres."
  picture:
    small: "Une petite grille à {top} chiffres, résolue."
