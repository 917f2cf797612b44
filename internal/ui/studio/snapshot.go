package studio

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/cli/report"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/render"
)

// snapshot is what the page shows after one save. It never changes once published.
type snapshot struct {
	Version string `json:"version"`
	Name    string `json:"name"`
	Summary string `json:"summary"`
	// Stale says that the deck cannot be read, and Cards are the last that could.
	Stale  bool   `json:"stale"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Cards  []card `json:"cards"`
	// Problems are those of no card, and while Stale every error.
	Problems []problem `json:"problems"`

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
	Content  string    `json:"content"`
	Key      string    `json:"key"`
	ID       string    `json:"id"`
	Kind     string    `json:"kind"`
	Category string    `json:"category"`
	Prompt   string    `json:"prompt"`
	Back     string    `json:"back"`
	Tags     []string  `json:"tags"`
	Where    string    `json:"where"`
	Faces    int       `json:"faces"`
	Problems []problem `json:"problems"`

	found source.Found
	laid  *render.Card
}

type problem struct {
	Severity deck.Severity `json:"severity"`
	Rule     string        `json:"rule"`
	Message  string        `json:"message"`
	Where    string        `json:"where"`
	// Source is the author's line.
	Source string `json:"source"`
}

// layOut fills in the cards, reusing the layout of those that have not changed.
func (p *Preview) layOut(s *snapshot, d *deck.Deck, old *snapshot) {
	s.Name = d.Name
	palette := render.NewPalette(d, nil)
	seen := map[string]int{}
	for _, found := range source.All(d) {
		c := describe(found)
		if seen[c.ID]++; seen[c.ID] > 1 {
			c.Slot = fmt.Sprintf("%s %d", c.ID, seen[c.ID])
		}
		c.Key = digest(fmt.Sprint(p.run, c.Content, d.ID, d.Name, d.Language, palette[found.Category]))
		switch same := old.byKey[c.Key]; {
		case same != nil:
			c.laid = same.laid
		case found.Subject != nil:
			c.laid = p.layout.Subject(found.Subject, palette)
		default:
			c.laid = p.layout.Question(found.Question, palette)
		}
		c.Faces = c.laid.Faces()
		s.Cards = append(s.Cards, c)
	}
	s.index()
}

func (s *snapshot) keepCards(old *snapshot) {
	s.Name, s.Cards = old.Name, slices.Clone(old.Cards)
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

func describe(found source.Found) card {
	c := card{Slot: found.ID, ID: found.ID, Category: found.Category, Prompt: found.Prompt, Tags: found.Tags, Where: where(found.Pos), found: found}
	var written []byte
	// Cards hold only text and numbers, so marshalling cannot fail.
	if subject := found.Subject; subject != nil {
		var names []string
		for _, answer := range subject.Answers {
			names = append(names, answer.Name)
		}
		c.Kind, c.Back = "subject", strings.Join(names, ", ")
		written, _ = json.Marshal(subject)
	} else {
		question := found.Question
		c.Kind, c.Back = "question", strings.TrimSpace(question.Display(question.Answer)+" "+question.Unit+" "+question.Note)
		written, _ = json.Marshal(question)
	}
	c.Content = digest(string(written))
	return c
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", sum[:12])
}

func where(pos deck.Position) string {
	if pos.Line == 0 {
		return pos.File
	}
	return fmt.Sprintf("%s:%d", pos.File, pos.Line)
}

// place puts each diagnostic beside its card. d is the deck as it reads now.
func (s *snapshot) place(diagnostics []deck.Diagnostic, d *deck.Deck, decks []*deck.Deck) {
	s.Summary = printable.Count(len(s.Cards), "card") + ", " + report.Tally(diagnostics)
	cardAt := s.locator(d)
	excerptAt := excerpts(decks)
	for _, diagnostic := range diagnostics {
		shown := problem{diagnostic.Severity, diagnostic.Rule, diagnostic.Message, where(diagnostic.Pos), excerptAt(diagnostic.Pos)}
		c := cardAt(diagnostic.Pos)
		if c != nil {
			c.Problems = append(c.Problems, shown)
		}
		if c == nil || s.Stale && diagnostic.Severity == deck.Error {
			s.Problems = append(s.Problems, shown)
		}
	}
}

// locator finds the shown card that a position falls in: the last to start at or before it.
func (s *snapshot) locator(d *deck.Deck) func(deck.Position) *card {
	type start struct {
		pos  deck.Position
		card *card
	}
	bySlot := map[string]*card{}
	for i := range s.Cards {
		bySlot[s.Cards[i].Slot] = &s.Cards[i]
	}
	var starts []start
	for i, found := range source.All(d) {
		if s.Stale {
			starts = append(starts, start{found.Pos, bySlot[found.ID]})
		} else {
			starts = append(starts, start{found.Pos, &s.Cards[i]})
		}
	}
	order := func(a start, b deck.Position) int {
		return cmp.Or(cmp.Compare(a.pos.File, b.File), a.pos.Line-b.Line, a.pos.Column-b.Column)
	}
	slices.SortFunc(starts, func(a, b start) int { return order(a, b.pos) })
	return func(pos deck.Position) *card {
		i, exact := slices.BinarySearchFunc(starts, pos, order)
		if !exact {
			i--
		}
		if i < 0 || starts[i].pos.File != pos.File {
			return nil
		}
		return starts[i].card
	}
}

// excerpts gives the line at a position, cut down to what is near the column.
func excerpts(decks []*deck.Deck) func(deck.Position) string {
	const before, length = 30, 200
	lines := map[string][]string{}
	for _, d := range decks {
		for _, file := range d.Files {
			lines[file.Name] = strings.Split(file.Text, "\n")
		}
	}
	return func(pos deck.Position) string {
		if pos.Line < 1 || pos.Line > len(lines[pos.File]) {
			return ""
		}
		var shown []rune
		column := 0
		for _, r := range lines[pos.File][pos.Line-1] {
			if column++; len(shown) == length {
				break
			} else if column >= pos.Column-before {
				shown = append(shown, r)
			}
		}
		return printable.Line(strings.TrimSpace(string(shown)))
	}
}
