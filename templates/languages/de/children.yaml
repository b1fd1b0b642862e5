# Machine translation; no native speaker has reviewed it.
terms:
  cell: "Feld (Zeile {row}, Spalte {column})"
  houses:
    box: "Block {number}"
    region: "Bereich {cell}"

pointing:
  letters: "A B C D E F G H J K L M N P Q R S T U V W X Y Z"
  cell: "Feld\u00a0{letter}"
  address: "(Zeile {row}, Spalte {column})"
  lettered-address: "bei Feld\u00a0{letter}"
  legend: "Zähle die Zeilen von oben und die Spalten von links. Ein Buchstabe im Bild ist nur ein Name für sein Feld."
  kakuro: "Beim Kakuro zählst du die Felder mit den Summen mit."
  boxes:
    top-left: "Block oben links"
    top-middle: "Block oben Mitte"
    top-right: "Block oben rechts"
    middle-left: "Block Mitte links"
    middle-middle: "Block Mitte"
    middle-right: "Block Mitte rechts"
    bottom-left: "Block unten links"
    bottom-middle: "Block unten Mitte"
    bottom-right: "Block unten rechts"
    other: "Block {address}"

steps:
  rules:
    digits: "die Zahlen 1 bis {top}"
    digits-by-size: "die Zahlen ab 1 (bei vier Feldern pro Zeile 1 bis 4)"
    lines: "Trage {digits} ein. Jede Zeile und jede Spalte braucht jede Zahl genau einmal."
    houses: "Trage {digits} ein. Jede Zeile, jede Spalte und jeder Block braucht jede Zahl genau einmal."
    two-figures: "Eine Zahl wie die 12 kommt in ein einziges Feld."
    diagonals: "Zwei Linien gehen von Ecke zu Ecke. Auch diese Diagonalen brauchen jede Zahl genau einmal."
    windows: "Vier Fenster haben einen Rahmen. Auch jedes Fenster braucht jede Zahl genau einmal."
    cages: "Dicke Linien bilden Käfige. Die kleine Zahl in der Ecke eines Käfigs ist seine Vorgabe."
    add: "Bei {sign} rechnest du plus: Die Zahlen im Käfig ergeben zusammen die Vorgabe."
    subtract: "Bei {sign} rechnest du die größere Zahl minus die kleinere."
    multiply: "Bei {sign} nimmst du die Zahlen miteinander mal."
    divide: "Bei „{sign}“ teilst du die größere Zahl durch die kleinere."
    hidden: "Kein Rechenzeichen? Dann musst du es selbst finden. Probiere plus oder mal, bei zwei Feldern auch minus oder geteilt."
    lone: "Hat ein Käfig nur ein Feld, schreibst du seine Vorgabe ab."
    repeats: "Eine Zahl darf zweimal im Käfig stehen, aber nie in derselben Zeile oder Spalte."
    sums: "Gestrichelte Linien bilden Käfige. Die Zahlen im Käfig ergeben zusammen die kleine Vorgabe in der Ecke."
    no-repeats: "In einem Käfig steht keine Zahl zweimal."
    white-cells: "Schreibe in jedes weiße Feld eine Zahl. Erlaubt sind {digits}."
    runs: "Weiße Felder hintereinander bilden eine Reihe. Ihre Zahlen ergeben zusammen die Summe davor."
    run-clues: "Die Summe über dem schrägen Strich gilt nach rechts (waagerecht). Die Summe darunter gilt nach unten (senkrecht)."
    run-repeats: "In einer Reihe steht keine Zahl zweimal."
    givens: "Ein paar Zahlen stehen schon da und helfen dir."
    one-answer: "Es gibt nur eine richtige Lösung. Raten musst du nie!"
    shared-boxes: "Das mittlere Gitter teilt seine Eckblöcke mit den anderen. Eine Zahl dort zählt für beide Gitter."
    signs: "Ein Zeichen ist wie ein hungriges Maul. Es öffnet sich immer zur größeren Zahl, so: 2\u00a0<\u00a04."
    no-sign: "Kein Zeichen? Dann darf jede der beiden Zahlen die größere sein."
  brief:
    sudoku: "Schreibe {digits} einmal in jede Zeile, jede Spalte und jeden Block."
    killer: "Schreibe {digits} einmal in jede Zeile, jede Spalte und jeden Block. Die Zahlen im gestrichelten Käfig ergeben zusammen seine Vorgabe. Sie sind alle verschieden."
    kakuro: "Schreibe {digits} in die weißen Felder. Jede Reihe ergibt ihre Summe, und keine Zahl steht darin zweimal. Die obere Summe gilt nach rechts, die untere nach unten."
    calcudoku: "Schreibe {digits} einmal in jede Zeile und jede Spalte."
    futoshiki: "Schreibe {digits} einmal in jede Zeile und jede Spalte. Jedes Zeichen öffnet sich zur größeren Zahl."
    cages: "Rechne in jedem Käfig {ways}, damit seine Vorgabe herauskommt."
    add: "plus ({sign})"
    subtract: "minus ({sign})"
    multiply: "mal ({sign})"
    divide: "geteilt ({sign})"
    hidden: "Kein Zeichen? Rechne plus oder mal, bei zwei Feldern auch minus oder geteilt."
    repeats: "Eine Zahl darf sich im Käfig wiederholen, aber nicht in einer Zeile oder Spalte."
  techniques:
    naked-single:
      name: "Nur eine Zahl passt"
      summary: "Für ein Feld bleibt nur eine Zahl."
    hidden-single:
      name: "Nur ein Platz"
      summary: "Für eine Zahl bleibt in einer Zeile, einer Spalte oder einem Block nur ein Feld."
    combinations:
      name: "Was passt zur Vorgabe?"
      summary: "Eine Vorgabe lässt sich nur auf wenige Arten bilden und erlaubt nur deren Zahlen."
    sign:
      name: "Größer oder kleiner"
      summary: "Ein Zeichen verrät, welche Zahlen für ein Feld zu groß oder zu klein sind."
    innies:
      name: "Das übrige Feld"
    outies:
      name: "Das Feld, das herausragt"
    line-total:
      name: "Eine Linie zusammenzählen"
    line-product:
      name: "Eine Linie malnehmen"
    sharing:
      name: "Was passt wohin?"
      summary: "Probiere jede Möglichkeit für eine Vorgabe. Streiche, was nicht passt."
    sign-chain:
      name: "Platz lassen"
      summary: "Ist ein Feld größer als mehrere Felder einer Linie, muss es jedem eine kleinere Zahl lassen."
    pointing:
      name: "Zeigende Zahl"
      summary: "Ein Block hält eine Zahl in einer Linie fest, also entfällt sie im Rest der Linie."
    claiming:
      name: "Beanspruchte Zahl"
      summary: "Eine Linie hält eine Zahl in einem Block fest, also entfällt sie im Rest des Blocks."
    naked-pair:
      name: "Zwillingsfelder"
      summary: "Zwei Felder brauchen dieselben zwei Zahlen. Ihre Nachbarn bekommen sie also nicht."
    hidden-pair:
      summary: "Zwei Zahlen passen nur in dieselben zwei Felder, in denen alle anderen entfallen."
    cage-pointing:
      summary: "Ein Käfig braucht eine Zahl. Die Felder in seiner Linie bekommen sie also nicht."
    cage-claiming:
      summary: "Eine Zahl passt nur in einen Käfig. Er muss sie also nehmen."
    sign-claiming:
      name: "So oder so größer"
      summary: "Ist ein Feld größer als jeder Platz einer Zahl, ist es auch größer als diese Zahl."
    leftovers:
      summary: "Die Felder, die aus einigen Linien herausragen, haben dieselben Zahlen wie die Felder, die darin übrig bleiben."
    hidden-cage:
      summary: "Die Rechnung verrät, was ein paar Felder zusammen ergeben, wie ein geheimer Käfig."
    naked-triple:
      name: "Drei Felder, drei Zahlen"
      summary: "Drei Felder verbrauchen drei Zahlen. Ihre Nachbarn bekommen sie also nicht."
    hidden-triple:
      summary: "Drei Zahlen passen nur in dieselben drei Felder, in denen alle anderen entfallen."
    naked-quad:
      name: "Vier Felder, vier Zahlen"
      summary: "Vier Felder verbrauchen vier Zahlen. Ihre Nachbarn bekommen sie also nicht."
    hidden-quad:
      summary: "Vier Zahlen passen nur in dieselben vier Felder, in denen alle anderen entfallen."
    difference:
      name: "Drinnen und draußen"
      summary: "Die Rechnung verrät, um wie viel manche Felder größer sind als andere."
    wipe-out:
      summary: "Eine Möglichkeit scheidet aus, wenn sie einem Nachbarn nichts übrig ließe."
    possible-totals:
      summary: "Die Teile einer Zeile, einer Spalte oder eines Blocks müssen zusammen die Summe ergeben."
    x-wing:
      summary: "Zwei Linien halten eine Zahl in denselben zwei Querlinien fest, in denen sie sonst entfällt."
    swordfish:
      summary: "Drei Linien halten eine Zahl in denselben drei Querlinien fest, in denen sie sonst entfällt."
    jellyfish:
      summary: "Vier Linien halten eine Zahl in denselben vier Querlinien fest, in denen sie sonst entfällt."
    xy-wing:
      summary: "Beide Zahlen eines Feldes erzwingen dieselbe Zahl in einem von zwei anderen Feldern."
    xyz-wing:
      summary: "Eines von drei Feldern braucht eine Zahl. Ein Nachbar aller drei bekommt sie also nicht."
    short-what-if:
      summary: "Eine Zahl, über wenige Felder verfolgt, verletzt eine Regel und scheidet aus."
    long-what-if:
      summary: "Eine Zahl, über eine längere Kette verfolgt, verletzt eine Regel und scheidet aus."
  named:
    cage: "Käfig {clue} {cell}"
    across: "Summe {clue} waagerecht {cell}"
    down: "Summe {clue} senkrecht {cell}"
  clueless:
    cage: "Käfig bei {cell}"
  place: "Schreibe also die {digit} in {cell}."
  remove: "Streiche {removals}."
  remove-elsewhere: "Streiche {digits} im Rest von {houses}."
  single:
    last: "In {house} fehlt nur noch die {digit}. Schreibe sie in {cell}."
    cross: "{First} und {second} treffen sich in {cell}. Nur die {digit} passt zu beiden."
    both: "{first}. {Second}"
  cage:
    lone: "{Cell} ist ein Käfig für sich. Schreibe seine Vorgabe ab: {digit}."
    forced-whole: "{Cage} kann nur {combinations} sein. Die Reihenfolge kennst du noch nicht."
    forced-part: "Das kann nur {combinations} sein."
    keep: "Streiche dort alles außer {digits}."
    lose: "Streiche dort also {digits}."
  sharing:
    take: "Betrachte {cage}."
    noted: "Betrachte die Notizen in {cage}."
    partner: "Eine Zahl passt nur, wenn das andere Feld ihr Gegenstück aufnehmen kann."
    repeat: "Gleiche Zahlen müssen in verschiedenen Zeilen und Spalten stehen."
    arrange: "Auch dann passt nicht jede Zahl in jedes Feld."
    try: "Probiere die Zahlen Feld für Feld durch: Mit manchen lassen sich die übrigen Felder nicht füllen."
  why:
    over: "Streiche {removals}: Die übrigen Felder ergeben mindestens {total}."
    under: "Streiche {removals}: Die übrigen Felder ergeben höchstens {total}."
    unmade: "Streiche {removals}: Die übrigen Felder könnten dann nicht {total} ergeben."
    stuck: "Streiche {removals}: Die übrigen Felder ließen sich dann nicht füllen."
    needed:
      one: "Die {digit} hat dabei nur einen Platz."
      other: "Jede dieser Möglichkeiten braucht die {digit}, und die hat nur einen Platz."
  overlap:
    no-room: "Mit der {digits} dort passen manche Zahlen nicht mehr."
  wipe-out: "In {house} braucht {victim} die Zahlen {needs}, also darf {cage} dort nicht {dead} belegen."
  add:
    loose-digits:
      one: "die schon eingetragene Zahl"
      other: "die schon eingetragenen Zahlen"
    unbalanced: "Probiere die Zahlen durch: Mit manchen geht diese Rechnung nicht auf."
    unbalanced-noted: "Streiche {removals}: Mit den übrigen Notizen ginge das nicht auf."
  multiply:
    houses: "Die Zahlen von {houses} haben das Produkt {working}."
    rest-of-house: "Ohne die schon eingetragene {digits} haben die Zahlen von {houses} das Produkt {working}."
  totals:
    placed: "die eingetragenen Zahlen liefern {total}"
  naked-subset: "In {house} können {cells} nur {digits} enthalten und verbrauchen diese Zahlen."
  hidden-subset: "In {house} passen die Zahlen {digits} nur in {cells}. Streiche dort alle anderen."
  what-if:
    empty-cell: "Damit verliert {cell} aber {digits}, und keine Zahl bleibt übrig."
    broken-sum: "Mit den verbliebenen Zahlen geht das aber nicht."
  nudge:
    cell: "Welche Zahlen passen noch in {place}?"
    cell-2: "Sieh dir {place} an. Dort passt nur eine Zahl."
    cell-3: "Probiere in {place} jede Zahl. Nur eine passt."
    cell-4: "Streiche, was in {place} nicht stehen kann. Was bleibt übrig?"
    home: "Eine Zahl hat in {place} nur noch einen Platz."
    home-2: "Welche Zahlen fehlen in {place}? Eine passt nur in ein Feld."
    home-3: "Sieh dir {place} an. Welche Zahl passt dort nur in ein Feld?"
    home-4: "Wohin könnte jede fehlende Zahl in {place}? Eine hat keine Wahl."
    last-of-house: "{Place} hat nur noch ein leeres Feld. Welche Zahl fehlt?"
    last-of-house-2: "Eine einzige Zahl macht {place} voll."
    last-of-house-3: "Zähle die Zahlen in {place} durch. Welche fehlt?"
    lone: "Sieh dir {place} an: Dieses Feld hat eine Vorgabe für sich allein."
    lone-2: "Für {place} musst du nicht rechnen: Lies die Vorgabe."
    last-of-cage-2: "Mit welcher Zahl geht {place} auf?"
    last-of-cage-3: "Vergleiche bei {place} die Vorgabe mit dem, was schon eingetragen ist."
    forced: "Für {place} passt nur eine Möglichkeit. Welche?"
    forced-2: "Für {place} gibt es nur eine Möglichkeit. Findest du sie?"
    combinations: "Beginne mit {place}. Welche Zahlen kommen dafür infrage?"
    combinations-2: "Notiere die Möglichkeiten für {place}. Welche Zahlen kommen nie vor?"
    narrow: "Welche Zahlen passen zu {place}? Probiere sie in jedem der Felder."
    narrow-2: "Vergleiche die Möglichkeiten für {place} mit den Zahlen, die schon im Gitter stehen."
    narrow-3: "{Place} erlaubt nur manche Zahlen, und in einem der Felder scheiden alle bis auf eine aus."
    cages-in: "Lies die Käfige, die in {place} hineinreichen. Sie lassen einer Zahl dort nur einen Platz."
    cages-in-2: "Welche Zahl passt in {place} nur in ein Feld? Die Käfige dort verraten es."
    cages-in-3: "Suche in {place} eine Zahl, für die manche Käfige keinen Platz haben."
    cages-in-4: "{Place} braucht jede Zahl, doch einer lassen die Vorgaben dort nur ein Feld."
    compare: "Betrachte das Feld, in dem sich {places} kreuzen."
    compare-2: "Welche Zahl haben {places} gemeinsam?"
    compare-3: "Notiere die Möglichkeiten für {places} und vergleiche sie."
    compare-4: "{Places} teilen sich ein Feld, und nur eine Zahl passt zu beiden."
    sharing: "Notiere die Möglichkeiten für {place} und prüfe, welche zu den Feldern passen."
    sharing-3: "Wie lassen sich die Zahlen von {place} verteilen? Nicht jede Anordnung passt."
    innie: "Addiere die Käfige in {place}. Ein leeres Feld bleibt übrig."
    innie-2: "Du kennst die Summe von {place}. Wie viel davon liefern die Käfige?"
    innie-4: "Ziehe von der Summe von {place} ab, was du schon kennst. Was bleibt?"
    outie: "Addiere die Käfige, die {place} bedecken. Ein leeres Feld ragt heraus."
    outie-3: "Suche das leere Feld, das aus {place} herausragt. Die Summen verraten seine Zahl."
    group: "Bilde die Summe von {place}. Es bleiben wenige Felder, deren Summe sich berechnen lässt."
    difference: "Bilde die Summe von {place} und vergleiche die übrigen Felder mit den herausragenden."
    total: "Bilde die Summe von {place}."
    product: "Multipliziere die Zahlen von {place}."
    locked: "Suche in {place} eine Zahl, deren Plätze alle beieinanderliegen."
    locked-2: "Eine Zahl von {place} ist auf wenige Felder beschränkt. Wo entfällt sie dadurch?"
    subset: "Suche in {place} wenige Felder, die sich dieselben wenigen Zahlen teilen."
    hidden-subset: "Suche in {place} wenige Zahlen, die nur in dieselben wenigen Felder passen."
    cage-pointing: "Ein Käfig beansprucht sicher eine Zahl von {place}. Welche?"
    cage-claiming: "In {place} passt eine Zahl nur in einen Käfig. Was heißt das für ihn?"
    overlap: "Vergleiche die Käfige, die in {place} hineinreichen."
    sign: "Betrachte {place}. Überlege, wie groß oder klein seine Felder sein können."
    sign-2: "Manche Zahlen sind für {place} zu groß oder zu klein. Welche?"
    signs-at: "Folge den Zeichen ab {place}. Mit Zeile und Spalte lassen sie dort nur eine Zahl zu."
    signs-at-2: "Wie groß oder klein darf {place} sein? Nur eine Zahl passt."
    signs-at-3: "Probiere in {place} jede Zahl. Passt sie zu den Zeichen?"
    signs-in: "In {place} lassen die Zeichen einer Zahl nur einen Platz."
    signs-in-2: "Welche Zahl passt in {place} nur in ein Feld? Die Zeichen verraten es."
    signs-in-3: "Suche eine Zahl, die für manche Felder von {place} zu groß oder zu klein ist."
    fish: "Verfolge eine Zahl durch {place}."
    wing: "Verfolge jede mögliche Zahl von {place} einen Schritt weit."
    what-if: "Probiere eine Zahl in {place} und sieh, wohin sie führt."
    what-if-2: "Eine der Zahlen, die für {place} bleiben, führt zum Widerspruch. Welche?"
    sign-chain-2: "Folge den Zeichen, die in {place} führen: Dort sind alle Felder verschieden."
    sign-claiming: "Suche in {place} eine Zahl, deren Plätze alle größer oder alle kleiner sind als dasselbe Feld."
    sign-claiming-2: "Eine Zahl von {place} hat nur noch wenige Plätze. Wohin führen deren Zeichen?"
    leftovers: "Vergleiche {place} mit den Bereichen, die fast genau hineinpassen. Welche Felder bleiben übrig?"
  broken:
    given: "In {cell} ist die {digit} vorgegeben, und eine vorgegebene Zahl bleibt stehen."
  mistake: "Die {digit} in {cell} stimmt nicht. Radiere sie aus und versuche es noch einmal."
  ending:
    right: "Das Gitter ist voll, und alle Zahlen stimmen."
    no-hint: "Es gibt keinen Tipp: Die Techniken finden hier keine neue Zahl."
  leftovers:
    same: "{Lines} enthalten zusammen dieselben Zahlen wie {regions}."

