# Machine translation; no native speaker has reviewed it.
rules:
  digits: "las cifras del 1 al {top}"
  digits-by-size: "las cifras desde el 1 hasta el tamaño de la cuadrícula"
  lines: "Rellena la cuadrícula de modo que cada fila y cada columna contenga {digits}, una sola vez cada una."
  houses: "Rellena la cuadrícula de modo que cada fila, cada columna y cada bloque de borde grueso contenga {digits}, una sola vez cada una."
  cages: "Las líneas gruesas dividen la cuadrícula en jaulas. Las cifras de una jaula deben dar el número de su esquina."
  add: "En una jaula con {sign}, el número es la suma de las cifras."
  subtract: "En una jaula con {sign}, la mayor de sus dos cifras menos la menor da el número. Pueden ir en cualquier orden."
  multiply: "En una jaula con {sign}, el número es el producto de las cifras."
  divide: "En una jaula con {sign}, la mayor de sus dos cifras dividida entre la menor da el número. Pueden ir en cualquier orden."
  hidden: "Si una jaula no lleva signo, también debes averiguar la operación. Cualquier jaula puede ser una suma o un producto; si tiene dos casillas, también una resta o una división."
  lone: "Una jaula de una sola casilla muestra directamente su cifra."
  repeats: "Una cifra puede repetirse en una jaula, siempre que no se repita en una fila ni en una columna."
  sums: "Las líneas discontinuas marcan las jaulas. Las cifras de una jaula suman el número pequeño de su esquina."
  no-repeats: "Una cifra no puede repetirse en una jaula, aunque su fila, su columna y su bloque lo permitan."
  white-cells: "Escribe en cada casilla blanca una de {digits}."
  runs: "Una serie seguida de casillas blancas, horizontal o vertical, es un tramo. Las cifras de un tramo suman su pista."
  run-clues: "La pista que está sobre la diagonal es la del tramo de su derecha. La que está bajo la diagonal es la del tramo de debajo."
  run-repeats: "Una cifra no puede repetirse en un tramo. Sí puede volver a aparecer en otro tramo de la misma fila o columna."
  givens: "Las cifras ya impresas en la cuadrícula se quedan donde están."
  one-answer: "Cada pasatiempo tiene una única solución, y basta razonar para encontrarla. Nunca hace falta adivinar."

brief:
  sudoku: "Coloca {digits} una sola vez en cada fila, columna y bloque."
  killer: "Coloca {digits} una sola vez en cada fila, columna y bloque. Las cifras de una jaula de línea discontinua suman su número y no pueden repetirse."
  kakuro: "Rellena las casillas blancas con {digits} para que cada tramo sume su pista: la horizontal sobre la diagonal y la vertical debajo. Una cifra no puede repetirse en un tramo."
  calcudoku: "Coloca {digits} una sola vez en cada fila y cada columna."
  cages: "Las cifras de una jaula dan su número al {ways}."
  add: sumarlas ({sign})
  subtract: restarlas ({sign})
  multiply: multiplicarlas ({sign})
  divide: dividirlas ({sign})
  hidden: "Una jaula sin signo es una suma o un producto o, si tiene dos casillas, quizá una resta o una división."
  repeats: "Una cifra puede repetirse en una jaula, pero no en una fila ni en una columna."

legend:
  cells: "{cell} es la casilla de la fila 2, columna 3, contando desde la esquina superior izquierda."
  cages: "Cada jaula se nombra por su pista y la casilla en que esta figura."
  kakuro: "En el Kakuro también cuentan las casillas de las pistas, y cada tramo se nombra por su pista y su primera casilla blanca."
  boxes: "Los bloques se numeran en el orden de lectura."

