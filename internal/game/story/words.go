package story

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/locale"
	"github.com/antedeck/antedeck/play"
)

// words writes messages, lists and numbers for one reader.
type words struct {
	*locale.Printer
	// question writes guesses and answers.
	question *deck.Question
}

func wordsFor(v *play.View, tag string) words {
	w := words{Printer: Catalog.In(cmp.Or(tag, v.Deck.Language)), question: Question(v)}
	// A reader who keeps to the deck's language gets its own marks, even where its messages are English.
	if w.Language != locale.Match(v.Deck.Language) {
		w.question.Language = w.Language
	}
	return w
}

// Question is as much of the question in play as reading and writing its numbers takes.
func Question(v *play.View) *deck.Question {
	return &deck.Question{Card: deck.Card{Kind: v.Card.Kind, Language: v.Deck.Language}, Unit: v.Card.Unit}
}

// number reads a slot's id or a Portable value, both of which play has written.
func number(text string) deck.Number {
	n, _ := deck.ParseNumber(text)
	return n
}

func (w words) amount(n int) Amount {
	return Amount{n, w.Text("number", n)}
}

func (w words) gain(n int) Amount {
	switch {
	case n > 0:
		return Amount{n, "+" + w.Text("number", n)}
	case n < 0:
		return Amount{n, "−" + w.Text("number", -n)}
	}
	return w.amount(0)
}

func (w words) list(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return w.Text("and", strings.Join(names[:last], ", "), names[last])
}

func (w words) place(rank int) string {
	switch plural.Ordinal.MatchPlural(language.Make(w.Language), rank, 0, 0, 0, 0) {
	case plural.One:
		return w.Text("place.one", rank)
	case plural.Two:
		return w.Text("place.two", rank)
	case plural.Few:
		return w.Text("place.few", rank)
	}
	return w.Text("place.other", rank)
}

// Place writes a rank: "2nd".
func Place(rank int, language string) string {
	return words{Printer: Catalog.In(language)}.place(rank)
}

func sentences(texts ...string) string {
	return strings.TrimSpace(strings.Join(texts, " "))
}

// Capital starts text with a capital letter.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}
