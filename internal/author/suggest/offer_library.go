package suggest

import (
	"cmp"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

// Known is what other cards say about answers. It is safe for concurrent use.
type Known struct {
	// byName and byAlias are looked up by keyOf.
	byName, byAlias map[string][]sighting
	firstNames      map[string]bool
	next            *Known
}

// sighting is an answer on some card.
type sighting struct {
	card   *deck.Subject
	answer *deck.Answer
}

// Learn indexes the answers of decks.
func Learn(decks ...*deck.Deck) *Known {
	k := &Known{byName: map[string][]sighting{}, byAlias: map[string][]sighting{}, firstNames: map[string]bool{}}
	for _, d := range decks {
		for i := range d.Subjects {
			k.learnCard(&d.Subjects[i])
		}
	}
	return k
}

// With gives what is known from decks as well, and leaves k as it is.
func (k *Known) With(decks ...*deck.Deck) *Known {
	more := Learn(decks...)
	more.next = k
	return more
}

func (k *Known) learnCard(card *deck.Subject) {
	for i := range card.Answers {
		seen := sighting{card, &card.Answers[i]}
		key := keyOf(seen.answer.Name)
		k.byName[key] = append(k.byName[key], seen)
		for _, alias := range seen.answer.Aliases {
			k.byAlias[keyOf(alias)] = append(k.byAlias[keyOf(alias)], seen)
		}
		if first, _, hasMore := strings.Cut(key, " "); hasMore && card.Kind == deck.People {
			k.firstNames[first] = true
		}
	}
}

func keyOf(name string) string {
	return strings.TrimPrefix(match.Fold(name), "the ")
}

func (k *Known) named(key string) []sighting {
	if k == nil {
		return nil
	}
	return slices.Concat(k.byName[key], k.next.named(key))
}

func (k *Known) aliased(key string) []sighting {
	if k == nil {
		return nil
	}
	return slices.Concat(k.byAlias[key], k.next.aliased(key))
}

func (k *Known) isFirstName(word string) bool {
	return k != nil && (k.firstNames[word] || k.next.isFirstName(word))
}

// aliasesFor gives the other names that the card's answers have elsewhere.
func (k *Known) aliasesFor(card *deck.Subject) (offers []Offer) {
	sightings := make([][]sighting, len(card.Answers))
	inCommon := map[*deck.Subject]int{}
	for i, answer := range card.Answers {
		sightings[i] = k.sightingsOf(card, keyOf(answer.Name))
		for _, seen := range sightings[i] {
			inCommon[seen.card]++
		}
	}
	for i, answer := range card.Answers {
		offers = append(offers, k.namesSeen(answer.Name, sightings[i], inCommon)...)
	}
	return offers
}

// namesSeen doubts a name that most cards do without, as Wallabies is for Australia. It also doubts one
// from a single card with nothing else in common, whose Mercury may be another Mercury.
func (k *Known) namesSeen(answer string, sightings []sighting, inCommon map[*deck.Subject]int) (offers []Offer) {
	key := keyOf(answer)
	cardsWith := map[string]int{}
	for _, seen := range sightings {
		for _, name := range seen.names() {
			cardsWith[name]++
		}
	}
	for _, seen := range sightings {
		isSameThing := keyOf(seen.answer.Name) == key && (inCommon[seen.card] > 1 || strings.Contains(key, " "))
		for _, name := range seen.names() {
			isUsual := 2*cardsWith[name] >= len(sightings) && (isSameThing || cardsWith[name] > 1)
			offer := aliasOffer(answer, name, fromLibrary, "it counts on "+seen.card.Ref())
			offer.Doubtful = !isUsual || hasDigit(name) && !hasDigit(answer) || k.isAnotherThing(name, answer)
			offers = append(offers, offer)
		}
	}
	return offers
}

func (s sighting) names() []string {
	return append([]string{s.answer.Name}, s.answer.Aliases...)
}

func (k *Known) sightingsOf(card *deck.Subject, key string) []sighting {
	seen := map[string]bool{card.Ref(): true}
	// A deck may be known twice, from its files and from the library.
	isLeftOut := func(s sighting) bool {
		isRepeat := seen[s.card.Ref()]
		seen[s.card.Ref()] = true
		return isRepeat || key == "" || languageOf(s.card) != languageOf(card)
	}
	// France is an alias of French Guiana on one card, but it is better known as itself.
	if sightings := slices.DeleteFunc(k.named(key), isLeftOut); len(sightings) > 0 {
		return sightings
	}
	return slices.DeleteFunc(k.aliased(key), isLeftOut)
}

// isAnotherThing reports whether alias is an answer of its own on cards that do not tie it to name.
func (k *Known) isAnotherThing(alias, name string) bool {
	own := k.named(keyOf(alias))
	isName := func(text string) bool { return keyOf(text) == keyOf(name) }
	tiesThem := func(seen sighting) bool { return slices.ContainsFunc(seen.answer.Aliases, isName) }
	return len(own) > 0 && !slices.ContainsFunc(own, tiesThem)
}

func languageOf(card *deck.Subject) string {
	language, _, _ := strings.Cut(strings.ToLower(card.Language), "-")
	return cmp.Or(language, "en")
}
