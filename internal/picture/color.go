package picture

import (
	"image/color"
	"math"

	"github.com/lucasb-eyer/go-colorful"
)

// Readable is the least contrast for text, as in WCAG's level AA.
const Readable = 4.5

// ParseColor reads a colour in the form #8a1538. Anything else is not ok.
func ParseColor(hex string) (c color.RGBA, ok bool) {
	parsed, err := colorful.Hex(hex)
	c.R, c.G, c.B = parsed.RGB255()
	c.A = math.MaxUint8
	return c, err == nil
}

// Hex writes a colour in the form #8a1538.
func Hex(c color.Color) string {
	parsed, _ := colorful.MakeColor(c)
	return parsed.Hex()
}

// Contrast is WCAG's ratio between two colours, from 1 to 21.
func Contrast(a, b color.Color) float64 {
	first, second := luminance(a)+0.05, luminance(b)+0.05
	return max(first, second) / min(first, second)
}

func luminance(c color.Color) float64 {
	parsed, _ := colorful.MakeColor(c)
	_, y, _ := parsed.Xyz()
	return y
}

// TextOn gives white if that is Readable on a ground, and otherwise black, which then is.
func TextOn(ground color.Color) color.RGBA {
	if Contrast(color.White, ground) >= Readable {
		return color.RGBA{R: 255, G: 255, B: 255, A: 255}
	}
	return color.RGBA{A: 255}
}

// InkOn darkens or lightens a colour no more than it takes to be Readable on a ground.
func InkOn(ground, wanted color.Color) color.RGBA {
	const steps = 50
	from, _ := colorful.MakeColor(wanted)
	towards, _ := colorful.MakeColor(TextOn(ground))
	for step := range steps {
		r, g, b := from.BlendRgb(towards, float64(step)/steps).RGB255()
		ink := color.RGBA{R: r, G: g, B: b, A: 255}
		if Contrast(ink, ground) >= Readable {
			return ink
		}
	}
	return TextOn(ground)
}
