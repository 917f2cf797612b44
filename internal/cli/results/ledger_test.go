package results_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antedeck/antedeck/internal/cli/results"
	"github.com/antedeck/antedeck/play"
)

func TestALedgerTooWideGoesOnBelow(t *testing.T) {
	view := &play.View{Game: play.Numbers, Seats: []play.SeatView{{Name: "山田"}, {Name: "Wolfeschlegel"}}, Ledger: []play.Round{
		{Number: 1, Change: []int{0, 0}, Voided: true},
		{Number: 1, Change: []int{300, 1200}},
		{Number: 2, Change: []int{-200, 0}, Chips: []int{100, 1200}},
	}}
	assert.Equal(t, []string{
		"Round     1 void      1",
		"Wolfesc…       0  +1200",
		"山田           0   +300",
		"",
		"Round        2  Money",
		"Wolfesc…     0   1200",
		"山田      -200    100",
	}, results.Ledger(view, 26))
}

func TestAPromptGainsItsUnitUnlessItNamesIt(t *testing.T) {
	for want, card := range map[string]play.CardView{
		"How high is Mont Blanc? (m)":   {Prompt: "How high is Mont Blanc?", Unit: "m"},
		"How high is it, in metres?":    {Prompt: "How high is it, in metres?", Unit: "Metres"},
		"Its area (square miles)":       {Prompt: "Its area (square miles)", Unit: "square miles"},
		"How many legs has a crayfish?": {Prompt: "How many legs has a crayfish?"},
	} {
		assert.Equal(t, want, results.Prompt(card))
	}
}
