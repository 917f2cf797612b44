print: Einseitig mit 100% (Originalgröße) drucken
tagline: Das Spiel um Wissen und Wetten
scan: Hier geht es zum Schiri. Er stoppt die Zeit und zählt.
subjects: {one: "{1} Thema", other: "{1} Themen"}
questions: {one: "{1} Frage", other: "{1} Fragen"}
cards: {one: "{1} Karte", other: "{1} Karten"}
end: Spielende
end.text: Das meiste Geld gewinnt.

rules: Regeln {1}/{2}
setup: Vorbereitung
round: Eine Runde
tips: Gut zu wissen
variants: Varianten
referee: Schiri
referee.text: >-
  Der Schiri ist eine Seite fürs Handy, die die Zeit stoppt, zählt und Streit schlichtet. Die Spielleitung öffnet sie
  über die Startseite von antedeck. Eine Karte findest du dort mit ihrem Code oder ihrer Kennung.
referee.linked: Schiri
referee.linked.text: >-
  Der QR-Code einer Karte öffnet den Schiri, eine Seite fürs Handy, die die Zeit stoppt, zählt und Streit schlichtet.
  Die Antworten zeigt er erst auf Wunsch.
nosleeve: Keine Hülle?
nosleeve.text: Haltet stattdessen eine Regelkarte hinter die Karten und legt zwischen den Runden eine zweite obenauf.

lists: Listen
lists.motto: Setze auf die Kategorie. Dann zeig, dass du am meisten weißt.
lists.facts: 2 bis 6 Personen oder Teams · 7 Runden
lists.players: 2 bis 6 Personen
lists.chips: Chips
lists.chips.text: >-
  Alle nehmen eine Tafel, einen Stift und Chips im Wert von 47: sieben Einer, vier Fünfer und zwei Zehner. Der Rest ist
  die Bank.
lists.dealer: Geber
lists.dealer.text: Wer als Nächstes Geburtstag hat, gibt zuerst. Gespielt und gegeben wird im Uhrzeigersinn.
lists.cards: Antwortkarten
lists.cards.text: >-
  Sie hüten das Geheimnis am besten. Stapelt die Themen so, dass nur die Kategorie zu sehen ist. Die Antwortkarten
  liegen daneben, Code nach oben. Dreht die mit dem Code des Themas erst zum Zählen um.
lists.sleeve: Hülle
lists.sleeve.text: >-
  Karten mit Antworten auf der Rückseite brauchen die Hülle. Steckt 7 ungesehen hinein, Vorderseite zum Fenster, und
  legt sie aufs Fenster. Haltet sie auch zum Zählen so und schiebt die Karte im Fenster heraus.
lists.booklet: Lösungsheft
lists.booklet.text: >-
  Stapelt die Themen so, dass nur die Kategorie zu sehen ist. Das Heft bleibt bis zum Zählen zu. Es zeigt auch die
  Antworten anderer Karten, also nimmt es am besten jemand, der nicht mitspielt.
lists.ante: Grundeinsatz
lists.ante.text: Alle legen 1 in den Pot.
lists.category: Kategorie
lists.category.text: >-
  Der Geber sieht sich die Vorderseite der nächsten Karte an und liest die Kategorie vor. Nur er kennt das Thema und
  die Zahl der Antworten. Die Antworten sieht niemand.
lists.bet: Setzen
lists.bet.text: >-
  Der Geber beginnt. Schiebe oder setze. Wurde gesetzt, geh mit, erhöhe beliebig oder steig aus. Das endet, wenn alle
  geschoben haben oder alle beim höchsten Einsatz mitgegangen oder ausgestiegen sind.
lists.write: Schreiben
lists.write.text: >-
  Der Geber zeigt das Thema. Wer noch dabei ist, schreibt 60 Sekunden lang geheim Antworten auf und dreht dann die
  Tafel um. Falsche Antworten kosten nichts.
lists.side: Nebenwetten
lists.side.text: >-
  Wer ausgestiegen ist, darf derweil auf jemanden wetten, der noch dabei ist: Namen aufschreiben, Tafel umdrehen, 5
  darauflegen. Hat die Person die meisten Richtigen, auch bei Gleichstand, zahlt die Bank 5. Wenn nicht, oder wenn sie
  aussteigt, nimmt die Bank die 5.
