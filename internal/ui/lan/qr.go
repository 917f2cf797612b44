package lan

import (
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/skip2/go-qrcode"

	"github.com/antedeck/antedeck/internal/printable"
)

// PrintQR draws a link for a phone to scan, if w is a terminal with colour.
// It sets both colours, because a code in a light theme's own would be a negative.
func PrintQR(w io.Writer, link string) {
	code, err := qrcode.New(link, qrcode.Low)
	if err != nil || !printable.WantsColour(w) {
		return
	}
	for line := range strings.Lines(code.ToSmallString(false)) {
		fmt.Fprintf(w, "\x1b[97;40m%s\x1b[0m\n", strings.TrimSuffix(line, "\n"))
	}
}

// ServeQR answers with a link as a picture for a phone to scan.
func ServeQR(w http.ResponseWriter, link string) {
	const pixelsEachModule = 16
	picture, err := qrcode.Encode(link, qrcode.Medium, -pixelsEachModule)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	w.Header().Set("Content-Type", "image/png")
	_, _ = w.Write(picture) // The page has gone.
}
