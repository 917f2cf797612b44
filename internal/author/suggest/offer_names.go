package suggest

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

var (
	bracketed   = regexp.MustCompile(`\s*[(\[]([^()\[\]]*)[)\]]`)
	namesApart  = regexp.MustCompile(`\s*[,;/]\s*|\s+or\s+`)
	titlesApart = regexp.MustCompile(`:\s+|\s+[-–—]\s+`)
)

// These announce another name, as in "Myanmar (formerly Burma)". Longer ones come first.
var nameLeadIns = []string{
	"formerly known as", "also known as", "also called", "known as", "formerly", "also", "aka", "a.k.a.", "now", "or",
	"früher", "auch", "oder", "antes", "también", "anciennement", "aussi", "ou",
}

// namesWithin finds names that stand in an answer's brackets, or beside its slash.
func namesWithin(card *deck.Subject) (offers []Offer) {
	withBrackets, outsides := 0, map[string]int{}
	for _, answer := range card.Answers {
		outsides[match.Fold(withoutBrackets(answer.Name))]++
		if bracketed.MatchString(answer.Name) {
			withBrackets++
		}
	}
	// Brackets all down a list hold something else, such as each capital's country.
	areNotes := withBrackets > 2 && 2*withBrackets > len(card.Answers)
	for _, answer := range card.Answers {
		offers = append(offers, besideSlash(answer.Name)...)
		if outsides[match.Fold(withoutBrackets(answer.Name))] == 1 {
			offers = append(offers, inBrackets(answer.Name, areNotes)...)
		}
	}
	return offers
}

func withoutBrackets(name string) string {
	return strings.TrimSpace(bracketed.ReplaceAllString(name, ""))
}

func inBrackets(name string, areNotes bool) (offers []Offer) {
	for _, found := range bracketed.FindAllStringSubmatch(name, -1) {
		inside, announced := cutLeadIn(strings.TrimSpace(found[1]))
		for _, other := range namesApart.Split(inside, -1) {
			isInKeeping := isCapitalised(other) || !isCapitalised(name)
			if !announced && (!isInKeeping || hasDigit(other)) {
				continue
			}
			offer := aliasOffer(name, other, fromBrackets, "it stands in the brackets")
			offer.Doubtful = areNotes && !announced
			offers = append(offers, offer)
		}
	}
	return offers
}

func cutLeadIn(text string) (rest string, found bool) {
	for _, leadIn := range nameLeadIns {
		if size := len(leadIn) + 1; len(text) > size && strings.EqualFold(text[:size], leadIn+" ") {
			return text[size:], true
		}
	}
	return text, false
}

func besideSlash(name string) (offers []Offer) {
	parts := strings.Split(withoutBrackets(name), "/")
	isSpaced := strings.Contains(name, " / ")
	// AC/DC, 9/11 and Face/Off are one name each.
	isFragment := func(part string) bool { return utf8.RuneCountInString(part) < 4 }
	if len(parts) < 2 || !isSpaced && slices.ContainsFunc(parts, isFragment) {
		return nil
	}
	for _, part := range parts {
		offers = append(offers, aliasOffer(name, strings.TrimSpace(part), fromSlash, "it stands beside the slash"))
	}
	return offers
}

func hasDigit(text string) bool {
	return strings.ContainsFunc(text, unicode.IsDigit)
}

func isCapitalised(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first) && !unicode.IsLower(first)
}

const whyInitials = "no other answer has these initials"

// shortForms finds parts of answers that name nothing else on the card.
func shortForms(card *deck.Subject) (offers []Offer) {
	const shortest, mostInitials = 3, 2
	texts := textsByAnswer(card)
	for i, answer := range card.Answers {
		for _, offer := range shortFormsOf(answer.Name, card.Kind) {
			key := keyOf(offer.Text)
			if len(key) >= shortest && !holdsElsewhere(texts, i, key) {
				offers = append(offers, offer)
			}
		}
	}
	// Initials all down a list are those of titles, which nobody writes so.
	others := slices.DeleteFunc(slices.Clone(offers), func(o Offer) bool { return o.Why == whyInitials })
	if len(offers)-len(others) > mostInitials {
		return others
	}
	return offers
}

// textsByAnswer gives the folded words of each answer, and last those of the rest of the card.
func textsByAnswer(card *deck.Subject) (texts []string) {
	join := func(parts []string) string {
		for i, part := range parts {
			parts[i] = " " + match.Fold(part) + " "
		}
		return strings.Join(parts, "|")
	}
	for _, answer := range card.Answers {
		texts = append(texts, join(append([]string{answer.Name}, answer.Aliases...)))
	}
	rest := []string{card.Prompt, card.Category}
	for _, wrong := range card.Reject {
		rest = append(rest, wrong.Name)
	}
	return append(texts, join(rest))
}

func holdsElsewhere(texts []string, own int, words string) bool {
	holds := func(text string) bool { return strings.Contains(text, " "+words+" ") }
	return slices.ContainsFunc(texts[:own], holds) || slices.ContainsFunc(texts[own+1:], holds)
}

func shortFormsOf(answer string, kind deck.Kind) (offers []Offer) {
	add := func(text, why string, doubtful bool) {
		offer := aliasOffer(answer, text, fromShortForm, why)
		offer.Doubtful = doubtful
		offers = append(offers, offer)
	}
	name := withoutBrackets(answer)
	if strings.Contains(name, "/") {
		return nil
	}
	if parts := titlesApart.Split(name, -1); len(parts) > 1 {
		for _, part := range parts {
			add(part, "no other answer has this part of the title", false)
		}
		return offers
	}
	words := strings.Fields(name)
	if initials := initialsOf(words); initials != "" {
		add(initials, whyInitials, true)
	}
	if kind == deck.People {
		return offers
	}
	const why = "no other answer has these words"
	if core := withoutLabel(words); len(core) > 0 && len(core) < len(words) {
		add(strings.Join(core, " "), why, true)
	}
	if len(words) == 3 && isAnd(words[1]) {
		add(words[0], why, true)
	}
	return offers
}

func isAnd(word string) bool {
	return word == "&" || andWords[word]
}

func initialsOf(words []string) string {
	const fewest, most = 3, 4
	if len(words) < fewest || smallWords[strings.ToLower(words[0])] {
		return ""
	}
	var letters []rune
	for _, word := range words {
		first, _ := utf8.DecodeRuneInString(word)
		switch {
		case isAnd(word) || smallWords[strings.ToLower(word)]:
		case unicode.IsUpper(first):
			letters = append(letters, first)
		default:
			return ""
		}
	}
	if len(letters) < fewest || len(letters) > most {
		return ""
	}
	return string(letters)
}

// withoutLabel takes off a word that only says what sort of thing is named: Mount, Kingdom of, Islands.
func withoutLabel(words []string) []string {
	isSmall := func(word string) bool { return smallWords[strings.ToLower(word)] }
	trim := func(words []string) []string {
		for len(words) > 0 && isSmall(words[0]) {
			words = words[1:]
		}
		return words
	}
	core := trim(words)
	switch last := len(core) - 1; {
	case last < 1:
		return nil
	case labelWords[match.Fold(core[0])]:
		core = trim(core[1:])
	case labelWords[match.Fold(core[last])]:
		core = core[:last]
	default:
		return nil
	}
	if len(core) == 1 && describingWords[match.Fold(core[0])] {
		return nil
	}
	return core
}
