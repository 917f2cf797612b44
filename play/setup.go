// Package play holds the rules of the two games, lists and numbers, as plain
// state machines with no I/O and no clock.
//
// Start a Game with New, change it with Apply and look at it with View, which
// alone decides what a viewer may see. A Record is a whole game as data.
package play

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/antedeck/antedeck/deck"
)

// Kind names one of the two games.
type Kind string

// Lists is played with subjects, and Numbers with questions.
const (
	Lists   Kind = "lists"
	Numbers Kind = "numbers"
)

// MaxPlayers is the number of seats that the game has. Both games need two.
func (k Kind) MaxPlayers() int {
	if k == Numbers {
		return 7
	}
	return 6
}

// Mat says how guesses are laid around the middle slot.
type Mat string

// An odd number of guesses fills the middle of a Centered mat, and an even
// number that of an Offset one.
const (
	Centered Mat = "centered"
	Offset   Mat = "offset"
)

// Bonus says which guess earns the bonus in numbers.
type Bonus string

// The bonus goes to an exact guess, or to the winning one, exact or not.
const (
	BonusExact   Bonus = "exact"
	BonusWinning Bonus = "winning"
)

const (
	maxRounds    = 100
	maxChips     = 1_000_000
	maxSeconds   = 3600
	maxAge       = 150
	maxNameRunes = 60
)

// Settings vary a game. A zero field stands for its default.
type Settings struct {
	Rounds int `json:"rounds"`
	// Chips is what each player starts with in lists.
	Chips  int   `json:"chips,omitempty"`
	Mat    Mat   `json:"mat,omitempty"`
	Bonus  Bonus `json:"bonus,omitempty"`
	Stakes bool  `json:"stakes,omitempty"`

	// The timers are for whoever keeps the clock and makes the TimeUp move.
	WriteSeconds int `json:"write_seconds,omitempty"`
	GuessSeconds int `json:"guess_seconds,omitempty"`
	WagerSeconds int `json:"wager_seconds,omitempty"`
}

// For gives the settings that apply to one game, with the defaults filled in.
func (s Settings) For(game Kind) Settings {
	filled := Settings{Rounds: cmp.Or(s.Rounds, 7)}
	if game == Lists {
		filled.Chips, filled.WriteSeconds = cmp.Or(s.Chips, 47), cmp.Or(s.WriteSeconds, 60)
		return filled
	}
	filled.Mat, filled.Bonus, filled.Stakes = cmp.Or(s.Mat, Centered), cmp.Or(s.Bonus, BonusExact), s.Stakes
	filled.GuessSeconds, filled.WagerSeconds = cmp.Or(s.GuessSeconds, 30), cmp.Or(s.WagerSeconds, 30)
	return filled
}

// counts gives the settings that are whole numbers, by their keys.
func (s *Settings) counts() []namedCount {
	return []namedCount{
		{"rounds", &s.Rounds, maxRounds},
		{"chips", &s.Chips, maxChips},
		{"write_seconds", &s.WriteSeconds, maxSeconds},
		{"guess_seconds", &s.GuessSeconds, maxSeconds},
		{"wager_seconds", &s.WagerSeconds, maxSeconds},
	}
}

type namedCount struct {
	key   string
	value *int
	most  int
}

// Check reports the first setting that is out of range.
func (s Settings) Check() error {
	for _, n := range s.counts() {
		if *n.value < 0 || *n.value > n.most {
			return fmt.Errorf("%s cannot be %d; give a number from 1 to %d", n.key, *n.value, n.most)
		}
	}
	if s.Mat != "" && s.Mat != Centered && s.Mat != Offset {
		return fmt.Errorf("there is no mat %q; use %s or %s", s.Mat, Centered, Offset)
	}
	if s.Bonus != "" && s.Bonus != BonusExact && s.Bonus != BonusWinning {
		return fmt.Errorf("there is no bonus %q; use %s or %s", s.Bonus, BonusExact, BonusWinning)
	}
	return nil
}

// Player is a person or team. Moves and views know a player by name.
type Player struct {
	Name string `json:"name"`
	// Age breaks a tie in numbers. It is 0 when none was given.
	Age int `json:"age,omitempty"`
}

// Check reports what is wrong with the name or the age.
func (p Player) Check() error {
	switch {
	case strings.TrimSpace(p.Name) == "":
		return errors.New("a player has no name; give each one a name")
	case utf8.RuneCountInString(p.Name) > maxNameRunes:
		return fmt.Errorf("a name has at most %d characters; shorten it", maxNameRunes)
	case !utf8.ValidString(p.Name), strings.ContainsFunc(p.Name, unicode.IsControl):
		return fmt.Errorf("the name %q has a character that cannot be shown; take it out", p.Name)
	case p.Age < 0 || p.Age > maxAge:
		return fmt.Errorf("%s cannot be %d years old; give an age from 1 to %d, or none", p.Name, p.Age, maxAge)
	}
	return nil
}

// Setup is all that is fixed before the first move.
type Setup struct {
	Game Kind
	// Players sit clockwise, and the first one deals first.
	Players  []Player
	Settings Settings
	// Subjects (for lists) or Questions (for numbers) are dealt in order.
	// Those beyond the number of rounds are spares for voided cards.
	Subjects  []deck.Subject
	Questions []deck.Question
}

func (s *Setup) cards() int {
	if s.Game == Lists {
		return len(s.Subjects)
	}
	return len(s.Questions)
}

func (s *Setup) check() error {
	return cmp.Or(s.checkGame(), s.checkPlayers(), s.Settings.Check(), s.checkCards())
}

func (s *Setup) checkGame() error {
	if s.Game != Lists && s.Game != Numbers {
		return fmt.Errorf("there is no game %q; use %s or %s", s.Game, Lists, Numbers)
	}
	return nil
}

func (s *Setup) checkPlayers() error {
	if n := len(s.Players); n < 2 || n > s.Game.MaxPlayers() {
		return fmt.Errorf("%s is for 2 to %d players, not %d", s.Game, s.Game.MaxPlayers(), n)
	}
	for i, player := range s.Players {
		if err := player.Check(); err != nil {
			return err
		}
		for _, earlier := range s.Players[:i] {
			if earlier.Name == player.Name {
				return fmt.Errorf("two players are called %s; give each a name of their own", player.Name)
			}
		}
	}
	return nil
}

func (s *Setup) checkCards() error {
	switch {
	case s.cards() > 0:
		return nil
	case s.Game == Lists:
		return errors.New("there is no card to deal; lists needs subjects")
	}
	return errors.New("there is no card to deal; numbers needs questions")
}
