package screen

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antedeck/antedeck/internal/ui/term/termtest"
	"github.com/antedeck/antedeck/play"
)

func (p *player) guess(text string) {
	p.press("enter")
	p.typeIn(text)
	p.press("enter")
}

func TestARoundOfNumbers(t *testing.T) {
	setup := termtest.Setup(t, play.Numbers, 0, "Ann", "Bo")
	setup.Settings.Stakes = true
	p := sit(t, setup)
	p.guess("2.5 mil years")
	p.sees("no clear number", "Ann's guess")
	p.press("ctrl+w", "ctrl+w")
	p.typeIn("thousand")
	p.sees("Read as 2 500 keys")
	p.press("enter")
	p.cannotSee("2,500", "piano")
	p.guess("88")

	p.press("enter")
	p.sees("a 6:1 All too high", "b 3:1 88 Bo", "c 3:1 2,500 Ann")
	p.press("a", "c", "b")
	assert.Equal(t, []string{"2500", "88"}, p.annsSecrets().Slots, "a third token moves the first")
	p.press("enter", "enter")
	p.cannotSee("●")
	p.press("enter", "enter", "enter")
	p.sees("The answer is 88 keys", "WINS 3:1 88 from Bo ● Ann, Bo, Bo",
		"Ann +300 1 token on the winning slot, at 3:1", "Bo +900 2 tokens", "Bonus for an exact guess (+300)")

	p.press("enter")
	p.guess("1")
	p.guess("2")
	p.press("enter", "c", "2", "5", "0", "0")
	p.sees("Wins 1,050, or loses 250", "stake, 50 left", "at most 300")
	p.press("backspace")
	assert.Equal(t, []int{25}, p.annsSecrets().Stakes)
}

func TestAGuessBeingTypedCounts(t *testing.T) {
	p := sit(t, termtest.Setup(t, play.Numbers, 1, "Ann"))
	p.typeIn("1k")
	p.runOut()
	p.sees("Bet on the best guess", "1,000 Ann")
}

func TestAnUnclearGuessIsNotShownToTheNextPlayer(t *testing.T) {
	p := sit(t, termtest.Setup(t, play.Numbers, 0, "Ann", "Bo"))
	p.guess("77x")
	p.sees("no clear number")
	p.runOut()
	p.sees("Pass the keyboard to Bo", "no number")
	p.cannotSee("77")
}

func TestAGuessIsReadAndShownInTheDecksLanguage(t *testing.T) {
	setup := termtest.Setup(t, play.Numbers, 1, "Ann")
	for i := range setup.Decks[0].Questions {
		setup.Decks[0].Questions[i].Language = "de"
	}
	p := sit(t, setup)
	p.typeIn("4.321,5")
	p.sees("Read as 4 321,5 keys", "Make your guess")
	p.press("enter")
	p.sees("4.321,5 Ann", "All too high")
}
