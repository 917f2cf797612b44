number: "{1}"
and: "{1} y {2}"
bank: la banca
all-in: "{1} (con todo)"
round: Ronda {1} de {2}
place.one: "{1}.º"
place.two: "{1}.º"
place.few: "{1}.º"
place.other: "{1}.º"
wealth.lists: Fichas
wealth.numbers: Dinero
total.lists:
  one: "{1} ficha"
  other: "{1} fichas"
total.numbers: "{1}"

aim.lists:
  one: Apuesta fichas a que aciertas más que nadie. Gana quien tenga más fichas tras {1} ronda.
  other: Apuesta fichas a que aciertas más que nadie. Gana quien tenga más fichas tras {1} rondas.
aim.numbers:
  one: Estima un número y apuesta por la mejor estimación. Gana quien tenga más dinero tras {1} pregunta.
  other: Estima un número y apuesta por la mejor estimación. Gana quien tenga más dinero tras {1} preguntas.

phase.first-betting: Primeras apuestas
phase.write: Nombra todas las que puedas
phase.second-betting: Últimas apuestas
phase.guess: Haz tu estimación
phase.wager: Apuesta por la mejor estimación
phase.reveal: El resultado
phase.over: Clasificación final

help.first-betting: Quien nombre más en esta categoría se llevará el bote. Apuesta si te ves con opciones.
help.write: Quienes siguen en la ronda escriben respuestas en secreto. Quien acierte más se lleva el bote.
help.second-betting: Apuesta si crees que tu pizarra, aún secreta, es la mejor, o ve de farol.
help.guess: Todos estiman en secreto. Gana la estimación más cercana sin pasarse.
help.wager: Apuesta por la estimación de cualquiera. Gana la más cercana sin pasarse.
help.reveal.lists: Quien acierta más se lleva el bote. Si hay empate, se reparte.
help.reveal.numbers: Gana la estimación más cercana sin pasarse, y cobra cada marcador puesto en ella.
help.out: No te quedan fichas, así que estás fuera de esta partida.
help.folded: Te has retirado, así que no juegas el resto de la ronda.
help.folded.poor: Te has retirado. Una apuesta paralela requiere {1} fichas, así que no juegas esta ronda.
help.folded.side-bet: Te has retirado, pero puedes hacer una apuesta paralela mientras los demás escriben.

status.yours: Te toca
status.waiting: Esperando a {1}
status.all-done: Todos han terminado
status.paused: La partida está en pausa
status.held: Esperando a que empiece el tiempo
status.away: Figuras como ausente
status.settle: Revisa el resultado y luego paga
status.next-round: Esperando la siguiente ronda
status.last-round: Esperando la clasificación final
status.over: Fin de la partida

card.count: "{1} por encontrar"
card.unit: Respuesta en {1}
card.yours: Repartes tú, así que solo tú ves el tema.
card.dealers: El tema solo es visible para {1}.
card.stays-secret: El tema queda en secreto.

seat.removed: Se fue
seat.out: Fuera
seat.away: Ausente
seat.folded: Se retiró
seat.done: Terminó
seat.turn: Le toca
seat.thinking: Pensando
seat.all-in: Con todo
seat.bet: Apuesta {1}

news.ante:
  one: "Todos ponen la apuesta inicial: {1} ficha al bote."
  other: "Todos ponen la apuesta inicial: {1} fichas al bote."
news.dealer: "Turno de repartir para {1}: quien reparte ve el tema antes que los demás."
news.boards: Las pizarras están entregadas.
news.skipped: No hay apuestas, pues menos de dos tienen fichas para apostar.
news.void.lists: Se anuló la carta anterior y se devolvieron las apuestas.
news.void.numbers: Se anuló la carta anterior, y esta la sustituye.
news.out: "Fin de la partida para {1}: sin fichas."
news.no-guess: Sin estimación de {1}.
event.check: Pase de {1}.
event.fold: Retirada de {1}.
event.bet: "Apuesta de {1}: {2}."
event.call: "Apuesta igualada por {1}: {2}."
event.raise: Subida de {1} a {2}.
event.bet.all-in: "Apuesta de {1}: {2}, con todo."
event.call.all-in: "Apuesta igualada por {1}: {2}, con todo."
event.raise.all-in: Subida de {1} a {2}, con todo.
event.uncalled: "De vuelta para {1}: {2} que nadie igualó."

