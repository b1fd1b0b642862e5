# Machine translation; no native speaker has reviewed it.
page: "página {page}"
page-of: "página {page} de {pages}"

column:
  answer: Solución
  answer-of-weekday: "Solución del {weekday}"
  answer-of-date: "Solución del {date}"
  answer-follows: La solución aparecerá en el próximo número.
  answers: Soluciones
  answers-of-weekday: "Soluciones del {weekday}"
  answers-of-date: "Soluciones del {date}"
  answers-follow: Las soluciones aparecerán en el próximo número.
  proof: Prueba de imprenta
  run:
    one: "Una entrega, el {first}"
    other: "{count} entregas, del {first} al {last}"
  size: "Cada una mide {width} de ancho y hasta {height} de alto, y aparece aquí a tamaño real."

worksheet:
  name: Nombre
  date: Fecha
  answers: Soluciones
  key: Solucionario
  week: "Semana {number}"
  example: Ejemplo
  further-hints: "Para quien siga sin avanzar: la primera cifra de cada pasatiempo y, después, su paso más difícil."
  cages: "Las cifras de una jaula dan su número con la operación indicada."
  hidden-signs: "Los signos están ocultos: las cifras de una jaula dan su número con {signs}."
