package referee

import (
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/cardcode"
	"github.com/antedeck/antedeck/internal/locale"
	"github.com/antedeck/antedeck/internal/numerals"
)

// pageData is cards.json: all that the page knows. assets/types.js describes it to the scripts.
type pageData struct {
	Decks    []deckData                 `json:"decks"`
	Rules    rules                      `json:"rules"`
	Printers map[string]*locale.Printer `json:"printers"`
	// HasJudge is set where a server stands behind the page.
	HasJudge bool `json:"has_judge"`
}

type deckData struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Language string `json:"language"`
	// Decimal and Group are the language's marks in a number.
	Decimal string     `json:"decimal"`
	Group   string     `json:"group"`
	Color   string     `json:"color,omitempty"`
	Logo    string     `json:"logo,omitempty"`
	Font    string     `json:"font,omitempty"`
	Cards   []cardData `json:"cards"`
}

type cardData struct {
	Ref      string `json:"ref"`
	ID       string `json:"id"`
	Code     string `json:"code"`
	Category string `json:"category"`
	Color    string `json:"color,omitempty"`
	Prompt   string `json:"prompt"`
	Image    string `json:"image,omitempty"`
	Note     string `json:"note,omitempty"`
	AsOf     string `json:"as_of,omitempty"`

	Answers []nameData `json:"answers,omitempty"`
	Rejects []nameData `json:"rejects,omitempty"`

	// Value is a question's answer in plain digits, and Shown as people read it.
	Value string `json:"value,omitempty"`
	Shown string `json:"shown,omitempty"`
	Year  bool   `json:"year,omitempty"`
	// Before and After put the unit round any number: £ before it, or km after.
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
}

type nameData struct {
	Name    string   `json:"name"`
	Aliases []string `json:"aliases,omitempty"`
	Why     string   `json:"why,omitempty"`
	// Folded lets a search for Lodz find Łódź.
	Folded string `json:"folded"`
}

func (s site) describeDeck(d *deck.Deck) deckData {
	style := numerals.Of(d.Language)
	data := deckData{
		ID: d.ID, Name: d.Name, Language: d.Language, Decimal: style.Decimal, Group: style.Group, Cards: []cardData{},
	}
	if d.Look != nil {
		data.Color, data.Logo, data.Font = d.Look.Color, s.addPicture(d.Look.Logo), s.addFont(d.Look.Font)
	}
	for i := range d.Subjects {
		data.Cards = append(data.Cards, s.describeSubject(&d.Subjects[i]))
	}
	for i := range d.Questions {
		q := &d.Questions[i]
		card := s.describeCard(&q.Card)
		card.Value, card.Shown = q.Answer.String(), q.WithUnit(q.Answer)
		card.Year = q.Kind == deck.Year
		card.Before, card.After, _ = strings.Cut(style.WithUnit("0", q.Unit), "0")
		data.Cards = append(data.Cards, card)
	}
	return data
}

func (s site) describeCard(c *deck.Card) cardData {
	return cardData{
		Ref: c.Ref(), ID: c.ID, Code: cardcode.Of(c.DeckID, c.ID),
		Category: c.Category, Color: c.Look.ColorOf(c.Category),
		Prompt: c.Prompt, Image: s.addPicture(c.Image), Note: c.Note, AsOf: c.AsOf,
	}
}

func (s site) describeSubject(subject *deck.Subject) cardData {
	card := s.describeCard(&subject.Card)
	for _, answer := range subject.Listed() {
		folded := match.Fold(answer.Name + " " + strings.Join(answer.Aliases, " "))
		card.Answers = append(card.Answers, nameData{Name: answer.Name, Aliases: answer.Aliases, Folded: folded})
	}
	for _, reject := range subject.Reject {
		card.Rejects = append(card.Rejects, nameData{Name: reject.Name, Why: reject.Why, Folded: match.Fold(reject.Name)})
	}
	return card
}
