package studio

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/internal/ui/studio/deckfiles"
	"github.com/antedeck/antedeck/internal/ui/studio/form"
	"github.com/antedeck/antedeck/render"
)

// snapshot is what the page shows after one save. It never changes once published.
type snapshot struct {
	Version string `json:"version"`
	Name    string `json:"name"`
	Summary string `json:"summary"`
	Color   string `json:"color"`
	// Stale says that the deck cannot be read, and Cards are the last that could.
	Stale bool `json:"stale"`
	// Broken is also set for a deck that could never be read.
	Broken bool   `json:"broken"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Cards  []card `json:"cards"`
	// Problems are those of no card, and while Broken every error.
	Problems []problem `json:"problems"`

	// deck is the one that Cards are of, and read is what the files hold now.
	deck    *deck.Deck
	read    []*deck.Deck
	palette render.Palette
	fixes   []*deck.Fix
	number  int
	wasGood bool
	byKey   map[string]*card
	// replaced is closed when there is a newer snapshot.
	replaced chan struct{}
}

type card struct {
	// Slot is the card's id, with a count after it if the id is repeated.
	Slot string `json:"slot"`
	// Content changes with what the author wrote, and Key also with the card's colour.
	Content  string        `json:"content"`
	Key      string        `json:"key"`
	ID       string        `json:"id"`
	Kind     string        `json:"kind"`
	Category string        `json:"category"`
	Prompt   string        `json:"prompt"`
	Back     string        `json:"back"`
	Tags     []string      `json:"tags"`
	Where    string        `json:"where"`
	Faces    int           `json:"faces"`
	Problems []problem     `json:"problems"`
	Ref      deckfiles.Ref `json:"ref"`
	// NoAnswer marks a question whose answer cannot be read. It has no back, and no guess is judged.
	NoAnswer bool `json:"noAnswer,omitempty"`

	found source.Found
	laid  *render.Card
}

// layOut fills in the cards, reusing the layout of those that have not changed.
func (p *Preview) layOut(s *snapshot, d *deck.Deck, problems []deck.Diagnostic, old *snapshot) {
	s.Name, s.deck, s.palette = d.Name, d, render.NewPalette(d, nil)
	faults := errorPlaces(problems)
	seen, seenInFile := map[string]int{}, map[deckfiles.Ref]int{}
	for _, found := range source.All(d) {
		c := p.draw(found, faults, s.palette, old)
		if seen[c.ID]++; seen[c.ID] > 1 {
			c.Slot = fmt.Sprintf("%s %d", c.ID, seen[c.ID])
		}
		seenInFile[c.Ref]++
		c.Ref.Nth = seenInFile[c.Ref] - 1
		s.Cards = append(s.Cards, c)
	}
	s.index()
}

func errorPlaces(problems []deck.Diagnostic) map[deck.Position]bool {
	places := map[deck.Position]bool{}
	for _, problem := range problems {
		if problem.Severity == deck.Error {
			places[problem.Pos] = true
		}
	}
	return places
}

// draw lays a card out, unless old has it as it is.
func (p *Preview) draw(found source.Found, faults map[deck.Position]bool, palette render.Palette, old *snapshot) card {
	c := describe(found, faults)
	c.Key = digest(fmt.Sprint(p.run, c.Content, dressOf(found.Card), palette[found.Category]))
	switch same := old.byKey[c.Key]; {
	case same != nil:
		c.laid = same.laid
	case found.Subject != nil:
		c.laid = p.layout.Subject(found.Subject, palette)
	default:
		c.laid = p.layout.Question(found.Question, palette)
	}
	if c.Faces = c.laid.Faces(); c.NoAnswer {
		c.Faces = 1
	}
	return c
}

// dressOf lists what a card's faces depend on beside its own text.
func dressOf(c *deck.Card) []string {
	dress := []string{c.DeckID, c.DeckName, c.Language, c.Look.ColorOf(c.Category)}
	if c.Look != nil {
		dress = append(dress, c.Look.Color, digestOf(c.Look.Logo), digestOf(c.Look.Font))
	}
	return append(dress, digestOf(c.Image))
}

func digestOf(asset *deck.Asset) string {
	if asset == nil {
		return "none"
	}
	return asset.Digest
}

func (s *snapshot) keepCards(old *snapshot) {
	s.Name, s.Cards = old.Name, slices.Clone(old.Cards)
	s.deck, s.palette = old.deck, old.palette
	for i := range s.Cards {
		s.Cards[i].Problems = nil
	}
	s.index()
}

func (s *snapshot) index() {
	s.byKey = make(map[string]*card, len(s.Cards))
	for i := range s.Cards {
		s.byKey[s.Cards[i].Key] = &s.Cards[i]
	}
}

func describe(found source.Found, faults map[deck.Position]bool) card {
	c := card{
		Slot: found.ID, ID: found.ID, Category: found.Category, Prompt: found.Prompt, Tags: found.Tags,
		Where: where(found.Pos), Ref: deckfiles.Ref{File: found.Pos.File, ID: found.ID}, found: found,
	}
	var written []byte
	// Cards hold only text and numbers, so marshalling cannot fail.
	if subject := found.Subject; subject != nil {
		var names []string
		for _, answer := range subject.Answers {
			names = append(names, answer.Name)
		}
		c.Kind, c.Ref.Section, c.Back = "subject", form.Subjects, strings.Join(names, ", ")
		written, _ = json.Marshal(subject)
	} else {
		question := found.Question
		c.Kind, c.Ref.Section = "question", form.Questions
		if c.NoAnswer = faults[found.PosOf("answer")]; !c.NoAnswer {
			c.Back = strings.TrimSpace(question.WithUnit(question.Answer) + " " + question.Note)
		}
		written, _ = json.Marshal(question)
	}
	c.Content = digest(fmt.Sprint(string(written), c.NoAnswer))
	return c
}

// search gives the slots of the cards that fit a query, the best first.
func (s *snapshot) search(query string) []string {
	slotOf := make(map[*deck.Card]string, len(s.Cards))
	for _, c := range s.Cards {
		slotOf[c.found.Card] = c.Slot
	}
	slots := []string{}
	for _, found := range store.Rank(query, s.deck) {
		slots = append(slots, slotOf[found])
	}
	return slots
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", sum[:12])
}
