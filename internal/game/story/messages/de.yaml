number: "{1}"
and: "{1} und {2}"
bank: die Bank
all-in: "{1} (All-in)"
round: Runde {1} von {2}
place.one: "{1}."
place.two: "{1}."
place.few: "{1}."
place.other: "{1}."
wealth.lists: Chips
wealth.numbers: Geld
total.lists:
  one: "{1} Chip"
  other: "{1} Chips"
total.numbers: "{1}"

aim.lists:
  one: Setze Chips darauf, dass du am meisten weißt. Wer nach {1} Runde die meisten Chips hat, gewinnt.
  other: Setze Chips darauf, dass du am meisten weißt. Wer nach {1} Runden die meisten Chips hat, gewinnt.
aim.numbers:
  one: Schätze eine Zahl und setze dann auf die beste Schätzung. Wer nach {1} Frage das meiste Geld hat, gewinnt.
  other: Schätze eine Zahl und setze dann auf die beste Schätzung. Wer nach {1} Fragen das meiste Geld hat, gewinnt.

phase.first-betting: Erste Einsätze
phase.write: Nenne so viele wie möglich
phase.second-betting: Letzte Einsätze
phase.guess: Schätze
phase.wager: Setze auf die beste Schätzung
phase.reveal: Die Auflösung
phase.over: Endstand

help.first-betting: Wer in dieser Kategorie am meisten aufzählt, gewinnt den Pot. Setze, wenn du dich traust.
help.write: Wer noch dabei ist, schreibt geheim Antworten auf. Die meisten richtigen gewinnen den Pot.
help.second-betting: Setze, wenn du deine verdeckte Tafel für die beste hältst, oder bluffe.
help.guess: Alle schätzen geheim. Es gewinnt die nächste Schätzung, die nicht zu hoch ist.
help.wager: Setze auf eine beliebige Schätzung. Es gewinnt die nächste, die nicht zu hoch ist.
help.reveal.lists: Die meisten richtigen Antworten gewinnen den Pot. Bei Gleichstand wird geteilt.
help.reveal.numbers: Es gewinnt die nächste Schätzung, die nicht zu hoch ist, und jede Marke darauf wird bezahlt.
help.out: Du hast keine Chips mehr und bist aus diesem Spiel ausgeschieden.
help.folded: Du bist ausgestiegen und setzt den Rest der Runde aus.
help.folded.poor: Du bist ausgestiegen. Für eine Nebenwette brauchst du {1} Chips, also setzt du diese Runde aus.
help.folded.side-bet: Du bist ausgestiegen, darfst aber eine Nebenwette abschließen, während die anderen schreiben.

status.yours: Du bist dran
status.waiting: Warten auf {1}
status.all-done: Alle sind fertig
status.paused: Das Spiel ist pausiert
status.held: Warten auf den Start der Uhr
status.away: Du giltst als abwesend
status.settle: Prüfe das Ergebnis und zahle dann aus
status.next-round: Warten auf die nächste Runde
status.last-round: Warten auf den Endstand
status.over: Das Spiel ist aus

card.count: "{1} zu finden"
card.unit: Antwort in {1}
card.yours: Du gibst, also siehst nur du das Thema.
card.dealers: Das Thema ist bisher nur für {1} sichtbar.
card.stays-secret: Das Thema bleibt geheim.

seat.removed: Gegangen
seat.out: Raus
seat.away: Abwesend
seat.folded: Ausgestiegen
seat.done: Fertig
seat.turn: Ist dran
seat.thinking: Überlegt
seat.all-in: All-in
seat.bet: Einsatz {1}

news.ante:
  one: "Alle zahlen den Grundeinsatz: {1} Chip in den Pot."
  other: "Alle zahlen den Grundeinsatz: {1} Chips in den Pot."