hints:
  legend:
    diagrams: "Jedes Bild zeigt nur die Zahlen, die du brauchst."
    notes: "Winzige Zahlen sind Notizen: Sie zeigen, was noch in ein Feld passen könnte."
  leads-to: "Suche dann die {digit} in {cell}."
  notes-first: "Prüfe zuerst deine Notizen."
  what-if:
    empty-cell: "bleibt für {cell} keine Zahl"

lessons:
  guide: "So löst du {kind}"
  first:
    title: "Wir lösen eins zusammen"
    ending-title: "Wir lösen eins zusammen zu Ende"
    digits: "Dieses kleine Rätsel verwendet die Zahlen 1 bis {top}."
    rings: "Jede neue Zahl hat einen Kreis."
    lone:
      how: "Ein Käfig mit einem Feld verrät seine Zahl. Schreibe {items}."
    cages:
      how: "Suche einen Käfig mit nur einem leeren Feld. Was fehlt ihm noch? Schreibe {items}."
      again:
        one: "Vervollständige den nächsten Käfig: {items}."
        other: "Vervollständige weitere Käfige: {items}."
    runs:
      how: "Suche eine Reihe mit nur einem leeren Feld. Was fehlt ihr noch? Schreibe {items}."
      again:
        one: "Vervollständige die nächste Reihe: {items}."
        other: "Vervollständige weitere Reihen: {items}."
    gaps:
      how: "Wo ist nur noch eine Lücke? Welche Zahl fehlt dort? Schreibe {items}."
      again:
        one: "Fülle die nächste Lücke: {items}."
        other: "Fülle die nächsten Lücken: {items}."
    done: "Das Rätsel ist gelöst. Gut gemacht!"
  picture:
    small: "Ein kleines Rätsel mit den Zahlen 1 bis {top} und seine Lösung."
    box: "Der markierte Block enthält jede Zahl einmal."
    cage: "Im markierten Käfig gilt {working}."
    run: "In der markierten Reihe gilt {working}."
    sign: "Das Zeichen zwischen den markierten Feldern öffnet sich zur größeren Zahl: {larger} ist größer als {smaller}."
  words:
    houses: "Eine *Zeile* geht quer. Eine *Spalte* geht von oben nach unten. Ein *Block* hat einen dicken Rand."
    lines: "Eine *Zeile* geht quer. Eine *Spalte* geht von oben nach unten."
    candidates: "Du bist bei einem Feld noch nicht sicher? Schreibe die Zahlen, die passen könnten, ganz klein hinein. Das sind *Notizen*."
  key:
    shade: "Markiert: {what}."
    dark: "Dunkler markiert: {what}."
    ring: "Die neue Zahl hat einen Kreis."
    candidates: "Winzige Zahlen sind Notizen."
    noted: "Winzige Zahlen sind Notizen von vorher."
    followed: "Kleine Zahlen zeigen, wo die {digit} noch stehen kann."
    struck: "Die durchgestrichenen passen nicht."
    seen: "die Zahlen, die schon vergeben sind"
    blockers: "die Zahlen, die im Weg sind"
  exercise:
    title: "Jetzt du"
    place: "Welche Zahl kannst du eintragen, und wo?"
    remove: "Welche Zahlen kannst du streichen?"
  topics:
    reading-a-cage:
      idea: "Sieh dir die Vorgabe eines Käfigs an. Welche Zahlen können sie ergeben? Oft gibt es nur ein oder zwei Möglichkeiten."
    rest-of-cage:
      idea: "Steht schon eine Zahl im Käfig? Rechne aus, was noch fehlt. Das müssen die leeren Felder ergeben."
    bent-cage:
      idea: "Manche Käfige gehen um die Ecke. Dort darf eine Zahl zweimal stehen, aber nicht in derselben Zeile oder Spalte."
    naked-single:
      idea: "Wähle ein leeres Feld. Probiere jede Zahl aus. Ist sie schon vergeben? Passt nur eine Zahl, schreibe sie hinein."
    hidden-single:
      idea: "Wähle eine Zahl, die noch fehlt. Wohin könnte sie? Hat sie nur einen Platz, schreibe sie dorthin."
    sharing:
      idea: "Schreibe die Möglichkeiten für einen Käfig auf. Probiere jede in den Feldern aus. Streiche, was nicht passt."
    sign:
      idea: "Ein Zeichen öffnet sich zur größeren Zahl. Im größeren Feld steht also nie die 1 und im kleineren nie die größte Zahl. Steht eine Zahl schon da? Dann verrät das Zeichen noch mehr."
    sign-chain:
      idea: "Ist ein Feld größer als zwei Felder derselben Linie? Die beiden brauchen verschiedene Zahlen. Das große Feld ist also mindestens 3. Mit kleiner geht es genauso."
    sign-claiming:
      idea: "Wohin kann eine Zahl in einer Zeile oder Spalte? Ist ein Feld größer als all diese Plätze, ist es auch größer als die Zahl. Mit kleiner geht es genauso."
    leftovers:
      idea: "Zwei Zeilen haben dieselben Zahlen wie zwei Bereiche. Füllen die Bereiche die Zeilen fast aus? Dann haben die Felder, die herausragen, dieselben Zahlen wie die Felder, die übrig bleiben."
    forced-run:
      title: "Nur eine Möglichkeit"
      idea: "Manche Summen gehen nur auf eine Art. Zwei Felder mit der Summe 3 sind immer 1 und 2. Suche zuerst sehr kleine und sehr große Summen."
    crossing-runs:
      idea: "Jedes weiße Feld gehört zu zwei Reihen. Eine geht nach rechts, eine nach unten. Finde die Zahl, die zu beiden passt."
    rest-of-run:
      idea: "Steht schon eine Zahl in der Reihe? Ziehe sie von der Summe ab. Den Rest müssen die leeren Felder ergeben."
    dead-combination:
      title: "Was passt wohin?"
      idea: "Schreibe die Möglichkeiten für eine Summe auf. Probiere jede aus. Passt sie nicht zu einer kreuzenden Reihe, streiche sie."
    innies:
      idea: "Die Zahlen 1 bis {top} ergeben zusammen {total}. Das gilt für jede Zeile, jede Spalte und jeden Block! Zähle die Käfige darin zusammen. Bleibt ein Feld übrig, steht dort der Rest."
    outies:
      idea: "Die Zahlen 1 bis {top} ergeben zusammen {total}. Das gilt für jede Zeile, jede Spalte und jeden Block! Zähle die Käfige darauf zusammen. Ragt ein Feld heraus, steht dort, was zu viel ist."
    two-innies:
      title: "Zwei übrige Felder"
      idea: "Zähle die Käfige in einer Zeile, einer Spalte oder einem Block zusammen. Bleiben zwei Felder übrig? Dann weißt du, was sie zusammen ergeben."
    several-innies:
      title: "Größere Summen"
      idea: "Zwei Zeilen ergeben {double}, drei ergeben {triple}. Bei Spalten und Blöcken ist es genauso. Zähle die Käfige darin zusammen. Bleibt ein Feld übrig?"
    several-outies:
      title: "Größere Summen mit Überstand"
      idea: "Zwei Zeilen ergeben {double}, drei ergeben {triple}. Bei Spalten und Blöcken ist es genauso. Zähle die Käfige darauf zusammen. Ragt ein Feld heraus, steht dort, was zu viel ist."
    line-total:
      idea: "Die Zahlen 1 bis {top} ergeben zusammen {total}. Das gilt für jede Zeile und Spalte! Zähle zusammen, was du dort kennst. Im letzten Feld steht der Rest."
    line-product:
      idea: "Nimmst du die Zahlen 1 bis {top} mal, kommt {product} heraus. Das gilt für jede Zeile und Spalte. Teile durch die Mal-Käfige und sieh, was bleibt."
    pointing:
      idea: "Wohin kann eine Zahl im Block? Liegen alle ihre Plätze in einer Linie, bekommt der Rest der Linie sie nicht."
    claiming:
      idea: "Wohin kann eine Zahl in einer Zeile oder Spalte? Liegen alle ihre Plätze in einem Block, bekommt der Rest des Blocks sie nicht."
    naked-subset:
      idea: "Zwei Felder einer Zeile haben dieselben zwei Notizen. Sie verbrauchen beide Zahlen. Streiche diese also im Rest der Zeile. Das geht auch mit drei oder vier Feldern."
    hidden-subset:
      idea: "Zwei Zahlen passen in einer Zeile nur in dieselben zwei Felder. Sie brauchen beide. Streiche dort also die anderen Notizen. Das geht auch mit drei oder vier Zahlen."
    cage-pointing:
      idea: "Manchmal braucht ein Käfig eine Zahl ganz sicher. Liegt er ganz in einer Zeile, einer Spalte oder einem Block? Dann bekommen die anderen Felder dort diese Zahl nicht."
    cage-claiming:
      idea: "Wohin kann eine Zahl in einer Zeile, einer Spalte oder einem Block? Liegen alle ihre Plätze in einem Käfig, muss er sie nehmen."
    hidden-cage:
      idea: "Jede Zeile, jede Spalte und jeder Block ergibt {total}. Zähle die Käfige dort zusammen. Vielleicht bleiben ein paar Felder übrig oder ragen heraus. Ihre Summe kennst du jetzt, wie bei einem geheimen Käfig."
    difference:
      idea: "Jede Zeile, jede Spalte und jeder Block ergibt {total}. Manchmal lassen die Käfige ein Feld aus, und ein anderes ragt heraus. Die Rechnung verrät, welches größer ist und um wie viel."
    wipe-out:
      idea: "Nachbarkäfige müssen sich die Zahlen teilen. Bliebe bei einer Möglichkeit nichts für den Nachbarn übrig? Dann streiche sie."
    possible-totals:
      idea: "Jede Zeile, jede Spalte und jeder Block ergibt {total}. Was kann jeder Teil davon ergeben? Behalte nur, was zu den anderen Teilen passt."
    fish:
      idea: "In zwei Zeilen passt eine Zahl nur in dieselben zwei Spalten. Damit sind beide Spalten versorgt. Streiche die Zahl also im Rest dieser Spalten. Das geht auch mit drei oder vier Linien."
    xy-wing:
      idea: "Suche ein Feld mit zwei Notizen und probiere beide. Sperren beide dieselbe Zahl in einem anderen Feld, streiche sie dort."
    xyz-wing:
      idea: "Suche ein Feld mit drei Notizen und probiere alle. Sperren alle drei dieselbe Zahl in einem anderen Feld, streiche sie dort."
    what-if:
      idea: "Tu so, als stünde eine Zahl in einem Feld. Was passiert dann? Geht eine Regel kaputt, gehört die Zahl nicht dorthin."
    diagonal:
      idea: "Folge einer Diagonale von Ecke zu Ecke. Welche Zahl fehlt? Passt sie dort nur in ein Feld, schreibe sie hinein."
    jigsaw:
      idea: "Fahre mit dem Finger um einen Bereich herum. Welche Zahl fehlt darin? Passt sie dort nur in ein Feld, schreibe sie hinein."
    windoku:
      idea: "Sieh in den Rahmen eines Fensters. Welche Zahl fehlt? Passt sie dort nur in ein Feld, schreibe sie hinein."
    samurai:
      idea: "Suche einen Block, der zu zwei Gittern gehört. Welche Zahl fehlt? Sieh in die Zeilen und Spalten beider Gitter. Bleibt nur ein Feld für sie?"
  more:
    title: "Noch mehr Tricks"
    intro: "Diese Tricks helfen dir bei den schwereren Rätseln."
  table:
    title: "Nur eine Möglichkeit: die Liste"
    calcudoku: "In einem geraden Käfig gibt es für jede dieser Vorgaben nur eine Möglichkeit."
    kakuro: "Für jede dieser Summen gibt es nur eine Möglichkeit. Die Reihenfolge ist egal."
    killer: "Für jede dieser Summen gibt es nur eine Möglichkeit. Die Reihenfolge ist egal."
  hints:
    intro: "Du kommst nicht weiter? Zu jedem Rätsel gibt es drei Tipps. Tipp 1 sagt dir, wo du suchen sollst. Tipp 2 verrät eine erste Zahl. Tipp 3 hilft an der schwersten Stelle."
    nudges: "Tipp 1: Wo du suchen sollst"
    first-digits: "Tipp 2: Die erste Zahl"
    lone-cells: "Fülle die Käfige aus einem Feld."
    digits: "Zuvor brauchst du {digits}."
    nothing-more: "Das Schwerste hast du geschafft!"
  slides:
    ways: "Wie viele Möglichkeiten gibt es für {place}?"
    complete: "Welche Zahl vollendet {place}?"
    find-mistake: "Hier stimmt etwas nicht. Findest du den Fehler?"
  builds-on: "Die ersten Tricks kennst du schon vom {kind}."