lists.again: Erneut setzen
lists.again.text: Es beginnt der Geber oder die nächste Person, die noch dabei ist.
lists.show: Aufdecken
lists.show.text: >-
  Deckt die Tafeln auf und erst dann die Antworten. Wer die meisten Richtigen hat, gewinnt den Pot. Bei Gleichstand
  wird geteilt, ein Rest geht an die Bank.
lists.folded: Alle raus
lists.folded.text: Wer übrig bleibt, nimmt sofort den Pot, die Tafeln bleiben verdeckt. Nebenwetten auf ihn gewinnen.
lists.allin: All-in
lists.allin.text: >-
  Reicht es nicht zum Mitgehen, geh mit allem mit, was du hast. Du gewinnst dann von jedem höchstens so viel, der Rest
  ist ein Nebenpot für die anderen. Wer am Rundenende keine Chips hat, scheidet aus.
lists.winning: Sieg
lists.winning.text: >-
  Es gewinnt, wer nach 7 Runden die meisten Chips hat oder allein übrig ist. Bei Gleichstand wird der Sieg geteilt.

numbers: Zahlen
numbers.motto: Niemand kennt die Antwort. Wette auf die beste Schätzung.
numbers.facts: 2 bis 7 Personen oder Teams · 7 Fragen
numbers.players: 2 bis 7 Personen
numbers.pieces: Material
numbers.pieces.text: >-
  Legt das Wettfeld aus. Alle nehmen eine Schätztafel, einen Stift und die zwei Marken mit demselben Buchstaben. Geld
  hat am Anfang niemand. Eine Person führt auch die Bank.
numbers.cards: Antwortkarten
numbers.cards.text: >-
  Sie hüten das Geheimnis am besten. Legt 7 Fragen verdeckt auf die Spielende-Karte. Die Antwortkarten liegen daneben,
  Code nach oben. Dreht die mit dem Code der Frage erst zum Auflösen um.
numbers.sleeve: Hülle
numbers.sleeve.text: >-
  Karten mit Antworten auf der Rückseite brauchen die Hülle. Steckt 7 Fragen ungesehen hinein, Vorderseite zum Fenster,
  und dahinter die Spielende-Karte. Haltet zum Auflösen das Fenster nach unten und schiebt die Karte darin heraus.
numbers.booklet: Lösungsheft
numbers.booklet.text: >-
  Legt 7 Fragen verdeckt auf die Spielende-Karte. Das Heft bleibt bis zum Auflösen zu. Es zeigt auch die Antworten
  anderer Karten, also nimmt es am besten jemand, der nicht mitspielt.
numbers.nomat: Kein Wettfeld?
numbers.nomat.text: >-
  Malt acht Felder in eine Reihe. Das erste heißt „Alle zu hoch“ und zahlt 6:1, die anderen 5:1, 4:1, 3:1, 2:1, 3:1,
  4:1 und 5:1.
numbers.guess: Schätzen
numbers.guess.text: Lest die nächste Frage vor. Alle notieren in 30 Sekunden geheim eine Zahl und decken zugleich auf.
numbers.centered: Auslegen
numbers.centered.text: >-
  Legt die Schätzungen der Größe nach aufs Wettfeld, die kleinste links. Gleiche teilen sich ein Feld und zählen als
  eine. Bei ungerader Anzahl ist die Mitte belegt, mit gleich vielen auf jeder Seite. Bei gerader bleibt sie frei.
numbers.offset: Auslegen
numbers.offset.text: >-
  Legt die Schätzungen der Größe nach aufs Wettfeld, die kleinste links. Gleiche teilen sich ein Feld und zählen als
  eine. Bei ungerader Anzahl bleibt die Mitte frei, bei gerader ist sie belegt. Die überzählige kommt nach links.
numbers.wager: Wetten
numbers.wager.text: >-
  Alle haben 30 Sekunden, um beide Marken auf ein Feld zu legen oder auf zwei zu verteilen. Du darfst auf jede
  Schätzung wetten oder darauf, dass alle zu hoch sind.
numbers.reveal: Auflösen
numbers.reveal.text: >-
  Seht erst jetzt die Antwort an und lest sie vor. Es gewinnt die Schätzung, die am nächsten dran ist, ohne darüber zu
  liegen. Liegen alle darüber, gewinnt das Feld „Alle zu hoch“.
