package validate

import (
	"iter"
	"strings"
	"sync"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/yamltext"
)

// card is a subject or a question; the other is nil.
type card struct {
	*deck.Card
	subject  *deck.Subject
	question *deck.Question
	source   *source
}

// source is a deck's files. Its cards are checked at once, and Lines keeps its last look-up, so it has a lock.
type source struct {
	files   []deck.File
	lock    sync.Mutex
	indexed map[string]*yamltext.Lines
}

// around gives a line's text before a position and from it. Both are empty if there is no such line.
func (s *source) around(pos deck.Position) (before, from string) {
	s.lock.Lock()
	defer s.lock.Unlock()
	for _, file := range s.files {
		if file.Name != pos.File {
			continue
		}
		if s.indexed[file.Name] == nil {
			s.indexed[file.Name] = yamltext.IndexLines(file.Text)
		}
		lines := s.indexed[file.Name]
		from = lines.From(pos.Line, pos.Column)
		before = strings.TrimSuffix(lines.Line(pos.Line), from)
	}
	return before, from
}

// inEnglish says whether the rules that read wording apply.
func (c card) inEnglish() bool {
	return c.Language == "" || baseOf(c.Language) == "en"
}

func baseOf(tag string) string {
	base, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(tag), "_", "-"), "-")
	return base
}

func cardsOf(decks []*deck.Deck) (cards []card) {
	for _, d := range decks {
		files := &source{files: d.Files, indexed: map[string]*yamltext.Lines{}}
		for i := range d.Subjects {
			cards = append(cards, card{Card: &d.Subjects[i].Card, subject: &d.Subjects[i], source: files})
		}
		for i := range d.Questions {
			cards = append(cards, card{Card: &d.Questions[i].Card, question: &d.Questions[i], source: files})
		}
	}
	return cards
}

// passage is one text on a card.
type passage struct {
	text string
	pos  deck.Position
	// isName marks an answer, alias or reject entry.
	isName bool
}

// passages yields every text of the card that players see or type.
func (c card) passages() iter.Seq[passage] {
	return func(yield func(passage) bool) {
		more := true
		give := func(text string, pos deck.Position, isName bool) {
			more = more && (text == "" || yield(passage{text, pos, isName}))
		}
		give(c.Category, c.PosOf("category"), false)
		give(c.Prompt, c.PosOf("prompt"), false)
		give(c.Note, c.PosOf("note"), false)
		give(c.Source, c.PosOf("source"), false)
		if c.question != nil {
			give(c.question.Unit, c.PosOf("unit"), false)
			return
		}
		for _, answer := range c.subject.Answers {
			give(answer.Name, answer.Pos, true)
			for i, alias := range answer.Aliases {
				if i < len(answer.AliasPos) {
					give(alias, answer.AliasPos[i], true)
				} else {
					give(alias, answer.Pos, true)
				}
			}
		}
		for _, wrong := range c.subject.Reject {
			give(wrong.Name, wrong.Pos, true)
			give(wrong.Why, wrong.Pos, false)
		}
	}
}
