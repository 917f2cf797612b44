// Package bot plays a seat of either game.
//
// A bot bets and wagers from its seat's view alone. Only to write a board or a
// guess is it shown the card, which stands in for what a person would know.
// Each choice depends on nothing but the seed and what the bot is shown, so a
// game plays the same after an undo or a restart.
package bot

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/antedeck/antedeck/play"
)

// Level sets how much a bot knows.
type Level string

// The levels, from least knowledge to most.
const (
	Easy   Level = "easy"
	Normal Level = "normal"
	Hard   Level = "hard"
)

// ParseLevel reads a level's name.
func ParseLevel(name string) (Level, error) {
	level := Level(strings.ToLower(name))
	if _, known := skills[level]; !known {
		return "", fmt.Errorf("there is no bot level %q; use %s, %s or %s", name, Easy, Normal, Hard)
	}
	return level, nil
}

type skill struct {
	// recall is the share of a list that it knows, and pace how many answers
	// it can write in a minute, in a category of middling strength.
	recall, pace float64
	// spread is the standard deviation of the logarithm of a guess, and
	// yearSpread that of a year.
	spread, yearSpread float64
}

var skills = map[Level]skill{
	Easy:   {recall: 0.2, pace: 4, spread: 0.9, yearSpread: 40},
	Normal: {recall: 0.4, pace: 8, spread: 0.5, yearSpread: 18},
	Hard:   {recall: 0.65, pace: 13, spread: 0.2, yearSpread: 6},
}

// Bot is the player of one seat.
type Bot struct {
	Name  string
	Level Level
	Seed  uint64
}

// Move gives the bot's move, or false if it makes none. card is the place in
// setup of the card in play, which only writing a board or a guess looks at.
func (b Bot) Move(v *play.View, setup *play.Setup, card int) (play.Move, bool) {
	if len(v.Legal) == 0 {
		return play.Move{}, false
	}
	switch v.Legal[0].Do {
	case play.Write:
		return b.write(v, &setup.Subjects[card]), true
	case play.Guess:
		return b.guess(v, &setup.Questions[card]), true
	case play.SideBet:
		return b.sideBet(v)
	case play.Wager:
		return b.wager(v), true
	}
	return b.bet(v), true
}

func (b Bot) dice(purpose string) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%d/%s/%s", b.Seed, b.Name, purpose))))
}

// diceFor gives dice for one moment of a game.
func (b Bot) diceFor(v *play.View) *rand.Rand {
	return b.dice(fmt.Sprintf("%d/%s/%d", len(v.Ledger), v.Phase, len(v.Log)))
}

func (b Bot) seat(v *play.View) play.SeatView {
	for _, seat := range v.Seats {
		if seat.Name == b.Name {
			return seat
		}
	}
	return play.SeatView{}
}
