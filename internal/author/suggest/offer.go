package suggest

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

// Where an Offer comes from.
const (
	fromLibrary    = "library"
	fromBrackets   = "brackets"
	fromSlash      = "slash"
	fromShortForm  = "short-form"
	fromNames      = "names"
	fromSharedWord = "shared-word"
	fromOverrule   = "overrule"
)

// Offer is an addition to a subject that would make the judge take more of what players fairly write.
type Offer struct {
	Deck string `json:"deck"`
	Card string `json:"card"`
	// Add is alias (of Answer), reject, optional_word or kind. Text is what would be added.
	Add    string `json:"add"`
	Text   string `json:"text"`
	Answer string `json:"answer,omitempty"`
	From   string `json:"from"`
	Why    string `json:"why"`
	// Doubtful marks a guess, which is never accepted in bulk.
	Doubtful bool `json:"doubtful,omitempty"`
}

// Suggestion gives the offer in the form that Amend takes.
func (o Offer) Suggestion() Suggestion {
	s := Suggestion{Deck: o.Deck, Card: o.Card, Entry: o.Text, Add: o.Add, Answer: o.Answer}
	if o.Doubtful {
		s.ByHand = "it is a guess"
	}
	return s
}

// Offers lists what a subject could gain. The real judge has tried each offer, and they can all be taken together.
func (k *Known) Offers(subject *deck.Subject) []Offer {
	card := *subject
	offers := k.peopleOffer(&card)
	if len(offers) == 0 {
		offers = optionalWordOffers(&card)
	}
	for _, offer := range offers {
		card = offer.Suggestion().appliedTo(card)
	}
	candidates := slices.Concat(k.aliasesFor(&card), namesWithin(&card), shortForms(&card))
	offers = append(offers, provenAliases(&card, candidates)...)
	for i := range offers {
		offers[i].Deck, offers[i].Card = subject.DeckID, subject.ID
	}
	return offers
}

func aliasOffer(answer, alias, from, why string) Offer {
	return Offer{Add: addAlias, Text: alias, Answer: answer, From: from, Why: why}
}

func verdictOn(list *match.List, entry string) match.Verdict {
	return list.Judge([]string{entry}).Verdicts[0]
}

func scoresFor(list *match.List, entry, answer string) bool {
	verdict := verdictOn(list, entry)
	return verdict.Counts && verdict.Parts == nil && verdict.Answer == answer
}

// provenAliases keeps the candidates that add something, and would score their own answer and no other.
func provenAliases(card *deck.Subject, candidates []Offer) []Offer {
	if len(candidates) == 0 {
		return nil
	}
	before := match.Prepare(card)
	offers := slices.DeleteFunc(withOneOwner(candidates), func(o Offer) bool {
		verdict := verdictOn(before, o.Text)
		isWorthSaying := verdict.Kind == match.Exact && verdict.Answer == o.Answer && isNewAbbreviation(card, o)
		return verdict.Kind != match.Unknown && !isWorthSaying
	})
	clashing := map[string]bool{}
	for _, collision := range match.Collisions(withAliases(card, offers)) {
		clashing[collision.At.Text], clashing[collision.With.Text] = true, true
	}
	offers = slices.DeleteFunc(offers, func(o Offer) bool { return clashing[o.Text] })
	after := match.Prepare(withAliases(card, offers))
	return slices.DeleteFunc(offers, func(o Offer) bool { return !scoresFor(after, o.Text, o.Answer) })
}

// isNewAbbreviation is true of UK. The judge knows it anyway, but a search or an export knows only what the card says.
func isNewAbbreviation(card *deck.Subject, o Offer) bool {
	if o.From != fromLibrary || o.Text != strings.ToUpper(o.Text) || hasDigit(o.Text) {
		return false
	}
	answer := card.Answers[o.Suggestion().answerIn(card)]
	isText := func(name string) bool { return match.Fold(name) == match.Fold(o.Text) }
	return !isText(answer.Name) && !slices.ContainsFunc(answer.Aliases, isText)
}

// withOneOwner keeps each text once, and not at all if two answers would have it.
func withOneOwner(candidates []Offer) []Offer {
	var unique []Offer
	places, shared := map[string]int{}, map[string]bool{}
	for _, candidate := range candidates {
		key := match.Fold(candidate.Text)
		place, seen := places[key]
		switch {
		case !seen:
			places[key] = len(unique)
			unique = append(unique, candidate)
		case unique[place].Answer != candidate.Answer:
			shared[key] = true
		case unique[place].Doubtful && !candidate.Doubtful:
			unique[place] = candidate
		}
	}
	return slices.DeleteFunc(unique, func(o Offer) bool { return shared[match.Fold(o.Text)] })
}

func withAliases(card *deck.Subject, offers []Offer) *deck.Subject {
	added := map[string][]string{}
	for _, offer := range offers {
		added[offer.Answer] = append(added[offer.Answer], offer.Text)
	}
	changed := *card
	changed.Answers = slices.Clone(card.Answers)
	for i := range changed.Answers {
		answer := &changed.Answers[i]
		answer.Aliases, answer.AliasPos = slices.Concat(answer.Aliases, added[answer.Name]), nil
	}
	return &changed
}