price: Cuesta {1} y te deja con {2}.
price.all-in: "Cuesta todo lo que tienes: {1}. Si no ganas nada, quedas fuera."
size.bet: Apostar {1}
size.raise: Subir a {1}
do.check: Pasar
do.check.help: Sigues en la ronda sin apostar. Es gratis.
do.bet: Apostar
do.bet.help: Pon fichas en el bote. Los demás deben igualar o retirarse.
do.call: Igualar con {1}
do.call.help: Igualas la apuesta y sigues en la ronda.
do.call.short: Sigues con lo que tienes. A cada rival solo puedes ganarle tanto como pongas.
do.raise: Subir
do.raise.help: Aumenta la apuesta. Los demás deben igualar o retirarse.
do.fold: Retirarse
do.fold.help:
  one: Dejas esta ronda y pierdes {1} ficha ya puesta.
  other: Dejas esta ronda y pierdes {1} fichas ya puestas.
do.fold.confirm: Pasar es gratis y sigues en la ronda. ¿Retirarte de todos modos?
do.write: Añadir respuesta
do.write.help: Fallar no cuesta nada. Separa varias con comas.
do.write.surname: Basta con el apellido.
do.side-bet: Apuesta paralela
do.side-bet.help: Apuesta por alguien. Si nadie acierta más, la banca te paga {1}. Si no, o si se retira, pierdes {1}.
do.side-bet.on: Apostar por {1}
do.withdraw: Retirar la apuesta
do.withdraw.help: Así no ganas ni pierdes nada.
do.guess: Tu estimación
do.guess.help: Escribe un número, como 1200 o {1}. Fallar no cuesta nada.
do.wager: Coloca tus marcadores
do.wager.help: Pon los dos marcadores en una casilla, o sepáralos. No cuestan nada y siempre vuelven.
do.wager.stakes: Puedes jugarte hasta {1} bajo ellos. Lo que pierdas no vuelve.
do.done: Confirmar
do.done.help: La partida sigue en cuanto todos confirmen.
do.done.no-side-bet: Sin apuesta paralela
do.done.confirm:
  one: Te queda {1} marcador, y ponerlo es gratis. ¿Confirmar de todos modos?
  other: Te quedan {1} marcadores, y ponerlos es gratis. ¿Confirmar de todos modos?
do.not-done: Cambiar
do.not-done.help: Puedes cambiarlo hasta que acabe el tiempo.
do.own-back: He vuelto

do.settle: Pagar y repartir
do.settle.last: Pagar y terminar
do.settle.help: Paga la ronda tal como se muestra.
do.start-timer: Iniciar el tiempo
do.start-timer.help: Lee antes la carta. Hasta entonces nadie puede escribir.
do.pause: Pausa
do.pause.help: Detiene el tiempo y todas las jugadas.
do.unpause: Continuar
do.unpause.help: Termina la pausa.
do.add-time: Añadir tiempo
do.add-time.help: Da a todos un poco más de tiempo.
do.time-up: Acabar el tiempo ya
do.time-up.help: Cuenta lo que ya se ha enviado.
do.time-up.confirm: Aún se espera a {1}. ¿Acabar el tiempo ya?
do.void: Anular esta carta
do.void.help: Devuelve las apuestas y repite la ronda con otra carta.
do.void.confirm: ¿Anular esta carta? Se devuelven las apuestas y se pierde todo lo escrito.
do.absent: Marcar como ausente
do.absent.help: Hasta que vuelva, pasa si es gratis y, si no, se retira.
do.absent.player: Marcar la ausencia de {1}
do.back: Marcar su vuelta
do.back.help: Vuelve a jugar desde ahora.
do.back.player: Marcar la vuelta de {1}
do.remove: Quitar a alguien
do.remove.help: Deja esta partida, y lo que tiene va a la banca.
do.remove.player: Quitar a {1}
do.remove.confirm: ¿Quitar a {1} de esta partida? Lo que tiene va a la banca.
do.undo: Deshacer
do.undo.what: Deshacer {1}
do.undo.help: Deshace esa jugada y todo lo posterior.
do.undo.confirm.write: Se pierden todas las pizarras y apuestas paralelas. ¿Deshacer de todos modos?
do.undo.confirm.guess: Se pierden todas las estimaciones de esta carta. ¿Deshacer de todos modos?
do.undo.confirm.wager: Se quitan todos los marcadores del tapete. ¿Deshacer de todos modos?
undo.check: el pase de {1}
undo.bet: la apuesta de {2} de {1}
undo.call: la apuesta igualada por {1}
undo.raise: la subida a {2} de {1}
undo.fold: la retirada de {1}
undo.time-up: el fin del tiempo
undo.settle: el último pago
undo.void: la anulación de la carta
undo.overrule: la decisión sobre la pizarra de {1}
undo.absent: la ausencia de {1}
undo.back: la vuelta de {1}
undo.remove: la salida de {1}
overrule.allow: Aceptar
overrule.refuse: Rechazar

