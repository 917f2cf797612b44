package pdf

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"

	"github.com/klauspost/compress/zlib"

	"github.com/antedeck/antedeck/internal/picture"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// encoder turns pages into content streams, and keeps the shared shapes that
// they use. Each worker has one.
type encoder struct {
	fonts    *typeset.Fonts
	shapes   map[*canvas.Shape]*sharedShape
	pictures map[*picture.Picture]string

	out        operators
	compressor *zlib.Writer
	color      canvas.Color
	font       *typeset.Font
	size       float32
}

// sharedShape is a shape's operators. If they are long, they are stored once
// in the file, under a name that depends on nothing else.
type sharedShape struct {
	name   string
	ops    operators
	bounds canvas.Rect
}

const (
	// longestInline is about what it costs to refer to a stored shape.
	longestInline = 120
	// scaledUpBelow is the width under which a shape is taken to be drawn enlarged.
	scaledUpBelow = 10
	// nameBytes is how much of a shape's hash goes into its name.
	nameBytes = 6
)

func newEncoder(fonts *typeset.Fonts) *encoder {
	compressor, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // the level is valid
	return &encoder{
		fonts: fonts, compressor: compressor,
		shapes: map[*canvas.Shape]*sharedShape{}, pictures: map[*picture.Picture]string{},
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
		for i := range part.Drawing {
			e.item(&part.Drawing[i])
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

func (e *encoder) item(item *canvas.Item) {
	if item.Color != e.color {
		e.color = item.Color
		e.out.color(item.Color)
	}
	if item.Shape == nil {
		e.text(item)
	} else {
		e.shape(item)
	}
}

// text writes a line as runs of one font.
func (e *encoder) text(item *canvas.Item) {
	e.out.add(beginText)
	e.out.op(moveText, coarse, float64(item.X), -float64(item.Y))
	inRun, fonts := false, cmp.Or(item.Fonts, e.fonts)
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
	e.out.add(endRun + endText)
}

func (e *encoder) shape(item *canvas.Item) {
	e.out.add(saveState)
	if size := float64(item.Size); size != 1 || item.X != 0 || item.Y != 0 {
		e.out.op(transform+" ", fine, size, 0, 0, size, float64(item.X), -float64(item.Y))
	}
	if item.Shape.Picture != nil {
		e.picture(item.Shape)
	} else if !item.Shape.Shared {
		e.out.fill(item.Shape, fine)
	} else if shared := e.shared(item.Shape); shared.name == "" {
		e.out = append(e.out, shared.ops...)
	} else {
		e.out.add("/" + shared.name + drawStored)
	}
	e.out.add(restoreState)
}

func (e *encoder) shared(shape *canvas.Shape) *sharedShape {
	if known := e.shapes[shape]; known != nil {
		return known
	}
	shared := &sharedShape{bounds: shape.Bounds()}
	if shared.bounds.W < scaledUpBelow {
		shared.ops.fill(shape, finest)
	} else {
		shared.ops.fill(shape, coarse)
	}
	if len(shared.ops) > longestInline {
		sum := sha256.Sum256(shared.ops)
		shared.name = "S" + hex.EncodeToString(sum[:nameBytes])
	}
	e.shapes[shape] = shared
	return shared
}

// storeShapes makes an object of each named shape that stored still lacks.
func (e *encoder) storeShapes(stored map[string]object) {
	const margin = 0.1 // so that rounding cuts off no edge
	for _, shape := range e.shapes {
		if _, known := stored[shape.name]; known || shape.name == "" {
			continue
		}
		box := shape.bounds.Inset(-margin)
		form := operators("/Subtype/Form/Resources<<>>/BBox[")
		form.op("]", coarse, box.X, -box.Bottom(), box.Right(), -box.Y)
		stored[shape.name] = object{text: form, stream: e.compress(shape.ops)}
	}
}
