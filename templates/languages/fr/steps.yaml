# Machine translation; no native speaker has reviewed it.
rules:
  digits: "les chiffres de 1 à {top}"
  digits-by-size: "les chiffres de 1 jusqu’à la taille de la grille"
  lines: "Remplissez la grille de sorte que chaque ligne et chaque colonne contienne {digits}, une seule fois chacun."
  houses: "Remplissez la grille de sorte que chaque ligne, chaque colonne et chaque bloc bordé d’un trait épais contienne {digits}, une seule fois chacun."
  cages: "Des traits épais divisent la grille en cages. Les chiffres d’une cage doivent donner le nombre inscrit dans son coin."
  add: "Dans une cage marquée {sign}, le nombre est la somme des chiffres."
  subtract: "Dans une cage marquée {sign}, le plus grand des deux chiffres moins le plus petit donne le nombre. Leur ordre est libre."
  multiply: "Dans une cage marquée {sign}, le nombre est le produit des chiffres."
  divide: "Dans une cage marquée {sign}, le plus grand des deux chiffres divisé par le plus petit donne le nombre. Leur ordre est libre."
  hidden: "Quand une cage n’a pas de signe, il faut aussi trouver l’opération. Toute cage peut être une somme ou un produit ; une cage de deux cases peut aussi être une différence ou un quotient."
  lone: "Une cage d’une seule case indique simplement son chiffre."
  repeats: "Un chiffre peut se répéter dans une cage, à condition de ne se répéter ni dans une ligne ni dans une colonne."
  sums: "Des pointillés délimitent les cages. Le petit nombre dans le coin d’une cage est la somme de ses chiffres."
  no-repeats: "Un chiffre ne peut pas se répéter dans une cage, même si sa ligne, sa colonne et son bloc le permettent."
  white-cells: "Écrivez dans chaque case blanche l’un de {digits}."
  runs: "Une suite ininterrompue de cases blanches, horizontale ou verticale, forme un segment. L’indice d’un segment est la somme de ses chiffres."
  run-clues: "Un indice au-dessus de la diagonale vaut pour le segment à sa droite. Un indice sous la diagonale vaut pour le segment en dessous."
  run-repeats: "Un chiffre ne peut pas se répéter dans un segment. Il peut revenir dans un autre segment de la même ligne ou colonne."
  givens: "Les chiffres déjà imprimés dans la grille restent à leur place."
  one-answer: "Chaque grille a une seule solution, et le raisonnement suffit à la trouver. Il n’est jamais nécessaire de deviner."

brief:
  sudoku: "Placez {digits} une seule fois dans chaque ligne, colonne et bloc."
  killer: "Placez {digits} une seule fois dans chaque ligne, colonne et bloc. Les chiffres d’une cage en pointillé ont pour somme son nombre et ne se répètent pas."
  kakuro: "Remplissez les cases blanches avec {digits} pour que chaque segment ait pour somme son indice : horizontal au-dessus de la diagonale, vertical en dessous. Un chiffre ne se répète pas dans un segment."
  calcudoku: "Placez {digits} une seule fois dans chaque ligne et chaque colonne."
  cages: "Les chiffres d’une cage donnent son nombre par {ways}."
  add: addition ({sign})
  subtract: soustraction ({sign})
  multiply: multiplication ({sign})
  divide: division ({sign})
  hidden: "Une cage sans signe est une somme ou un produit, ou encore, si elle a deux cases, une différence ou un quotient."
  repeats: "Un chiffre peut se répéter dans une cage, mais pas dans une ligne ni dans une colonne."

legend:
  cells: "{cell} désigne la case de la ligne 2, colonne 3, en comptant depuis le coin supérieur gauche."
  cages: "Une cage est désignée par son indice et par la case où il figure."
  kakuro: "Au Kakuro, les cases d’indices comptent aussi, et un segment est désigné par son indice et sa première case blanche."
  boxes: "Les blocs sont numérotés dans le sens de la lecture."

