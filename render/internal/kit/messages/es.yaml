print: Imprime al 100% (tamaño real), a una cara
tagline: El juego de saber y apostar
scan: Escanea para abrir el árbitro, que cronometra y puntúa.
subjects: {one: "{1} tema", other: "{1} temas"}
questions: {one: "{1} pregunta", other: "{1} preguntas"}
cards: {one: "{1} carta", other: "{1} cartas"}
end: Fin de la partida
end.text: Gana quien tenga más dinero.

rules: Reglas {1}/{2}
setup: Preparación
round: Una ronda
tips: Conviene saber
variants: Variantes
referee: Árbitro
referee.text: >-
  El árbitro es una página para el móvil que cronometra, puntúa y zanja discusiones. El anfitrión la abre desde la
  página de inicio de antedeck. Busca allí una carta por su código o su identificador.
referee.linked: Árbitro
referee.linked.text: >-
  El código QR de una carta abre el árbitro, una página para el móvil que cronometra, puntúa y zanja discusiones.
  Oculta las respuestas hasta que las pidas.
nosleeve: ¿Sin funda?
nosleeve.text: Sujeta una carta de reglas detrás de las cartas, y pon otra encima entre ronda y ronda.

lists: Listas
lists.motto: Apuesta por la categoría. Luego demuestra que sabes más.
lists.facts: De 2 a 6 jugadores o equipos · 7 rondas
lists.players: 2 a 6 jugadores
lists.chips: Fichas
lists.chips.text: >-
  Cada cual toma una pizarra, un bolígrafo y 47 en fichas: siete de 1, cuatro de 5 y dos de 10. El resto es la banca.
lists.dealer: Repartidor
lists.dealer.text: Empieza quien vaya a cumplir años antes. Se juega y se reparte en sentido horario.
lists.cards: Cartas de respuestas
lists.cards.text: >-
  Son las que mejor guardan el secreto. Apila los temas con solo la categoría a la vista. Deja aparte las respuestas,
  con el código hacia arriba, y no gires la que lleva el código del tema hasta la hora de puntuar.
lists.sleeve: Funda
lists.sleeve.text: >-
  Las cartas con respuestas al dorso necesitan la funda. Mete 7 sin mirar, de cara a la ventana, y déjala boca abajo.
  Para puntuar, mantenla así y saca la carta de la ventana.
lists.booklet: Cuadernillo
lists.booklet.text: >-
  Apila los temas con solo la categoría a la vista. No abras el cuadernillo hasta puntuar. Muestra también las
  respuestas de otras cartas, así que déjaselo a quien no juegue.
lists.ante: Apuesta inicial
lists.ante.text: Cada cual pone 1 en el bote.
lists.category: Categoría
lists.category.text: >-
  El repartidor mira el anverso de la siguiente carta y lee su categoría. Solo él ve el tema y cuántas respuestas
  tiene. Nadie ve las respuestas.
lists.bet: Apostar
lists.bet.text: >-
  Empieza el repartidor. Pasa o apuesta; ante una apuesta, iguala, sube cuanto quieras o retírate. Se acaba cuando
  todos han pasado, o todos han igualado la apuesta mayor o se han retirado.
lists.write: Escribir
lists.write.text: >-
  El repartidor enseña el tema. Quienes siguen tienen 60 segundos para anotar respuestas en secreto, y luego ponen su
  pizarra boca abajo. Los fallos no restan.
lists.side: Apuestas paralelas
lists.side.text: >-
  Mientras, quien se retiró puede apostar por alguien que siga: escribe su nombre, gira la pizarra y pon 5 encima. Si
  esa persona tiene más aciertos, aun con empate, la banca paga 5. Si no, o si se retira, la banca se queda los 5.
lists.again: Otra apuesta
lists.again.text: Empieza el repartidor, o el siguiente que siga en juego.
lists.show: Mostrar
lists.show.text: >-
  Se giran las pizarras y, solo entonces, las respuestas. Quien tenga más aciertos gana el bote. Con empate se reparte
  por igual, y lo que sobre va a la banca.
lists.folded: Todos fuera
lists.folded.text: El último se lleva el bote al momento, sin mostrar pizarras. Ganan las apuestas paralelas por él.
lists.allin: Con todo
lists.allin.text: >-
  Si no te llega para igualar, ve con todo. Solo puedes ganar esa cantidad de cada jugador; el resto es un bote aparte
  para los demás. Quien acaba una ronda sin fichas queda eliminado.
lists.winning: Victoria
lists.winning.text: Gana quien tenga más fichas tras 7 rondas, o el último que quede. Con empate se comparte.

numbers: Números
numbers.motto: Nadie sabe la respuesta. Apuesta por la mejor estimación.
numbers.facts: De 2 a 7 jugadores o equipos · 7 preguntas
numbers.players: 2 a 7 jugadores
numbers.pieces: Material
numbers.pieces.text: >-
  Extiende el tapete. Cada cual toma una pizarra, un bolígrafo y los dos marcadores con su letra. Nadie empieza con
  dinero. Un jugador lleva además la banca.
numbers.cards: Cartas de respuestas
numbers.cards.text: >-
  Son las que mejor guardan el secreto. Pon 7 preguntas boca abajo sobre la carta de fin. Deja aparte las respuestas,
  con el código hacia arriba, y no gires la que lleva el código de la pregunta hasta la hora de revelar.
numbers.sleeve: Funda
numbers.sleeve.text: >-
  Las cartas con respuestas al dorso necesitan la funda. Mete 7 preguntas sin mirar, de cara a la ventana, y detrás la
  carta de fin. Para revelar, sostenla boca abajo y saca la carta de la ventana.
