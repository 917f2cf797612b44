package pdf

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"math"

	"github.com/klauspost/compress/zlib"

	"github.com/antedeck/antedeck/internal/picture"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// encoder turns pages into content streams, and keeps the shared shapes that
// they use. Each worker has one.
type encoder struct {
	// shapes has the operators that draw each, and pictures the name of each.
	shapes   map[*canvas.Shape]operators
	pictures map[*picture.Picture]string
	stored   map[string]addition

	out        operators
	compressor *zlib.Writer
	color      canvas.Color
	font       *typeset.Font
	size       float32
}

// addition adds to the file a shape or picture that pages call by name, and gives its number.
type addition func(*objects) (int, error)

const (
	// longestInline is about what it costs to refer to a stored shape.
	longestInline = 120
	// scaledUpBelow is the width under which a shape is taken to be drawn enlarged.
	scaledUpBelow = 10
)

func newEncoder() *encoder {
	compressor, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // the level is valid
	return &encoder{
		compressor: compressor,
		shapes:     map[*canvas.Shape]operators{},
		stored:     map[string]addition{},
		pictures:   map[*picture.Picture]string{},
	}
}

// turns holds the first four numbers of each Turn's matrix.
var turns = [...]string{"1 0 0 1 ", "0 -1 1 0 ", "-1 0 0 -1 ", "0 1 -1 0 "}

// page gives the page's compressed content.
func (e *encoder) page(page canvas.Page) []byte {
	e.out = e.out[:0]
	for _, part := range page.Parts {
		e.out.add(saveState)
		e.out.add(turns[part.Turn])
		e.out.op(transform+"\n", fine, part.X, page.H-part.Y)
		e.color, e.font = canvas.Black, nil
		for rest := part.Drawing; len(rest) > 0; {
			count := leadingAlike(rest)
			if rest[0].Shape == nil {
				e.lines(rest[:count])
			} else {
				e.stamps(rest[:count])
			}
			rest = rest[count:]
		}
		e.out.add(restoreState)
	}
	return e.compress(e.out)
}

func (e *encoder) compress(data []byte) []byte {
	packed := bytes.NewBuffer(make([]byte, 0, len(data)/3))
	e.compressor.Reset(packed)
	// Writing to memory cannot fail.
	_, _ = e.compressor.Write(data)
	_ = e.compressor.Close()
	return packed.Bytes()
}

// leadingAlike counts the items at the start that are all text, or all one shape in one size and colour.
// Each of them is placed from the one before, which makes a list short and quick to compress.
func leadingAlike(items []canvas.Item) int {
	first, count := &items[0], 1
	for ; count < len(items) && items[count].Shape == first.Shape; count++ {
		if next := &items[count]; first.Shape != nil && (next.Size != first.Size || next.Color != first.Color) {
			break
		}
	}
	return count
}

func (e *encoder) setColor(color canvas.Color) {
	if color != e.color {
		e.color = color
		e.out.color(color)
	}
}

func (e *encoder) lines(items []canvas.Item) {
	e.out.add(beginText)
	var at cursor
	for i := range items {
		e.setColor(items[i].Color)
		right, up := at.moveTo(float64(items[i].X), -float64(items[i].Y))
		e.out.op(moveText, coarse, right, up)
		e.text(&items[i])
	}
	e.out.add(endText)
}

// cursor is where the steps that have been written lead, so that their rounding does not add up.
type cursor struct{ x, y float64 }

func (c *cursor) moveTo(x, y float64) (right, up float64) {
	const steps = 100 // as many as coarse numbers have
	right, up = math.Round((x-c.x)*steps)/steps, math.Round((y-c.y)*steps)/steps
	c.x, c.y = c.x+right, c.y+up
	return right, up
}

// text writes a line as runs of one font.
func (e *encoder) text(item *canvas.Item) {
	inRun, fonts := false, item.Fonts
	for glyph := range fonts.Glyphs(item.Style, item.Text) {
		if fonts.All[glyph.Font] != e.font || item.Size != e.size {
			if inRun {
				e.out.add(endRun)
				inRun = false
			}
			e.font, e.size = fonts.All[glyph.Font], item.Size
			e.out.font(e.font.ID, e.size)
		}
		if !inRun {
			e.out.add(beginRun)
			inRun = true
		}
		if glyph.Kern != 0 {
			e.out.kern(glyph.Kern)
		}
		e.out.character(glyph.Rune)
	}
	e.out.add(endRun + "\n")
}

// stamps draws one shape in several places.
func (e *encoder) stamps(items []canvas.Item) {
	first, size := &items[0], float64(items[0].Size)
	e.setColor(first.Color)
	e.out.add(saveState)
	if size != 1 || first.X != 0 || first.Y != 0 {
		e.out.op(transform+" ", fine, size, 0, 0, size, float64(first.X), -float64(first.Y))
	}
	e.shape(first.Shape)
	for i := 1; i < len(items); i++ {
		e.out.add(turns[canvas.Upright])
		right, down := float64(items[i].X-items[i-1].X), float64(items[i].Y-items[i-1].Y)
		e.out.op(transform+" ", finest, right/size, -down/size)
		e.shape(first.Shape)
	}
	e.out.add(restoreState)
}

func (e *encoder) shape(shape *canvas.Shape) {
	isClipped := shape.Clip != nil || shape.Picture != nil
	if isClipped {
		e.out.add(saveState)
		defer e.out.add(restoreState)
	}
	switch {
	case shape.Picture != nil:
		e.picture(shape)
	case shape.Shared:
		e.out = append(e.out, e.shared(shape)...)
	default:
		e.out.fill(shape, fine)
	}
}

func (e *encoder) shared(shape *canvas.Shape) operators {
	ops, known := e.shapes[shape]
	if known {
		return ops
	}
	bounds := shape.Bounds()
	if bounds.W < scaledUpBelow {
		ops.fill(shape, finest)
	} else {
		ops.fill(shape, coarse)
	}
	if len(ops) > longestInline {
		ops = e.store(ops, bounds)
	}
	e.shapes[shape] = ops
	return ops
}

// store keeps operators once in the file, under a name that depends on nothing else, and gives those that call them.
func (e *encoder) store(ops operators, bounds canvas.Rect) operators {
	const margin = 0.1 // so that rounding cuts off no edge
	name, box := "S"+digestOf(ops), bounds.Inset(-margin)
	form := operators("/Subtype/Form/Resources<<>>/BBox[")
	form.op("]", coarse, box.X, -box.Bottom(), box.Right(), -box.Y)
	e.stored[name] = func(o *objects) (int, error) { return o.add(object{text: form, stream: e.compress(ops)}), nil }
	return operators("/" + name + drawStored)
}

func digestOf(content []byte) string {
	return fmt.Sprintf("%.6x", sha256.Sum256(content))
}
