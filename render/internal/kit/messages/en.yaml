print: Print at 100% (actual size), one-sided
tagline: A game of knowing and betting
scan: Scan to open the referee on a phone.
subjects: {one: "{1} subject", other: "{1} subjects"}
questions: {one: "{1} question", other: "{1} questions"}
cards: {one: "{1} card", other: "{1} cards"}
end: End of game
end.text: Most money wins.

rules: Rules {1}/{2}
setup: Set up
round: A round
tips: Good to know
variants: Variants
referee: Referee
referee.text: >-
  The referee is a phone page that keeps time, scores and settles arguments. Your host opens it from antedeck's
  home page. Find a card there by the code or id that is printed on it.
referee.linked: Referee
referee.linked.text: >-
  Scan a card's QR code to open the referee, a phone page that keeps time, scores and settles arguments.
  It hides the answers until you ask for them.
nosleeve: No sleeve?
nosleeve.text: Hold a rules card behind the cards in its place, and lay another on top of them between rounds.

lists: Lists
lists.motto: Bet on the category. Then prove that you can name the most.
lists.facts: 2 to 6 players or teams · 7 rounds
lists.players: 2 to 6 players
lists.chips: Chips
lists.chips.text: >-
  Everyone takes an answer board, a pen and 47 in chips: seven 1s, four 5s and two 10s. The rest is the bank.
lists.dealer: Dealer
lists.dealer.text: Whoever has the next birthday deals first. Play and the deal both move clockwise.
lists.cards: Answer cards
lists.cards.text: >-
  These keep the secret best. Pile the subjects with only the category showing. Lay the answer cards apart, code side
  up, and turn over the one with the subject's code only when it is time to score.
lists.sleeve: Sleeve
lists.sleeve.text: >-
  Cards with answers on their backs need the sleeve. Without looking, slide 7 in, fronts to the window, and lay it
  window down. To score, keep it that way and push out the card in the window.
lists.booklet: Booklet
lists.booklet.text: >-
  Pile the subjects with only the category showing. Keep the booklet shut until it is time to score. It shows other
  cards' answers too, so leave it to someone who is not playing.
lists.ante: Ante
lists.ante.text: Everyone puts 1 in the pot.
lists.category: Category
lists.category.text: >-
  The dealer looks at the next card's front and reads out its category. Only the dealer sees the subject and its count
  of answers. Nobody sees the answers.
lists.bet: Bet
lists.bet.text: >-
  The dealer starts. Check or bet; facing a bet, call it, raise it by any amount, or fold. Betting ends when all have
  checked, or all have called the largest bet or folded.
lists.write: Write
lists.write.text: >-
  The dealer shows the subject. Those still in have 60 seconds to list answers in secret, and then turn their boards
  face down. Wrong answers cost nothing.
lists.side: Side bets
lists.side.text: >-
  Meanwhile, a player who folded may back one who is still in: write the name, turn the board over and put 5 on it.
  If that player has the most correct answers, even in a tie, the bank pays 5. If not, or if that player folds, the
  bank takes the 5.
lists.again: Bet again
lists.again.text: Start from the dealer, or the next player still in.
lists.show: Show
lists.show.text: >-
  Turn the boards up, and only then the answers. Most correct answers takes the pot. A tie splits it evenly, and any
  remainder goes to the bank.
lists.folded: All fold
lists.folded.text: The last player in takes the pot at once, and boards stay hidden. Side bets on that player win.
lists.allin: All in
lists.allin.text: >-
  If you cannot cover a call, call with all you have. You can win only that much from each player; the rest is a side
  pot for the others. A player with no chips at the end of a round is out.
lists.winning: Winning
lists.winning.text: Most chips after 7 rounds wins, or the last player left. Equal chips share the win.

numbers: Numbers
numbers.motto: Nobody knows the answer. Bet on whose guess is best.
numbers.facts: 2 to 7 players or teams · 7 questions
numbers.players: 2 to 7 players
numbers.pieces: Pieces
numbers.pieces.text: >-
  Lay out the mat. Everyone takes a guess board, a pen and the two tokens with its letter. Nobody starts with money.
  One player also runs the bank.
numbers.cards: Answer cards
numbers.cards.text: >-
  These keep the secret best. Put 7 questions face down on the end-of-game card. Lay the answer cards apart, code side
  up, and turn over the one with the question's code only at the reveal.
numbers.sleeve: Sleeve
numbers.sleeve.text: >-
  Cards with answers on their backs need the sleeve. Without looking, slide 7 questions in, fronts to the window, with
  the end-of-game card behind them. To reveal, hold it window down and push out the card in the window.