player:
  tools:
    digits: "Zahlen"
  check:
    single: "Eine Zahl ist falsch."
    several: "{count} Zahlen sind falsch."
  hint:
    digit: "Zahl zeigen"
    lead:
      cell: "In {cell} passt nur eine Zahl. Welche?"
      home: "Eine Zahl passt in {cell} und in kein anderes getöntes Feld. Welche?"
      cage: "Nur eine Zahl in {cell} erfüllt die Vorgabe der getönten Felder."
      sum: "Du kennst die Summe in der Umrandung. Zähle die Käfige und Zahlen dort zusammen. Der Unterschied gehört in {cell}."
      product: "Du kennst das Produkt der umrandeten Linie. Vergleiche es mit den Käfigen und Zahlen dort. Was bleibt, gehört in {cell}."
    seen:
      home: "Die umrahmten Zahlen sperren für eine Zahl alle leeren getönten Felder außer {cell}."
  end:
    time: "Deine Zeit: {time}."
    best: "Deine Zeit: {time}. Das ist deine Bestzeit für diese Größe und Stufe."
    not-best: "Deine Zeit: {time}. Deine Bestzeit für diese Größe und Stufe: {best}."
    best-size: "Deine Zeit: {time}. Das ist deine Bestzeit für diese Größe."
    not-best-size: "Deine Zeit: {time}. Deine Bestzeit für diese Größe: {best}."
  help:
    forced: "Nur eine Möglichkeit"
    forced-about: "Diese Vorgaben lassen sich nur mit einer Auswahl von Zahlen bilden."
    forced-straight: "In einem Käfig, der in einer Zeile oder Spalte liegt, lassen sich diese Vorgaben nur mit einer Auswahl von Zahlen bilden."
    clues: "Vorgabe und Zahlen"
    touch: "Wähle ein Feld und dann eine Zahl. Wähle sie noch einmal, um sie zu löschen. Mit „Notizen“ schreibst du kleine Merkzahlen."
    marks: "Eine gefüllte Ecke zeigt eine Zahl, die eine Regel verletzt. Ein Ring zeigt, wo die Zahl des gewählten Feldes noch steht."
    keys:
      digit: "Zahl eintragen"
  settings:
    mistakes: "Falsche Zahlen sofort markieren und zählen"
    saving: "Dein Fortschritt wird in diesem Browser gespeichert und nirgendwohin gesendet."
  notice:
    no-script: "Schalte JavaScript ein, um diese Rätsel zu spielen."
    unsaved: "Dieser Browser kann deinen Fortschritt nicht speichern. Du kannst weiterspielen, aber beim Verlassen der Seite geht er verloren."
    replaced: "Das Rätsel, das du geöffnet hattest, wurde ersetzt. Deine Einträge darin werden nicht übernommen."