techniques:
  naked-single: {name: Único desnudo, summary: "A una casilla solo le queda una cifra."}
  hidden-single: {name: Único oculto, summary: "A una cifra solo le queda una casilla en una fila, una columna o un bloque."}
  combinations: {name: Combinaciones, summary: "Una pista solo se obtiene de unas pocas formas, y solo admite sus cifras."}
  innies: {name: Casillas interiores, summary: "Las jaulas contenidas en una o varias unidades dejan una casilla, que completa la suma."}
  outies: {name: Casillas exteriores, summary: "Las jaulas que cubren una o varias unidades sobresalen en una casilla, que contiene el exceso."}
  line-total: {name: Suma de la línea, summary: "Todas las filas y columnas suman lo mismo, lo que da la casilla que dejan sus jaulas."}
  line-product: {name: Producto de la línea, summary: "Todas las filas y columnas tienen el mismo producto, lo que da las casillas que dejan sus jaulas."}
  sharing: {name: Reparto, summary: "Una casilla solo conserva una cifra si con ella se puede rellenar el resto de su jaula o tramo."}
  pointing: {name: Candidatos que apuntan, summary: "Un bloque confina una cifra en una línea, y el resto de la línea la pierde."}
  claiming: {name: Candidatos reservados, summary: "Una línea confina una cifra en un bloque, y el resto del bloque la pierde."}
  naked-pair: {name: Pareja desnuda, summary: "Dos casillas tienen las mismas dos cifras, y el resto de su unidad las pierde."}
  hidden-pair: {name: Pareja oculta, summary: "Dos cifras solo caben en las mismas dos casillas, que pierden todas las demás."}
  cage-pointing: {name: Jaula que apunta, summary: "Una jaula debe poner una cifra en una unidad, y el resto de la unidad la pierde."}
  cage-claiming: {name: Jaula reservada, summary: "Una unidad debe poner una cifra en una jaula, lo que descarta las combinaciones sin ella."}
  hidden-cage: {name: Jaula oculta, summary: "De dos a cuatro casillas interiores, o exteriores, tienen una suma conocida y actúan como una jaula."}
  naked-triple: {name: Trío desnudo, summary: "Tres casillas se reparten tres cifras, y el resto de su unidad las pierde."}
  hidden-triple: {name: Trío oculto, summary: "Tres cifras solo caben en las mismas tres casillas, que pierden todas las demás."}
  naked-quad: {name: Cuarteto desnudo, summary: "Cuatro casillas se reparten cuatro cifras, y el resto de su unidad las pierde."}
  hidden-quad: {name: Cuarteto oculto, summary: "Cuatro cifras solo caben en las mismas cuatro casillas, que pierden todas las demás."}
  difference: {name: Diferencia interior-exterior, summary: "Unas casillas de dentro de una unidad y otras de fuera difieren en una cantidad conocida."}
  wipe-out: {name: Desalojo, summary: "Una combinación se descarta si deja sin opciones a una vecina."}
  possible-totals: {name: Sumas posibles, summary: "Lo que cada jaula puede aportar a una unidad debe completar su suma."}
  x-wing: {name: Ala X, summary: "Dos líneas confinan una cifra en las mismas dos transversales, que la pierden en el resto."}
  swordfish: {name: Pez espada, summary: "Tres líneas confinan una cifra en las mismas tres transversales, que la pierden en el resto."}
  jellyfish: {name: Medusa, summary: "Cuatro líneas confinan una cifra en las mismas cuatro transversales, que la pierden en el resto."}
  xy-wing: {name: Ala XY, summary: "Cualquiera de las dos cifras de una casilla fuerza una misma cifra en una de otras dos."}
  xyz-wing: {name: Ala XYZ, summary: "Una de tres casillas enlazadas contiene una cifra, y las casillas que ven a las tres la pierden."}
  short-what-if: {name: Hipótesis corta, summary: "Una cifra, seguida por unas pocas casillas, incumple una regla y se descarta."}
  long-what-if: {name: Hipótesis larga, summary: "Una cifra, seguida por una cadena más larga, incumple una regla y se descarta."}
  deep-what-if: {name: Hipótesis profunda, summary: "Una hipótesis cuya cadena necesita parejas, cifras confinadas o sumas por el camino."}

named:
  cage: "la jaula {clue} de {cell}"
  across: "el {clue} horizontal de {cell}"
  down: "el {clue} vertical de {cell}"
  hidden: "la jaula oculta formada por {cells}"
clueless:
  cage: "la jaula de {cell}"
  across: "el tramo horizontal de {cell}"
  down: "el tramo vertical de {cell}"
clause-joint: "; "
removal: "{digits} de {cells}"
limit:
  only: {one: "{cells} es {digits}", other: "{cells} son {digits}"}
  not: {one: "{cells} no es {digits}", other: "{cells} no son {digits}"}
range: "entre {first} y {last}"
titled: "{title}: {text}"

place: "Por tanto, {cell} es {digit}."
remove: "Quita {removals}."
remove-elsewhere: "Quita {digits} del resto de {houses}."
narrow: "Por tanto, {limits}."

naked-single: "A {cell} solo le queda el {digit}."
hidden-single: "En {house}, el {digit} ya solo cabe en {cell}."