techniques:
  naked-single: {name: Singleton nu, summary: "Il ne reste qu’un chiffre pour une case."}
  hidden-single: {name: Singleton caché, summary: "Il ne reste qu’une case pour un chiffre dans une ligne, une colonne ou un bloc."}
  combinations: {name: Combinaisons, summary: "Un indice ne s’obtient que de quelques façons, et n’admet que leurs chiffres."}
  innies: {name: Cases intérieures, summary: "Les cages contenues dans une ou plusieurs unités laissent une case, qui complète la somme."}
  outies: {name: Cases extérieures, summary: "Les cages qui couvrent une ou plusieurs unités dépassent d’une case, qui contient l’excédent."}
  line-total: {name: Somme d’une rangée, summary: "Toutes les lignes et colonnes ont la même somme, d’où la case que leurs cages laissent."}
  line-product: {name: Produit d’une rangée, summary: "Toutes les lignes et colonnes ont le même produit, d’où les cases que leurs cages laissent."}
  sharing: {name: Répartition, summary: "Une case ne garde un chiffre que si le reste de sa cage ou de son segment peut être rempli en conséquence."}
  pointing: {name: Candidats pointants, summary: "Un bloc confine un chiffre à une rangée, dont le reste le perd."}
  claiming: {name: Candidats réservés, summary: "Une rangée confine un chiffre à un bloc, dont le reste le perd."}
  naked-pair: {name: Paire nue, summary: "Deux cases ont les deux mêmes chiffres, que le reste de leur unité perd."}
  hidden-pair: {name: Paire cachée, summary: "Deux chiffres ne vont que dans les deux mêmes cases, qui perdent tous les autres."}
  cage-pointing: {name: Cage pointante, summary: "Une cage doit placer un chiffre dans une unité, dont le reste le perd."}
  cage-claiming: {name: Cage réservée, summary: "Une unité doit placer un chiffre dans une cage : les combinaisons sans lui sont exclues."}
  hidden-cage: {name: Cage cachée, summary: "Deux à quatre cases intérieures, ou extérieures, ont une somme connue et forment une cage."}
  naked-triple: {name: Triplet nu, summary: "Trois cases se partagent trois chiffres, que le reste de leur unité perd."}
  hidden-triple: {name: Triplet caché, summary: "Trois chiffres ne vont que dans les trois mêmes cases, qui perdent tous les autres."}
  naked-quad: {name: Quadruplet nu, summary: "Quatre cases se partagent quatre chiffres, que le reste de leur unité perd."}
  hidden-quad: {name: Quadruplet caché, summary: "Quatre chiffres ne vont que dans les quatre mêmes cases, qui perdent tous les autres."}
  difference: {name: Écart intérieur-extérieur, summary: "Des cases dans une unité et des cases hors d’elle diffèrent d’une quantité connue."}
  wipe-out: {name: Éviction, summary: "Une combinaison est exclue si elle ne laisse rien à une voisine."}
  possible-totals: {name: Sommes possibles, summary: "Ce que chaque cage peut apporter à une unité doit en faire la somme."}
  x-wing: {name: Aile en X, summary: "Deux rangées confinent un chiffre aux deux mêmes rangées transversales, qui le perdent ailleurs."}
  swordfish: {name: Espadon, summary: "Trois rangées confinent un chiffre aux trois mêmes rangées transversales, qui le perdent ailleurs."}
  jellyfish: {name: Méduse, summary: "Quatre rangées confinent un chiffre aux quatre mêmes rangées transversales, qui le perdent ailleurs."}
  xy-wing: {name: Aile XY, summary: "Chacun des deux chiffres d’une case impose un même chiffre dans l’une de deux autres."}
  xyz-wing: {name: Aile XYZ, summary: "L’une de trois cases liées contient un chiffre : les cases qui les voient toutes trois le perdent."}
  short-what-if: {name: Hypothèse courte, summary: "Un chiffre, suivi sur quelques cases, enfreint une règle et se trouve exclu."}
  long-what-if: {name: Hypothèse longue, summary: "Un chiffre, suivi le long d’une chaîne plus longue, enfreint une règle et se trouve exclu."}
  deep-what-if: {name: Hypothèse profonde, summary: "Une hypothèse dont la chaîne passe par des paires, des chiffres confinés ou des sommes."}

named:
  cage: "la cage {clue} en {cell}"
  across: "le {clue} horizontal en {cell}"
  down: "le {clue} vertical en {cell}"
  hidden: "la cage cachée formée de {cells}"
clueless:
  cage: "la cage en {cell}"
  across: "le segment horizontal en {cell}"
  down: "le segment vertical en {cell}"
clause-joint: " ; "
removal: "{digits} de {cells}"
limit:
  only: {one: "{cells} vaut {digits}", other: "{cells} valent {digits}"}
  not: {one: "{cells} ne vaut pas {digits}", other: "{cells} ne valent pas {digits}"}
range: "entre {first} et {last}"
titled: "{title} : {text}"

place: "Donc {cell} vaut {digit}."
remove: "Retirez {removals}."
remove-elsewhere: "Retirez {digits} du reste de {houses}."
narrow: "Donc {limits}."

naked-single: "Il ne reste que le {digit} pour {cell}."
hidden-single: "Dans {house}, le {digit} ne peut plus aller qu’en {cell}."