numbers.booklet: Booklet
numbers.booklet.text: >-
  Put 7 questions face down on the end-of-game card. Keep the booklet shut until the reveal. It shows other cards'
  answers too, so leave it to someone who is not playing.
numbers.nomat: No mat?
numbers.nomat.text: >-
  Draw eight slots in a row. The first is All too high, at 6:1. The others pay 5:1, 4:1, 3:1, 2:1, 3:1, 4:1 and 5:1.
numbers.guess: Guess
numbers.guess.text: Read out the next question. Everyone has 30 seconds to write a number in secret. All show at once.
numbers.centered: Lay out
numbers.centered.text: >-
  Put the guesses on the mat in order, smallest on the left. Equal guesses share a slot and count as one. An odd number
  of guesses fills the middle slot, with as many on each side. An even number leaves the middle empty.
numbers.offset: Lay out
numbers.offset.text: >-
  Put the guesses on the mat in order, smallest on the left. Equal guesses share a slot and count as one. An odd number
  of guesses leaves the middle slot empty, and an even number fills it. The extra guess goes on the low side.
numbers.wager: Wager
numbers.wager.text: >-
  Everyone has 30 seconds to put both tokens on one slot, or one on each of two. You may back any guess, or bet that
  they are all too high.
numbers.reveal: Reveal
numbers.reveal.text: >-
  Only now look at the answer, and read it out. The winning guess is the closest one that is not over it. If every
  guess is over, the All too high slot wins.
numbers.pay: Pay
numbers.pay.text: >-
  Each token on the winning slot earns 100 times its odds: two tokens at 3:1 earn 600. Everyone whose guess is exactly
  right earns 300 more. All tokens go back to their owners.
numbers.none: No guess
numbers.none.text: A player who wrote no guess may still wager. Tokens that are not placed in time earn nothing.
numbers.winning: Winning
numbers.winning.text: The game is over when the end-of-game card shows. Most money wins, and the youngest wins a tie.
numbers.bonus: Bonus
numbers.bonus.text: Pay the 300 to whoever wrote the winning guess, exact or not.
numbers.stakes: Stakes
numbers.stakes.text: >-
  Put money that you have won under either token. A winning stake comes back with the odds on top: 200 at 3:1 earns
  600 more. A losing stake goes to the bank.

board: Answer board
board.caption: "Lists: answer boards. Slip them into clear pockets to use them with dry-wipe pens"
board.name: Name
board.correct: Correct
chips.caption: "Lists: chips. Each player takes seven 1s, four 5s and two 10s; the rest is the bank"
money.caption: "Numbers: the bank's money"
pieces.caption: "Numbers: the end-of-game card, and two tokens and a guess board for each player"
guess: My guess

mat: "Numbers: the betting mat"
mat.left: "Numbers: the betting mat, left half. Lay the two halves side by side"
mat.right: "Numbers: the betting mat, right half. Lay the two halves side by side"
mat.smaller: Smaller guesses
mat.larger: Larger guesses
mat.earns: Each token earns {1}
mat.high: All too high
mat.high.text: Wins if every guess is over
mat.middle: Middle
mat.guess: Guess
mat.tokens: Tokens

score: Score sheet
score.caption: The score sheet. Print one for each night
score.date: Date
score.player: Player or team
score.lists: Chips in hand after each round
score.numbers: Money in hand after each question
score.place: Place
score.points: Points
score.points.text: >-
  For a night of several games, each game gives you one point for playing, and one for each player or team that
  finished below you. Most points wins the night.

sleeve: The sleeve
sleeve.caption: The sleeve, for cards with answers on their backs. Use card that light does not show through
sleeve.secret: No peeking
sleeve.secret.text: The answers are behind here.
sleeve.done: The finished sleeve, from the window
sleeve.cut: Cut
sleeve.cut.text: Cut along the solid line.
sleeve.fold: Fold
sleeve.fold.text: >-
  Score the dashes with a ruler and a blunt point, and fold them all away from the print. That makes a wall and a lip
  on three sides. The open face between the lips is the window.
sleeve.glue: Glue
sleeve.glue.text: Put glue on the two grey squares, and press the lower lip onto them.
sleeve.use: Use
sleeve.use.text: >-
  Slide a game's cards in from the top, fronts to the window. The dealer can now lift and read a card, and the table
  sees only the sleeve. Cards marked as parts of one list go in together.

box.of: Box {1} of {2}
box.answers: Answer cards {1} to {2}
box.steps: >-
  Print at 100% (actual size) on card. Cut along the solid line. Score the dashes, and fold them away from the print.
  {1} At the bottom, fold in the two small flaps, then the grey one, and glue the base onto it.
box.whole: Glue the long grey tab inside the back.
box.halves: Glue each half's long grey tab inside the other half.