numbers.booklet: Cuadernillo
numbers.booklet.text: >-
  Pon 7 preguntas boca abajo sobre la carta de fin. No abras el cuadernillo hasta revelar. Muestra también las
  respuestas de otras cartas, así que déjaselo a quien no juegue.
numbers.nomat: ¿Sin tapete?
numbers.nomat.text: >-
  Dibuja ocho casillas en fila. La primera es «Todas se pasan» y paga 6:1. Las demás pagan 5:1, 4:1, 3:1, 2:1, 3:1, 4:1
  y 5:1.
numbers.guess: Estimar
numbers.guess.text: >-
  Lee la siguiente pregunta. Hay 30 segundos para escribir un número en secreto. Todos lo muestran a la vez.
numbers.centered: Colocar
numbers.centered.text: >-
  Ordena las estimaciones en el tapete, la menor a la izquierda. Las iguales comparten casilla y cuentan como una. Si
  son impares, una ocupa el centro, con las mismas a cada lado. Si son pares, el centro queda vacío.
numbers.offset: Colocar
numbers.offset.text: >-
  Ordena las estimaciones en el tapete, la menor a la izquierda. Las iguales comparten casilla y cuentan como una. Si
  son impares, el centro queda vacío; si son pares, se ocupa. La que sobra va al lado bajo.
numbers.wager: Apostar
numbers.wager.text: >-
  Hay 30 segundos para poner los dos marcadores en una casilla o repartirlos entre dos. Puedes apostar por cualquier
  estimación, o a que todas se pasan.
numbers.reveal: Revelar
numbers.reveal.text: >-
  Solo ahora se mira y se lee la respuesta. Gana la estimación más cercana sin pasarse. Si ninguna lo logra, gana la
  casilla «Todas se pasan».
numbers.pay: Pagar
numbers.pay.text: >-
  Cada marcador en la casilla ganadora cobra 100 por su cuota: dos a 3:1 cobran 600. Quien acierte exactamente cobra
  300 más. Todos recuperan sus marcadores.
numbers.none: En blanco
numbers.none.text: Quien no escribió nada puede apostar igualmente. Los marcadores que no se ponen a tiempo no cobran.
numbers.winning: Victoria
numbers.winning.text: >-
  La partida acaba cuando aparece la carta de fin. Gana quien tenga más dinero y, con empate, el más joven.
numbers.bonus: Premio
numbers.bonus.text: Los 300 son para quien escribió la estimación ganadora, sea exacta o no.
numbers.stakes: Con dinero
numbers.stakes.text: >-
  Pon dinero ganado bajo tus marcadores. Si gana, vuelve con su cuota: 200 a 3:1 dan 600 más. Si pierde, va a la banca.

board: Pizarra
board.caption: "Listas: pizarras. En fundas transparentes sirven para rotuladores borrables"
board.name: Nombre
board.correct: Aciertos
chips.caption: "Listas: fichas. Cada cual toma siete de 1, cuatro de 5 y dos de 10; el resto es la banca"
money.caption: "Números: el dinero de la banca"
pieces.caption: "Números: la carta de fin, y dos marcadores y una pizarra por jugador"
guess: Mi estimación

mat: "Números: el tapete"
mat.left: "Números: el tapete, mitad izquierda. Junta las dos mitades"
mat.right: "Números: el tapete, mitad derecha. Junta las dos mitades"
mat.smaller: Estimaciones menores
mat.larger: Estimaciones mayores
mat.earns: Cada marcador cobra {1}
mat.high: Todas se pasan
mat.high.text: Gana si todas las estimaciones se pasan
mat.middle: Centro
mat.guess: Estimación
mat.tokens: Marcadores

score: Hoja de puntos
score.caption: La hoja de puntos. Imprime una para cada velada
score.date: Fecha
score.player: Jugador o equipo
score.lists: Fichas tras cada ronda
score.numbers: Dinero tras cada pregunta
score.place: Puesto
score.points: Puntos
score.points.text: >-
  En una velada de varias partidas, cada una te da un punto por jugar y otro por cada jugador o equipo que quede por
  detrás de ti. Gana la velada quien sume más.

sleeve: La funda
sleeve.caption: La funda, para cartas con respuestas al dorso. Usa cartulina que no transparente
sleeve.secret: No vale mirar
sleeve.secret.text: Aquí detrás están las respuestas.
sleeve.done: La funda terminada, por la ventana
sleeve.cut: Corta
sleeve.cut.text: Corta por la línea continua.
sleeve.fold: Dobla
sleeve.fold.text: >-
  Marca los trazos con una regla y una punta roma, y dóblalos todos hacia atrás. Así quedan una pared y un borde en
  tres lados. El hueco entre los bordes es la ventana.
sleeve.glue: Pega
sleeve.glue.text: Pon pegamento en los dos cuadrados grises y aprieta encima el borde inferior.
sleeve.use: Úsala
sleeve.use.text: >-
  Mete por arriba las cartas de una partida, de cara a la ventana. El repartidor ya puede levantar y leer una carta, y
  los demás solo ven la funda. Las cartas con partes de una misma lista van juntas.

box.of: Caja {1} de {2}
box.answers: Respuestas de {1} a {2}
box.steps: >-
  Imprime al 100% (tamaño real) en cartulina. Corta por la línea continua. Marca los trazos y dóblalos hacia atrás.
  {1} Abajo, dobla las dos solapas pequeñas, luego la gris, y pega la base encima.
box.whole: Pega la pestaña gris larga por dentro del dorso.
box.halves: Pega la pestaña gris larga de cada mitad por dentro de la otra.
