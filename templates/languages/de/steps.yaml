# Machine translation; no native speaker has reviewed it.
# Houses, cages and runs are named without an article, so that one form serves every case.
rules:
  digits: "die Ziffern 1 bis {top}"
  digits-by-size: "die Ziffern von 1 bis zur Größe des Gitters"
  lines: "Füllen Sie das Gitter so, dass jede Zeile und jede Spalte {digits} genau einmal enthält."
  houses: "Füllen Sie das Gitter so, dass jede Zeile, jede Spalte und jeder fett umrandete Block {digits} genau einmal enthält."
  cages: "Fette Linien teilen das Gitter in Käfige. Die Ziffern eines Käfigs müssen die Zahl in seiner Ecke ergeben."
  add: "In einem Käfig mit {sign} ist die Zahl die Summe der Ziffern."
  subtract: "In einem Käfig mit {sign} ergibt die größere der beiden Ziffern minus die kleinere die Zahl. Die Reihenfolge ist beliebig."
  multiply: "In einem Käfig mit {sign} ist die Zahl das Produkt der Ziffern."
  divide: "In einem Käfig mit „{sign}“ ergibt die größere der beiden Ziffern geteilt durch die kleinere die Zahl. Die Reihenfolge ist beliebig."
  hidden: "Fehlt das Rechenzeichen, müssen Sie auch die Rechenart finden. In jedem Käfig kann addiert oder multipliziert werden, bei zwei Feldern auch subtrahiert oder dividiert."
  lone: "Ein Käfig aus einem Feld zeigt einfach seine Ziffer."
  repeats: "Eine Ziffer darf in einem Käfig mehrfach vorkommen, solange sie sich in keiner Zeile und keiner Spalte wiederholt."
  sums: "Gestrichelte Linien umgeben die Käfige. Die kleine Zahl in der Ecke ist die Summe der Ziffern im Käfig."
  no-repeats: "In einem Käfig darf sich keine Ziffer wiederholen, auch wenn Zeile, Spalte und Block es erlauben würden."
  white-cells: "Schreiben Sie in jedes weiße Feld eine Ziffer. Erlaubt sind {digits}."
  runs: "Waagerecht oder senkrecht aufeinanderfolgende weiße Felder bilden eine Reihe. Die Vorgabe einer Reihe ist die Summe ihrer Ziffern."
  run-clues: "Eine Vorgabe über der Diagonale gehört zur Reihe rechts davon, eine Vorgabe unter der Diagonale zur Reihe darunter."
  run-repeats: "In einer Reihe darf sich keine Ziffer wiederholen. In einer anderen Reihe derselben Zeile oder Spalte darf sie wieder vorkommen."
  givens: "Die bereits eingedruckten Ziffern bleiben, wo sie sind."
  one-answer: "Jedes Rätsel hat genau eine Lösung, und sie lässt sich allein durch Nachdenken finden. Raten müssen Sie nie."

brief:
  sudoku: "Jede Zeile, jede Spalte und jeder Block enthält {digits} genau einmal."
  killer: "Jede Zeile, jede Spalte und jeder Block enthält {digits} genau einmal. Die Ziffern eines gestrichelten Käfigs ergeben addiert seine Zahl und dürfen sich nicht wiederholen."
  kakuro: "In die weißen Felder gehören {digits}. Jede Reihe ergibt addiert ihre Vorgabe: waagerecht über, senkrecht unter der Diagonale. In einer Reihe darf sich keine Ziffer wiederholen."
  calcudoku: "Jede Zeile und jede Spalte enthält {digits} genau einmal."
  cages: "Die Ziffern eines Käfigs ergeben seine Zahl durch {ways}."
  add: Addition ({sign})
  subtract: Subtraktion ({sign})
  multiply: Multiplikation ({sign})
  divide: Division ({sign})
  hidden: "In einem Käfig ohne Rechenzeichen wird addiert oder multipliziert, bei zwei Feldern auch subtrahiert oder dividiert."
  repeats: "Eine Ziffer darf sich im Käfig wiederholen, aber nicht in einer Zeile oder Spalte."

