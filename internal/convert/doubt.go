package convert

import (
	"fmt"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/printable"
)

// A doubt is a sign that the cards are not what the file meant.
type doubt struct {
	sign string
	// found gives the cards with the sign, if they are enough to go by.
	found []*entry
	// settled says that a flag has asked for what looks misread.
	settled bool
}

// doubt stops an import whose cards look misread. Offered are all entries, also those that gave no card.
func (im *importer) doubt(offered []*entry) error {
	if im.AsIs {
		return nil
	}
	cards := filter(im.entries, (*entry).isForeign)
	lists, declared := filter(cards, (*entry).isList), im.declaresLists()
	trusted := declared && !im.onTrial
	for _, d := range []doubt{
		{"markup or code is left over", often(cards, 0.3, (*entry).hasMarkup), false},
		{"the prompts are just numbers", often(cards, 0.5, (*entry).hasNumberForPrompt), false},
		{"there are questions among the answers of a list", filter(lists, (*entry).hasQuestionsAmongAnswers), false},
		{"lists have just one answer", often(lists, 0.34, (*entry).hasOneAnswer), false},
		{"a list's answers are sentences, or pieces of them", often(lists, 0.3, (*entry).hasSentences), trusted},
		{"each answer of a list has two parts, which may be columns", often(lists, 0.5, (*entry).hasPairs), trusted},
		{"a list's answers seem to be spellings of one answer", often(lists, 0.5, (*entry).hasSpellings), trusted},
		{"the titles are those of a manual", often(lists, 0.3, (*entry).headsManual), trusted},
		{"more lines stand above the first title than below it", im.belowPreamble(lists, offered), trusted},
		{"the lists seem to be the options of questions with one right answer", likeOptions(lists, offered), declared},
		{"the numbers seem to be points, or the positions of options",
			most(cards, offered, (*entry).hasUnfitNumber), len(im.AnswerColumns) > 0 && !im.onTrial},
		{"the answers are far longer than the prompts, so the two may have changed places",
			most(offered, offered, (*entry).seemsSwapped), im.PromptColumn != ""},
	} {
		if len(d.found) > 0 && !d.settled {
			return d.stop()
		}
	}
	return nil
}

// often gives the cards that pass a test, if they are at least a share of all.
func often(cards []*entry, share float64, test func(*entry) bool) []*entry {
	if found := filter(cards, test); float64(len(found)) >= share*float64(len(cards)) {
		return found
	}
	return nil
}

// most gives the cards that pass a test, if they are several, and over half of the entries.
func most(cards, entries []*entry, test func(*entry) bool) []*entry {
	if found := filter(cards, test); len(found) > 1 && 2*len(found) > len(entries) {
		return found
	}
	return nil
}

func (im *importer) declaresLists() bool {
	laidOut := im.Layout == layoutRows || im.Layout == layoutColumns || im.Format == formatList
	return laidOut || im.ListSeparator != "" || im.GroupColumn != "" || len(im.AnswerColumns) > 0
}

func (d doubt) stop() error {
	why := fmt.Sprintf("it looks misread, so nothing was written: %s. %s like that, such as:",
		d.sign, printable.Count(len(d.found), "card"))
	for _, e := range d.found[:min(len(d.found), 3)] {
		why += fmt.Sprintf("\n  %s: %s", e.at, e)
	}
	return unclear(why + "\nIf the cards are right as they are, say --as-is.")
}

var (
	// A prompt may ask about <b>, but does not start with a bracket and a quote.
	codeStart = pattern.New(`^[\[({] ?["'{]`, `^[\]}]`, `^["']?\w+["']?: ?["'\[{]`, `^\\\w+\{`)
	markup    = pattern.New(`</?[a-z][a-z0-9]*(?: [^<>]*)?/?>`, `\{\{|\}\}`, `^[\[\]{}(),; ]+$`, `["'],$`, `[{\\]$`,
		`^[^(\[]*\]`, `\[[^)\]]*$`)
	manualTitle = pattern.Whole(`install(?:ation|ing)?, usage, features, licen[cs]e, contributing, getting started,
		requirements, prerequisites, setup, (?:table of )?contents, to ?do, changelog, credits`)
	endOfLine = pattern.New(`\p{Ll}{2}[.!]$`)
	// What separates a term from its definition, but may as well be part of a name.
	pairSeparators = []string{" - ", " – ", " — ", ": ", " = ", "`", "=", "*", "~", "|", ":", "#"}
)

func (e *entry) hasNumberForPrompt() bool { return rowNumber.In(e.Prompt) }

func (e *entry) hasOneAnswer() bool { return len(e.Answers) == 1 }

