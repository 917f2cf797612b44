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
	source   source
}

// source gives the lines of each of a deck's files, by its name.
type source map[string]func() *yamltext.Lines

func sourceOf(d *deck.Deck) source {
	files := source{}
	for _, file := range d.Files {
		files[file.Name] = sync.OnceValue(func() *yamltext.Lines { return yamltext.IndexLines(file.Text) })
	}
	return files
}

// around gives a line's text before a position and from it. Both are empty if there is no such line.
func (s source) around(pos deck.Position) (before, from string) {
	lines := s[pos.File]
	if lines == nil || pos.Line < 1 || pos.Line > lines().Count() {
		return "", ""
	}
	from = lines().From(pos.Line, pos.Column)
	return strings.TrimSuffix(lines().Line(pos.Line), from), from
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
		files := sourceOf(d)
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
