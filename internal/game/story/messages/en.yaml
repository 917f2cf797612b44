number: "{1}"
and: "{1} and {2}"
bank: The bank
all-in: "{1} (all in)"
round: Round {1} of {2}
place.one: "{1}st"
place.two: "{1}nd"
place.few: "{1}rd"
place.other: "{1}th"
wealth.lists: Chips
wealth.numbers: Money
total.lists:
  one: "{1} chip"
  other: "{1} chips"
total.numbers: "{1}"

aim.lists:
  one: Bet chips that you can name the most. Most chips after {1} round wins.
  other: Bet chips that you can name the most. Most chips after {1} rounds wins.
aim.numbers:
  one: Guess a number, then bet on the best guess. Most money after {1} question wins.
  other: Guess a number, then bet on the best guess. Most money after {1} questions wins.

phase.first-betting: First bets
phase.write: Name as many as you can
phase.second-betting: Last bets
phase.guess: Make your guess
phase.wager: Bet on the best guess
phase.reveal: The reveal
phase.over: Final standings

help.first-betting: Whoever lists the most in this category will win the pot. Bet if you like your chances.
help.write: Those who have not folded write answers in secret. The most right answers win the pot.
help.second-betting: Bet if you think that your secret board has the most right answers, or bluff.
help.guess: Everyone guesses in secret. The closest guess that is not too high wins.
help.wager: Bet on anyone's guess. The closest guess that is not too high wins.
help.reveal.lists: The most right answers win the pot. A tie splits it.
help.reveal.numbers: The closest guess that is not too high wins, and every token on it is paid.
help.out: You have no chips left, so you are out of this game.
help.folded: You folded, so you sit out the rest of this round.
help.folded.poor: You folded. A side bet needs {1} chips, so you sit out this round.
help.folded.side-bet: You folded, but may make a side bet while the others write.

status.yours: Your turn
status.waiting: Waiting for {1}
status.all-done: Everyone is done
status.paused: The game is paused
status.held: Waiting for the timer to start
status.away: You are marked as away
status.settle: Look over the result, then pay
status.next-round: Waiting for the next round
status.last-round: Waiting for the final standings
status.over: Game over

card.count: "{1} to find"
card.unit: Answer in {1}
card.yours: You deal, so only you see the subject.
card.dealers: Only {1} has seen the subject.
card.stays-secret: The subject stays a secret.

seat.removed: Left
seat.out: Out
seat.away: Away
seat.folded: Folded
seat.done: Done
seat.turn: To bet
seat.thinking: Thinking
seat.all-in: All in
seat.bet: Bet {1}

news.ante:
  one: "Everyone pays the ante: {1} chip into the pot."
  other: "Everyone pays the ante: {1} chips into the pot."
news.dealer: "{1} deals, and sees the subject before the others."
news.boards: The boards are in.
news.skipped: No bets, since fewer than two players have chips to bet.
news.void.lists: The last card was voided, and all bets went back.
news.void.numbers: The last card was voided, and this one replaces it.
news.out: "{1} has no chips left, and is out."
news.no-guess: No guess from {1}.
event.check: "{1} checks."
event.fold: "{1} folds."
event.bet: "{1} bets {2}."
event.call: "{1} calls {2}."
event.raise: "{1} raises to {2}."
event.bet.all-in: "{1} bets {2} and is all in."
event.call.all-in: "{1} calls {2} and is all in."
event.raise.all-in: "{1} raises to {2} and is all in."
event.uncalled: "{1} takes back {2} that nobody matched."

price: Costs {1}, and leaves you {2}.
price.all-in: "Costs all you have: {1}. Win nothing, and you are out."
size.bet: Bet {1}
size.raise: Raise to {1}
do.check: Check
do.check.help: Stay in without betting. It is free.
do.bet: Bet
do.bet.help: Put chips in the pot. The others must match them or fold.
do.call: Call {1}
do.call.help: Match the bet and stay in.
do.call.short: Stay in with what you have. From each player you can win only as much as you put in.
do.raise: Raise
do.raise.help: Make the bet higher. The others must match it or fold.
do.fold: Fold
do.fold.help:
  one: Give up this round, and the {1} chip that you have put in.
  other: Give up this round, and the {1} chips that you have put in.
do.fold.confirm: Checking is free, and keeps you in. Fold anyway?
do.write: Add an answer
do.write.help: Wrong answers cost nothing. Put commas between several.
do.write.surname: A surname will do.
do.side-bet: Side bet
do.side-bet.help: >-
  Back one player. If nobody has more right, the bank pays you {1}. Otherwise, or if they fold, you lose {1}.
