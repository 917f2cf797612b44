package face

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/picture"
	"github.com/antedeck/antedeck/render/internal/canvas"
)

func TestEveryInkIsReadableWhateverTheColour(t *testing.T) {
	for rgb := 0; rgb < 1<<24; rgb += 4369 {
		s := Look(0).newScheme(fmt.Sprintf("#%06x", rgb))
		pairs := [][2]canvas.Color{{s.Ink, canvas.White}, {s.Ink, s.tint()}}
		for _, ink := range []canvas.Color{s.Text, s.Accent, s.Quiet} {
			pairs = append(pairs, [2]canvas.Color{ink, s.Ground}, [2]canvas.Color{ink, s.Shade})
		}
		for _, pair := range pairs {
			require.GreaterOrEqual(t, picture.Contrast(pair[0], pair[1]), picture.Readable, "#%06x: %v", rgb, pair)
		}
	}
}
