package pdf

import (
	"fmt"
	"slices"

	"github.com/kovidgoyal/imaging"

	"github.com/antedeck/antedeck/internal/picture"
	"github.com/antedeck/antedeck/render/internal/canvas"
)

// picture draws a picture within its shape. PDF draws an image in a square of 1.
func (e *encoder) picture(shape *canvas.Shape) {
	name, known := e.pictures[shape.Picture.Picture]
	if !known {
		name = "P" + digestOf(shape.Picture.Data)
		e.pictures[shape.Picture.Picture] = name
		e.stored[name] = func(o *objects) (int, error) { return o.addPicture(shape.Picture.Picture, e) }
	}
	at := shape.Picture.At
	e.out.path(shape, fine)
	e.out.add(clipToPath)
	e.out.op(transform+" ", fine, at.W, 0, 0, at.H, at.X, -at.Bottom())
	e.out.add("/" + name + drawStored)
}

func (o *objects) addPicture(p *picture.Picture, e *encoder) (number int, err error) {
	describe := func(space string) []byte {
		const form = "/Subtype/Image/Width %d/Height %d/BitsPerComponent 8/ColorSpace/Device%s"
		return fmt.Appendf(nil, form, p.Size.X, p.Size.Y, space)
	}
	if p.Type == picture.JPEG {
		return o.add(object{text: describe("RGB"), stream: p.Data, filter: "DCTDecode"}), nil
	}
	decoded, err := p.Decode()
	if err != nil {
		return 0, err
	}
	pixels := imaging.AsNRGBA(decoded)
	var colors, alphas []byte
	for pixel := range slices.Chunk(pixels.Pix, 4) {
		colors, alphas = append(colors, pixel[:3]...), append(alphas, pixel[3])
	}
	text := describe("RGB")
	if !pixels.Opaque() {
		mask := o.add(object{text: describe("Gray"), stream: e.compress(alphas)})
		text = fmt.Appendf(text, "/SMask %d 0 R", mask)
	}
	return o.add(object{text: text, stream: e.compress(colors)}), nil
}
