# Machine translation; no native speaker has reviewed it.
terms:
  cell: "la case (ligne {row}, colonne {column})"
  houses:
    box: "le bloc {number}"
    region: "la région {cell}"

pointing:
  letters: "A B C D E F G H J K L M N P Q R S T U V W X Y Z"
  cell: "la case\u00a0{letter}"
  address: "(ligne {row}, colonne {column})"
  lettered-address: "de la case\u00a0{letter}"
  legend: "Compte les lignes depuis le haut, et les colonnes depuis la gauche. Sur une image, une lettre sert juste à nommer sa case."
  kakuro: "Au Kakuro, compte aussi les cases des indices."
  boxes:
    top-left: "le bloc en haut à gauche"
    top-middle: "le bloc en haut au milieu"
    top-right: "le bloc en haut à droite"
    middle-left: "le bloc du milieu à gauche"
    middle-middle: "le bloc du centre"
    middle-right: "le bloc du milieu à droite"
    bottom-left: "le bloc en bas à gauche"
    bottom-middle: "le bloc en bas au milieu"
    bottom-right: "le bloc en bas à droite"
    other: "le bloc {address}"

steps:
  rules:
    digits-by-size: "les chiffres à partir de 1 (de 1 à 4 si une ligne a quatre cases)"
    lines: "Remplis la grille avec {digits}. Il faut chaque chiffre une seule fois par ligne et par colonne."
    houses: "Remplis la grille avec {digits}. Il faut chaque chiffre une seule fois par ligne, par colonne et par bloc."
    cages: "Les gros traits forment des cages. Le petit nombre dans le coin d’une cage est son indice."
    add: "Avec {sign}, additionne les chiffres de la cage pour obtenir l’indice."
    subtract: "Avec {sign}, enlève le petit chiffre du grand pour obtenir l’indice."
    multiply: "Avec {sign}, multiplie les chiffres pour obtenir l’indice."
    divide: "Avec {sign}, divise le grand chiffre par le petit pour obtenir l’indice."
    hidden: "Pas de signe ? À toi de le trouver. Essaie d’additionner ou de multiplier. Avec deux cases, essaie aussi de soustraire ou de diviser."
    lone: "Si une cage n’a qu’une case, recopie son indice."
    repeats: "Une cage peut avoir deux fois le même chiffre, mais jamais sur la même ligne ou colonne."
    sums: "Les pointillés forment des cages. Additionne les chiffres d’une cage : tu obtiens le petit indice dans son coin."
    no-repeats: "Une cage n’a jamais deux fois le même chiffre."
    white-cells: "Écris dans chaque case blanche l’un de {digits}."
    runs: "Des cases blanches qui se suivent forment un segment. Additionne ses chiffres : tu obtiens son indice."
    run-clues: "L’indice au-dessus du trait penché va vers la droite (horizontal). Celui du dessous va vers le bas (vertical)."
    run-repeats: "Un segment n’a jamais deux fois le même chiffre."
    givens: "Quelques chiffres sont déjà là pour t’aider."
    one-answer: "Il n’y a qu’une bonne solution. Tu n’as jamais besoin de deviner !"
    diagonals: "Deux traits vont d’un coin à l’autre. Il faut aussi chaque chiffre sur chacune de ces diagonales."
    windows: "Quatre fenêtres ont un cadre. Il faut aussi chaque chiffre dans chaque fenêtre."
    shared-boxes: "La grille du centre partage ses blocs d’angle. Un chiffre y compte pour les deux grilles."
    signs: "Un signe est comme une bouche affamée. Il s’ouvre toujours vers le plus grand chiffre, comme ceci : 2\u00a0<\u00a04."
    no-sign: "Pas de signe ? Alors n’importe lequel des deux peut être le plus grand."
  brief:
    sudoku: "Écris {digits} une seule fois dans chaque ligne, colonne et bloc."
    killer: "Écris {digits} une seule fois dans chaque ligne, colonne et bloc. Additionnés, les chiffres d’une cage donnent son indice. Ils sont tous différents."
    kakuro: "Écris {digits} dans les cases blanches. Chaque segment a pour somme son indice, sans répéter de chiffre. L’indice du haut va vers la droite, celui du bas vers le bas."
    calcudoku: "Écris {digits} une seule fois dans chaque ligne et chaque colonne."
    futoshiki: "Écris {digits} une seule fois dans chaque ligne et chaque colonne. Chaque signe s’ouvre vers le plus grand chiffre."
    cages: "Obtiens l’indice de chaque cage par {ways}."
    hidden: "Pas de signe ? Additionne ou multiplie. Avec deux cases, tu peux aussi soustraire ou diviser."
  techniques:
    naked-single:
      name: "Un seul chiffre possible"
    hidden-single:
      name: "Une seule place"
    combinations:
      name: "Obtenir un indice"
    sign:
      name: "Plus grand ou plus petit"
    innies:
      name: "La case qui reste"
    outies:
      name: "La case qui dépasse"
    line-total:
      name: "Additionner une rangée"
    line-product:
      name: "Multiplier une rangée"
    sharing:
      name: "Quelle façon convient ?"
      summary: "Essaie chaque façon d’obtenir un indice. Barre celles qui ne vont pas."
    sign-chain:
      name: "Laisser de la place"
    pointing:
      name: "Le chiffre qui pointe"
    claiming:
      name: "Le chiffre réservé"
    naked-pair:
      name: "Les cases jumelles"
      summary: "Deux cases ont besoin des deux mêmes chiffres : leurs voisines ne peuvent pas les avoir."
    cage-pointing:
      summary: "Une cage a besoin d’un chiffre : les cases alignées avec elle ne peuvent pas l’avoir."
    cage-claiming:
      summary: "Un chiffre ne va que dans une cage : elle doit donc le prendre."
    sign-claiming:
      name: "Plus grand de toute façon"
    hidden-cage:
      summary: "Une addition montre ce que font quelques cases ensemble, comme une cage secrète."
    naked-triple:
      name: "Trois cases, trois chiffres"
      summary: "Trois cases prennent trois chiffres : leurs voisines ne peuvent pas les avoir."
    naked-quad:
      name: "Quatre cases, quatre chiffres"
      summary: "Quatre cases prennent quatre chiffres : leurs voisines ne peuvent pas les avoir."
    difference:
      name: "Dedans et dehors"
      summary: "Une addition montre de combien certaines cases en dépassent d’autres."
    possible-totals:
      summary: "Les morceaux d’une ligne, d’une colonne ou d’un bloc doivent en faire la somme."
    xyz-wing:
      summary: "L’une de trois cases a un chiffre : une voisine des trois ne peut pas l’avoir."
  named:
    cage: "la cage {clue} {cell}"
    cages: "les cages dans {cells}"
    across: "le {clue} horizontal {cell}"
    down: "le {clue} vertical {cell}"
  clueless:
    cage: "la cage de {cell}"
    across: "le segment horizontal dans {cell}"
    down: "le segment vertical dans {cell}"
  removal: "{digits} dans {cells}"
  place: "Écris donc {digit} dans {cell}."
  remove: "Barre {removals}."
  remove-elsewhere: "Barre {digits} dans le reste de {houses}."
  hidden-single: "Dans {house}, le {digit} ne peut plus aller que dans {cell}."
  single:
    last: "Il ne manque que le {digit} dans {house}. Écris-le dans {cell}."
    cross: "{First} et {second} se croisent dans {cell}. Seul le {digit} convient aux deux."
    both: "{first}. {Second}"
    that-removes: "cela exclut {digits} dans {cell}"
  cage:
    lone: "{Cell} est une cage à elle seule. Recopie son indice : {digit}."
    forced-whole: "{Cage} ne peut être que {combinations}. Tu ne connais pas encore l’ordre."
    forced-part: "Ce ne peut être que {combinations}."
    keep: "N’y garde que {digits}."
    lose: "Barres-y donc {digits}."
  sharing:
    take: "Regarde {cage}."
    noted: "Regarde les notes de {cage}."
    known-in: "Prends {cage} : {limits}."
    try: "Essaie chaque chiffre dans chaque case : avec certains, impossible de remplir les autres."
  why:
    over: "Barre {removals} : les autres cases totalisent au moins {total}."
    under: "Barre {removals} : les autres cases totalisent au plus {total}."
    unmade: "Barre {removals} : les autres cases ne pourraient alors pas faire {total}."
    stuck: "Barre {removals} : il serait alors impossible de remplir les autres cases."
  overlap:
    claiming: "Le {digits} de {house} ne peut aller que dans {cells}, dans {cage}."
  add:
    named: "Les cages de {cells} totalisent {working}."
    unbalanced: "Essaie chaque chiffre : avec certains, le compte ne peut pas être bon."
    unbalanced-noted: "Barre {removals} : avec les autres notes, le compte serait faux."
  multiply:
    named: "Les cages de {cells} ont pour produit {working}."
  locked: "Le {digit} de {from} ne peut aller que dans {cells} : c’est donc aussi le {digit} de {to}."
  hidden-subset: "Dans {house}, les chiffres {digits} ne vont que dans {cells}. Barres-y tous les autres."
  wing:
    pivot: "{Cell} vaut {digits}."
    either: "Dans tous les cas, le {digit} tombe dans {cells}."
  what-if:
    suppose: "Et si {cell} valait {digit} ?"
    home: "le {digit} de {house} doit aller dans {cell}"
    makes: "{cause} impose {digit} dans {cell}"
  nudge:
    cell: "Quels chiffres peuvent encore aller dans {place} ?"
    cell-2: "Regarde {place}. Un seul chiffre peut y aller."
    cell-3: "Essaie chaque chiffre dans {place}. Un seul convient."
    cell-4: "Barre les chiffres impossibles dans {place}, et vois ce qui reste."
    home-2: "Quels chiffres manquent dans {place} ? L’un d’eux ne va que dans une case."
    home-3: "Regarde {place}. Quel chiffre n’y a qu’une place ?"
    home-4: "Cherche où peut aller chaque chiffre manquant dans {place}. L’un d’eux n’a pas le choix."
    last-of-house-3: "Compte les chiffres de {place}. Lequel manque ?"
    lone: "Regarde {place}, qui a un indice pour elle seule."
    lone-2: "Pour {place}, aucun calcul : lis son indice."
    last-of-cage-3: "Compare l’indice de {place} à ce qui y est déjà écrit."
    forced-2: "{Place} ne laisse pas le choix des chiffres. Trouve-les."
    combinations: "Commence par {place}. Quels chiffres peuvent y entrer ?"
    combinations-2: "Liste les combinaisons de {place}, et vois quels chiffres n’y figurent jamais."
    narrow: "Cherche les chiffres possibles pour {place}. Dans l’une de ses cases, un seul convient."
    narrow-2: "Compare les combinaisons de {place} aux chiffres déjà dans la grille."
    cages-in: "Lis les cages qui entrent dans {place}. Elles n’y laissent qu’une place à l’un des chiffres."
    cages-in-2: "Quel chiffre ne va que dans une case de {place} ? Les cages te le diront."
    cages-in-3: "Dans {place}, cherche un chiffre que certaines cages n’admettent pas."
    compare: "Regarde la case où se croisent {places}."
    compare-3: "Liste les combinaisons pour {places}, et compare-les."
    sharing: "Écris les façons d’obtenir {place}, et essaie chacune dans ses cases."
    innie: "Additionne les cages de {place}. Il reste une case vide."
    innie-2: "Tu connais la somme de {place}. Combien en font les cages ?"
    innie-4: "Enlève de la somme de {place} ce que tu connais. Que reste-t-il ?"
    outie: "Additionne les cages qui couvrent {place}. Une case vide dépasse."
    outie-3: "Trouve la case vide qui dépasse de {place} : les sommes donnent son chiffre."
    group: "Fais la somme de {place}. Il reste quelques cases dont tu peux trouver le total."
    difference: "Fais la somme de {place}, et compare les cases restantes à celles qui dépassent."
    total: "Fais la somme de {place}."
    product: "Multiplie les chiffres de {place}."
    locked: "Dans {place}, cherche un chiffre dont toutes les places sont groupées."
    subset: "Dans {place}, cherche quelques cases qui se partagent les mêmes chiffres."
    hidden-subset: "Dans {place}, cherche quelques chiffres qui ne vont que dans les mêmes cases."
    overlap: "Compare les cages qui entrent dans {place}."
    sign: "Regarde {place}, et jusqu’où ses cases peuvent monter ou descendre."
    fish: "Suis un chiffre dans {place}."
    wing: "Suis d’un pas chaque chiffre possible dans {place}."
    what-if: "Essaie un chiffre dans {place}, et vois où il mène."
    signs-at: "Suis les signes à partir de {place}. Avec sa ligne et sa colonne, ils ne lui laissent qu’un chiffre."
    signs-at-3: "Essaie chaque chiffre dans {place}. Respecte-t-il les signes ?"
    signs-in-3: "Cherche un chiffre trop grand ou trop petit pour certaines cases de {place}."
    sign-chain-2: "Suis les signes qui mènent dans {place}, dont toutes les cases sont différentes."
    sign-claiming: "Dans {place}, cherche un chiffre dont les places sont toutes plus grandes, ou toutes plus petites, qu’une même case."
    leftovers: "Compare {place} aux régions qui les remplissent presque. Quelles cases restent ?"
  broken:
    given: "La grille donne {digit} dans {cell}, et un chiffre imprimé ne change pas."
    repeat: "{Place} contient plus d’un {digit} : dans {cells}."
  mistake: "Le {digit} dans {cell} n’est pas le bon. Efface-le et essaie encore."

