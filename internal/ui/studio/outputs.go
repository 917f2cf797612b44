package studio

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"slices"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/cli/printjob"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/internal/ui/studio/deckfiles"
	"github.com/antedeck/antedeck/render"
	"github.com/antedeck/antedeck/validate"
)

// printRequest has print's flags, and the card to print if it is only one.
type printRequest struct {
	// What is deck, card, changed, unplayed, booklet, kit or box.
	What     string `json:"what"`
	Card     string `json:"card"`
	Format   string `json:"format"`
	Answers  string `json:"answers"`
	Paper    string `json:"paper"`
	Duplex   string `json:"duplex"`
	Size     string `json:"size"`
	Offset   string `json:"offset"`
	Link     string `json:"link"`
	Tag      string `json:"tag"`
	Count    string `json:"count"`
	Bleed    string `json:"bleed"`
	Mat      string `json:"mat"`
	InkSaver bool   `json:"inkSaver"`
	// Opening adds the title card and the rules cards.
	Opening bool `json:"opening"`
}

func printChoices(size render.Size) map[string][]string {
	sizes := []string{string(cmp.Or(size, render.Poker))}
	for _, other := range []render.Size{render.Poker, render.Bridge, render.Tarot, render.Index} {
		if !slices.Contains(sizes, string(other)) {
			sizes = append(sizes, string(other))
		}
	}
	return map[string][]string{
		"format": {"sheets", "shop"}, "size": sizes,
		"answers": printjob.Choices["answers"], "duplex": printjob.Choices["duplex"], "mat": printjob.Choices["mat"],
		"paper": append([]string{""}, printjob.Choices["paper"]...),
	}
}

func (e *Editor) download(request printRequest) printjob.Download {
	flags := printjob.Flags{
		Format: request.Format, Answers: request.Answers, Paper: request.Paper, Duplex: request.Duplex,
		Offset: request.Offset, Link: request.Link, Count: request.Count, Bleed: request.Bleed, Mat: request.Mat,
		TitleCard: request.Opening, RulesCards: request.Opening, Layout: e.options,
	}
	flags.Layout.Size, flags.Layout.InkSaver = render.Size(request.Size), request.InkSaver
	if request.Tag != "" {
		flags.Filter.Tags = []string{request.Tag}
	}
	switch request.What {
	case "changed":
		flags.Changed = true
	case "unplayed":
		flags.Unplayed = true
	case "kit":
		flags.Kit = true
	case "card":
		flags.Filter.IDs = []string{request.Card}
	case "box":
		flags.Format = "box"
	}
	return printjob.Download{Flags: flags, Booklet: request.What == "booklet", Library: e.shelf.library}
}

// servePDF gives the file's name, and what print would say about it, in a header.
func (e *Editor) servePDF(w http.ResponseWriter, r *http.Request) {
	var request printRequest
	if err := readJSON(w, r, &request); err != nil {
		refuse(w, err)
		return
	}
	decks, err := e.loadSound()
	if err != nil {
		refuse(w, err)
		return
	}
	var pdf bytes.Buffer
	receipt, err := e.download(request).Write(&pdf, decks...)
	if err != nil {
		refuse(w, err)
		return
	}
	if pdf.Len() == 0 {
		refuse(w, errors.New("no card has changed since it was printed"))
		return
	}
	for i, line := range receipt.Lines {
		receipt.Lines[i] = dialogWords.Replace(line)
	}
	told, _ := json.Marshal(receipt) // it holds only text
	w.Header().Set("Antedeck-Receipt", url.PathEscape(string(told)))
	w.Header().Set("Content-Type", "application/pdf")
	_, _ = pdf.WriteTo(w) // the page may have gone
}

// loadSound reads the files as they are now, and refuses a deck with errors or with no cards.
func (e *Editor) loadSound() ([]*deck.Deck, error) {
	decks, problems := deck.Load(e.path)
	if err := source.Refuse(decks, append(problems, validate.Errors(decks)...)); err != nil {
		return nil, err
	}
	if len(source.All(decks...)) == 0 {
		return nil, errors.New("the deck has no cards yet; write one first")
	}
	return decks, nil
}

type addRequest struct {
	// Replace agrees to the loss of cards that only the library's copy has.
	Replace bool `json:"replace"`
}

// added is what adding did, or else the cards that it would remove.
type added struct {
	Change      *store.Change `json:"change,omitempty"`
	WouldRemove []string      `json:"wouldRemove,omitempty"`
}

func (e *Editor) addToLibrary(request addRequest) (added, error) {
	decks, err := e.loadSound()
	if err != nil {
		return added{}, err
	}
	library, err := e.shelf.library()
	if err != nil {
		return added{}, err
	}
	if stored, err := library.Deck(decks[0].ID); err == nil && !request.Replace {
		if lost := promptsOnlyIn(stored, decks[0]); len(lost) > 0 {
			return added{WouldRemove: lost}, nil
		}
	}
	changes, err := library.Add(decks...)
	if err != nil {
		return added{}, err
	}
	return added{Change: &changes[0]}, nil
}

func promptsOnlyIn(stored, d *deck.Deck) (prompts []string) {
	kept := map[string]bool{}
	for c := range d.Cards() {
		kept[c.ID] = true
	}
	for c := range stored.Cards() {
		if !kept[c.ID] {
			prompts = append(prompts, c.Prompt)
		}
	}
	return prompts
}

// faultyCard is an error that is in the way, with the card to open for it if it has one.
type faultyCard struct {
	Ref     *deckfiles.Ref `json:"ref,omitempty"`
	Title   string         `json:"title"`
	Message string         `json:"message"`
}

func faultyCards(invalid *source.InvalidError) (faulty []faultyCard) {
	const most = 20
	whole, s := &deck.Deck{}, &snapshot{}
	if len(invalid.Decks) > 0 {
		whole = invalid.Decks[0]
	}
	for _, found := range source.All(whole) {
		s.Cards = append(s.Cards, describe(found, nil))
	}
	cardAt := s.locator(whole)
	for _, problem := range invalid.Diagnostics[:min(len(invalid.Diagnostics), most)] {
		fault := faultyCard{Title: where(problem.Pos), Message: inPlainWords(problem)}
		if c := cardAt(problem.Pos); c != nil {
			fault.Ref, fault.Title = &c.Ref, cmp.Or(c.Prompt, c.ID)
		}
		faulty = append(faulty, fault)
	}
	return faulty
}
