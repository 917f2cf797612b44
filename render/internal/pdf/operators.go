package pdf

import (
	"math"
	"strconv"

	"github.com/antedeck/antedeck/render/internal/canvas"
)

// PDF's operators, each with the space that follows it. Operands come before their operator.
const (
	saveState    = "q "
	restoreState = "Q\n"
	transform    = "cm"
	setGrey      = "g "
	setRGB       = "rg "
	clipToPath   = "W n "
	fillPath     = "f "
	drawStored   = " Do "
	beginText    = "BT "
	moveText     = "Td"
	setFont      = "Tf"
	beginRun     = "[("
	endRun       = ")]TJ"
	endText      = "ET\n"
)

var pathOperators = [...]string{canvas.Move: "m ", canvas.Line: "l ", canvas.Curve: "c "}

// How many decimals a number is written with.
const (
	coarse = 2
	fine   = 3
	finest = 4
)

// operators is PDF content in the making. PDF's y runs upwards, so every y in
// a drawing changes sign.
type operators []byte

func (o *operators) add(text string) {
	*o = append(*o, text...)
}

// op writes an operator after its operands.
func (o *operators) op(operator string, decimals int, operands ...float64) {
	*o = appendNumbers(*o, decimals, operands...)
	o.add(operator)
}

func (o *operators) color(c canvas.Color) {
	red, green, blue := float64(c.R)/255, float64(c.G)/255, float64(c.B)/255
	if c.R == c.G && c.G == c.B {
		// A grey prints with black ink alone, so small type stays sharp.
		o.op(setGrey, fine, red)
	} else {
		o.op(setRGB, fine, red, green, blue)
	}
}

func (o *operators) fill(shape *canvas.Shape, decimals int) {
	if shape.Trace != nil {
		shape = shape.Trace()
	}
	if shape.Clip != nil {
		o.path(shape.Clip, decimals)
		o.add(clipToPath)
	}
	o.path(shape, decimals)
	o.add(fillPath)
}

func (o *operators) path(shape *canvas.Shape, decimals int) {
	for _, s := range shape.Segments {
		if s.Op == canvas.Curve {
			*o = appendNumbers(*o, decimals, s.C1.X, -s.C1.Y, s.C2.X, -s.C2.Y)
		}
		o.op(pathOperators[s.Op], decimals, s.To.X, -s.To.Y)
	}
}

func (o *operators) font(id uint32, size float32) {
	o.add("/F")
	*o = strconv.AppendUint(*o, uint64(id), 10)
	o.add(" ")
	o.op(setFont, coarse, float64(size))
}

// kern breaks a run's string, to move what follows to the right.
func (o *operators) kern(thousandths int) {
	o.add(")")
	*o = strconv.AppendInt(*o, int64(-thousandths), 10)
	o.add("(")
}

// character writes a character within a run. Its code is its own number, in
// two bytes, which is how gofpdf sets fonts up.
func (o *operators) character(r rune) {
	out := appendEscaped(*o, byte(r>>8))
	*o = appendEscaped(out, byte(r))
}

func appendEscaped(out []byte, b byte) []byte {
	switch b {
	case '(', ')', '\\':
		return append(out, '\\', b)
	case '\r':
		return append(out, '\\', 'r')
	}
	return append(out, b)
}

var powersOfTen = [...]int64{1, 10, 100, 1000, 10000}

// appendNumbers writes each number and a space. strconv's floats would take
// most of the time that a page does.
func appendNumbers(out []byte, decimals int, numbers ...float64) []byte {
	unit := powersOfTen[decimals]
	for _, number := range numbers {
		scaled := int64(math.Abs(number)*float64(unit) + 0.5)
		if number < 0 && scaled > 0 {
			out = append(out, '-')
		}
		out = strconv.AppendInt(out, scaled/unit, 10)
		if rest := scaled % unit; rest > 0 {
			out = append(out, '.')
			for ; rest > 0; rest %= unit {
				rest *= 10
				out = append(out, byte('0'+rest/unit))
			}
		}
		out = append(out, ' ')
	}
	return out
}
