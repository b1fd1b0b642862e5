# Machine translation; no native speaker has reviewed it.
solution: "{puzzle}: Lösung"
position: "{puzzle}: teilweise gelöst"
grid: "{kind}-Gitter mit {rows} Zeilen und {columns} Spalten."
cages: "Vorgaben, jeweils mit den Feldern ihres Käfigs: {clues}."
runs: "Summen, jeweils mit den Feldern ihrer Reihe: {clues}."
digits: "Ziffern, Zeile für Zeile, mit einem Strich, wo keine steht: {digits}."