sheets:
  worksheet:
    further-hints: "Falls jemand nicht weiterkommt: zu jedem Rätsel die erste Zahl und danach der schwierigste Schritt."
    cages: "Die Zahlen im Käfig ergeben mit dem Rechenzeichen seine Vorgabe."
    hidden-signs: "Die Rechenzeichen fehlen. Bilde die Vorgabe jedes Käfigs mit {signs}."

image:
  digits: "Zahlen, Zeile für Zeile, mit einem Strich, wo keine steht: {digits}."

book:
  copyright:
    rights: "Alle Rechte vorbehalten. Diese Seiten dürfen nicht ohne schriftliche Genehmigung kopiert oder verbreitet werden."
    promise: "Jedes Rätsel in diesem Buch wurde zweimal geprüft. Jedes hat genau eine Lösung, und bei keinem musst du raten."
    site: "Um ein Rätsel am Bildschirm zu lösen, scanne seinen Code oder besuche {site}"
  cover:
    blurb: "Spitze den Bleistift und such dir eine ruhige Ecke. Die Regeln lernst du in einer Minute, danach folgt jeder Schritt aus den vorigen. Und wenn es einmal stockt, gibt es immer noch etwas zu entdecken."
    points:
      hints: "Tipps, wenn du nicht weiterkommst"

