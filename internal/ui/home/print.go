package home

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"mime"
	"net/http"

	"github.com/antedeck/antedeck/internal/cli/printjob"
	"github.com/antedeck/antedeck/internal/ui/common"
)

// keptPDFs is enough for a deck's cards, kit and box, each in a tab of its own.
const keptPDFs = 4

type madePDF struct {
	name string
	data []byte
}

func printFlags(r *http.Request) printjob.Flags {
	flags := printjob.Flags{Paper: r.FormValue("paper"), Answers: r.FormValue("answers")}
	switch what := r.FormValue("what"); what {
	case "kit":
		flags.Kit = true
		return flags
	case "box":
		flags.Format = what
	default:
		flags.Duplex = r.FormValue("duplex")
	}
	flags.TitleCard = r.FormValue("opening") != ""
	flags.RulesCards = flags.TitleCard
	return flags
}

// print shows how to print a PDF, and that page then fetches it.
func (h *Home) print(w http.ResponseWriter, r *http.Request, chosen shelved) error {
	decks, _, err := h.read(chosen)
	if err != nil {
		return err
	}
	var pdf bytes.Buffer
	receipt, err := printjob.Download{Flags: printFlags(r), Library: h.openLibrary}.Write(&pdf, decks...)
	if err != nil {
		return err
	}
	id := fmt.Sprintf("%x", sha256.Sum256(pdf.Bytes()))
	h.pdfs.Add(id, madePDF{receipt.Name, pdf.Bytes()})
	link := "pdf?id=" + id
	w.Header().Set("Refresh", "0; url="+link)
	h.show(w, http.StatusOK, "printed", map[string]any{"Link": link, "Name": receipt.Name, "Lines": receipt.Lines})
	return nil
}

func (h *Home) servePDF(w http.ResponseWriter, r *http.Request) {
	pdf, isKept := h.pdfs.Get(r.FormValue("id"))
	if !isKept {
		h.showProblem(w, errors.New("that PDF is no longer kept; make it again from the home page"))
		return
	}
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": pdf.name}))
	common.Serve(w, r, pdf.name, pdf.data)
}
