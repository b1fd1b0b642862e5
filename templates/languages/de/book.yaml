# Machine translation; no native speaker has reviewed it.
contents: Inhalt
introduction: Einleitung
closing: Zum Schluss
notes: Notizen
only-chapter: Die Rätsel
mixed-chapter: Gemischte Rätsel
solutions: Lösungen
solutions-to: {one: "Lösung {first}", other: "Lösungen {first}–{last}"}
puzzles: {one: "Rätsel {first}", other: "Rätsel {first}–{last}"}
level-entry: {one: "{level}: Rätsel {first}", other: "{level}: Rätsel {first}–{last}"}

range: "{first} bis {last}"
size: "{columns}×{rows}"
sized: "{kind} {size}"
qualified: "{title}: {detail}"
kind-and-level: "{kind}, {level}"
isbn: ISBN {isbn}

subtitle:
  mixed: {one: "{count} Logikrätsel", other: "{count} Logikrätsel"}
  graded: {one: "{count} Rätsel · {levels}", other: "{count} Rätsel · {levels}"}

refer:
  solution: Lösung auf Seite {page}
  solution-brief: Lösung S. {page}
  booklet: Lösungsheft, Seite {page}
  booklet-brief: Heft S. {page}
  hint: Tipp auf Seite {page}
  hint-brief: Tipp S. {page}
  puzzle: Seite {page}
  puzzle-brief: S. {page}

belongs-to:
  title: Dieses Buch gehört
  name: Name
  begun: Begonnen am

certificate:
  title: Urkunde
  awarded: verliehen an
  for: {one: "für das Lösen des Rätsels in", other: "für das Lösen aller {count} Rätsel in"}
  date: Datum
  signed: Unterschrift

copyright:
  line: © {owner}
  rights: Alle Rechte vorbehalten. Bitte kopieren oder verbreiten Sie diese Seiten nicht ohne schriftliche Genehmigung.
  promise: Jedes Rätsel in diesem Buch wurde zweimal geprüft. Jedes hat genau eine Lösung, und bei keinem müssen Sie raten.
  site: Um ein Rätsel am Bildschirm zu lösen, scannen Sie seinen Code oder besuchen Sie {site}
  publisher: "Verlag: {name}"

cover:
  spine-reads: up
  volume: "Band {number}"
  seal: {one: Rätsel, other: Rätsel}
  large-print: Großdruck
  motto: Reine Logik. Kein Raten.
  blurb: >-
    Spitzen Sie den Bleistift und suchen Sie sich eine ruhige Ecke. Die Regeln sind in einer Minute gelernt, danach
    folgt jeder Schritt aus den vorigen. Und wenn es einmal stockt, gibt es immer noch etwas zu entdecken.
  points:
    puzzles: {one: "{count} {kind}-Rätsel: {levels}", other: "{count} {kind}-Rätsel: {levels}"}
    ungraded: {one: "{count} {kind}-Rätsel", other: "{count} {kind}-Rätsel"}
    unique: Immer genau eine Lösung, ganz ohne Raten
    lessons: Lösungstechniken, mit Bildern erklärt
    hints: Tipps, wenn Sie nicht weiterkommen
    solutions: Mit allen Lösungen
    large-print: Durchgehend in Großdruck