legend:
  cells: "{cell} ist das Feld in Zeile 2, Spalte 3, von links oben gezählt."
  cages: "Ein Käfig heißt nach seiner Vorgabe und dem Feld, in dem sie steht."
  kakuro: "Beim Kakuro zählen die Vorgabefelder mit, und eine Reihe heißt nach ihrer Summe und ihrem ersten weißen Feld."
  boxes: "Die Blöcke sind in Leserichtung nummeriert."

techniques:
  naked-single: {name: Nackter Einer, summary: "Für ein Feld bleibt nur eine Ziffer."}
  hidden-single: {name: Versteckter Einer, summary: "Für eine Ziffer bleibt in einer Zeile, einer Spalte oder einem Block nur ein Feld."}
  combinations: {name: Kombinationen, summary: "Eine Vorgabe lässt sich nur auf wenige Arten bilden und erlaubt nur deren Ziffern."}
  innies: {name: Innenfelder, summary: "Die Käfige in einer oder mehreren Einheiten lassen ein Feld übrig, das die Summe ergänzt."}
  outies: {name: Außenfelder, summary: "Die Käfige, die eine oder mehrere Einheiten bedecken, ragen um ein Feld hinaus; es enthält den Überschuss."}
  line-total: {name: Liniensumme, summary: "Jede Zeile und Spalte hat dieselbe Summe; daraus folgt das Feld, das ihre Käfige auslassen."}
  line-product: {name: Linienprodukt, summary: "Jede Zeile und Spalte hat dasselbe Produkt; daraus folgen die Felder, die ihre Käfige auslassen."}
  sharing: {name: Aufteilen, summary: "Ein Feld behält eine Ziffer nur, wenn sich der Rest seines Käfigs oder seiner Reihe dazu füllen lässt."}
  pointing: {name: Zeigende Ziffer, summary: "Ein Block hält eine Ziffer in einer Linie fest, also entfällt sie im Rest der Linie."}
  claiming: {name: Beanspruchte Ziffer, summary: "Eine Linie hält eine Ziffer in einem Block fest, also entfällt sie im Rest des Blocks."}
  naked-pair: {name: Nacktes Paar, summary: "Zwei Felder haben dieselben zwei Ziffern, die deshalb im Rest der Einheit entfallen."}
  hidden-pair: {name: Verstecktes Paar, summary: "Zwei Ziffern passen nur in dieselben zwei Felder, in denen alle anderen entfallen."}
  cage-pointing: {name: Zeigender Käfig, summary: "Ein Käfig muss eine Ziffer in einer Einheit unterbringen, also entfällt sie in deren Rest."}
  cage-claiming: {name: Beanspruchter Käfig, summary: "Eine Einheit muss eine Ziffer in einem Käfig unterbringen, also scheiden Kombinationen ohne sie aus."}
  hidden-cage: {name: Hilfskäfig, summary: "Zwei bis vier Innen- oder Außenfelder haben eine bekannte Summe und wirken wie ein Käfig."}
  naked-triple: {name: Nackter Dreier, summary: "Drei Felder haben zusammen drei Ziffern, die deshalb im Rest der Einheit entfallen."}
  hidden-triple: {name: Versteckter Dreier, summary: "Drei Ziffern passen nur in dieselben drei Felder, in denen alle anderen entfallen."}
  naked-quad: {name: Nackter Vierer, summary: "Vier Felder haben zusammen vier Ziffern, die deshalb im Rest der Einheit entfallen."}
  hidden-quad: {name: Versteckter Vierer, summary: "Vier Ziffern passen nur in dieselben vier Felder, in denen alle anderen entfallen."}
  difference: {name: Innen-Außen-Differenz, summary: "Felder innerhalb und außerhalb einer Einheit unterscheiden sich um einen bekannten Betrag."}
  wipe-out: {name: Verdrängung, summary: "Eine Kombination scheidet aus, wenn sie einem Nachbarn nichts übrig ließe."}
  possible-totals: {name: Mögliche Summen, summary: "Was die Käfige jeweils zu einer Einheit beitragen können, muss deren Summe ergeben."}
  x-wing: {name: X-Flügel, summary: "Zwei Linien halten eine Ziffer in denselben zwei Querlinien fest, in denen sie sonst entfällt."}
  swordfish: {name: Schwertfisch, summary: "Drei Linien halten eine Ziffer in denselben drei Querlinien fest, in denen sie sonst entfällt."}
  jellyfish: {name: Qualle, summary: "Vier Linien halten eine Ziffer in denselben vier Querlinien fest, in denen sie sonst entfällt."}
  xy-wing: {name: XY-Flügel, summary: "Beide Ziffern eines Feldes erzwingen dieselbe Ziffer in einem von zwei anderen Feldern."}
  xyz-wing: {name: XYZ-Flügel, summary: "Eines von drei verbundenen Feldern muss eine Ziffer enthalten; sie entfällt in Feldern, die alle drei sehen."}
  short-what-if: {name: Kurze Annahme, summary: "Eine Ziffer, über wenige Felder verfolgt, verletzt eine Regel und scheidet aus."}
  long-what-if: {name: Lange Annahme, summary: "Eine Ziffer, über eine längere Kette verfolgt, verletzt eine Regel und scheidet aus."}
  deep-what-if: {name: Tiefe Annahme, summary: "Eine Annahme, deren Kette unterwegs Paare, festgehaltene Ziffern oder Summen braucht."}

