package face

import (
	"github.com/skip2/go-qrcode"

	"github.com/antedeck/antedeck/render/internal/canvas"
)

// qrCode is a text that is known to fit a QR code.
type qrCode struct {
	text  string
	level qrcode.RecoveryLevel
	// modules counts the squares along a side, with the quiet zone.
	modules int
}

func newQR(text string) (qrCode, error) {
	// A long text gives up some of its spare for a smaller code.
	const longestWithSpare = 62
	level := qrcode.Medium
	if len(text) > longestWithSpare {
		level = qrcode.Low
	}
	code, err := qrcode.New(text, level)
	if err != nil {
		return qrCode{}, err
	}
	const versionZero, perVersion, quietZone = 17, 4, 4
	return qrCode{text, level, versionZero + perVersion*code.VersionNumber + 2*quietZone}, nil
}

// QR draws a QR code on white, with its quiet zone, as large as fits in the middle of a room.
func QR(drawing *canvas.Drawing, text string, room canvas.Rect) error {
	code, err := newQR(text)
	if err == nil {
		code.draw(drawing, room.Fitted(1, 1))
	}
	return err
}

func (q qrCode) draw(drawing *canvas.Drawing, square canvas.Rect) {
	side := float64(q.modules)
	drawing.Fill(new(canvas.Shape).Rounded(square, 2*square.W/side), canvas.White)
	dark := new(canvas.Shape).Rect(canvas.Rect{W: side, H: side})
	dark.Trace = q.trace
	drawing.Stamp(dark, square.X, square.Y, square.W/side, canvas.Black)
}

// trace gives each run of dark modules in a row as one rectangle.
func (q qrCode) trace() *canvas.Shape {
	code, _ := qrcode.New(q.text, q.level) // newQR has tried it
	shape := new(canvas.Shape)
	for y, row := range code.Bitmap() {
		run := 0
		// The quiet zone ends every run.
		for x, isDark := range row {
			if isDark {
				run++
			} else if run > 0 {
				shape.Rect(canvas.Rect{X: float64(x - run), Y: float64(y), W: float64(run), H: 1})
				run = 0
			}
		}
	}
	return shape
}