variants:
  jigsaw:
    steps:
      rules:
        houses: "Trage {digits} ein. Jede Zeile, jede Spalte und jeder Bereich braucht jede Zahl genau einmal."
        no-repeats: "In einem Käfig steht keine Zahl zweimal."
      brief:
        sudoku: "Schreibe {digits} einmal in jede Zeile, jede Spalte und jeden Bereich."
        killer: "Schreibe {digits} einmal in jede Zeile, jede Spalte und jeden Bereich. Die Zahlen im gestrichelten Käfig ergeben zusammen seine Vorgabe. Sie sind alle verschieden."
      techniques:
        hidden-single:
          summary: "Für eine Zahl bleibt in einer Zeile, einer Spalte oder einem Bereich nur ein Feld."
        pointing:
          summary: "Ein Bereich hält eine Zahl in einer Linie fest, also entfällt sie im Rest der Linie."
        claiming:
          summary: "Eine Linie hält eine Zahl in einem Bereich fest, also entfällt sie im Rest des Bereichs."
        possible-totals:
          summary: "Die Teile einer Zeile, einer Spalte oder eines Bereichs müssen zusammen die Summe ergeben."
    lessons:
      picture:
        box: "Der markierte Bereich enthält jede Zahl einmal."
      words:
        houses: "Eine *Zeile* geht quer. Eine *Spalte* geht von oben nach unten. Ein *Bereich* hat einen dicken Rand."
      topics:
        innies:
          idea: "Die Zahlen 1 bis {top} ergeben zusammen {total}. Das gilt für jede Zeile, jede Spalte und jeden Bereich! Zähle die Käfige darin zusammen. Bleibt ein Feld übrig, steht dort der Rest."
        outies:
          idea: "Die Zahlen 1 bis {top} ergeben zusammen {total}. Das gilt für jede Zeile, jede Spalte und jeden Bereich! Zähle die Käfige darauf zusammen. Ragt ein Feld heraus, steht dort, was zu viel ist."
        two-innies:
          idea: "Zähle die Käfige in einer Zeile, einer Spalte oder einem Bereich zusammen. Bleiben zwei Felder übrig? Dann weißt du, was sie zusammen ergeben."
        several-innies:
          idea: "Zwei Zeilen ergeben {double}, drei ergeben {triple}. Bei Spalten und Bereichen ist es genauso. Zähle die Käfige darin zusammen. Bleibt ein Feld übrig?"
        several-outies:
          idea: "Zwei Zeilen ergeben {double}, drei ergeben {triple}. Bei Spalten und Bereichen ist es genauso. Zähle die Käfige darauf zusammen. Ragt ein Feld heraus, steht dort, was zu viel ist."
        pointing:
          idea: "Wohin kann eine Zahl im Bereich? Liegen alle ihre Plätze in einer Linie, bekommt der Rest der Linie sie nicht."
        claiming:
          idea: "Wohin kann eine Zahl in einer Zeile oder Spalte? Liegen alle ihre Plätze in einem Bereich, bekommt der Rest des Bereichs sie nicht."
        cage-pointing:
          idea: "Manchmal braucht ein Käfig eine Zahl ganz sicher. Liegt er ganz in einer Zeile, einer Spalte oder einem Bereich? Dann bekommen die anderen Felder dort diese Zahl nicht."
        cage-claiming:
          idea: "Wohin kann eine Zahl in einer Zeile, einer Spalte oder einem Bereich? Liegen alle ihre Plätze in einem Käfig, muss er sie nehmen."
        hidden-cage:
          idea: "Jede Zeile, jede Spalte und jeder Bereich ergibt {total}. Zähle die Käfige dort zusammen. Vielleicht bleiben ein paar Felder übrig oder ragen heraus. Ihre Summe kennst du jetzt, wie bei einem geheimen Käfig."
        difference:
          idea: "Jede Zeile, jede Spalte und jeder Bereich ergibt {total}. Manchmal lassen die Käfige ein Feld aus, und ein anderes ragt heraus. Die Rechnung verrät, welches größer ist und um wie viel."
        possible-totals:
          idea: "Jede Zeile, jede Spalte und jeder Bereich ergibt {total}. Was kann jeder Teil davon ergeben? Behalte nur, was zu den anderen Teilen passt."
  samurai:
    steps:
      rules:
        houses: "Es gibt fünf Gitter. Trage in jedes {digits} ein. Jede Zeile, jede Spalte und jeder Block braucht jede Zahl genau einmal."
      brief:
        sudoku: "Schreibe in allen fünf Gittern {digits} einmal in jede Zeile, jede Spalte und jeden Block. Ein gemeinsamer Block zählt für beide Gitter."
    lessons:
      words:
        houses: "Eine *Zeile* geht quer. Eine *Spalte* geht von oben nach unten. Ein *Block* hat einen dicken Rand."
  diagonal:
    steps:
      techniques:
        pointing:
          summary: "Ein Block hält eine Zahl in einer Linie oder Diagonale fest, also entfällt sie in deren Rest."
        claiming:
          summary: "Eine Linie oder Diagonale hält eine Zahl in einem Block fest, also entfällt sie im Rest des Blocks."
    lessons:
      picture:
        box: "Die markierte Diagonale enthält jede Zahl einmal."
      words:
        houses: "Eine *Zeile* geht quer. Eine *Spalte* geht von oben nach unten. Ein *Block* hat einen dicken Rand. Eine *Diagonale* geht von Ecke zu Ecke."
  windoku:
    steps:
      techniques:
        pointing:
          summary: "Ein Block oder Fenster hält eine Zahl in einer Linie, einem Block oder einem Fenster fest, also entfällt sie dort im Rest."
        claiming:
          summary: "Eine Linie hält eine Zahl in einem Block oder Fenster fest, also entfällt sie in dessen Rest."
    lessons:
      picture:
        box: "Das markierte Fenster enthält jede Zahl einmal."
      words:
        houses: "Eine *Zeile* geht quer. Eine *Spalte* geht von oben nach unten. Ein *Block* hat einen dicken Rand. Ein *Fenster* hat einen Rahmen."

symbols:
  replaced: {noun: Zahl, nouns: Zahlen}
  in-some: "Manche Rätsel haben Buchstaben, Formen oder Bilder statt Zahlen. Du löst sie ganz genauso."
  examples: "In diesen Beispielen stehen Zahlen. Deine Rätsel gehen ganz genauso."
  steps: {rules: {digits-by-size: "die beim Gitter gezeigten Zahlen"}}
  lessons:
    first: {digits: "Dieses kleine Rätsel verwendet {top} Zahlen."}
    picture: {small: "Ein kleines Rätsel mit {top} Zahlen, gelöst."}