cage:
  lone: "La pista de {cell} da su cifra: {digit}."
  rest: "{Cage} deja {working} para {cells}."
  holds: "{Cage} ya contiene {digits}."
  forced-whole: "{Cage} solo puede ser {combinations}, en algún orden."
  forced-part: "Eso solo puede ser {combinations}, en algún orden."
  only-whole: "{Cage} solo puede ser {combinations}."
  only-part: "Eso solo puede ser {combinations}."
  never-whole: "Ninguna combinación de {cage} usa {digits}."
  never-part: "Ninguna forma de completar lo que falta usa {digits}."
  keep: "Deja ahí solo los candidatos {digits}."
  lose: "Descarta ahí {digits}."

sharing:
  take: "Fíjate en {cage}."
  known-in: "En {cage}, sabes que {limits}."
  known: "Sabes que {limits}."
  dead: "Eso descarta {dead}, y deja {combinations}."
  fits: {one: "Solo encaja {combinations}.", other: "Solo puede ser {combinations}."}
  repeat: "Las cifras iguales deben ir en casillas que no compartan unidad."
  try: "Prueba los candidatos uno a uno: con algunos no hay forma de rellenar las demás casillas."

why:
  others: las demás casillas
  too-high:
    one: "Como {others} es al menos {total}, {cell} es como mucho {digit}."
    other: "Como {others} suman al menos {total}, {cell} es como mucho {digit}."
  too-low:
    one: "Como {others} no pasa de {total}, {cell} es al menos {digit}."
    other: "Como {others} no suman más de {total}, {cell} es al menos {digit}."
  partner: "Si {cell} fuera {digits}, {other} tendría que ser {partners}, y no puede."
  repeat: "Si {cell} fuera {digits}, {other} tendría que llevar la misma cifra."
  no-partner: "Si {cell} fuera {digits}, ninguna cifra serviría en {other}."
  rest: "Si {cell} fuera {digits}, {others} tendrían que dar {rests}, y no podrían."
  no-way: "Si {cell} fuera {digits}, no habría forma de rellenar {others}."

overlap:
  open-part: "Las casillas libres de {cage} solo pueden ser {combinations}."
  pointing:
    one: "Sea cual sea el orden, contiene el {digits} de {house}."
    other: "Sea cual sea el orden, contiene las cifras {digits} de {house}."
  pointing-unlisted:
    one: "Se rellene como se rellene, {cage} contiene el {digits} de {house}."
    other: "Se rellene como se rellene, {cage} contiene las cifras {digits} de {house}."
  claiming: "El {digits} de {house} solo cabe en {cells}, dentro de {cage}."
  leaves: "Para sus casillas libres solo queda {combinations}."
  no-room: "Prueba cada candidato con el {digits} en uno de esos sitios: con algunos no hay forma de rellenar la jaula."
  no-second: "La jaula no puede contener otro {digits}."

wipe-out: "En {house}, {victim} debe llevar {needs}. Así que {cage} no puede llevar ahí {dead}: eso anularía todas esas opciones."

add:
  houses: {one: "{Houses} suma {working}.", other: "{Houses} suman {working}."}
  one-cage: "{Cage} aporta {working}."
  covering: "Las jaulas que cubren {houses} suman {working}."
  named: "Las jaulas de {cells} suman {working}."
  inside: "Las jaulas que quedan enteras dentro suman {working}."
  inside-and: "Las jaulas que quedan enteras dentro, junto con {cages}, suman {working}."
  placed-inside: {one: "Otra casilla de dentro ya contiene {working}.", other: "Otras casillas de dentro ya contienen {working}."}
  placed-outside: {one: "Una casilla que sobresale ya contiene {working}.", other: "Unas casillas que sobresalen ya contienen {working}."}
  innies: {one: "Así que la casilla restante, {cells}, es {working}.", other: "Así que las casillas restantes, {cells}, suman {working}."}
  outies: {one: "Así que la casilla libre que sobresale, {cells}, es {working}.", other: "Así que las casillas libres que sobresalen, {cells}, suman {working}."}
  difference: "Así que {larger} supera a {smaller} en {working}."
  equal: "No hay diferencia ({working}), así que {larger} es igual a {smaller}."
  across: "Como {other} vale {totals}, {cells} debe valer {needed}."

