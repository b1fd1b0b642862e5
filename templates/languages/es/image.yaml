# Machine translation; no native speaker has reviewed it.
solution: "{puzzle}: solución"
position: "{puzzle}: a medio resolver"
grid: "Cuadrícula de {kind} de {rows} filas y {columns} columnas."
cages: "Pistas, cada una con las casillas de su jaula: {clues}."
runs: "Sumas, cada una con las casillas de su tramo: {clues}."
digits: "Cifras, fila por fila, con una raya donde no hay ninguna: {digits}."