news.dealer: "Die Karte geht an {1}: Wer gibt, sieht das Thema vor den anderen."
news.boards: Die Tafeln sind abgegeben.
news.skipped: Keine Einsätze, da weniger als zwei noch Chips zum Setzen haben.
news.void.lists: Die letzte Karte wurde gestrichen, und alle Einsätze gingen zurück.
news.void.numbers: Die letzte Karte wurde gestrichen, und diese ersetzt sie.
news.out: "Für {1} ist das Spiel aus: keine Chips mehr."
news.no-guess: Keine Schätzung von {1}.
event.check: "{1}: geschoben."
event.fold: "{1}: ausgestiegen."
event.bet: "{1}: {2} gesetzt."
event.call: "{1}: mit {2} mitgegangen."
event.raise: "{1}: auf {2} erhöht."
event.bet.all-in: "{1}: {2} gesetzt, All-in."
event.call.all-in: "{1}: mit {2} mitgegangen, All-in."
event.raise.all-in: "{1}: auf {2} erhöht, All-in."
event.uncalled: "{2} zurück an {1}, weil niemand so weit mitging."

price: Kostet {1}, dir bleiben {2}.
price.all-in: "Kostet alles, was du hast: {1}. Gewinnst du nichts, scheidest du aus."
size.bet: "{1} setzen"
size.raise: Auf {1} erhöhen
do.check: Schieben
do.check.help: Du bleibst dabei, ohne zu setzen. Das kostet nichts.
do.bet: Setzen
do.bet.help: Lege Chips in den Pot. Die anderen müssen mitgehen oder aussteigen.
do.call: Mitgehen für {1}
do.call.help: Du zahlst den Einsatz und bleibst dabei.
do.call.short: >-
  Du bleibst mit deinen letzten Chips dabei. Von den anderen gewinnst du je höchstens so viel, wie du gesetzt hast.
do.raise: Erhöhen
do.raise.help: Mache den Einsatz höher. Die anderen müssen mitgehen oder aussteigen.
do.fold: Aussteigen
do.fold.help:
  one: Du gibst diese Runde auf, und {1} gesetzten Chip.
  other: Du gibst diese Runde auf, und {1} gesetzte Chips.
do.fold.confirm: Schieben kostet nichts, und du bleibst dabei. Trotzdem aussteigen?
do.write: Antwort hinzufügen
do.write.help: Falsche Antworten kosten nichts. Trenne mehrere mit Kommas.
do.write.surname: Der Nachname genügt.
do.side-bet: Nebenwette
do.side-bet.help: >-
  Setze auf jemanden. Hat niemand mehr richtig, zahlt dir die Bank {1}. Sonst, auch beim Aussteigen, verlierst du {1}.
do.side-bet.on: Auf {1} setzen
do.withdraw: Zurücknehmen
do.withdraw.help: Dann gewinnst und verlierst du nichts.
do.guess: Deine Schätzung
do.guess.help: Tippe eine Zahl wie 1200 oder {1}. Danebenliegen kostet nichts.
do.wager: Setze deine Marken
do.wager.help: Lege beide Marken auf ein Feld oder verteile sie. Sie kosten nichts und kommen immer zurück.
do.wager.stakes: Du darfst bis zu {1} darunterlegen. Verlorenes Geld ist weg.
do.done: Abgeben
do.done.help: Es geht weiter, sobald alle abgegeben haben.
do.done.no-side-bet: Keine Nebenwette
do.done.confirm:
  one: Du hast noch {1} Marke, und sie zu setzen kostet nichts. Trotzdem abgeben?
  other: Du hast noch {1} Marken, und sie zu setzen kostet nichts. Trotzdem abgeben?
do.not-done: Ändern
do.not-done.help: Du kannst ändern, bis die Zeit um ist.
do.own-back: Ich bin zurück