named:
  cage: "Käfig {clue} bei {cell}"
  across: "Summe {clue} waagerecht ab {cell}"
  down: "Summe {clue} senkrecht ab {cell}"
  hidden: "Hilfskäfig ({cells})"
clueless:
  cage: "Käfig {cell}"
  across: "Reihe ohne Vorgabe waagerecht ab {cell}"
  down: "Reihe ohne Vorgabe senkrecht ab {cell}"
clause-joint: "; "
removal: "{digits} in {cells}"
limit:
  only: {one: "{cells} ist {digits}", other: "{cells} sind {digits}"}
  not: {one: "{cells} ist nicht {digits}", other: "{cells} sind nicht {digits}"}
range: "zwischen {first} und {last}"
titled: "{title}: {text}"

place: "Also ist {cell} eine {digit}."
remove: "Streichen Sie {removals}."
remove-elsewhere: "Streichen Sie {digits} im Rest von {houses}."
narrow: "Also gilt: {limits}."

naked-single: "Für {cell} bleibt nur die {digit}."
hidden-single: "In {house} hat die {digit} nur noch in {cell} Platz."

cage:
  lone: "Die Vorgabe in {cell} nennt die Ziffer: {digit}."
  rest: "{Cage} lässt {working} für {cells} übrig."
  holds: "{Cage} enthält schon {digits}."
  forced-whole: "{Cage} kann nur {combinations} sein; die Reihenfolge ist noch offen."
  forced-part: "Das kann nur {combinations} sein; die Reihenfolge ist noch offen."
  only-whole: "{Cage} kann nur {combinations} sein."
  only-part: "Das kann nur {combinations} sein."
  never-whole: "Keine Kombination für {cage} enthält {digits}."
  never-part: "Keine passende Ergänzung enthält {digits}."
  keep: "Dort bleiben also nur die Kandidaten {digits}."
  lose: "Streichen Sie dort also {digits}."

sharing:
  take: "Betrachten Sie {cage}."
  known-in: "In {cage} ist bekannt: {limits}."
  known: "Bekannt ist: {limits}."
  dead: "Das schließt {dead} aus; übrig bleibt {combinations}."
  fits: {one: "Nur {combinations} passt.", other: "Es passt nur {combinations}."}
  repeat: "Gleiche Ziffern müssen in Felder, die keine Einheit teilen."
  try: "Probieren Sie die Kandidaten durch: Mit manchen lassen sich die übrigen Felder nicht füllen."

why:
  others: die übrigen Felder
  too-high:
    one: "Da {others} mindestens {total} ist, ist {cell} höchstens {digit}."
    other: "Da {others} zusammen mindestens {total} ergeben, ist {cell} höchstens {digit}."
  too-low:
    one: "Da {others} höchstens {total} ist, ist {cell} mindestens {digit}."
    other: "Da {others} zusammen höchstens {total} ergeben, ist {cell} mindestens {digit}."
  partner: "Wäre {cell} eine {digits}, müsste {other} eine {partners} sein, und das geht nicht."
  repeat: "Wäre {cell} eine {digits}, müsste in {other} dieselbe Ziffer stehen."
  no-partner: "Wäre {cell} eine {digits}, würde in {other} keine Ziffer passen."
  rest: "Wäre {cell} eine {digits}, müssten {others} zusammen {rests} ergeben, und das geht dann nicht."
  no-way: "Wäre {cell} eine {digits}, ließen sich {others} nicht füllen."

