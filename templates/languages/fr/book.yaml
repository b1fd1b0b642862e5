# Machine translation; no native speaker has reviewed it.
contents: Sommaire
introduction: Avant-propos
closing: Pour finir
notes: Vos notes
only-chapter: Les grilles
mixed-chapter: Grilles variées
solutions: Solutions
solutions-to: {one: "Solution {first}", other: "Solutions {first} à {last}"}
puzzles: {one: "Grille {first}", other: "Grilles {first} à {last}"}
level-entry: {one: "{level} : grille {first}", other: "{level} : grilles {first} à {last}"}

range: "{first} à {last}"
size: "{columns}×{rows}"
sized: "{kind} {size}"
qualified: "{title} : {detail}"
kind-and-level: "{kind}, {level}"
isbn: ISBN {isbn}

subtitle:
  mixed: {one: "{count} jeu de logique", other: "{count} jeux de logique"}
  graded: {one: "{count} grille · {levels}", other: "{count} grilles · {levels}"}

refer:
  solution: Solution page {page}
  solution-brief: Solution p. {page}
  booklet: Livret des solutions, page {page}
  booklet-brief: Livret p. {page}
  hint: Coup de pouce page {page}
  hint-brief: Aide p. {page}
  puzzle: page {page}
  puzzle-brief: p. {page}

belongs-to:
  title: Ce livre appartient à
  name: Nom
  begun: Commencé le

certificate:
  title: Diplôme
  awarded: décerné à
  for: {one: "pour avoir résolu la grille de", other: "pour avoir résolu les {count} grilles de"}
  date: Date
  signed: Signature

copyright:
  line: © {owner}
  rights: Tous droits réservés. Merci de ne pas copier ni diffuser ces pages sans autorisation écrite.
  promise: Chaque grille de ce livre a été vérifiée deux fois. Chacune a une seule solution, et aucune n’oblige à deviner.
  site: Pour jouer une grille à l’écran, scannez son code ou rendez-vous sur {site}
  publisher: Publié par {name}

cover:
  spine-reads: up
  volume: "Volume {number}"
  seal: {one: grille, other: grilles}
  large-print: Gros caractères
  motto: De la logique, jamais de hasard.
  blurb: >-
    Taillez votre crayon et trouvez un coin tranquille. Les règles s’apprennent en une minute, puis chaque étape
    découle des précédentes. Si vous bloquez, il reste toujours quelque chose à remarquer.
  points:
    puzzles: {one: "{count} grille de {kind} : {levels}", other: "{count} grilles de {kind} : {levels}"}
    ungraded: {one: "{count} grille de {kind}", other: "{count} grilles de {kind}"}
    unique: Une seule solution, sans jamais deviner
    lessons: Des leçons illustrées pour progresser
    hints: Des coups de pouce en cas de blocage
    solutions: Toutes les solutions incluses
    large-print: Tout en gros caractères