do.side-bet.on: Back {1}
do.withdraw: Take it back
do.withdraw.help: You then win and lose nothing.
do.guess: Your guess
do.guess.help: Type a number, such as 1200 or {1}. A wrong guess costs nothing.
do.wager: Place your tokens
do.wager.help: Put both tokens on one slot, or split them. They cost nothing, and always come back.
do.wager.stakes: You may stake up to {1} under them. A losing stake is gone.
do.done: Lock it in
do.done.help: The game moves on as soon as everyone has.
do.done.no-side-bet: No side bet
do.done.confirm:
  one: You have {1} token left, and it costs nothing to place. Lock in anyway?
  other: You have {1} tokens left, and they cost nothing to place. Lock in anyway?
do.not-done: Change it
do.not-done.help: You may change it until time is up.
do.own-back: I'm back

do.settle: Pay and deal
do.settle.last: Pay and finish
do.settle.help: Pays the round as it is shown.
do.start-timer: Start the timer
do.start-timer.help: Read the card out first. Nobody can enter anything until then.
do.pause: Pause
do.pause.help: Stops the timer and all moves.
do.unpause: Go on
do.unpause.help: Ends the pause.
do.add-time: Add time
do.add-time.help: Gives everyone a little longer.
do.time-up: End the time now
do.time-up.help: What has been entered counts.
do.time-up.confirm: Still waiting for {1}. End the time now?
do.void: Void this card
do.void.help: Returns all bets, and plays the round again with a new card.
do.void.confirm: Void this card? Bets go back, and all that was entered for it is lost.
do.absent: Mark a player away
do.absent.help: They check when that is free, and otherwise fold, until they are back.
do.absent.player: Mark {1} away
do.back: Mark a player back
do.back.help: They play again from now on.
do.back.player: Mark {1} back
do.remove: Remove a player
do.remove.help: They leave this game, and what they have goes to the bank.
do.remove.player: Remove {1}
do.remove.confirm: Remove {1} from this game? What they have goes to the bank.
do.undo: Undo
do.undo.what: Undo {1}
do.undo.help: Takes back that move, and all that followed it.
do.undo.confirm.write: This throws away every board and side bet so far. Undo anyway?
do.undo.confirm.guess: This throws away every guess on this card. Undo anyway?
do.undo.confirm.wager: This takes every token off the mat. Undo anyway?
undo.check: "{1}'s check"
undo.bet: "{1}'s bet of {2}"
undo.call: "{1}'s call"
undo.raise: "{1}'s raise to {2}"
undo.fold: "{1}'s fold"
undo.time-up: the end of the time
undo.settle: the last payout
undo.void: voiding the last card
undo.overrule: the ruling on {1}'s board
undo.absent: marking {1} away
undo.back: marking {1} back
undo.remove: removing {1}
overrule.allow: Allow
overrule.refuse: Refuse

own.board:
  one: "{1} entry"
  other: "{1} entries"
own.side-bet: You back {1}
own.guess: "Your guess: {1}"
own.tokens-left:
  one: "{1} token left to place"
  other: "{1} tokens left to place"
own.tokens-down: Both tokens are placed
own.token: Token {1}, on {2}
own.token.pays: Can win {1}
own.token.risks: Wins {1}, or loses {2}
slot.all-too-high: All too high
slot.odds: "{1}:1"
slot.pays: "{1} a token"

pot.only: the pot of {1}
pot.main: the main pot of {1}
pot.side: a side pot of {1}
headline.takes: "{2} takes {3}, with {1} right."
headline.split: "{2} split {3}, with {1} right each."
headline.folds: "{1} takes {2}, since everyone else folded."
headline.alone: "{1} takes {2}, which nobody else stayed in for."
headline.slot: The winning guess is {1}, from {2}, at {3}:1.
headline.all-too-high: Every guess is too high, so that slot wins at {1}:1.
headline.no-guess: Nobody guessed, so nothing is paid.
remark.remainder:
  one: "{2} does not split {3} ways, so {1} chip goes to the bank."
  other: "{2} does not split {3} ways, so {1} chips go to the bank."
remark.side-pots: >-
  A side pot holds the bets that an all-in player could not match. Only those who paid into it can win it.
line.ante: Paid the ante
line.bets: Paid the ante and bets
line.pot: Won {1}
line.share: Split {1}, {2} ways
line.side-bet.won: Won a side bet on {1}
line.side-bet.lost: Lost a side bet on {1}
line.tokens:
  one: "{1} token on the winning slot, at {2}:1"
  other: "{1} tokens on the winning slot, at {2}:1"