hints:
  legend:
    diagrams: "Chaque image ne montre que les chiffres dont tu as besoin."
    notes: "Les tout petits chiffres sont des notes : ils montrent ce qui peut encore aller dans une case."
  leads-to: "Cherche ensuite le {digit} dans {cell}."
  notes-first: "Vérifie d’abord tes notes."

lessons:
  first:
    title: "Faisons-en une ensemble"
    ending-title: "Finissons-en une ensemble"
    rings: "Chaque nouveau chiffre est entouré."
    lone:
      how: "Une cage d’une seule case te donne son chiffre. Écris {items}."
      item: "{digit} dans {cell}"
    cages:
      how: "Cherche une cage avec une seule case vide. Que lui manque-t-il ? Écris {items}."
      again:
        one: "Termine une autre cage : {items}."
        other: "Termine d’autres cages : {items}."
      item: "{digit} dans {cell} ({working})"
    runs:
      how: "Cherche un segment avec une seule case vide. Que lui manque-t-il ? Écris {items}."
      again:
        one: "Termine un autre segment : {items}."
        other: "Termine d’autres segments : {items}."
      item: "{digit} dans {cell} ({working})"
    gaps:
      how: "Où ne reste-t-il qu’un trou ? Quel chiffre manque ? Écris {items}."
      again:
        one: "Ajoute le seul chiffre qui manque : {items}."
        other: "Ajoute chaque fois le seul chiffre qui manque : {items}."
    done: "La grille est finie. Bravo !"
  picture:
    box: "Le bloc marqué contient chaque chiffre une fois."
    cage: "Dans la cage marquée, {working}."
    run: "Dans le segment marqué, {working}."
    sign: "Le signe entre les cases marquées s’ouvre vers le plus grand chiffre : {larger} est plus grand que {smaller}."
  words:
    houses: "Une *ligne* va de gauche à droite. Une *colonne* va de haut en bas. Un *bloc* est entouré d’un gros trait."
    lines: "Une *ligne* va de gauche à droite. Une *colonne* va de haut en bas."
    candidates: "Tu hésites pour une case ? Écris en tout petit les chiffres qui pourraient y aller. Ce sont des *notes*."
  key:
    shade: "Cases marquées : {what}."
    ring: "Le nouveau chiffre est entouré."
    candidates: "Les tout petits chiffres sont des notes."
    noted: "Les tout petits chiffres sont des notes prises avant."
    struck: "Ceux qui sont barrés ne vont pas."
    seen: "les chiffres déjà pris"
    blockers: "les chiffres qui bloquent"
  example:
    written: "{digit} dans {cell}"
  exercise:
    title: "À toi"
    place: "Quel chiffre peux-tu écrire, et où ?"
    remove: "Quels chiffres peux-tu barrer ?"
  topics:
    reading-a-cage:
      idea: "Regarde l’indice d’une cage. Quels chiffres peuvent le donner ? Souvent, il n’y a qu’une ou deux façons."
    rest-of-cage:
      idea: "Une cage a déjà un chiffre ? Calcule ce qui lui manque. C’est ce que doivent donner les cases vides."
    bent-cage:
      idea: "Certaines cages font un coude. Un chiffre peut y être deux fois, mais pas sur la même ligne ou colonne."
    naked-single:
      idea: "Choisis une case vide. Essaie chaque chiffre. Est-il déjà pris ? Si un seul chiffre convient, écris-le."
    hidden-single:
      idea: "Choisis un chiffre qui manque. Où peut-il aller ? S’il n’a qu’une place, écris-le là."
    sharing:
      idea: "Écris les façons d’obtenir l’indice d’une cage. Essaie chacune dans les cases. Barre celles qui ne vont pas."
    sign:
      idea: "Un signe s’ouvre vers le plus grand chiffre. La plus grande case ne vaut donc jamais 1, et la plus petite n’a jamais le plus grand chiffre de la grille. Un chiffre est déjà là ? Alors le signe t’en dit encore plus."
    sign-chain:
      idea: "Une case est plus grande que deux cases de la même ligne ? Il leur faut deux chiffres différents. La grande case vaut donc au moins 3. Ça marche aussi avec plus petit."
    sign-claiming:
      idea: "Où un chiffre peut-il aller dans une ligne ou une colonne ? Si une case est plus grande que toutes ces places, elle est plus grande que ce chiffre. Ça marche aussi avec plus petit."
    leftovers:
      idea: "Deux lignes ont les mêmes chiffres que deux régions. Les régions remplissent presque les lignes ? Alors les cases qui dépassent ont les mêmes chiffres que les cases qui restent."
    forced-run:
      title: "Une seule façon"
      idea: "Certains indices ne s’obtiennent que d’une façon. Pour faire 3 en deux cases, il faut 1 et 2. Cherche d’abord les indices très petits ou très grands."
    crossing-runs:
      idea: "Chaque case blanche est dans deux segments. L’un va vers la droite, l’autre vers le bas. Trouve le chiffre qui convient aux deux."
    rest-of-run:
      idea: "Un segment a déjà un chiffre ? Enlève-le de l’indice. Les cases vides doivent faire ce qui reste."
    dead-combination:
      title: "Quelle façon convient ?"
      idea: "Écris les façons d’obtenir un indice. Essaie chacune. Si un segment qui croise n’en veut pas, barre-la."
    innies:
      idea: "Les chiffres de 1 à {top} font {total} en tout. Chaque ligne, colonne ou bloc aussi ! Additionne les cages qui sont dedans. S’il reste une case, elle contient ce qui manque."
    outies:
      idea: "Les chiffres de 1 à {top} font {total} en tout. Chaque ligne, colonne ou bloc aussi ! Additionne les cages qui les couvrent. Si une case dépasse, elle contient ce qui est en trop."
    two-innies:
      title: "Deux cases qui restent"
      idea: "Additionne les cages d’une ligne, d’une colonne ou d’un bloc. Il reste deux cases ? Tu sais alors ce qu’elles font ensemble."
    several-innies:
      title: "De plus grandes sommes"
      idea: "Deux lignes font {double}, et trois font {triple}. C’est pareil pour les colonnes et les blocs. Additionne les cages qui sont dedans. Reste-t-il une case ?"
    several-outies:
      title: "Dépasser d’une grande somme"
      idea: "Deux lignes font {double}, et trois font {triple}. C’est pareil pour les colonnes et les blocs. Additionne les cages qui les couvrent. Si une case dépasse, elle contient ce qui est en trop."
    line-total:
      idea: "Les chiffres de 1 à {top} font {total} en tout. Chaque ligne ou colonne aussi ! Additionne ce que tu y connais. La dernière case contient ce qui manque."
    line-product:
      idea: "Multiplie les chiffres de 1 à {top} : tu obtiens {product}. C’est vrai pour chaque ligne ou colonne. Divise par les cages qui multiplient, et regarde ce qui reste."
    pointing:
      idea: "Où un chiffre peut-il aller dans un bloc ? Si toutes ses places sont alignées, le reste de cette ligne ou colonne ne peut pas l’avoir."
    claiming:
      idea: "Où un chiffre peut-il aller dans une ligne ou une colonne ? Si toutes ses places sont dans un bloc, le reste du bloc ne peut pas l’avoir."
    naked-subset:
      idea: "Deux cases d’une ligne ont les deux mêmes notes. Elles prendront ces deux chiffres. Barre-les donc dans le reste de la ligne. Cela marche aussi avec trois ou quatre cases."
    hidden-subset:
      idea: "Deux chiffres ne vont que dans les deux mêmes cases d’une ligne. Il leur faut ces deux cases. Barres-y donc les autres notes. Cela marche aussi avec trois ou quatre chiffres."
    cage-pointing:
      idea: "Parfois, une cage prend forcément un chiffre. Est-elle entière dans une ligne, une colonne ou un bloc ? Alors les autres cases ne peuvent pas y avoir ce chiffre."
    cage-claiming:
      idea: "Où un chiffre peut-il aller dans une ligne, une colonne ou un bloc ? Si toutes ses places sont dans une cage, elle doit le prendre."
    hidden-cage:
      idea: "Chaque ligne, colonne ou bloc fait {total}. Additionne ses cages. Quelques cases restent ou dépassent. Tu connais alors leur somme, comme pour une cage secrète."
    difference:
      idea: "Chaque ligne, colonne ou bloc fait {total}. Parfois, ses cages laissent une case, et une autre dépasse. L’addition te dit laquelle est la plus grande, et de combien."
    wipe-out:
      idea: "Des cages voisines doivent se partager les chiffres. Une façon d’en remplir une ne laisse rien à sa voisine ? Alors barre-la."
    possible-totals:
      idea: "Chaque ligne, colonne ou bloc fait {total}. Combien peut faire chaque morceau ? Garde seulement ce qui va avec les autres morceaux."
    fish:
      idea: "Sur deux lignes, un chiffre ne va que dans les deux mêmes colonnes. Ces colonnes sont donc servies. Barre-le dans le reste de ces colonnes. Cela marche aussi avec trois ou quatre lignes."
    xy-wing:
      idea: "Cherche une case avec deux notes, et essaie chacune. Si les deux empêchent un chiffre d’aller dans une autre case, barre-le là."
    xyz-wing:
      idea: "Cherche une case avec trois notes, et essaie chacune. Si les trois empêchent un chiffre d’aller dans une autre case, barre-le là."
    what-if:
      idea: "Fais comme si un chiffre allait dans une case. Que se passe-t-il ensuite ? Si une règle n’est plus respectée, ce chiffre ne va pas là."
    diagonal:
      idea: "Suis une diagonale d’un coin à l’autre. Quel chiffre manque ? S’il ne va que dans une de ses cases, écris-le."
    jigsaw:
      idea: "Fais le tour d’une région avec ton doigt. Quel chiffre y manque ? S’il ne va que dans une de ses cases, écris-le."
    windoku:
      idea: "Regarde dans le cadre d’une fenêtre. Quel chiffre manque ? S’il ne va que dans une de ses cases, écris-le."
    samurai:
      idea: "Trouve un bloc que deux grilles se partagent. Quel chiffre manque ? Regarde les lignes et les colonnes des deux grilles. Ne lui reste-t-il qu’une case ?"
  more:
    title: "D’autres astuces"
    intro: "Elles t’aideront pour les grilles plus difficiles."
  table:
    title: "Les indices à une seule façon"
    calcudoku: "Dans une cage droite, il n’y a qu’une façon d’obtenir chacun de ces indices."
    kakuro: "Il n’y a qu’une façon d’obtenir chacun de ces indices. L’ordre des chiffres est libre."
    killer: "Il n’y a qu’une façon d’obtenir chacun de ces indices. L’ordre des chiffres est libre."
  hints:
    intro: "Tu bloques ? Chaque grille a trois coups de pouce. Le premier te dit où regarder. Le deuxième te donne un chiffre. Le troisième t’aide au moment le plus difficile."
    lone-cells: "Remplis les cages d’une seule case."
    digits: "Il te faut d’abord {digits}."
    nothing-more: "Tu as fait le plus dur !"
  slides:
    find-mistake: "Il y a une erreur ici. La trouveras-tu ?"
  builds-on: "Tu connais déjà les premières astuces grâce au {kind}."