overlap:
  open-part: "Die offenen Felder von {cage} können nur {combinations} sein."
  pointing: "In jeder Anordnung steckt darin die {digits} von {house}."
  pointing-unlisted: "Wie man {cage} auch füllt, darin steckt die {digits} von {house}."
  claiming: "Die {digits} von {house} passt nur in {cells}, also in {cage}."
  leaves: "Für die offenen Felder bleibt damit nur {combinations}."
  no-room: "Probieren Sie jeden Kandidaten mit der {digits} an einem dieser Plätze: Mit manchen lässt sich der Käfig nicht füllen."
  no-second: "Eine zweite {digits} darf der Käfig nicht enthalten."

wipe-out: "In {house} braucht {victim} die Ziffern {needs}. Also kann {cage} dort nicht {dead} belegen: Das würde jede dieser Möglichkeiten zerstören."

add:
  houses: {one: "{Houses} hat die Summe {working}.", other: "{Houses} haben zusammen die Summe {working}."}
  one-cage: "{Cage} liefert {working}."
  covering: "Die Käfige, die {houses} bedecken, ergeben {working}."
  named: "Die Käfige bei {cells} ergeben {working}."
  inside: "Die Käfige, die ganz darin liegen, ergeben {working}."
  inside-and: "Die Käfige, die ganz darin liegen, ergeben zusammen mit {cages} die Summe {working}."
  placed-inside: {one: "Ein weiteres Feld darin enthält schon {working}.", other: "Weitere Felder darin enthalten schon {working}."}
  placed-outside: {one: "Ein herausragendes Feld enthält schon {working}.", other: "Herausragende Felder enthalten schon {working}."}
  innies: {one: "Das übrige Feld, {cells}, ist also {working}.", other: "Die übrigen Felder, {cells}, ergeben also {working}."}
  outies: {one: "Das offene Feld, das herausragt, {cells}, ist also {working}.", other: "Die offenen Felder, die herausragen, {cells}, ergeben also {working}."}
  difference: "Also ist {larger} um {working} größer als {smaller}."
  equal: "Es bleibt kein Unterschied ({working}), also ist {larger} gleich {smaller}."
  across: "Da der Wert von {other} nur {totals} sein kann, muss der von {cells} dann {needed} sein."

multiply:
  houses: "Die Ziffern von {houses} haben das Produkt {working}."
  rest-of-house: "Ohne die schon eingetragene {digits} haben die Ziffern von {houses} das Produkt {working}."
  one-cage: "{Cage} liefert {working}."
  covering: "Die Käfige, die {houses} bedecken, haben das Produkt {working}."
  named: "Die Käfige bei {cells} haben das Produkt {working}."
  placed-outside: {one: "Ein herausragendes Feld enthält schon {working}.", other: "Herausragende Felder enthalten schon {working}."}
  innies: {one: "Das übrige Feld, {cells}, ist also {working}.", other: "Die übrigen Felder, {cells}, haben also das Produkt {working}."}
  outies: {one: "Das offene Feld, das herausragt, {cells}, ist also {working}.", other: "Die offenen Felder, die herausragen, {cells}, haben also das Produkt {working}."}

totals:
  placed: "die eingetragenen Ziffern liefern {total}"
  part: "{cells} liefert {totals}"
  reason: "{House} hat die Summe {total}. Dabei gilt: {parts}. Für {cells} bleibt also {totals}."