line.no-token: No token on a winning slot
line.stake.won: A stake of {1}, at {2}:1
line.stake.lost: Staked on a losing slot
line.bonus.exact: Bonus for an exact guess
line.bonus.winning: Bonus for the winning guess

tally: "{1} right"
close-calls:
  one: "{1} close call"
  other: "{1} close calls"
answer.allowed: "{1} (allowed)"
missed.all: The answers
missed.none: Every answer was found
missed.some: Missed by everyone ({1} of {2})
why.refused: Refused by the host
why.allowed: Allowed by the host
why.allowed-as: Allowed by the host, as {1}
why.taken-as: Taken as {1}
why.duplicate: Already on this board
why.rejected: The card rules it out
why.near: Close to {1}, but not close enough
why.unknown: Not taken as an answer on the card

ending.wins:
  one: "{2} wins with {3}."
  other: "{2} share the win, with {3} each."
ending.age: "{1} players tied for the most, and the youngest wins a tie."
ending.early: The game was ended early, after round {1}.
ending.unfinished: The game was ended early, and round {1} does not count.
ending.one-left: Nobody else has chips left.
ending.you-win: You win!
ending.you-share: You share the win!
ending.you-came: You came {1}.

refused.now: That cannot be done now.
refused.full: "The board is full: it holds {1} entries."
refused.long: An entry has at most {1} characters. Shorten it.
refused.guess: That is no clear number. Write one such as 1200 or {1}, and any word in full.
refused.amount: Choose an amount from {1} to {2}.
refused.stake: You may stake from 0 to {1} in all, under tokens on the mat.

rules.aim: The aim
rules.round: A round
rules.betting: Betting
rules.pay: What pays
rules.lists.chips: >-
  Everyone starts with {1}. A player with no chips at the end of a round is out. Equal chips share the win.
rules.lists.ante: >-
  Everyone pays the ante of {1} into the pot, and hears the category. Only the dealer sees the subject. The deal moves
  on each round.
rules.lists.first-bets: First bets go round from the dealer, until everyone has matched the highest bet or folded.
rules.lists.write:
  one: The subject is shown. Those still in have {1} second to list answers in secret. Wrong answers cost nothing.
  other: The subject is shown. Those still in have {1} seconds to list answers in secret. Wrong answers cost nothing.
rules.lists.last-bets: Last bets go round in the same way, with the boards still secret.
rules.lists.reveal: >-
  The most right answers take the pot. A tie splits it, and odd chips go to the bank. If all but one fold, that player
  takes it at once.
rules.lists.check: "Check: stay in for free, while nobody has bet."
rules.lists.bet: "Bet: put in chips that the others must match to stay in."
rules.lists.call: "Call: match the highest bet."
rules.lists.raise: "Raise: make the bet any higher total."
rules.lists.fold: "Fold: give up the round. What you have put in stays in the pot."
rules.lists.all-in: >-
  All in: with too few chips, you may call with all you have. From each player you can win as much as you put in. The
  rest is a side pot for the others.
rules.lists.side-bet: >-
  Side bet: if you fold in the first bets, you may back a player with {1}. The bank pays {1} if they have the most
  right, ties included. Otherwise you lose it.
rules.numbers.tie: The youngest wins a tie. If a tied player gave no age, the win is shared.
rules.numbers.guess:
  one: Everyone has {1} second to guess a number in secret.
  other: Everyone has {1} seconds to guess a number in secret.
rules.numbers.mat.centered: >-
  The guesses are laid on the mat from low to high, around its middle. The further out a slot is, the more it pays.
rules.numbers.mat.offset: >-
  The guesses are laid on the mat from low to high, with one more on the low side. The further out a slot is, the more
  it pays.
rules.numbers.wager:
  one: Everyone has {1} second to put two tokens on any slots, together or apart.
  other: Everyone has {1} seconds to put two tokens on any slots, together or apart.
rules.numbers.winner: >-
  The closest guess that is not too high wins. If every guess is too high, the slot "All too high" wins.
rules.numbers.token: "Each token on the winning slot earns {1} times its odds: {2} at 3:1. Tokens always come back."
rules.numbers.bonus.exact: A guess that is exactly right earns {1} more.
rules.numbers.bonus.winning: Whoever wrote the winning guess earns {1} more.
rules.numbers.stakes: >-
  You may stake money that you have won under either token. A winning stake comes back with the odds on top. A losing
  one is gone.
