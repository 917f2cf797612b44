package sheet

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/locale"
	"github.com/antedeck/antedeck/internal/locale/localetest"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	localetest.Check(t, catalog, ".")
}

func TestTheLongestLabelFitsItsMargin(t *testing.T) {
	fonts, err := typeset.Load(nil)
	require.NoError(t, err)
	for _, language := range locale.Languages {
		for _, flip := range []Flip{LongEdge, ShortEdge, Fold, Manual} {
			run := NewRun(NewGrid(a4, flip, sizes[0].w, sizes[0].h), fonts, language, canvas.Point{})
			run.DealAnswers(make([]face.Leaf, 1000))
			pages := run.Pages()
			parts := pages[len(pages)-1].Parts
			label := parts[len(parts)-1].Drawing[0]
			assert.Less(t, fonts.Width(label.Style, label.Text)*float64(label.Size), a4.Printable().W-6, label.Text)
		}
	}
}