player:
  hint:
    lead:
      cell: "Un seul chiffre peut aller dans {cell}. Lequel ?"
      home: "Un chiffre va dans {cell}, et dans aucune autre case teintée. Lequel ?"
      cage: "Un seul chiffre dans {cell} permet d’obtenir l’indice des cases teintées."
      sum: "Tu connais la somme de ce qui est encadré. Additionne ses cages et ses chiffres. La différence va dans {cell}."
      product: "Tu connais le produit de la rangée encadrée. Compare-le à ses cages et à ses chiffres. Ce qui reste va dans {cell}."
  end:
    time: "Ton temps : {time}."
    best: "Ton temps : {time}. C’est ton record pour cette taille et ce niveau."
    not-best: "Ton temps : {time}. Ton record pour cette taille et ce niveau : {best}."
    best-size: "Ton temps : {time}. C’est ton record pour cette taille."
    not-best-size: "Ton temps : {time}. Ton record pour cette taille : {best}."
  pupil:
    choose: "Choisis ton nom"
    choose-sheet: "Choisis ta fiche"
  help:
    forced: "Les indices à une seule façon"
    touch: "Choisis une case, puis un chiffre. Choisis-le encore pour l’effacer. Active Notes pour écrire de petits chiffres."
    keys:
      note: "Écrire une note (en AZERTY, passe par N)"
  settings:
    saving: "Ta progression est enregistrée dans ce navigateur et n’est envoyée nulle part."
  ask:
    reset: "Supprimer ta progression, tes temps et tes réglages pour toutes les grilles de cette page ?"
  notice:
    no-script: "Active JavaScript pour jouer à ces grilles."
    unsaved: "Ce navigateur ne peut pas enregistrer ta progression. Tu peux continuer, mais elle sera perdue quand tu quitteras la page."
    replaced: "La grille que tu avais ouverte a été remplacée ; ce que tu y avais écrit n’est pas repris."

