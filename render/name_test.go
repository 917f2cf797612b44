package render_test

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/render"
)

func TestANameThatFitsPrintsOnEveryPiece(t *testing.T) {
	t.Parallel()
	for _, size := range []render.Size{render.Poker, render.Bridge, render.Tarot, render.Index} {
		for _, look := range []*deck.Look{nil, {Cover: flat(t, "a.jpg", 40, 30, lime)}} {
			d := &deck.Deck{ID: "d", Look: look, Subjects: []deck.Subject{subject("s", "Metals", "Tin")}}
			layout := newLayout(t, render.Options{Size: size})
			for layout.FitName(d).Printable() {
				d.Name += "Wedding "
			}
			pack, _ := newPack(t, render.Options{Size: size}, d)
			require.ErrorContains(t, pack.AddTitleCard(d), "too long", size)

			d.Name = strings.TrimSuffix(d.Name, "Wedding ")
			assert.NoError(t, pack.AddTitleCard(d), size)
			assert.NoError(t, layout.WriteKit(io.Discard, render.Kit{Deck: d}), size)
			_, err := pack.WriteBox(io.Discard, render.Box{Deck: d})
			assert.NoError(t, err, size)
		}
	}
}
