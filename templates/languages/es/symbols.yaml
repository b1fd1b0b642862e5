replaced: {noun: cifra, nouns: cifras}
articles: "el=la, del=de la, al=a la, un=una, su=su, otro=otra, ningún=ninguna"
verbs: "escribe=dibuja, escribir=dibujar"
quoted: "«{name}»"

letters:
  noun: letra
  nouns: letras
  steps: {rules: {digits-by-size: "las cifras que aparecen junto a la cuadrícula"}}
  pointing:
    letters: "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24"
    legend: "Cuenta las filas desde arriba y las columnas desde la izquierda. Un número en una casilla solo sirve para nombrarla."
shapes: {noun: figura, nouns: figuras}
pictures: {noun: imagen, nouns: imágenes}

names:
  circle: círculo
  triangle: triángulo
  square: cuadrado
  heart: corazón
  star: estrella
  moon: luna
  cross: cruz
  diamond: rombo
  arrow: flecha

word: "Una fila de la solución forma una palabra."
in-some: "Algunos pasatiempos llevan letras, figuras o imágenes en lugar de cifras. Aparecen junto a la cuadrícula, y el razonamiento es el mismo."
examples: "Estos ejemplos usan cifras. El razonamiento es exactamente el mismo."

steps:
  rules:
    digits-by-size: "las cifras que aparecen junto a la cuadrícula"
lessons:
  first:
    digits: "Este pequeño pasatiempo usa {top} cifras."
  picture:
    small: "Un pequeño pasatiempo con {top} cifras, resuelto."