numbers.pay: Auszahlen
numbers.pay.text: >-
  Jede Marke auf dem Gewinnfeld bringt 100 mal die Quote: Zwei Marken bei 3:1 bringen 600. Wer genau richtig geschätzt
  hat, bekommt 300 dazu. Alle nehmen ihre Marken zurück.
numbers.none: Keine Zahl
numbers.none.text: Wer nicht geschätzt hat, darf trotzdem wetten. Marken, die nicht rechtzeitig liegen, bringen nichts.
numbers.winning: Sieg
numbers.winning.text: >-
  Erscheint die Spielende-Karte, ist Schluss. Das meiste Geld gewinnt, bei Gleichstand die jüngste Person.
numbers.bonus: Bonus
numbers.bonus.text: Die 300 bekommt, wer die beste Schätzung geschrieben hat, ob genau richtig oder nicht.
numbers.stakes: Einsätze
numbers.stakes.text: >-
  Leg gewonnenes Geld unter deine Marken. Gewinnt ein Einsatz, kommt er samt Quote zurück: 200 bei 3:1 bringen 600
  dazu. Verliert er, geht er an die Bank.

board: Antworttafel
board.caption: "Listen: Antworttafeln. In Klarsichthüllen sind sie mit Folienstiften abwischbar"
board.name: Name
board.correct: Richtige
chips.caption: "Listen: Chips. Alle nehmen sieben Einer, vier Fünfer und zwei Zehner; der Rest ist die Bank"
money.caption: "Zahlen: das Geld der Bank"
pieces.caption: "Zahlen: die Spielende-Karte und für alle je zwei Marken und eine Schätztafel"
guess: Meine Schätzung

mat: "Zahlen: das Wettfeld"
mat.left: "Zahlen: das Wettfeld, linke Hälfte. Legt beide Hälften nebeneinander"
mat.right: "Zahlen: das Wettfeld, rechte Hälfte. Legt beide Hälften nebeneinander"
mat.smaller: Kleinere Schätzungen
mat.larger: Größere Schätzungen
mat.earns: Jede Marke bringt {1}
mat.high: Alle zu hoch
mat.high.text: Gewinnt, wenn alle Schätzungen darüber liegen
mat.middle: Mitte
mat.guess: Schätzung
mat.tokens: Marken

score: Punktezettel
score.caption: Der Punktezettel. Drucke einen für jeden Abend
score.date: Datum
score.player: Person oder Team
score.lists: Chips nach jeder Runde
score.numbers: Geld nach jeder Frage
score.place: Platz
score.points: Punkte
score.points.text: >-
  An einem Abend mit mehreren Spielen bringt jedes Spiel einen Punkt fürs Mitspielen und einen für jede Person oder
  jedes Team hinter dir. Die meisten Punkte gewinnen den Abend.

sleeve: Die Hülle
sleeve.caption: Die Hülle für Karten mit Antworten auf der Rückseite. Nimm blickdichten Karton
sleeve.secret: Nicht spicken
sleeve.secret.text: Dahinter stehen die Antworten.
sleeve.done: Die fertige Hülle, vom Fenster her
sleeve.cut: Schneiden
sleeve.cut.text: Schneide an der durchgezogenen Linie entlang.
sleeve.fold: Falten
sleeve.fold.text: >-
  Rille die gestrichelten Linien mit Lineal und stumpfer Spitze vor und falte alle nach hinten. So entstehen an drei
  Seiten eine Wand und ein Rand. Die offene Fläche zwischen den Rändern ist das Fenster.
sleeve.glue: Kleben
sleeve.glue.text: Gib Kleber auf die zwei grauen Quadrate und drücke den unteren Rand darauf.
sleeve.use: Benutzen
sleeve.use.text: >-
  Stecke die Karten eines Spiels von oben hinein, Vorderseite zum Fenster. Nun kann der Geber eine Karte hochhalten und
  lesen, und die anderen sehen nur die Hülle. Karten mit Teilen derselben Liste kommen zusammen hinein.

box.of: Schachtel {1} von {2}
box.answers: Antwortkarten {1} bis {2}
box.steps: >-
  Mit 100% (Originalgröße) auf Karton drucken. An der durchgezogenen Linie schneiden. Gestrichelte Linien vorrillen und
  nach hinten falten. {1} Unten erst die kleinen Laschen einklappen, dann die graue, und den Boden daraufkleben.
box.whole: Die lange graue Lasche innen an die Rückseite kleben.
box.halves: Die lange graue Lasche jeder Hälfte innen an die andere kleben.
