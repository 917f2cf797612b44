package convert

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

var (
	// What follows the comma in "Washington, D.C." or "Sammy Davis, Jr.".
	nameEnding = pattern.New(`^(?:(?:Jr|Sr|Inc|Ltd)\.?|D\.? ?C\.?|The)$`)
	// The middle of "Earth, Wind & Fire" and "Crosby, Stills & Nash".
	joinedPair = pattern.New(`^\S+ & \S+$`)
	lastAnd    = pattern.New(`^(?:and|&) `)
	// The places whose "and" parts nothing.
	twinName  = pattern.New(`(?i) and (?:Tobago|Barbuda|Herzegovina|Nevis|Pr[ií]ncipe|the Grenadines|Caicos|Labrador)`)
	markedOff = pattern.New(`["”)]\s*$`)
	fullStop  = pattern.New(`(\p{Ll}{3})\.$`)
)

// splitList parts a list that was typed on one line or in one cell, at the
// given separator or else at the surest one that it holds.
func splitList(text, separator string) (parts []string, used string) {
	if separator == "" {
		index := slices.IndexFunc(listSeparators, func(s string) bool { return strings.Contains(strings.TrimSpace(text), s) })
		if index < 0 {
			return splitAt(text, ""), ""
		}
		separator = listSeparators[index]
	}
	if separator == "," {
		return splitAtCommas(fullStop.ReplaceAllString(text, "$1")), separator
	}
	if separator == ";" && strings.Contains(text, "&") {
		text = clean(text) // an entity ends in a semicolon
	}
	lines := listLines(strings.ReplaceAll(text, separator, "\n"))
	stripMarkers(lines)
	for _, line := range lines {
		parts = append(parts, line.text)
	}
	return parts, separator
}

var listSeparators = []string{"\n", "|", ";", "•", "、", ",", " / "}

func splitAtCommas(text string) []string {
	rows, _ := sheet.Split(text, ",")
	raw := splitAt(protectedComma.ReplaceAllString(text, "$1\ue000$2"), ",")
	if len(rows) == 1 && strings.Contains(text, `"`) {
		raw = raw[:0]
		for _, column := range rows[0].Filled() {
			raw = append(raw, clean(rows[0].Cells[column].Text))
		}
	}
	var parts []string
	for i, part := range raw {
		part = strings.ReplaceAll(part, "\ue000", ",")
		if i > 0 && nameEnding.MatchString(part) {
			parts[len(parts)-1] += ", " + part
		} else {
			parts = append(parts, lastAnd.ReplaceAllString(part, ""))
		}
	}
	return parts
}

// The comma of "20,000 Leagues" parts nothing where the others have a space after them.
var protectedComma = pattern.New(`(\b\d{1,3}),(\d{3}\b)`)

// readListInCell fills in the list if the text is one. "Paris, France" is not.
func (r *reader) readListInCell(e *entry, text string, headedAnswers bool) bool {
	given := separatorFor(r.options.ListSeparator)
	parts, separator := splitList(text, given)
	unsure := separator == "," && given == ""
	var doubt string
	if unsure {
		parts, doubt = settleCommas(text, parts)
	}
	if len(parts) < 2 || amount.Looks(clean(text)) {
		return false
	}
	wanted := asksForList(e.Prompt) || !isQuestion(e.Prompt) && (headedAnswers || separator != ",")
	// Two parts are a list only if both the header and the prompt say so.
	sure := wanted && headedAnswers || len(parts) > 2 && (wanted || headedAnswers) || len(parts) > 4 && separator != ","
	if given == "" && !sure {
		return false
	}
	if unsure {
		r.note("Lists were parted at commas, so look over names that hold one (--list-separator).")
	}
	if doubt != "" {
		r.note("At %s, %q was taken as two answers; if it is one, put it in quotes.", e.at, doubt)
	}
	for _, part := range parts {
		e.addItem(e.at, part)
	}
	return true
}

