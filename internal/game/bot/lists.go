package bot

import (
	"math"
	"slices"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/play"
)

// flair is how strong the bot is in a category, from 0.6 to 1.4. The bot knows
// it when it first bets, as a person knows whether they follow sport.
func (b Bot) flair(category string) float64 {
	return 0.6 + 0.8*b.dice("category/"+category).Float64()
}

// usualScore is what a player of the skill scores on the card in view.
func (s skill) usualScore(v *play.View) float64 {
	return min(s.recall*float64(v.Card.Count), s.pace*math.Sqrt(float64(v.Settings.WriteSeconds)/60))
}

// write gives the bot's board: answers that it knows, and now and then a classic wrong one.
func (b Bot) write(v *play.View, subject *deck.Subject) play.Move {
	dice := b.diceFor(v)
	known := skills[b.Level].usualScore(v) * b.flair(v.Card.Category) * (0.6 + 0.8*dice.Float64())
	count := min(int(known+dice.Float64()), len(subject.Answers))
	var board []string
	for _, i := range dice.Perm(len(subject.Answers))[:count] {
		board = append(board, subject.Answers[i].Name)
	}
	if len(subject.Reject) > 0 && dice.Float64() > 0.3+skills[b.Level].recall {
		board = append(board, subject.Reject[dice.IntN(len(subject.Reject))].Name)
	}
	return play.Move{By: b.Name, Do: play.Write, Answers: board}
}

// chance estimates how likely the bot is to take the pot.
func (b Bot) chance(v *play.View) float64 {
	skill, usual := skills[b.Level], skills[Normal]
	strength := b.flair(v.Card.Category) * math.Sqrt(skill.recall/usual.recall)
	if v.Phase == play.SecondBetting {
		if len(v.Own.Board) >= v.Card.Count {
			return 0.95
		}
		// It takes the others to be somewhere between itself and a normal player.
		strength = (float64(len(v.Own.Board)) + 0.5) / ((skill.usualScore(v)+usual.usualScore(v))/2 + 0.5)
	}
	weight, rivals := strength*strength*strength, 0.0
	for _, seat := range v.Seats {
		if seat.Name != b.Name && !seat.Folded && !seat.Out {
			rivals += threat(v, seat)
		}
	}
	return weight / (weight + rivals)
}

// threat weighs a rival, where 1 is a player of whom nothing is known.
func threat(v *play.View, rival play.SeatView) float64 {
	if owed := min(v.Bet-rival.Bet, rival.Chips); owed > 0 {
		// The dearer it is to stay in, the likelier they are to fold.
		return max(0.2, 1-1.6*float64(owed)/float64(v.Pot+owed))
	}
	// A bet says as much as its maker has seen: their own board, the subject, or next to nothing.
	telling := 0.1
	if v.Phase == play.SecondBetting {
		telling = 0.5
	} else if rival.Name == v.Dealer {
		telling = 0.2
	}
	return 1 + telling*float64(rival.Bet)/float64(v.Pot)
}

// bet gives the bot's move on its turn in a betting round.
func (b Bot) bet(v *play.View) play.Move {
	dice, own := b.diceFor(v), b.seat(v)
	chance := b.chance(v) + 0.16*(dice.Float64()-0.5)
	bluffing := dice.Float64() < 0.08
	// A stake grows with the pot and the bot's hopes, but spares most of its stack.
	size := max(1, min(int(float64(v.Pot)*(0.3+chance*dice.Float64())+0.5), own.Chips/4))
	move := play.Move{By: b.Name}

	if bet, open := v.Option(play.Bet); open {
		if move.Do = play.Check; chance > 0.36 || bluffing {
			move.Do, move.Amount = play.Bet, min(size, bet.Max)
		}
		return move
	}
	call, _ := v.Option(play.Call)
	raise, canRaise := v.Option(play.Raise)
	price := float64(call.Min) / float64(v.Pot+call.Min)
	risk := 0.12 * float64(call.Min) / float64(max(1, own.Chips))
	switch {
	case canRaise && own.Bet == 0 && chance > 0.5 && call.Min < own.Chips/3:
		move.Do, move.Amount = play.Raise, min(v.Bet+size, raise.Max)
	case chance+0.08 >= price+risk:
		move.Do = play.Call
	default:
		move.Do = play.Fold
	}
	return move
}

// sideBet backs the player who bet last, when few are left and the bot can
// spare the chips. It reports false when the bot would rather not.
func (b Bot) sideBet(v *play.View) (play.Move, bool) {
	option, allowed := v.Option(play.SideBet)
	dice := b.diceFor(v)
	if !allowed || b.seat(v).Chips < 15 || dice.Float64()*float64(len(option.Players)) > 1.2 {
		return play.Move{}, false
	}
	backed := option.Players[dice.IntN(len(option.Players))]
	for _, event := range v.Log {
		if (event.Do == play.Bet || event.Do == play.Raise) && slices.Contains(option.Players, event.Player) {
			backed = event.Player
		}
	}
	return play.Move{By: b.Name, Do: play.SideBet, Player: backed}, true
}