own.board:
  one: "{1} entrada"
  other: "{1} entradas"
own.side-bet: Apuestas por {1}
own.guess: "Tu estimación: {1}"
own.tokens-left:
  one: Queda {1} marcador por poner
  other: Quedan {1} marcadores por poner
own.tokens-down: Los dos marcadores están puestos
own.token: Marcador {1}, en {2}
own.token.pays: Puede ganar {1}
own.token.risks: Gana {1} o pierde {2}
slot.all-too-high: Todas se pasan
slot.odds: "{1}:1"
slot.pays: "{1} por marcador"

pot.only: el bote de {1}
pot.main: el bote principal de {1}
pot.side: un bote secundario de {1}
headline.takes:
  one: Para {2} va {3}, con {1} acierto.
  other: Para {2} va {3}, con {1} aciertos.
headline.split:
  one: "{2} se reparten {3}, empatando a {1} acierto."
  other: "{2} se reparten {3}, empatando a {1} aciertos."
headline.folds: Para {1} va {2}, pues los demás se retiraron.
headline.alone: Para {1} va {2}, que nadie más disputaba.
headline.slot: Gana la estimación {1}, de {2}, a {3}:1.
headline.all-too-high: Todas las estimaciones se pasan, así que gana esa casilla, a {1}:1.
headline.no-guess: Nadie hizo una estimación, así que no se paga nada.
remark.remainder:
  one: "{2} no se divide entre {3}, así que {1} ficha va a la banca."
  other: "{2} no se divide entre {3}, así que {1} fichas van a la banca."
remark.side-pots: Un bote secundario reúne lo que no pudo igualar quien iba con todo. Solo lo gana quien puso en él.
line.ante: Apuesta inicial
line.bets: Apuesta inicial y apuestas
line.pot: Gana {1}
line.share: Comparte {1}, entre {2}
line.side-bet.won: Apuesta paralela por {1}, ganada
line.side-bet.lost: Apuesta paralela por {1}, perdida
line.tokens:
  one: "{1} marcador en la casilla ganadora, a {2}:1"
  other: "{1} marcadores en la casilla ganadora, a {2}:1"
line.no-token: Ningún marcador en una casilla ganadora
line.stake.won: "{1} en juego, a {2}:1"
line.stake.lost: Dinero en una casilla perdedora
line.bonus.exact: Premio por acertar la cifra exacta
line.bonus.winning: Premio por la estimación ganadora

tally:
  one: "{1} acierto"
  other: "{1} aciertos"
close-calls:
  one: "{1} caso dudoso"
  other: "{1} casos dudosos"
answer.allowed: "{1} (aceptada)"
missed.all: Las respuestas
missed.none: Se encontraron todas las respuestas
missed.some: Sin nombrar ({1} de {2})
why.refused: Rechazada por el anfitrión
why.allowed: Aceptada por el anfitrión
why.allowed-as: Aceptada por el anfitrión como {1}
why.taken-as: Cuenta como {1}
why.duplicate: Ya está en esta pizarra
why.rejected: La carta la descarta
why.near: Se parece a {1}, pero no lo bastante
why.unknown: No cuenta como respuesta de la carta

ending.wins:
  one: Victoria de {2}, con {3}.
  other: "{2} comparten la victoria, con {3}."
