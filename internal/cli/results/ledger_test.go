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