multiply:
  houses: "El producto de las cifras de {houses} es {working}."
  rest-of-house: "Sin contar lo que ya está escrito ({digits}), el producto de las cifras de {houses} es {working}."
  one-cage: "{Cage} aporta {working}."
  covering: "El producto de las jaulas que cubren {houses} es {working}."
  named: "El producto de las jaulas de {cells} es {working}."
  placed-outside: {one: "Una casilla que sobresale ya contiene {working}.", other: "Unas casillas que sobresalen ya contienen {working}."}
  innies: {one: "Así que la casilla restante, {cells}, es {working}.", other: "Así que el producto de las casillas restantes, {cells}, es {working}."}
  outies: {one: "Así que la casilla libre que sobresale, {cells}, es {working}.", other: "Así que el producto de las casillas libres que sobresalen, {cells}, es {working}."}

totals:
  placed: "las cifras escritas aportan {total}"
  part: "{cells} aporta {totals}"
  reason: "{House} suma {total}. De ese total, {parts}. Así que {cells} debe aportar {totals}."

locked: "El {digit} de {from} solo cabe en {cells}. En cualquier caso, es también el {digit} de {to}."
naked-subset: "En {house}, las casillas {cells} solo pueden llevar {digits}, así que se reparten esas cifras."
hidden-subset: "En {house}, las cifras {digits} solo caben en {cells}. Llenan esas casillas, así que quita de ellas los demás candidatos."
fish: "En {base}, el {digit} solo cabe en {cover}. Cada una de esas líneas necesita uno, lo que agota los {digit} de {cover}."
wing:
  pivot: "{cell} es {digits}."
  branch: "Si es {trigger}, entonces {cell} ({digits}) es {digit}."
  either: "Pase lo que pase, el {digit} cae en {cells}."

what-if:
  suppose: "Supón que {cell} es {digit}."
  then: "Entonces {links}."
  next: "Después, {links}."
  single: "{cell} debe ser {digit}"
  home: "el {digit} de {house} debe ir en {cell}"
  makes: "{cause} fuerza un {digit} en {cell}"
  takes: "{cause} quita {removals}"
  by: "{place} ({technique})"
  empty-cell: "Pero ahora a {cell} no le queda ninguna cifra: ha perdido {digits}."
  no-home: "Pero ahora el {digit} no tiene sitio en {house}: ha perdido {cells}."
  losses: "Eso quita {removals}."
  broken-cage: "Pero ahora no se puede completar {cage}."
  broken-sum: "Pero con las cifras que quedan no es posible."
  so: "Por tanto, {cell} no es {digit}."

routine:
  name: Únicos
  list: "{items}."
  cell: "{cell} es {digit} (último candidato)"
  home: "{cell} es {digit} (único sitio en {place})"
  cage: "{cell} es {digit} (para completar {place})"

nudge:
  cell: "¿Qué cifras caben todavía en {place}?"
  home: "A una cifra solo le queda un sitio en {place}."
  combinations: "Empieza por {place}. ¿Cuántas combinaciones tiene?"
  cages-in: "Lee las jaulas que entran en {place}. A una cifra solo le dejan un sitio ahí."
  compare: "Mira a la vez {places}."
  sharing: "Anota las combinaciones de {place} y comprueba cuáles encajan en sus casillas."
  total: "Suma {place}."
  product: "Multiplica las cifras de {place}."
  locked: "En {place}, busca una cifra cuyos sitios estén todos agrupados."
  subset: "En {place}, busca unas pocas casillas que compartan las mismas cifras."
  overlap: "Compara las jaulas que entran en {place}."
  fish: "Sigue una cifra por {place}."
  wing: "Sigue un paso cada candidato de {place}."
  what-if: "Prueba un candidato en {place} y mira adónde lleva."

broken:
  given: "El pasatiempo trae un {digit} en {cell}, y una cifra impresa no se cambia."
  repeat: "{Place} tiene más de un {digit}: en {cells}."
  lone: "{Cage} tiene una sola casilla, que debe ser {target}."
  total: "{Cage} debe dar {target}, pero {working}."
  digits: "{Cage} debe dar {target}, y con {digits} no sale."
  reach: "{Cage} ya no puede dar {target} con {digits}."
  none: "Aún no se incumple ninguna regla, pero así no se puede terminar la cuadrícula."
mistake: "El {digit} de {cell} está mal. Bórralo, junto con todo lo que hayas deducido de él."
ending:
  right: "La cuadrícula está completa y todas las cifras son correctas."
  finished: "Con esto se completa la cuadrícula."
  contradiction: "A partir de aquí las pistas se contradicen: este pasatiempo no tiene solución."
  stalled:
    one: "Las técnicas no llegan más lejos, y queda una casilla vacía."
    other: "Las técnicas no llegan más lejos, y quedan {count} casillas vacías."
  no-hint: "No hay ayuda: las técnicas no encuentran aquí ninguna cifra nueva."