do.settle: Auszahlen und geben
do.settle.last: Auszahlen und beenden
do.settle.help: Zahlt die Runde aus wie angezeigt.
do.start-timer: Uhr starten
do.start-timer.help: Lies zuerst die Karte vor. Bis dahin kann niemand etwas eingeben.
do.pause: Pause
do.pause.help: Hält die Uhr und alle Züge an.
do.unpause: Weiter
do.unpause.help: Beendet die Pause.
do.add-time: Mehr Zeit
do.add-time.help: Gibt allen etwas mehr Zeit.
do.time-up: Zeit jetzt beenden
do.time-up.help: Was eingegeben ist, zählt.
do.time-up.confirm: Wir warten noch auf {1}. Zeit jetzt beenden?
do.void: Karte streichen
do.void.help: Gibt alle Einsätze zurück und wiederholt die Runde mit einer neuen Karte.
do.void.confirm: Karte streichen? Die Einsätze gehen zurück, und alle Eingaben dazu sind verloren.
do.absent: Als abwesend markieren
do.absent.help: Wer abwesend ist, schiebt, wenn es nichts kostet, und steigt sonst aus.
do.absent.player: "{1} als abwesend markieren"
do.back: Als zurück markieren
do.back.help: Wer zurück ist, spielt ab jetzt wieder mit.
do.back.player: "{1} als zurück markieren"
do.remove: Aus dem Spiel nehmen
do.remove.help: Der Platz scheidet aus, und sein Guthaben geht an die Bank.
do.remove.player: "{1} entfernen"
do.remove.confirm: "{1} aus diesem Spiel nehmen? Das Guthaben geht an die Bank."
do.undo: Rückgängig
do.undo.what: "Rückgängig: {1}"
do.undo.help: Nimmt diesen Zug zurück und alles, was danach kam.
do.undo.confirm.write: Alle bisherigen Tafeln und Nebenwetten gehen verloren. Trotzdem rückgängig machen?
do.undo.confirm.guess: Alle Schätzungen zu dieser Karte gehen verloren. Trotzdem rückgängig machen?
do.undo.confirm.wager: Alle Marken werden vom Wettfeld genommen. Trotzdem rückgängig machen?
undo.check: das Schieben von {1}
undo.bet: der Einsatz von {1} ({2})
undo.call: das Mitgehen von {1}
undo.raise: die Erhöhung von {1} (auf {2})
undo.fold: der Ausstieg von {1}
undo.time-up: das Ende der Zeit
undo.settle: die letzte Auszahlung
undo.void: das Streichen der Karte
undo.overrule: die Entscheidung zur Tafel von {1}
undo.absent: die Abwesenheit von {1}
undo.back: die Rückkehr von {1}
undo.remove: das Entfernen von {1}
overrule.allow: Gelten lassen
overrule.refuse: Ablehnen

own.board:
  one: "{1} Eintrag"
  other: "{1} Einträge"
own.side-bet: Du setzt auf {1}
own.guess: "Deine Schätzung: {1}"
own.tokens-left:
  one: Noch {1} Marke zu setzen
  other: Noch {1} Marken zu setzen
own.tokens-down: Beide Marken sind gesetzt
own.token: Marke {1}, auf {2}
own.token.pays: Kann {1} gewinnen
own.token.risks: Gewinnt {1} oder verliert {2}
slot.all-too-high: Alle zu hoch
slot.odds: "{1}:1"
slot.pays: "{1} je Marke"

pot.only: den Pot von {1}
pot.main: den Hauptpot von {1}
pot.side: einen Nebenpot von {1}
headline.takes:
  one: Für {2} gibt es {3}, mit {1} richtigen Antwort.
  other: Für {2} gibt es {3}, mit {1} richtigen Antworten.
headline.split:
  one: "{2} teilen sich {3} mit je {1} richtigen Antwort."
  other: "{2} teilen sich {3} mit je {1} richtigen Antworten."