cage:
  lone: "L’indice de {cell} donne son chiffre : {digit}."
  rest: "{Cage} laisse {working} pour {cells}."
  holds: "{Cage} contient déjà {digits}."
  forced-whole: "{Cage} ne peut être que {combinations}, dans un ordre à trouver."
  forced-part: "Ce ne peut être que {combinations}, dans un ordre à trouver."
  only-whole: "{Cage} ne peut être que {combinations}."
  only-part: "Ce ne peut être que {combinations}."
  never-whole: "Aucune combinaison de {cage} n’utilise {digits}."
  never-part: "Aucune façon de compléter n’utilise {digits}."
  keep: "N’y gardez donc que les candidats {digits}."
  lose: "Retirez-en donc {digits}."

sharing:
  take: "Regardez {cage}."
  known-in: "Dans {cage}, vous savez que {limits}."
  known: "Vous savez que {limits}."
  dead: "Cela exclut {dead}, et laisse {combinations}."
  fits: {one: "Seule la combinaison {combinations} convient.", other: "Il ne reste que {combinations}."}
  repeat: "Des chiffres égaux doivent aller dans des cases qui ne partagent aucune unité."
  try: "Essayez les candidats un à un : avec certains, impossible de remplir les autres cases."

why:
  others: les autres cases
  too-high:
    one: "Comme {others} vaut au moins {total}, {cell} vaut au plus {digit}."
    other: "Comme {others} totalisent au moins {total}, {cell} vaut au plus {digit}."
  too-low:
    one: "Comme {others} vaut au plus {total}, {cell} vaut au moins {digit}."
    other: "Comme {others} totalisent au plus {total}, {cell} vaut au moins {digit}."
  partner: "Si {cell} valait {digits}, {other} devrait valoir {partners}, ce qui est exclu."
  repeat: "Si {cell} valait {digits}, il faudrait le même chiffre en {other}."
  no-partner: "Si {cell} valait {digits}, aucun chiffre ne conviendrait en {other}."
  rest: "Si {cell} valait {digits}, {others} devraient faire {rests}, ce qui serait impossible."
  no-way: "Si {cell} valait {digits}, il serait impossible de remplir {others}."

overlap:
  open-part: "Les cases libres de {cage} ne peuvent être que {combinations}."
  pointing:
    one: "Quel que soit l’ordre, elle contient le {digits} de {house}."
    other: "Quel que soit l’ordre, elle contient les chiffres {digits} de {house}."
  pointing-unlisted:
    one: "De quelque façon qu’on la remplisse, {cage} contient le {digits} de {house}."
    other: "De quelque façon qu’on la remplisse, {cage} contient les chiffres {digits} de {house}."
  claiming: "Le {digits} de {house} ne peut aller qu’en {cells}, dans {cage}."
  leaves: "Il ne reste donc que {combinations} pour ses cases libres."
  no-room: "Essayez chaque candidat avec le {digits} à l’une de ces places : avec certains, impossible de remplir la cage."
  no-second: "La cage ne peut pas contenir un second {digits}."

wipe-out: "Dans {house}, {victim} doit prendre {needs}. Donc {cage} ne peut pas y prendre {dead} : cela ruinerait chacune de ces possibilités."

add:
  houses: {one: "{Houses} totalise {working}.", other: "{Houses} totalisent {working}."}
  one-cage: "{Cage} apporte {working}."
  covering: "Les cages qui couvrent {houses} totalisent {working}."
  named: "Les cages en {cells} totalisent {working}."
  inside: "Les cages entièrement à l’intérieur totalisent {working}."
  inside-and: "Les cages entièrement à l’intérieur, avec {cages}, totalisent {working}."
  placed-inside: {one: "Une autre case à l’intérieur contient déjà {working}.", other: "D’autres cases à l’intérieur contiennent déjà {working}."}
  placed-outside: {one: "Une case qui dépasse contient déjà {working}.", other: "Des cases qui dépassent contiennent déjà {working}."}
  innies: {one: "La case restante, {cells}, vaut donc {working}.", other: "Les cases restantes, {cells}, totalisent donc {working}."}
  outies: {one: "La case libre qui dépasse, {cells}, vaut donc {working}.", other: "Les cases libres qui dépassent, {cells}, totalisent donc {working}."}
  difference: "Donc {larger} dépasse {smaller} de {working}."
  equal: "L’écart est nul ({working}), donc {larger} égale {smaller}."
  across: "Comme {other} vaut {totals}, {cells} doit valoir {needed}."

multiply:
  houses: "Les chiffres de {houses} ont pour produit {working}."
  rest-of-house: "Sans compter ce qui y figure déjà ({digits}), les chiffres de {houses} ont pour produit {working}."
  one-cage: "{Cage} apporte {working}."
  covering: "Les cages qui couvrent {houses} ont pour produit {working}."
  named: "Les cages en {cells} ont pour produit {working}."
  placed-outside: {one: "Une case qui dépasse contient déjà {working}.", other: "Des cases qui dépassent contiennent déjà {working}."}
  innies: {one: "La case restante, {cells}, vaut donc {working}.", other: "Les cases restantes, {cells}, ont donc pour produit {working}."}
  outies: {one: "La case libre qui dépasse, {cells}, vaut donc {working}.", other: "Les cases libres qui dépassent, {cells}, ont donc pour produit {working}."}

