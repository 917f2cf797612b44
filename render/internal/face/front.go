package face

import (
	"math"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// frontFoot is what stands under a prompt. From the top it has a subject's
// chip, the nameplate and the id or code, and beside them any QR code.
type frontFoot struct {
	label            typeset.Block
	plate            nameplate
	qr               *qrCode
	square           canvas.Rect
	middle           float64
	chipY, plateTop  float64
	labelTop, height float64
}

// qrModule is the side of a QR code's smallest square on a poker card: four dots at 300 dpi.
const qrModule = 4 * canvas.Inch / 300

// frontFoot stacks the foot above bottom.
func (b *builder) frontFoot(id *text, qr *qrCode, chipRadius, bottom float64) frontFoot {
	area, foot := b.column(), frontFoot{qr: qr}
	if qr != nil {
		side := b.qrSide(qr)
		foot.square = canvas.Rect{X: area.Right() + 2*b.scale - side, Y: bottom - b.scale - side, W: side, H: side}
		area.X, area.W = area.X-2*b.scale, area.W-side
	}
	if b.AnswerCards {
		code := text{Paragraph: b.Fonts.Paragraph(typeset.Bold, b.Code)}
		room := typeset.Room{Width: area.W, Height: 12 * b.scale, Largest: 10 * b.scale, Leading: 1.1}
		foot.label = b.setSmall(&code, room)
	} else {
		foot.label = b.smallPrint(id, area.W)
	}
	foot.middle, foot.plate = area.MidX(), b.nameplate(area.W, b.logo)
	foot.labelTop = bottom - foot.label.Height()
	foot.plateTop = foot.labelTop
	if foot.plate.height > 0 {
		foot.plateTop -= foot.plate.height + 2*b.scale
	}
	top := foot.plateTop
	if chipRadius > 0 {
		foot.chipY = top - 5*b.scale - chipRadius
		top = foot.chipY - chipRadius
	}
	foot.height = max(bottom-top, foot.square.H+b.scale)
	return foot
}

func (b *builder) qrSide(qr *qrCode) float64 {
	return float64(qr.modules) * qrModule * math.Sqrt(max(1, b.scale))
}

func (b *builder) drawFrontFoot(drawing *canvas.Drawing, foot frontFoot, strong, quiet canvas.Color) {
	b.drawNameplate(drawing, foot.plate, foot.middle, foot.plateTop, strong)
	if b.AnswerCards {
		quiet = strong
	}
	drawing.Block(foot.label, canvas.Center, foot.middle, foot.labelTop, quiet)
	if foot.qr != nil {
		foot.qr.draw(drawing, foot.square)
	}
}

// categoryBlock sets the category within a height, or if it is very long,
// within twice that.
func (b *builder) categoryBlock(width, height float64) typeset.Block {
	room := typeset.Room{Width: width, Height: height, Largest: 12 * b.scale, Leading: 1.12}
	if block, ok := b.category.Fit(room); ok && block.Size >= typeset.Comfortable {
		b.noteSize(block.Size)
		return block
	}
	room.Height, room.Largest = 2*height, typeset.Comfortable
	return b.set(&b.category, room)
}

// drawPrompt fills a room with the prompt, under the card's image if it has one.
func (b *builder) drawPrompt(drawing *canvas.Drawing, room canvas.Rect, largest float64, color canvas.Color) {
	if b.image == nil {
		drawing.Centered(b.promptBlock(room, largest), room, color)
		return
	}
	gap, mat := 4*b.scale, 1.5*b.scale
	prompt := b.caption(room)
	frame := room.Between(room.Y, room.Bottom()-prompt.Height()-gap)
	frame.H = frame.Inset(mat).Holding(b.image).H + 2*mat
	// A wide picture leaves room for larger type.
	rest := typeset.Room{Width: room.W, Height: room.H - frame.H - gap, Largest: 0.85 * largest, Leading: captionLeading}
	if larger, ok := b.prompt.Fit(rest); ok && larger.Size > prompt.Size {
		prompt = larger
	}
	spare := room.H - frame.H - gap - prompt.Height()
	frame.Y += spare / 3
	at := b.mounted(drawing, b.image, frame, mat)
	b.ImageDPI = float64(b.image.Size.X) / at.W * canvas.Inch
	drawing.Centered(prompt, room.Between(frame.Bottom()+gap, room.Bottom()), color)
}

const captionLeading = 1.15

// caption sets a prompt that shares its room with a picture, in the least share that keeps it easy to read.
func (b *builder) caption(in canvas.Rect) typeset.Block {
	room := typeset.Room{Width: in.W, Largest: 11.5 * b.scale, Leading: captionLeading}
	for _, share := range []float64{0.3, 0.45} {
		room.Height = share * in.H
		if block, ok := b.prompt.Fit(room); ok && block.Size >= 8.5*b.scale {
			b.noteSize(block.Size)
			return block
		}
	}
	room.Height, room.Largest = 0.7*in.H, max(typeset.Comfortable, 8*b.scale)
	return b.set(&b.prompt, room)
}

// promptBlock sets the prompt. It prefers to leave some air above and below.
func (b *builder) promptBlock(in canvas.Rect, largest float64) typeset.Block {
	// A word or two can be as large as a title.
	largest *= max(1, min(1.45, 1.45*in.W/(largest*b.prompt.Width)))
	room := typeset.Room{Width: in.W, Height: 0.85 * in.H, Largest: largest, Leading: 1.2}
	if block, ok := b.prompt.Fit(room); ok && block.Size >= 0.5*largest {
		b.noteSize(block.Size)
		return block
	}
	room.Height, room.Largest = in.H, 0.5*largest
	return b.set(&b.prompt, room)
}