headline.folds: Für {1} gibt es {2}, da alle anderen ausgestiegen sind.
headline.alone: Für {1} gibt es {2}, um den sonst niemand mehr spielte.
headline.slot: Es gewinnt die Schätzung {1} von {2}, mit Quote {3}:1.
headline.all-too-high: Alle Schätzungen sind zu hoch, also gewinnt dieses Feld mit Quote {1}:1.
headline.no-guess: Niemand hat geschätzt, also wird nichts ausgezahlt.
remark.remainder:
  one: "{2} ist nicht durch {3} teilbar, also geht {1} Chip an die Bank."
  other: "{2} ist nicht durch {3} teilbar, also gehen {1} Chips an die Bank."
remark.side-pots: >-
  In einem Nebenpot liegt, was jemand im All-in nicht mehr mitgehen konnte. Gewinnen kann ihn nur, wer eingezahlt hat.
line.ante: Grundeinsatz gezahlt
line.bets: Grundeinsatz und Einsätze gezahlt
line.pot: Gewinnt {1}
line.share: Teilt {1}, in {2} Teile
line.side-bet.won: Nebenwette auf {1} gewonnen
line.side-bet.lost: Nebenwette auf {1} verloren
line.tokens:
  one: "{1} Marke auf dem Gewinnfeld, Quote {2}:1"
  other: "{1} Marken auf dem Gewinnfeld, Quote {2}:1"
line.no-token: Keine Marke auf einem Gewinnfeld
line.stake.won: Einsatz von {1}, Quote {2}:1
line.stake.lost: Einsatz auf einem anderen Feld
line.bonus.exact: Bonus für die genaue Schätzung
line.bonus.winning: Bonus für die beste Schätzung

tally: "{1} richtig"
close-calls:
  one: "{1} Grenzfall"
  other: "{1} Grenzfälle"
answer.allowed: "{1} (gilt)"
missed.all: Die Antworten
missed.none: Alle Antworten wurden gefunden
missed.some: Von niemandem genannt ({1} von {2})
why.refused: Von der Spielleitung abgelehnt
why.allowed: Von der Spielleitung anerkannt
why.allowed-as: Von der Spielleitung als {1} anerkannt
why.taken-as: Gilt als {1}
why.duplicate: Steht schon auf dieser Tafel
why.rejected: Die Karte schließt das aus
why.near: Nah an {1}, aber nicht nah genug
why.unknown: Gilt nicht als Antwort der Karte

ending.wins:
  one: Der Sieg geht an {2}, mit {3}.
  other: "{2} teilen sich den Sieg mit je {3}."
ending.age: "{1} lagen gleichauf, und bei Gleichstand gewinnt, wer am jüngsten ist."
ending.early: Das Spiel wurde nach Runde {1} vorzeitig beendet.
ending.unfinished: Das Spiel wurde vorzeitig beendet, und Runde {1} zählt nicht.
ending.one-left: Sonst hat niemand mehr Chips.
ending.you-win: Du gewinnst!
ending.you-share: Du teilst dir den Sieg!
ending.you-came: Du belegst den {1} Platz.

refused.now: Das geht gerade nicht.
refused.full: "Die Tafel ist voll: Sie fasst {1} Einträge."
refused.long: Ein Eintrag hat höchstens {1} Zeichen. Kürze ihn.
refused.guess: Das ist keine eindeutige Zahl. Schreibe etwa 1200 oder {1}, und Wörter ganz aus.
refused.amount: Wähle einen Betrag von {1} bis {2}.
refused.stake: Du darfst insgesamt 0 bis {1} unter gesetzte Marken legen.

rules.aim: Das Ziel
rules.round: Eine Runde
rules.betting: Das Setzen
rules.pay: Die Auszahlung
rules.lists.chips: >-
  Alle beginnen mit {1}. Wer am Ende einer Runde keine Chips hat, scheidet aus. Bei Gleichstand wird der Sieg geteilt.
