package face

import (
	"embed"

	"github.com/antedeck/antedeck/internal/locale"
)

//go:embed messages
var messageFiles embed.FS

var catalog = locale.NewCatalog(messageFiles)

// Words gives what cards and the booklet say, in the deck's language.
func (d *Design) Words() *locale.Printer {
	return catalog.In(d.Language)
}
