package listing

import (
	"fmt"
	"io"
	"strings"

	"github.com/antedeck/antedeck/internal/library/store"
)

// Changes writes what adding decks did, with the first few ids of each sort.
func Changes(w io.Writer, changes []store.Change) error {
	var text strings.Builder
	for _, c := range changes {
		fmt.Fprintf(&text, "%s: %d new, %d changed, %d removed, %d unchanged\n", c.Deck, len(c.New), len(c.Changed), len(c.Removed), c.Unchanged)
		writeIDs(&text, "new", c.New)
		writeIDs(&text, "changed", c.Changed)
		writeIDs(&text, "removed", c.Removed)
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func writeIDs(text *strings.Builder, label string, ids []string) {
	const most = 10
	if len(ids) == 0 {
		return
	}
	fmt.Fprintf(text, "  %s: %s", label, strings.Join(ids[:min(len(ids), most)], ", "))
	if len(ids) > most {
		fmt.Fprintf(text, " and %d more", len(ids)-most)
	}
	text.WriteByte('\n')
}