locked: "Die {digit} von {from} passt nur in {cells}. In jedem Fall ist das zugleich die {digit} von {to}."
naked-subset: "In {house} können die Felder {cells} nur {digits} enthalten; sie verbrauchen diese Ziffern also unter sich."
hidden-subset: "In {house} passen die Ziffern {digits} nur in {cells}. Sie füllen diese Felder; streichen Sie dort alle anderen Kandidaten."
fish: "In {base} passt die {digit} nur in {cover}. Jede dieser Linien braucht eine, und damit ist jede {digit} von {cover} vergeben."
wing:
  pivot: "{cell} ist {digits}."
  branch: "Bei einer {trigger} wird {cell} ({digits}) zur {digit}."
  either: "In jedem Fall landet die {digit} in {cells}."

what-if:
  suppose: "Angenommen, {cell} ist eine {digit}."
  then: "Dann folgt: {links}."
  next: "Weiter: {links}."
  single: "{cell} muss eine {digit} sein"
  home: "die {digit} von {house} muss in {cell} stehen"
  makes: "{cause} erzwingt die {digit} in {cell}"
  takes: "{cause} streicht {removals}"
  by: "{place} ({technique})"
  empty-cell: "Nun bleibt aber für {cell} keine Ziffer (verloren: {digits})."
  no-home: "Nun hat aber die {digit} in {house} keinen Platz mehr (verloren: {cells})."
  losses: "Das streicht {removals}."
  broken-cage: "Nun lässt sich aber {cage} nicht mehr füllen."
  broken-sum: "Mit den verbliebenen Ziffern geht das aber nicht."
  so: "Also ist {cell} keine {digit}."

routine:
  name: Einer
  list: "{items}."
  cell: "{cell} ist {digit} (letzter Kandidat)"
  home: "{cell} ist {digit} (einziger Platz in {place})"
  cage: "{cell} ist {digit} (vollendet {place})"

nudge:
  cell: "Welche Ziffern passen noch in {place}?"
  home: "Eine Ziffer hat in {place} nur noch einen Platz."
  combinations: "Beginnen Sie mit {place}. Wie viele Kombinationen gibt es?"
  cages-in: "Lesen Sie die Käfige, die in {place} hineinreichen. Sie lassen einer Ziffer dort nur einen Platz."
  compare: "Betrachten Sie zusammen: {places}."
  sharing: "Notieren Sie die Kombinationen für {place} und prüfen Sie, welche zu den Feldern passen."
  total: "Bilden Sie die Summe von {place}."
  product: "Multiplizieren Sie die Ziffern von {place}."
  locked: "Suchen Sie in {place} eine Ziffer, deren Plätze alle beieinanderliegen."
  subset: "Suchen Sie in {place} wenige Felder, die sich dieselben wenigen Ziffern teilen."
  overlap: "Vergleichen Sie die Käfige, die in {place} hineinreichen."
  fish: "Verfolgen Sie eine Ziffer durch {place}."
  wing: "Verfolgen Sie jeden Kandidaten von {place} einen Schritt weit."
  what-if: "Probieren Sie einen Kandidaten in {place} und sehen Sie, wohin er führt."

broken:
  given: "In {cell} ist die {digit} vorgegeben, und eine vorgegebene Ziffer bleibt stehen."
  repeat: "{Place} enthält die {digit} mehr als einmal: in {cells}."
  lone: "{Cage} hat nur ein Feld, und dort muss die {target} stehen."
  total: "{Cage} muss {target} ergeben, aber {working}."
  digits: "{Cage} muss {target} ergeben, und das geht mit {digits} nicht."
  reach: "{Cage} kann mit {digits} nicht mehr {target} ergeben."
  none: "Noch ist keine Regel verletzt, aber so lässt sich das Gitter nicht zu Ende füllen."
mistake: "Die {digit} in {cell} ist falsch. Radieren Sie sie aus, mit allem, was Sie daraus gefolgert haben."
ending:
  right: "Das Gitter ist voll, und alle Ziffern stimmen."
  finished: "Damit ist das Gitter gefüllt."
  contradiction: "Ab hier widersprechen sich die Vorgaben: Dieses Rätsel hat keine Lösung."
  stalled:
    one: "Weiter reichen die Techniken nicht; ein Feld ist noch offen."
    other: "Weiter reichen die Techniken nicht; {count} Felder sind noch offen."
  no-hint: "Es gibt keinen Tipp: Die Techniken finden hier keine neue Ziffer."