ending.age: Hubo {1} empatados en cabeza, y en un empate gana el más joven.
ending.early: La partida terminó antes de tiempo, tras la ronda {1}.
ending.unfinished: La partida terminó antes de tiempo, y la ronda {1} no cuenta.
ending.one-left: A nadie más le quedan fichas.
ending.you-win: ¡Has ganado!
ending.you-share: ¡Compartes la victoria!
ending.you-came: "Tu puesto: {1}"

refused.now: Eso no se puede hacer ahora.
refused.full: "La pizarra está llena: caben {1} entradas."
refused.long: Una entrada tiene como mucho {1} caracteres. Acórtala.
refused.guess: No es un número claro. Escribe uno como 1200 o {1}, y las palabras completas.
refused.amount: Elige una cantidad de {1} a {2}.
refused.stake: Puedes jugarte de 0 a {1} en total, bajo marcadores ya puestos.

rules.aim: El objetivo
rules.round: Una ronda
rules.betting: Las apuestas
rules.pay: Los pagos
rules.lists.chips: >-
  Todos empiezan con {1}. Quien acaba una ronda sin fichas queda fuera. Con las mismas fichas se comparte la victoria.
rules.lists.ante: >-
  Todos ponen la apuesta inicial de {1} en el bote y conocen la categoría. Solo el repartidor ve el tema. Se reparte por
  turnos.
rules.lists.first-bets: >-
  Se apuesta por turnos desde el repartidor, hasta que todos igualan la apuesta más alta o se retiran.
rules.lists.write:
  one: Se muestra el tema. Quienes siguen tienen {1} segundo para escribir respuestas en secreto. Fallar no cuesta nada.
  other: >-
    Se muestra el tema. Quienes siguen tienen {1} segundos para escribir respuestas en secreto. Fallar no cuesta nada.
rules.lists.last-bets: Se vuelve a apostar igual, con las pizarras aún en secreto.
rules.lists.reveal: >-
  Quien acierta más se lleva el bote. Si hay empate se reparte, y lo que sobra va a la banca. Si se retiran todos menos
  uno, ese lo gana al momento.
rules.lists.check: "Pasar: seguir gratis, mientras nadie haya apostado."
rules.lists.bet: "Apostar: poner fichas que los demás deben igualar para seguir."
rules.lists.call: "Igualar: poner tanto como la apuesta más alta."
rules.lists.raise: "Subir: llevar la apuesta a cualquier total mayor."
rules.lists.fold: "Retirarse: dejar la ronda. Lo que has puesto se queda en el bote."
rules.lists.all-in: >-
  Con todo: si no te llegan las fichas, puedes igualar con las que tengas. A cada rival puedes ganarle tanto como
  pongas. El resto es un bote secundario para los demás.
rules.lists.side-bet: >-
  Apuesta paralela: si te retiras en las primeras apuestas, puedes apostar {1} por alguien. La banca paga {1} si nadie
  acierta más. Si no, las pierdes.
rules.numbers.tie: En un empate gana el más joven. Si falta alguna edad, se comparte la victoria.
rules.numbers.guess:
  one: Todos tienen {1} segundo para estimar un número en secreto.
  other: Todos tienen {1} segundos para estimar un número en secreto.
rules.numbers.mat.centered: >-
  Las estimaciones se ordenan de menor a mayor en torno al centro del tapete. Cuanto más lejos del centro, más paga la
  casilla.
rules.numbers.mat.offset: >-
  Las estimaciones se ordenan de menor a mayor, con una más en el lado bajo. Cuanto más lejos del centro, más paga la
  casilla.
rules.numbers.wager:
  one: Todos tienen {1} segundo para poner dos marcadores, juntos o separados.
  other: Todos tienen {1} segundos para poner dos marcadores, juntos o separados.
rules.numbers.winner: Gana la estimación más cercana sin pasarse. Si todas se pasan, gana la casilla «Todas se pasan».
rules.numbers.token: >-
  Cada marcador en la casilla ganadora cobra {1} por la cuota: {2} a 3:1. Los marcadores siempre vuelven.
rules.numbers.bonus.exact: Una estimación exacta cobra {1} más.
rules.numbers.bonus.winning: Quien escribió la estimación ganadora cobra {1} más.
rules.numbers.stakes: >-
  Puedes jugarte dinero ganado bajo cada marcador. Si gana, vuelve con la cuota encima. Si no, se pierde.
