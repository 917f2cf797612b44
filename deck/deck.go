// Package deck holds the card types, and reads and writes them as YAML.
//
// Reading never stops at the first problem: it returns the cards that it
// could make out beside a Diagnostic for everything that is wrong.
package deck

import (
	"iter"
	"slices"
	"strings"
)

// Format is the newest version of the deck file format.
const Format = 1

// Limits on what is read. Input past one is refused with a message that names it.
const (
	MaxFileBytes   = 16 << 20
	MaxAnswers     = 1000
	MaxAnswerRunes = 500

	maxTextRunes = 2000
	maxIDRunes   = 100
	maxDepth     = 10
	maxProblems  = 1000
)

// Deck is a named set of cards.
type Deck struct {
	ID       string
	Name     string
	Language string
	License  string
	Authors  []string
	// Look is nil for a deck that has none.
	Look      *Look
	Subjects  []Subject
	Questions []Question

	// Files are the texts that the deck was read from, for showing a Position.
	Files []File

	values []keyedPosition
}

// PosOf is where the value of a key under `deck` stands, or where the first
// file starts if no file gives one.
func (d *Deck) PosOf(key string) Position {
	if len(d.Files) == 0 {
		return Position{}
	}
	return posOf(d.values, key, Position{d.Files[0].Name, 1, 1})
}

// File is the decoded text of one deck file.
type File struct {
	Name string
	Text string
}

// Kind says what sort of thing a card's answers are.
type Kind string

// A subject is about Things or People; a question asks for a Quantity or a Year.
const (
	Things   Kind = "things"
	People   Kind = "people"
	Quantity Kind = "number"
	Year     Kind = "year"
)

// Card is what subjects and questions have in common.
type Card struct {
	// A card carries its deck's id, name, language and look, since games mix decks.
	DeckID   string `json:"-"`
	DeckName string `json:"-"`
	Language string `json:"-"`
	Look     *Look  `json:"-"`

	ID string `json:"id"`
	// Category is the deck's name when the author gave none.
	Category string `json:"category,omitempty"`
	Prompt   string `json:"prompt"`
	// Image is shown with the prompt.
	Image  *Asset   `json:"image,omitempty"`
	Kind   Kind     `json:"kind,omitempty"`
	Tags   []string `json:"tags,omitempty"`
	Source string   `json:"source,omitempty"`
	// AsOf is when the card was true, as the author wrote it.
	AsOf string `json:"as_of,omitempty"`
	Note string `json:"note,omitempty"`
	// Allow names the warnings that are silenced for this card.
	Allow []string `json:"allow,omitempty"`

	Pos    Position `json:"-"`
	values []keyedPosition
}

type keyedPosition struct {
	key string
	pos Position
}

func posOf(values []keyedPosition, key string, otherwise Position) Position {
	for _, v := range values {
		if v.key == key {
			return v.pos
		}
	}
	return otherwise
}

// Ref is the name that tells the card from those of other decks.
func (c *Card) Ref() string {
	if c.DeckID == "" {
		return c.ID
	}
	return c.DeckID + "/" + c.ID
}

// PosOf is where the value of one of the card's keys stands, or where the
// card starts if it has no such key.
func (c *Card) PosOf(key string) Position {
	return posOf(c.values, key, c.Pos)
}

// Allows reports whether the card's author has silenced a warning.
func (c *Card) Allows(d Diagnostic) bool {
	return d.Severity == Warning && slices.ContainsFunc(c.Allow, func(rule string) bool { return strings.EqualFold(rule, d.Rule) })
}

// Subject is a card with a closed list of answers.
type Subject struct {
	Card
	// Expect is the count of answers that the author meant, or 0.
	Expect        int      `json:"expect,omitempty"`
	OptionalWords []string `json:"optional_words,omitempty"`
	// FirstNames lets a first name alone count, on a card of People.
	FirstNames bool `json:"first_names,omitempty"`
	// Order is empty where the author chose none.
	Order   Order    `json:"order,omitempty"`
	Answers []Answer `json:"answers"`
	Reject  []Reject `json:"reject,omitempty"`
}

// Order says how a subject's answers are listed on paper and for a referee.
type Order string

// The orders that an author can choose.
const (
	AsWritten Order = "as-written"
	AToZ      Order = "a-z"
)

// Answer is one member of a subject's list.
type Answer struct {
	Name    string   `json:"name"`
	Aliases []string `json:"aliases,omitempty"`
	// Exact allows no typo.
	Exact bool `json:"exact,omitempty"`

	Pos Position `json:"-"`
	// AliasPos runs beside Aliases when the answer was read from a file.
	AliasPos []Position `json:"-"`
}

// Reject is a known wrong answer.
type Reject struct {
	Name string `json:"name"`
	Why  string `json:"why,omitempty"`

	Pos Position `json:"-"`
}

// Question is a card with a numeric answer.
type Question struct {
	Card
	Answer Number `json:"answer"`
	Unit   string `json:"unit,omitempty"`

	// writtenAnswer is set where a language could read it otherwise, which plain digits rule out.
	writtenAnswer string
}

// Cards yields the common part of every subject, then of every question.
func (d *Deck) Cards() iter.Seq[*Card] {
	return func(yield func(*Card) bool) {
		for i := range d.Subjects {
			if !yield(&d.Subjects[i].Card) {
				return
			}
		}
		for i := range d.Questions {
			if !yield(&d.Questions[i].Card) {
				return
			}
		}
	}
}
