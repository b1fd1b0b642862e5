# Machine translation; no native speaker has reviewed it.
page: "Seite {page}"
page-of: "Seite {page} von {pages}"

column:
  answer: Lösung
  answer-of-weekday: "Lösung vom {weekday}"
  answer-of-date: "Lösung vom {date}"
  answer-follows: Die Lösung steht in der nächsten Ausgabe.
  answers: Lösungen
  answers-of-weekday: "Lösungen vom {weekday}"
  answers-of-date: "Lösungen vom {date}"
  answers-follow: Die Lösungen stehen in der nächsten Ausgabe.
  proof: Korrekturabzug
  run:
    one: "Eine Ausgabe, am {first}"
    other: "{count} Ausgaben, vom {first} bis zum {last}"
  size: "Jede ist {width} breit und bis zu {height} hoch und erscheint hier in Originalgröße."

worksheet:
  name: Name
  date: Datum
  answers: Lösungen
  key: Lösungsblatt
  week: "Woche {number}"
  example: Beispiel
  further-hints: "Falls jemand nicht weiterkommt: zu jedem Rätsel die erste Ziffer und danach der schwierigste Schritt."
  cages: "Die Ziffern eines Käfigs ergeben mit dem angegebenen Rechenzeichen seine Zahl."
  hidden-signs: "Die Rechenzeichen fehlen: Die Ziffern eines Käfigs ergeben seine Zahl mit {signs}."