func (e *entry) headsManual() bool { return manualTitle.In(e.Prompt) }

// belowPreamble gives the lists if they are what is left of a text whose real titles were missed.
func (im *importer) belowPreamble(lists, offered []*entry) []*entry {
	above := countOf(im.skipped, func(skip Skip) bool { return skip.Reason == reasonAboveTitle })
	if above > len(offered)+len(slices.Concat(each(lists, (*entry).names)...)) {
		return lists
	}
	return nil
}

func (e *entry) hasMarkup() bool {
	isCode := func(text string) bool { return codeStart.In(text) || markup.In(text) }
	inPrompt := codeStart.In(e.Prompt) || strings.Contains(e.Prompt, "{{")
	return inPrompt || codeStart.In(e.Note) || shareOf(e.names(), isCode) >= 0.1
}

// hasQuestionsAmongAnswers lets a list of films have a few titles that ask.
func (e *entry) hasQuestionsAmongAnswers() bool {
	asks := func(name string) bool {
		return isQuestion(name) && wordCount(name) > 3 && !isTitleCase(name)
	}
	names := e.names()
	found := filter(names, asks)
	isSure := len(found) > 1 || e.mayBeOptions && slices.ContainsFunc(found, endsInQuestionMark)
	return isSure && 20*len(found) >= len(names)
}

// hasSentences lets short ones pass under a title line, as in a list of rules.
func (e *entry) hasSentences() bool {
	hasTitleLine := e.Answers[0].Pos.Line > e.at.Line && mayBeTitle(e.Prompt)
	return shareOf(e.names(), func(name string) bool {
		words := wordCount(name)
		isSentence := words > 10 || words > 5 && endOfLine.In(name) && !hasTitleLine
		return isSentence && !isTitleCase(name)
	}) >= 0.25
}

func (e *entry) hasPairs() bool {
	names := e.names()
	return len(names) > 1 && slices.ContainsFunc(pairSeparators, func(separator string) bool {
		var terms []string
		for _, name := range names {
			if term, _, found := strings.Cut(name, separator); found {
				terms = append(terms, term)
			}
		}
		// The films of one series share what stands before the colon.
		return 10*len(terms) >= 9*len(names) && 2*distinct(terms) > len(names)
	})
}

// hasSpellings is for a few answers that each hold the shortest, as "Jane Austen" holds "Austen".
func (e *entry) hasSpellings() bool {
	names := e.names()
	shortest := match.Fold(slices.MinFunc(names, func(a, b string) int { return len(a) - len(b) }))
	holds := func(name string) bool { return strings.Contains(match.Fold(name), shortest) }
	if isTitle(e.Prompt) || mayBeTitle(e.Prompt) && wordCount(e.Prompt) <= 4 {
		return false
	}
	return len(names) > 1 && len(shortest) > 3 && shareOf(names, holds) == 1
}

// likeOptions gives the lists if most ask for one thing, and are of one small size or have a
// number among them. In a multiple-choice quiz it gives any that do not say that they are lists.
func likeOptions(lists, offered []*entry) []*entry {
	const mostOptions = 9
	unsure := filter(lists, func(e *entry) bool { return e.mayBeOptions && !isTitle(e.Prompt) })
	if most(offered, offered, (*entry).isChoice) != nil {
		return unsure
	}
	asking := filter(unsure, func(e *entry) bool { return isQuestion(e.Prompt) && !asksForList(e.Prompt) })
	size := commonest(asking, func(e *entry) int { return len(e.Answers) })
	alike := filter(unsure, func(e *entry) bool {
		return len(e.Answers) == size || slices.ContainsFunc(e.names(), rowNumber.In)
	})
	ordering := shareOf(lists, func(e *entry) bool { return ordersList(e.Prompt) })
	if len(offered) < 2 || size > mostOptions || 2*min(len(asking), len(alike)) <= len(lists) || ordering >= 0.2 {
		return nil
	}
	return alike
}

func (e *entry) isChoice() bool {
	return len(e.options) > 0 || e.problem == reasonNoCorrect
}

// hasUnfitNumber is also for a digit beside as many unused values, which may be options in unknown words.
func (e *entry) hasUnfitNumber() bool {
	mayPoint := len(e.answer()) == 1 && len(e.options) == 0 && e.spare > 1 && positionIn(e.answer()) <= e.spare
	return !e.isList() && !e.keyed && (mayPoint || !amount.Fits(e.number, e.Prompt))
}

func (e *entry) seemsSwapped() bool {
	return !isPrompt(e.Prompt) && wordCount(e.answer()) >= max(5, 2*wordCount(e.Prompt))
}