totals:
  placed: "les chiffres placés apportent {total}"
  part: "{cells} apporte {totals}"
  reason: "{House} totalise {total}. Sur ce total, {parts}. Donc {cells} doit apporter {totals}."

locked: "Le {digit} de {from} ne peut aller qu’en {cells}. Dans tous les cas, c’est aussi le {digit} de {to}."
naked-subset: "Dans {house}, les cases {cells} ne peuvent contenir que {digits} : elles se partagent donc ces chiffres."
hidden-subset: "Dans {house}, les chiffres {digits} ne peuvent aller qu’en {cells}. Ils remplissent ces cases : retirez-en tous les autres candidats."
fish: "Dans {base}, le {digit} ne peut aller que dans {cover}. Il en faut un à chacune de ces rangées, ce qui épuise les {digit} de {cover}."
wing:
  pivot: "{cell} vaut {digits}."
  branch: "Si c’est {trigger}, alors {cell} ({digits}) vaut {digit}."
  either: "Dans tous les cas, le {digit} tombe en {cells}."

what-if:
  suppose: "Supposons que {cell} vaille {digit}."
  then: "Alors {links}."
  next: "Ensuite, {links}."
  single: "{cell} doit valoir {digit}"
  home: "le {digit} de {house} doit aller en {cell}"
  makes: "{cause} impose {digit} en {cell}"
  takes: "{cause} retire {removals}"
  by: "{place} ({technique})"
  empty-cell: "Mais il ne reste alors aucun chiffre pour {cell}, qui a perdu {digits}."
  no-home: "Mais le {digit} n’a alors plus de place dans {house} : il a perdu {cells}."
  losses: "Cela retire {removals}."
  broken-cage: "Mais il devient impossible de compléter {cage}."
  broken-sum: "Mais les chiffres restants ne le permettent pas."
  so: "Donc {cell} ne vaut pas {digit}."

routine:
  name: Singletons
  list: "{items}."
  cell: "{cell} vaut {digit} (dernier candidat)"
  home: "{cell} vaut {digit} (seule place dans {place})"
  cage: "{cell} vaut {digit} (pour compléter {place})"

nudge:
  cell: "Quels chiffres peuvent encore aller en {place} ?"
  home: "Un chiffre n’a plus qu’une place dans {place}."
  combinations: "Commencez par {place}. Combien de combinaisons y a-t-il ?"
  cages-in: "Lisez les cages qui entrent dans {place}. Elles n’y laissent qu’une place à l’un des chiffres."
  compare: "Regardez ensemble {places}."
  sharing: "Listez les combinaisons de {place}, et confrontez chacune à ce que ses cases peuvent contenir."
  total: "Faites la somme de {place}."
  product: "Multipliez les chiffres de {place}."
  locked: "Dans {place}, cherchez un chiffre dont toutes les places sont groupées."
  subset: "Dans {place}, cherchez quelques cases qui se partagent les mêmes chiffres."
  overlap: "Comparez les cages qui entrent dans {place}."
  fish: "Suivez un chiffre dans {place}."
  wing: "Suivez d’un pas chaque candidat de {place}."
  what-if: "Essayez un candidat en {place}, et voyez où il mène."

broken:
  given: "La grille donne {digit} en {cell}, et un chiffre imprimé ne change pas."
  repeat: "{Place} contient plus d’un {digit} : en {cells}."
  lone: "{Cage} n’a qu’une case, qui doit valoir {target}."
  total: "{Cage} doit donner {target}, or {working}."
  digits: "{Cage} doit donner {target}, ce qui est impossible avec {digits}."
  reach: "{Cage} ne peut plus donner {target} avec {digits}."
  none: "Aucune règle n’est encore enfreinte, mais la grille ne peut plus être terminée ainsi."
mistake: "Le {digit} en {cell} est faux. Effacez-le, avec tout ce que vous en avez déduit."
ending:
  right: "La grille est remplie, et tous les chiffres sont justes."
  finished: "La grille est remplie."
  contradiction: "À partir d’ici, les indices se contredisent : cette grille n’a pas de solution."
  stalled:
    one: "Les techniques ne vont pas plus loin, et il reste une case vide."
    other: "Les techniques ne vont pas plus loin, et il reste {count} cases vides."
  no-hint: "Pas de coup de pouce : les techniques ne trouvent ici aucun nouveau chiffre."
