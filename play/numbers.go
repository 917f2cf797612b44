package play

import (
	"errors"
	"fmt"
	"slices"

	"github.com/antedeck/antedeck/deck"
)

// The sums of numbers.
const (
	// TokensEach is how many tokens a player has.
	TokensEach = 2
	// TokenValue is what a winning token earns for each point of its slot's odds.
	TokenValue = 100
	// BonusValue is what the guess named by Settings.Bonus earns.
	BonusValue = 300
)

// maxStake keeps a long run of winning stakes from overflowing.
const maxStake = 1_000_000_000

type token struct {
	slot, stake int
}

type guesser struct {
	guessed bool
	guess   deck.Number
	tokens  []token
}

func (g guesser) wrote(guess deck.Number) bool {
	return g.guessed && g.guess.Cmp(guess) == 0
}

type numbersRound struct {
	*Game
	question *deck.Question
	guessers []guesser
	mat      []slot
}

func dealNumbers(g *Game, question *deck.Question) *numbersRound {
	g.phase = Guessing
	return &numbersRound{Game: g, question: question, guessers: make([]guesser, len(g.seats))}
}

func (r *numbersRound) plan(by int, m Move) (func(), error) {
	switch {
	case m.Do == Guess && r.phase == Guessing:
		guess, err := r.question.ReadGuess(m.Value)
		if err != nil {
			return nil, err
		}
		return func() { r.guessers[by].guessed, r.guessers[by].guess = true, guess }, nil
	case m.Do == Wager && r.phase == Wagering:
		tokens, err := r.placeTokens(by, m)
		if err != nil {
			return nil, err
		}
		return func() { r.guessers[by].tokens = tokens }, nil
	case m.Do == Guess || m.Do == Wager:
		return nil, untimely("it is not the time to " + m.Do)
	}
	return nil, untimely(fmt.Sprintf("numbers has no move %q", m.Do))
}

func (r *numbersRound) candidates(by int) []Option {
	return []Option{{Do: Guess}, {Do: Wager, Max: r.mostToStake(by)}}
}

func (r *numbersRound) mostToStake(by int) int {
	if !r.setup.Settings.Stakes {
		return 0
	}
	return min(r.seats[by].chips, maxStake)
}

func (r *numbersRound) placeTokens(by int, m Move) ([]token, error) {
	if len(m.Slots) > TokensEach || len(m.Stakes) > TokensEach {
		return nil, fmt.Errorf("a player has %d tokens; give one entry for each", TokensEach)
	}
	tokens := make([]token, len(m.Slots))
	for i, name := range m.Slots {
		var err error
		if tokens[i].slot, err = r.findSlot(name); err != nil {
			return nil, err
		}
	}
	left := r.mostToStake(by)
	for i, stake := range m.Stakes {
		switch {
		case stake == 0:
			continue
		case !r.setup.Settings.Stakes:
			return nil, errors.New("this game is played without stakes; leave them out, or set `stakes: true`")
		case stake < 0:
			return nil, errors.New("a stake cannot be negative; give 0 for none")
		case i >= len(tokens):
			return nil, errors.New("a stake goes under a token; name a slot for it")
		case stake > left:
			return nil, fmt.Errorf("%s may stake at most %d in all", m.By, r.mostToStake(by))
		}
		tokens[i].stake = stake
		left -= stake
	}
	return tokens, nil
}

func (r *numbersRound) timeUp() {
	if r.phase == Wagering {
		r.phase = Revealing
		return
	}
	r.layMat()
	r.phase = Wagering
}

// A removed player's guess stays once it is on the mat, since tokens may lie on it.
func (r *numbersRound) seatChanged(i int) {
	if r.seats[i].removed {
		r.guessers[i] = guesser{}
	}
}

func (r *numbersRound) refunds() []Payout { return nil }

func (r *numbersRound) payouts() []Payout {
	winning := r.winningSlot()
	if winning == nobody {
		return nil
	}
	var payouts []Payout
	odds, bonus, earnsBonus := r.mat[winning].odds, r.setup.Settings.Bonus, r.question.Answer
	if bonus == BonusWinning && r.mat[winning].id != AllTooHigh {
		earnsBonus = r.mat[winning].guess
	}
	for i, g := range r.guessers {
		pay := func(amount int, reason Reason, sum string) {
			payouts = append(payouts, Payout{r.seats[i].Name, amount, reason, sum})
		}
		hits, won, lost := 0, 0, 0
		for _, t := range g.tokens {
			if t.slot == winning {
				hits, won = hits+1, won+t.stake
			} else {
				lost += t.stake
			}
		}
		if amount := hits * TokenValue * odds; hits > 0 {
			tokens := [...]string{"1 token", "2 tokens"}[hits-1]
			pay(amount, ForToken, fmt.Sprintf("%s x %d at %d:1 = %d", tokens, TokenValue, odds, amount))
		}
		if won > 0 {
			pay(won*odds, ForStake, fmt.Sprintf("stake of %d at %d:1 = %d", won, odds, won*odds))
		}
		if lost > 0 {
			pay(-lost, ForStake, fmt.Sprintf("stake of %d, lost", lost))
		}
		if g.wrote(earnsBonus) {
			pay(BonusValue, ForBonus, fmt.Sprintf("%s guess = %d", bonus, BonusValue))
		}
	}
	return payouts
}

func (r *numbersRound) card(int) CardView {
	card := faceOf(&r.question.Card)
	card.Unit = r.question.Unit
	return card
}

func (r *numbersRound) show(v *View, viewer int) {
	for _, s := range r.mat {
		v.Mat = append(v.Mat, Slot{ID: s.id, Label: r.label(s), Odds: s.odds, Writers: slices.Clip(s.writers)})
	}
	if viewer != nobody {
		own := r.guessers[viewer]
		if own.guessed {
			v.Own.Guess, v.Own.Value = r.question.Display(own.guess), own.guess.Portable()
		}
		for _, t := range own.tokens {
			v.Own.Slots, v.Own.Stakes = append(v.Own.Slots, r.mat[t.slot].id), append(v.Own.Stakes, t.stake)
		}
	}
	if v.Reveal == nil {
		return
	}
	v.Reveal.Answer, v.Reveal.Value = r.question.Display(r.question.Answer), r.question.Answer.Portable()
	v.Reveal.Note, v.Reveal.Source = r.question.Note, r.question.Source
	if winning := r.winningSlot(); winning != nobody {
		v.Mat[winning].Wins = true
	}
	for i, g := range r.guessers {
		for _, t := range g.tokens {
			v.Mat[t.slot].Tokens = append(v.Mat[t.slot].Tokens, Token{r.seats[i].Name, t.stake})
		}
	}
}
