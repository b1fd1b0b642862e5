# Machine translation; no native speaker has reviewed it.
solution: "{puzzle} : solution"
position: "{puzzle} : résolution en cours"
grid: "Grille de {kind} à {rows} lignes et {columns} colonnes."
cages: "Indices, chacun avec les cases de sa cage : {clues}."
runs: "Sommes, chacune avec les cases de son segment : {clues}."
digits: "Chiffres, ligne par ligne, avec un tiret là où il n’y en a pas : {digits}."
