package studio

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/convert"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/picture"
	"github.com/antedeck/antedeck/internal/ui/studio/deckfiles"
)

const maxRequestBytes = deck.MaxFileBytes

func (e *Editor) handler() http.Handler {
	routes := e.preview.routes("editor.html", e.drafts.card)
	routes.HandleFunc("GET /about", func(w http.ResponseWriter, _ *http.Request) { writeJSON(w, e.about()) })
	routes.HandleFunc("GET /pictures/{path...}", e.servePicture)
	routes.HandleFunc("POST /upload", e.serveUpload)
	routes.HandleFunc("POST /pdf", e.servePDF)
	routes.Handle("POST /draw", call(e.draw))
	routes.Handle("POST /review", call(e.review))
	routes.Handle("POST /save", call(e.files.Save))
	routes.Handle("POST /copy", call(e.files.Copy))
	routes.Handle("POST /move", call(e.files.Move))
	routes.Handle("POST /delete", call(e.files.Delete))
	routes.Handle("POST /undo", call(e.files.Undo))
	routes.Handle("POST /redo", call(e.files.Redo))
	routes.Handle("POST /steps", call(e.steps))
	routes.Handle("POST /fix", call(e.fix))
	routes.Handle("POST /paste", call(paste))
	routes.Handle("POST /add", call(e.addToLibrary))
	return guarded(e.token.Require(routes))
}

// call serves a function whose argument and result are JSON.
func call[Request, Reply any](function func(Request) (Reply, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var request Request
		if err := readJSON(w, r, &request); err != nil {
			refuse(w, err)
			return
		}
		reply, err := function(request)
		if err != nil {
			refuse(w, err)
			return
		}
		writeJSON(w, reply)
	}
}

func readJSON(w http.ResponseWriter, r *http.Request, request any) error {
	return json.NewDecoder(http.MaxBytesReader(w, r.Body, maxRequestBytes)).Decode(request)
}

// refusal tells a page why nothing was done.
type refusal struct {
	// Cause is gone, broken or changed where the page has its own way to go on.
	Cause   string `json:"cause,omitempty"`
	Message string `json:"message"`
	// Cards are those whose errors are in the way.
	Cards []faultyCard `json:"cards,omitempty"`
}

var causes = map[error]string{deckfiles.ErrGone: "gone", deckfiles.ErrBroken: "broken", deckfiles.ErrChanged: "changed"}

func refuse(w http.ResponseWriter, err error) {
	told, status := refusal{Message: dialogWords.Replace(err.Error())}, http.StatusUnprocessableEntity
	for known, cause := range causes {
		if errors.Is(err, known) {
			told.Cause, status = cause, http.StatusConflict
		}
	}
	if tooBig, ok := errors.AsType[*http.MaxBytesError](err); ok {
		told.Message = fmt.Sprintf("that is over the limit of %d MB", tooBig.Limit>>20)
		status = http.StatusRequestEntityTooLarge
	}
	if invalid, ok := errors.AsType[*source.InvalidError](err); ok {
		told.Message, told.Cards = "these need mending first", faultyCards(invalid)
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	writeJSON(w, told)
}

func (e *Editor) steps(step deckfiles.Step) (map[string]int, error) {
	undo, redo := e.files.Steps(step.Tab)
	return map[string]int{"undo": undo, "redo": redo}, nil
}

type fixRequest struct {
	deckfiles.Step
	Version string `json:"version"`
	Fix     int    `json:"fix"`
}

func (e *Editor) fix(request fixRequest) (struct{}, error) {
	s := e.preview.latest()
	if request.Version != s.Version || request.Fix < 1 || request.Fix > len(s.fixes) {
		return struct{}{}, deckfiles.ErrChanged
	}
	fix := s.fixes[request.Fix-1]
	for _, d := range s.read {
		for _, file := range d.Files {
			if file.Name == fix.Start.File {
				return struct{}{}, e.files.Fix(request.Step, fix, file)
			}
		}
	}
	return struct{}{}, deckfiles.ErrChanged
}

type clipboard struct {
	Text string `json:"text"`
	HTML string `json:"html"`
}

func paste(held clipboard) (convert.Pasted, error) {
	pasted, err := convert.Paste(held.Text, held.HTML)
	if err == nil && len(pasted.Rows) > deck.MaxAnswers+1 {
		err = fmt.Errorf("that is %d rows, and a card holds %d answers; paste fewer", len(pasted.Rows), deck.MaxAnswers)
	}
	return pasted, err
}

func (e *Editor) serveUpload(w http.ResponseWriter, r *http.Request) {
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, deck.MaxAssetBytes))
	if err != nil {
		refuse(w, err)
		return
	}
	add := e.files.AddPicture
	if r.URL.Query().Get("for") == "font" {
		add = e.files.AddFont
	}
	path, err := add(r.URL.Query().Get("name"), data)
	if err != nil {
		refuse(w, err)
		return
	}
	writeJSON(w, path)
}

// servePicture gives only pictures that the deck names.
func (e *Editor) servePicture(w http.ResponseWriter, r *http.Request) {
	asset := assetsOf(e.preview.latest().deck)[r.PathValue("path")]
	if asset == nil {
		http.NotFound(w, r)
		return
	}
	scaled, err := picture.Scaled(asset.Digest, asset.Bytes, picture.ForScreens)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", scaled.Type)
	_, _ = w.Write(scaled.Data) // the page may have gone
}