rules.lists.ante: >-
  Alle zahlen den Grundeinsatz von {1} in den Pot und erfahren die Kategorie. Nur der Geber sieht das Thema. Gegeben
  wird reihum.
rules.lists.first-bets: >-
  Vom Geber an wird reihum gesetzt, bis alle beim höchsten Einsatz mitgegangen oder ausgestiegen sind.
rules.lists.write:
  one: >-
    Das Thema wird gezeigt. Wer noch dabei ist, hat {1} Sekunde, um geheim Antworten aufzuschreiben. Falsche kosten
    nichts.
  other: >-
    Das Thema wird gezeigt. Wer noch dabei ist, hat {1} Sekunden, um geheim Antworten aufzuschreiben. Falsche kosten
    nichts.
rules.lists.last-bets: Dann wird noch einmal genauso gesetzt, bei verdeckten Tafeln.
rules.lists.reveal: >-
  Die meisten richtigen Antworten gewinnen den Pot. Bei Gleichstand wird geteilt, der Rest geht an die Bank. Wer als
  Einziger nicht aussteigt, gewinnt sofort.
rules.lists.check: "Schieben: kostenlos dabeibleiben, solange niemand gesetzt hat."
rules.lists.bet: "Setzen: Chips einzahlen, bei denen die anderen mitgehen müssen, um dabeizubleiben."
rules.lists.call: "Mitgehen: den höchsten Einsatz ausgleichen."
rules.lists.raise: "Erhöhen: den Einsatz auf einen beliebigen höheren Betrag bringen."
rules.lists.fold: "Aussteigen: die Runde aufgeben. Was du gesetzt hast, bleibt im Pot."
rules.lists.all-in: >-
  All-in: Reichen deine Chips nicht, darfst du mit allen mitgehen. Von den anderen gewinnst du je so viel, wie du
  gesetzt hast. Der Rest ist ein Nebenpot für sie.
rules.lists.side-bet: >-
  Nebenwette: Steigst du bei den ersten Einsätzen aus, darfst du {1} auf jemanden setzen. Hat niemand mehr richtig,
  zahlt die Bank {1}. Sonst verlierst du sie.
rules.numbers.tie: Bei Gleichstand gewinnt, wer am jüngsten ist. Fehlt dabei ein Alter, wird der Sieg geteilt.
rules.numbers.guess:
  one: Alle haben {1} Sekunde, um geheim eine Zahl zu schätzen.
  other: Alle haben {1} Sekunden, um geheim eine Zahl zu schätzen.
rules.numbers.mat.centered: >-
  Die Schätzungen kommen der Größe nach um die Mitte des Wettfelds. Je weiter außen ein Feld liegt, desto mehr zahlt es.
rules.numbers.mat.offset: >-
  Die Schätzungen kommen der Größe nach aufs Wettfeld, auf der niedrigen Seite eine mehr. Je weiter außen ein Feld
  liegt, desto mehr zahlt es.
rules.numbers.wager:
  one: Alle haben {1} Sekunde, um zwei Marken zu setzen, zusammen oder getrennt.
  other: Alle haben {1} Sekunden, um zwei Marken zu setzen, zusammen oder getrennt.
rules.numbers.winner: >-
  Es gewinnt die nächste Schätzung, die nicht zu hoch ist. Sind alle zu hoch, gewinnt das Feld „Alle zu hoch“.
rules.numbers.token: "Jede Marke auf dem Gewinnfeld bringt {1} mal die Quote: {2} bei 3:1. Marken kommen immer zurück."
rules.numbers.bonus.exact: Eine genau richtige Schätzung bringt {1} extra.
rules.numbers.bonus.winning: Wer die beste Schätzung geschrieben hat, bekommt {1} extra.
rules.numbers.stakes: >-
  Gewonnenes Geld darfst du unter deine Marken legen. Gewinnt es, kommt es mit der Quote obendrauf zurück. Sonst ist es
  weg.
