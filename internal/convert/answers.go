package convert

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

// completeList gives a list that the judge can work with, and reports what that cost.
func (im *importer) completeList(e *entry) error {
	if !e.own {
		if e.Kind != deck.People {
			e.Kind = deck.Things
		}
		for i, name := range withoutMarks(withoutMarks(e.names(), bullet, 1), numbering, 1) {
			e.Answers[i].Name = name
		}
		im.splitAtSlashes(e)
	}
	for again := len(e.Answers) <= 2*deck.MaxAnswers; again; {
		// The judge hands positions back, so each text gets one of its own.
		for i := range e.Answers {
			a := &e.Answers[i]
			a.Pos.Column = i + 1
			a.AliasPos = each(a.Aliases, func(alias string) deck.Position {
				return deck.Position{File: alias, Column: i}
			})
		}
		collisions := match.Collisions(&e.Subject)
		again = e.dropAliases(collisions) || im.dropAnswers(e, collisions)
	}
	switch {
	case len(e.Answers) > deck.MaxAnswers:
		return fmt.Errorf("a list has at most %d answers", deck.MaxAnswers)
	case len(e.Answers) == 0:
		return errors.New(reasonNoAnswer)
	}
	return nil
}

func (im *importer) splitAtSlashes(e *entry) {
	for i, answer := range e.Answers {
		if halves := namesAround(answer.Name); halves != nil && !im.KeepSlashes {
			e.Answers[i].Aliases = slices.Concat(answer.Aliases, halves)
			im.note("Where a slash separates two names, each is accepted alone too (--keep-slashes).")
		}
	}
}

// namesAround gives the two names in "Burma/Myanmar", and none for AC/DC or Face/Off.
func namesAround(name string) []string {
	if !strings.Contains(name, "/") || strings.Contains(name, "//") || strings.ContainsAny(name, "()") {
		return nil
	}
	parts := splitAt(name, "/")
	isWord := func(part string) bool {
		return strings.ContainsFunc(part, unicode.IsLower) && utf8.RuneCountInString(part) > 3
	}
	isShortForm := func(part string) bool {
		return len(part) > 1 && part == strings.ToUpper(part) && !digit.In(part)
	}
	words := countOf(parts, isWord)
	areNames := words > 0 && words+countOf(parts, isShortForm) == len(parts)
	if len(parts) > 1 && (areNames || strings.Contains(name, "/ ") || strings.Contains(name, " /")) {
		return parts
	}
	return nil
}

// dropAliases reports whether it dropped any.
func (e *entry) dropAliases(collisions []match.Collision) (dropped bool) {
	colliding := map[deck.Position]bool{}
	for _, collision := range collisions {
		colliding[collision.At.Pos], colliding[collision.With.Pos] = true, true
	}
	for i, a := range e.Answers {
		kept := filter(a.Aliases, func(alias string) bool { return !colliding[deck.Position{File: alias, Column: i}] })
		e.Answers[i].Aliases, dropped = kept, dropped || len(kept) < len(a.Aliases)
	}
	return dropped
}

// dropAnswers reports whether it dropped any.
func (im *importer) dropAnswers(e *entry, collisions []match.Collision) bool {
	reasons := map[deck.Position]string{}
	for _, collision := range collisions {
		reasons[collision.At.Pos] = reasonSameAnswer
		if collision.Kind == match.NothingToMatch {
			reasons[collision.At.Pos] = reasonUntypable
		}
	}
	before := len(e.Answers)
	e.Answers = slices.DeleteFunc(e.Answers, func(a deck.Answer) bool {
		if at := e.at; reasons[a.Pos] != "" {
			at.Line = a.Pos.Line
			im.skip(at, reasons[a.Pos], a.Name+" (in "+e.Prompt+")")
		}
		return reasons[a.Pos] != ""
	})
	return len(e.Answers) < before
}