// settleCommas parts the end of "red, yellow and blue", and gives any two parts that may be one name.
func settleCommas(text string, parts []string) (settled []string, doubt string) {
	if i := slices.IndexFunc(parts, joinedPair.MatchString); i > 0 {
		return parts, parts[i-1] + ", " + parts[i]
	}
	last := len(parts) - 1
	if last < 1 || strings.Count(text, " and ") != 1 || markedOff.MatchString(text) || twinName.MatchString(text) {
		return parts, ""
	}
	if first, second, found := strings.Cut(parts[last], " and "); found {
		return append(parts[:last], first, second), first + " and " + second
	}
	return parts, ""
}

// spellingsAround gives the two names in "Burma/Myanmar", and none for AC/DC or Face/Off.
func spellingsAround(name string) []string {
	if !strings.Contains(name, "/") || strings.Contains(name, "//") || strings.ContainsAny(name, "()") {
		return nil
	}
	parts := splitAt(name, "/")
	spaced := strings.Contains(name, "/ ") || strings.Contains(name, " /")
	isWord := func(part string) bool {
		return strings.ContainsFunc(part, unicode.IsLower) && utf8.RuneCountInString(part) > 3
	}
	for _, part := range parts {
		isShortForm := len(part) > 1 && part == strings.ToUpper(part) && !hasDigit.MatchString(part) && slices.ContainsFunc(parts, isWord)
		if !spaced && !isWord(part) && !isShortForm || len(parts) < 2 {
			return nil
		}
	}
	return parts
}

// answersOf gives a list that the judge can work with, and reports what that cost.
func (r *reader) answersOf(e *entry) []deck.Answer {
	subject := deck.Subject{Card: e.Card, OptionalWords: e.optionalWords}
	for i, it := range e.list {
		answer := it.Answer
		if others := spellingsAround(answer.Name); others != nil && !e.verbatim && !r.options.KeepSlashes {
			answer.Aliases = slices.Concat(answer.Aliases, others)
			r.note("Where a slash parts two names, each is accepted alone too (--keep-slashes).")
		}
		// The judge hands positions back, so they can say which text is meant.
		answer.Pos, answer.AliasPos = deck.Position{Line: i + 1}, nil
		for j := range answer.Aliases {
			answer.AliasPos = append(answer.AliasPos, deck.Position{Line: i + 1, Column: j + 1})
		}
		subject.Answers = append(subject.Answers, answer)
	}
	for again := len(subject.Answers) <= 2*deck.MaxAnswers; again; {
		again = r.dropCollisions(e, &subject)
	}
	return subject.Answers
}

// dropCollisions reports whether it dropped anything. Aliases go before names.
func (r *reader) dropCollisions(e *entry, subject *deck.Subject) bool {
	collisions := match.Collisions(subject)
	dropped := map[deck.Position]bool{}
	for _, collision := range collisions {
		for _, mention := range []match.Mention{collision.At, collision.With} {
			if mention.Pos.Column > 0 {
				dropped[mention.Pos] = true
			}
		}
	}
	aliasesFirst := len(dropped) > 0
	for _, collision := range collisions {
		if at := collision.At.Pos; !aliasesFirst && at.Line > 0 && !dropped[at] {
			dropped[at] = true
			reason := reasonSameAnswer
			if collision.Kind == match.NothingToMatch {
				reason = reasonUntypable
			}
			r.skip(e.list[at.Line-1].at, reason, collision.At.Text+" (in "+excerpt(e.Prompt)+")")
		}
	}
	subject.Answers = slices.DeleteFunc(subject.Answers, func(a deck.Answer) bool { return dropped[a.Pos] })
	for i := range subject.Answers {
		a := &subject.Answers[i]
		aliases, positions := a.Aliases, a.AliasPos
		a.Aliases, a.AliasPos = nil, nil
		for j, pos := range positions {
			if !dropped[pos] {
				a.Aliases, a.AliasPos = append(a.Aliases, aliases[j]), append(a.AliasPos, pos)
			}
		}
	}
	return len(dropped) > 0
}