book:
  notes: "Tes notes"
  copyright:
    site: "Pour jouer une grille à l’écran, scanne son code ou va sur {site}"
  cover:
    blurb: "Taille ton crayon et trouve un coin tranquille. Les règles s’apprennent en une minute, puis chaque étape découle des précédentes. Si tu bloques, il reste toujours quelque chose à remarquer."

variants:
  jigsaw:
    steps:
      rules:
        houses: "Remplis la grille avec {digits}. Il faut chaque chiffre une seule fois par ligne, par colonne et par région."
        no-repeats: "Une cage n’a jamais deux fois le même chiffre."
      brief:
        sudoku: "Écris {digits} une seule fois dans chaque ligne, colonne et région."
        killer: "Écris {digits} une seule fois dans chaque ligne, colonne et région. Additionnés, les chiffres d’une cage donnent son indice. Ils sont tous différents."
      techniques:
        possible-totals:
          summary: "Les morceaux d’une ligne, d’une colonne ou d’une région doivent en faire la somme."
    lessons:
      picture:
        box: "La région marquée contient chaque chiffre une fois."
      words:
        houses: "Une *ligne* va de gauche à droite. Une *colonne* va de haut en bas. Une *région* est entourée d’un gros trait."
      topics:
        innies:
          idea: "Les chiffres de 1 à {top} font {total} en tout. Chaque ligne, colonne ou région aussi ! Additionne les cages qui sont dedans. S’il reste une case, elle contient ce qui manque."
        outies:
          idea: "Les chiffres de 1 à {top} font {total} en tout. Chaque ligne, colonne ou région aussi ! Additionne les cages qui les couvrent. Si une case dépasse, elle contient ce qui est en trop."
        two-innies:
          idea: "Additionne les cages d’une ligne, d’une colonne ou d’une région. Il reste deux cases ? Tu sais alors ce qu’elles font ensemble."
        several-innies:
          idea: "Deux lignes font {double}, et trois font {triple}. C’est pareil pour les colonnes et les régions. Additionne les cages qui sont dedans. Reste-t-il une case ?"
        several-outies:
          idea: "Deux lignes font {double}, et trois font {triple}. C’est pareil pour les colonnes et les régions. Additionne les cages qui les couvrent. Si une case dépasse, elle contient ce qui est en trop."
        pointing:
          idea: "Où un chiffre peut-il aller dans une région ? Si toutes ses places sont alignées, le reste de cette ligne ou colonne ne peut pas l’avoir."
        claiming:
          idea: "Où un chiffre peut-il aller dans une ligne ou une colonne ? Si toutes ses places sont dans une région, le reste de la région ne peut pas l’avoir."
        cage-pointing:
          idea: "Parfois, une cage prend forcément un chiffre. Est-elle entière dans une ligne, une colonne ou une région ? Alors les autres cases ne peuvent pas y avoir ce chiffre."
        cage-claiming:
          idea: "Où un chiffre peut-il aller dans une ligne, une colonne ou une région ? Si toutes ses places sont dans une cage, elle doit le prendre."
        hidden-cage:
          idea: "Chaque ligne, colonne ou région fait {total}. Additionne ses cages. Quelques cases restent ou dépassent. Tu connais alors leur somme, comme pour une cage secrète."
        difference:
          idea: "Chaque ligne, colonne ou région fait {total}. Parfois, ses cages laissent une case, et une autre dépasse. L’addition te dit laquelle est la plus grande, et de combien."
        possible-totals:
          idea: "Chaque ligne, colonne ou région fait {total}. Combien peut faire chaque morceau ? Garde seulement ce qui va avec les autres morceaux."
  samurai:
    steps:
      rules:
        houses: "Il y a cinq grilles. Remplis chacune avec {digits}. Il faut chaque chiffre une seule fois par ligne, par colonne et par bloc."
      brief:
        sudoku: "Dans chacune des cinq grilles, écris {digits} une seule fois dans chaque ligne, colonne et bloc. Un bloc partagé compte pour les deux grilles."
    lessons:
      words:
        houses: "Une *ligne* va de gauche à droite. Une *colonne* va de haut en bas. Un *bloc* est entouré d’un gros trait."
  diagonal:
    lessons:
      picture:
        box: "La diagonale marquée contient chaque chiffre une fois."
      words:
        houses: "Une *ligne* va de gauche à droite. Une *colonne* va de haut en bas. Un *bloc* est entouré d’un gros trait. Une *diagonale* va d’un coin à l’autre."
  windoku:
    lessons:
      picture:
        box: "La fenêtre marquée contient chaque chiffre une fois."
      words:
        houses: "Une *ligne* va de gauche à droite. Une *colonne* va de haut en bas. Un *bloc* est entouré d’un gros trait. Une *fenêtre* a un cadre."
