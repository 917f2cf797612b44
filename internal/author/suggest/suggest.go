// Package suggest works out changes to a deck's cards, and writes them into its files.
package suggest

import (
	"fmt"
	"slices"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/author/history"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/play"
)

// What a Suggestion would add to a card.
const (
	addAlias  = "alias"
	addReject = "reject"
	addAnswer = "answer"
	// Only an Offer adds these.
	addKind         = "kind"
	addOptionalWord = "optional_word"
)

// Suggestion is an entry that hosts overruled and that the card, as it is now,
// would still have judged the other way.
type Suggestion struct {
	Deck  string `json:"deck"`
	Card  string `json:"card"`
	Entry string `json:"entry"`
	// Add is alias (of Answer), reject, or answer for one that the list lacks.
	Add    string `json:"add"`
	Answer string `json:"answer,omitempty"`
	Times  int    `json:"times"`
	// ByHand says why the author must decide. It is empty for a suggestion that can be written.
	ByHand string `json:"by_hand,omitempty"`
}

// For lists what the overrules in the library's saved games call for, in the deck's order.
func For(library *store.Library, d *deck.Deck) ([]Suggestion, error) {
	h, err := history.Read(library, d.ID)
	var all []Suggestion
	for _, subject := range d.Subjects {
		all = append(all, forSubject(subject, h)...)
	}
	return all, err
}

// Overrules gives one subject's suggestions as offers, without those that are for the author to decide.
func Overrules(subject *deck.Subject, h history.History) (offers []Offer) {
	for _, s := range forSubject(*subject, h) {
		offer := Offer{Deck: s.Deck, Card: s.Card, Add: s.Add, Text: s.Entry, Answer: s.Answer, From: fromOverrule}
		offer.Why = "a host ruled so " + printable.Count(s.Times, "time")
		offer.Doubtful = s.Add == addAnswer
		if s.ByHand == "" || offer.Doubtful {
			offers = append(offers, offer)
		}
	}
	return offers
}

func forSubject(subject deck.Subject, h history.History) (all []Suggestion) {
	rulings := tally(&subject, h.Of(&subject.Card))
	for _, s := range rulings {
		if s.isMetBy(&subject) {
			continue
		}
		// Each is tried on the card as the earlier ones leave it.
		if s.ByHand = s.obstacle(&subject, rulings); s.ByHand == "" {
			subject = s.appliedTo(subject)
		}
		all = append(all, s)
	}
	return all
}

// OffersFor lists the offers for a deck's subjects as they will be once the suggestions are written.
func (k *Known) OffersFor(d *deck.Deck, suggestions []Suggestion) (offers []Offer) {
	k = k.With(d)
	for _, subject := range d.Subjects {
		for _, s := range suggestions {
			if s.Card == subject.ID && s.ByHand == "" {
				subject = s.appliedTo(subject)
			}
		}
		offers = append(offers, k.Offers(&subject)...)
	}
	return offers
}

func tally(subject *deck.Subject, outings []history.Outing) []Suggestion {
	var rulings []Suggestion
	for _, o := range outings {
		for _, verdict := range o.Overruled {
			s := suggestionFor(subject, verdict)
			if i := slices.IndexFunc(rulings, func(r Suggestion) bool { return r.sameEntry(s) && r.sameRuling(s) }); i >= 0 {
				rulings[i].Times++
			} else {
				rulings = append(rulings, s)
			}
		}
	}
	return rulings
}

func suggestionFor(subject *deck.Subject, verdict play.Verdict) Suggestion {
	s := Suggestion{Deck: subject.DeckID, Card: subject.ID, Entry: verdict.Input, Add: addReject, Times: 1}
	if verdict.Counts {
		if s.Add, s.Answer = addAlias, verdict.Answer; s.Answer == "" {
			s.Add = addAnswer
		}
	}
	return s
}

func (s Suggestion) sameEntry(other Suggestion) bool {
	folded := match.Fold(s.Entry)
	return s.Entry == other.Entry || folded != "" && folded == match.Fold(other.Entry)
}

func (s Suggestion) sameRuling(other Suggestion) bool {
	return s.Add == other.Add && s.Answer == other.Answer
}

func (s Suggestion) isMetBy(subject *deck.Subject) bool {
	verdict := verdictOn(match.Prepare(subject), s.Entry)
	if s.Add == addReject {
		return !verdict.Counts
	}
	return verdict.Counts && (s.Add == addAnswer || verdict.Answer == s.Answer)
}

func (s Suggestion) answerIn(subject *deck.Subject) int {
	return slices.IndexFunc(subject.Answers, func(a deck.Answer) bool { return a.Name == s.Answer })
}

func (s Suggestion) obstacle(subject *deck.Subject, rulings []Suggestion) string {
	switch {
	case slices.ContainsFunc(rulings, func(r Suggestion) bool { return r.sameEntry(s) && !r.sameRuling(s) }):
		return "hosts ruled on it in different ways"
	case s.Add == addAnswer:
		return "the host named no answer, so it may be a new one or an alias"
	case s.Add == addAlias && s.answerIn(subject) < 0:
		return "the card no longer has that answer"
	case printable.Line(s.Entry) != s.Entry:
		return "it holds a control character"
	}
	changed := s.appliedTo(*subject)
	if collisions := match.Collisions(&changed); len(collisions) > 0 {
		return describeCollision(collisions[0], s.Entry)
	}
	if !s.isMetBy(&changed) {
		return "adding it would not change the verdict"
	}
	return ""
}

func describeCollision(c match.Collision, entry string) string {
	other := c.With
	if other.Text == entry && c.At.Text != entry {
		other = c.At
	}
	switch c.Kind {
	case match.NothingToMatch:
		return "it has no letter or digit to match"
	case match.RejectedAnswer:
		return fmt.Sprintf("the card would both accept and reject %q", other.Text)
	}
	return fmt.Sprintf("it reads the same as %q", other.Text)
}

func (s Suggestion) appliedTo(subject deck.Subject) deck.Subject {
	switch s.Add {
	case addReject:
		subject.Reject = append(slices.Clone(subject.Reject), deck.Reject{Name: s.Entry})
	case addKind:
		subject.Kind = deck.Kind(s.Entry)
	case addOptionalWord:
		subject.OptionalWords = append(slices.Clone(subject.OptionalWords), s.Entry)
	default:
		subject.Answers = slices.Clone(subject.Answers)
		answer := &subject.Answers[s.answerIn(&subject)]
		answer.Aliases, answer.AliasPos = append(slices.Clone(answer.Aliases), s.Entry), nil
	}
	return subject
}
