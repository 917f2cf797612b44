package validate_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/validate"
)

func TestANameThatWouldStopTheBoxIsReportedOnItsLine(t *testing.T) {
	for _, c := range []struct{ name, allow, want string }{
		{name: "Harvest Supper ♥"},
		{name: "Harvest Supper 🌽", want: "4:9 unprintable"},
		{name: "Harvest Supper 🌽", allow: "unprintable"},
		{name: "東京", want: "4:9 unprintable"},
		{name: strings.Repeat("WOW ", 49), want: "4:9 too-long"},
	} {
		d, problems := deck.Parse("d.yaml", fmt.Appendf(nil, `format: 1
deck:
  id: d
  name: %s
questions: [{id: a, category: Fair, prompt: Sweets in the jar, answer: 1, allow: [%s]}]
`, c.name, c.allow))
		require.Empty(t, problems)
		var found []string
		for _, p := range validate.Check([]*deck.Deck{d}, validate.Options{}) {
			found = append(found, fmt.Sprintf("%d:%d %s", p.Pos.Line, p.Pos.Column, p.Rule))
		}
		assert.Equal(t, c.want, strings.Join(found, ", "), c.name)
	}
}
