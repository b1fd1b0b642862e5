# Machine translation; no native speaker has reviewed it.
page: "page {page}"
page-of: "page {page} sur {pages}"

column:
  answer: Solution
  answer-of-weekday: "Solution de {weekday}"
  answer-of-date: "Solution du {date}"
  answer-follows: La solution paraîtra dans le prochain numéro.
  answers: Solutions
  answers-of-weekday: "Solutions de {weekday}"
  answers-of-date: "Solutions du {date}"
  answers-follow: Les solutions paraîtront dans le prochain numéro.
  proof: Épreuve
  run:
    one: "Une parution, le {first}"
    other: "{count} parutions, du {first} au {last}"
  size: "Chacune mesure {width} de large et jusqu’à {height} de haut, et figure ici en taille réelle."

worksheet:
  name: Nom
  date: Date
  answers: Solutions
  key: Corrigé
  week: "Semaine {number}"
  example: Exemple
  further-hints: "Pour l’élève qui reste bloqué : le premier chiffre de chaque grille, puis son étape la plus difficile."
  cages: "Les chiffres d’une cage donnent son nombre par l’opération indiquée."
  hidden-signs: "Les signes sont cachés : les chiffres d’une cage donnent son nombre avec {signs}."
