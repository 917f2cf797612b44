package match

import (
	"strings"
	"unicode/utf8"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match/internal/language"
	"github.com/antedeck/antedeck/deck/match/internal/phrase"
)

// Clash is the sort of fault that a Collision reports.
type Clash string

// The faults that keep a card from being judged fairly.
const (
	// SameAnswer is a name or alias that reads the same as another answer's.
	SameAnswer Clash = "same-answer"
	// RejectedAnswer is a reject entry that reads the same as a name or alias.
	RejectedAnswer Clash = "rejected-answer"
	// NothingToMatch is a name, alias or reject entry with nothing in it to type.
	NothingToMatch Clash = "nothing-to-match"
)

// Mention is one name, alias or reject entry of a card.
type Mention struct {
	Text string
	// Answer is the name of the answer that Text stands for; empty for a reject entry.
	Answer string
	Pos    deck.Position
}

// Collision is a text on a card that the judge cannot work with.
type Collision struct {
	Kind Clash
	// At is the text at fault: the later of two answers, or the reject entry.
	At Mention
	// With is the text that At cannot be told from; zero for NothingToMatch.
	With Mention
}

// Collisions finds the texts of a subject that the judge cannot tell apart or
// cannot match at all. Texts collide when they differ only in case, accents,
// punctuation, spacing, a leading article, an abbreviation or the way that a
// number is written. Answers that are merely close (Iran and Iraq, Alien and
// Aliens, C and C++) do not, and a qualifier in brackets separates any two.
//
// In a language other than English, articles, abbreviations and number words
// make no collision: El Salvador and Salvador may share a list. See Doubts.
func Collisions(subject *deck.Subject) []Collision {
	if language.IsEnglish(subject.Language) {
		return collisions(subject, language.For(subject.Language))
	}
	return collisions(subject, language.Neutral())
}

func collisions(subject *deck.Subject, lang *language.Language) []Collision {
	finder := collider{
		lang:     lang,
		seen:     make(map[string]int, len(subject.Answers)+len(subject.Reject)),
		mentions: make([]ownedMention, 0, len(subject.Answers)+len(subject.Reject)),
	}
	for i := range subject.Answers {
		answer := &subject.Answers[i]
		finder.visit(ownedMention{answer.Name, answer, &answer.Pos})
		for j, alias := range answer.Aliases {
			pos := &answer.Pos
			if j < len(answer.AliasPos) {
				pos = &answer.AliasPos[j]
			}
			finder.visit(ownedMention{alias, answer, pos})
		}
	}
	for i := range subject.Reject {
		finder.visit(ownedMention{text: subject.Reject[i].Name, pos: &subject.Reject[i].Pos})
	}
	return finder.found
}

type ownedMention struct {
	text string
	// answer is nil for a reject entry.
	answer *deck.Answer
	pos    *deck.Position
}

func (m ownedMention) mention() Mention {
	if m.answer == nil {
		return Mention{Text: m.text, Pos: *m.pos}
	}
	return Mention{Text: m.text, Answer: m.answer.Name, Pos: *m.pos}
}

type collider struct {
	lang *language.Language
	// seen gives the place in mentions of the first text with each key.
	seen     map[string]int
	mentions []ownedMention
	words    phrase.Words
	found    []Collision
}

func (c *collider) visit(m ownedMention) {
	c.words = c.lang.AppendSplit(c.words[:0], m.text)
	if len(c.words) == 0 {
		c.found = append(c.found, Collision{Kind: NothingToMatch, At: m.mention()})
		return
	}
	c.mentions = append(c.mentions, m)
	key := c.words.Key()
	if len(key) <= utf8.UTFMax && utf8.RuneCountInString(strings.TrimSpace(m.text)) == 1 {
		key = literal(m.text) // an alphabet may hold both A and Å
	}
	if c.collides(key, m) {
		return
	}
	if standard := c.lang.Standard(c.words, m.text); !standard.Equal(c.words) {
		c.collides(standard.Key(), m)
	}
}

func (c *collider) collides(key string, m ownedMention) bool {
	at, taken := c.seen[key]
	if !taken {
		c.seen[key] = len(c.mentions) - 1
		return false
	}
	first := c.mentions[at]
	if first.answer == m.answer {
		return false
	}
	kind := SameAnswer
	if m.answer == nil {
		kind = RejectedAnswer
	}
	c.found = append(c.found, Collision{Kind: kind, At: m.mention(), With: first.mention()})
	return true
}
