# Machine translation; no native speaker has reviewed it.
contents: Índice
introduction: Introducción
closing: Para terminar
notes: Notas
only-chapter: Los pasatiempos
mixed-chapter: Pasatiempos variados
solutions: Soluciones
solutions-to: {one: "Solución {first}", other: "Soluciones {first}–{last}"}
puzzles: {one: "Pasatiempo {first}", other: "Pasatiempos {first}–{last}"}
level-entry: {one: "{level}: pasatiempo {first}", other: "{level}: pasatiempos {first}–{last}"}

range: "{first} a {last}"
size: "{columns}×{rows}"
sized: "{kind} {size}"
qualified: "{title}: {detail}"
kind-and-level: "{kind}, {level}"
isbn: ISBN {isbn}

subtitle:
  mixed: {one: "{count} pasatiempo de lógica", other: "{count} pasatiempos de lógica"}
  graded: {one: "{count} pasatiempo · {levels}", other: "{count} pasatiempos · {levels}"}

refer:
  solution: Solución en la página {page}
  solution-brief: Solución pág. {page}
  booklet: Solucionario, página {page}
  booklet-brief: Solucionario pág. {page}
  hint: Ayuda en la página {page}
  hint-brief: Ayuda pág. {page}
  puzzle: página {page}
  puzzle-brief: pág. {page}

belongs-to:
  title: Este libro pertenece a
  name: Nombre
  begun: Empezado el

certificate:
  title: Diploma
  awarded: otorgado a
  for: {one: "por resolver el pasatiempo de", other: "por resolver los {count} pasatiempos de"}
  date: Fecha
  signed: Firma

copyright:
  line: © {owner}
  rights: Todos los derechos reservados. No copies ni difundas estas páginas sin permiso por escrito.
  promise: Cada pasatiempo de este libro se ha comprobado dos veces. Todos tienen una única solución y en ninguno hay que adivinar.
  site: Para resolver un pasatiempo en pantalla, basta con escanear su código o entrar en {site}
  publisher: Publicado por {name}

cover:
  spine-reads: up
  volume: "Volumen {number}"
  seal: {one: reto, other: retos}
  large-print: Letra grande
  motto: Pura lógica, sin adivinar.
  blurb: >-
    Saca punta al lápiz y busca un rincón tranquilo. Las reglas se aprenden en un minuto y, a partir de ahí, cada
    paso se deduce de los anteriores. Si te atascas, siempre queda algo por descubrir.
  points:
    puzzles: {one: "{count} pasatiempo de {kind}: {levels}", other: "{count} pasatiempos de {kind}: {levels}"}
    ungraded: {one: "{count} pasatiempo de {kind}", other: "{count} pasatiempos de {kind}"}
    unique: Una única solución, sin tener que adivinar
    lessons: Lecciones ilustradas para aprender a resolverlos
    hints: Ayudas para cuando te atasques
    solutions: Con todas las soluciones
    large-print: Todo en letra grande
