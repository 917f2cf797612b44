package face

import (
	"image/color"
	"sync"

	"github.com/antedeck/antedeck/internal/picture"
	"github.com/antedeck/antedeck/render/internal/canvas"
)

// Scheme is a ground colour and pattern, and the colours that can be read with them.
type Scheme struct {
	// Ground is the colour itself, and Shade is that of the pattern on it.
	Ground, Shade canvas.Color
	// Text, Accent and Quiet are for type on the ground.
	Text, Accent, Quiet canvas.Color
	// Ink is the colour, darkened if need be, for type and rules on paper.
	Ink canvas.Color

	pattern int
}

type schemeKey struct {
	look Look
	hex  string
}

var schemes sync.Map

// Scheme gives the look's scheme, in a colour such as #8a1538 or, if that is empty, in its own.
func (l Look) Scheme(hex string) Scheme {
	key := schemeKey{l, hex}
	known, ok := schemes.Load(key)
	if !ok {
		known, _ = schemes.LoadOrStore(key, l.newScheme(hex))
	}
	return known.(Scheme)
}

func (l Look) newScheme(hex string) Scheme {
	chosen, isChosen := picture.ParseColor(hex)
	ground := Colors[int(l)%len(Colors)]
	if isChosen {
		ground = opaque(chosen)
	}
	s := Scheme{
		Ground: ground, Shade: ground.Mix(canvas.Black, 0.13), Ink: ground,
		Text: canvas.White, Accent: Gold.Mix(canvas.White, 0.25), Quiet: ground.Mix(canvas.White, 0.85),
	}
	s.pattern = int(l) / len(Colors) % len(patterns)
	if !isChosen {
		return s
	}
	// The pattern moves away from the text's colour, so that it costs no contrast.
	s.Text = opaque(picture.TextOn(ground))
	if s.Text == canvas.Black {
		s.Shade = ground.Mix(canvas.White, 0.22)
		s.Accent, s.Quiet = ground.Mix(canvas.Black, 0.68), ground.Mix(canvas.Black, 0.68)
	} else if picture.Contrast(ground, canvas.Black) < nearlyBlack {
		s.Shade = ground.Mix(canvas.White, 0.07)
	}
	s.Accent = opaque(picture.InkOn(ground, s.Accent))
	s.Quiet = opaque(picture.InkOn(ground, s.Quiet))
	s.Ink = opaque(picture.InkOn(s.tint(), ground))
	return s
}

// nearlyBlack is the contrast with black under which a darker pattern would not show.
const nearlyBlack = 1.35

// tint is the pale ground of a question.
func (s Scheme) tint() canvas.Color {
	return s.Ground.Mix(canvas.White, 0.93)
}

func opaque(c color.RGBA) canvas.Color {
	return canvas.Color{R: c.R, G: c.G, B: c.B}
}

// Paint fills a shape that is not a card with the ground and its pattern.
func (s Scheme) Paint(drawing *canvas.Drawing, ground *canvas.Shape, focus canvas.Point) {
	const unit = 24
	drawing.Fill(ground, s.Ground)
	drawing.Fill(patterns[s.pattern](ground.Bounds(), focus, unit).Within(ground), s.Shade)
}
