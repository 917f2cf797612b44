package convert

import (
	"fmt"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/read"
	"github.com/antedeck/antedeck/internal/convert/tally"
	"github.com/antedeck/antedeck/internal/convert/wording"
	"github.com/antedeck/antedeck/internal/printable"
)

// A doubt is a sign that the cards are not what the file meant.
type doubt struct {
	sign string
	// fits is true of a card with the sign, and share is how many of the cards looked at must have it.
	fits  func(*entry) bool
	share float64
	// ofLists looks only at lists, and guessed only at those that no flag asked for.
	ofLists, guessed bool
}

var doubts = []doubt{
	{"markup or code is left over", (*entry).hasMarkup, 0.3, false, false},
	{"the prompts are just numbers", func(e *entry) bool { return rowNumber.In(e.Prompt) }, 0.5, false, false},
	{"there are questions among the answers of a list", (*entry).hasQuestionsAmongAnswers, 0, true, false},
	{"lists have just one answer", func(e *entry) bool { return len(e.Answers) == 1 }, 0.34, true, false},
	{"a list's answers are sentences, or pieces of them", (*entry).hasSentences, 0.3, true, true},
	{"each answer of a list has two parts, which may be columns", (*entry).hasPairs, 0.5, true, true},
	{"a list's answers seem to be spellings of one answer", (*entry).hasSpellings, 0.5, true, true},
}

// doubt stops an import whose cards look misread. Offered are all entries, also those that gave no card.
func (im *importer) doubt(offered []*entry) error {
	if im.AsIs {
		return nil
	}
	cards := tally.Those(im.entries, func(e *entry) bool { return !e.own })
	lists := tally.Those(cards, (*entry).isList)
	declared := im.declaresLists()
	for _, d := range doubts {
		if d.guessed && declared && !im.onTrial {
			continue
		}
		among := cards
		if d.ofLists {
			among = lists
		}
		found := tally.Those(among, d.fits)
		if len(found) > 0 && float64(len(found)) >= d.share*float64(len(among)) {
			return doubted(d.sign, found)
		}
	}
	if found := likeOptions(lists); len(found) > 0 && len(offered) > 1 && !declared {
		return doubted("the lists seem to be the options of questions with one right answer", found)
	}
	unfit := tally.Those(cards, (*entry).hasUnfitNumber)
	if mostOf(unfit, offered) && (len(im.AnswerColumns) == 0 || im.onTrial) {
		return doubted("the numbers seem to be points, or the positions of options", unfit)
	}
	swapped := tally.Those(offered, (*entry).seemsSwapped)
	if mostOf(swapped, offered) && im.PromptColumn == "" {
		return doubted("the answers are far longer than the prompts, so the two may have changed places", swapped)
	}
	return nil
}

func mostOf(some, all []*entry) bool {
	return len(some) > 1 && 2*len(some) > len(all)
}

func (im *importer) declaresLists() bool {
	laidOut := im.Layout == read.LayoutRows || im.Layout == read.LayoutColumns || im.Format == read.FormatList
	return laidOut || im.ListSeparator != "" || im.GroupColumn != "" || len(im.AnswerColumns) > 0
}

func doubted(sign string, found []*entry) error {
	why := fmt.Sprintf("it looks misread, so nothing was written: %s. %s like that, such as:",
		sign, printable.Count(len(found), "card"))
	for _, e := range found[:min(len(found), 3)] {
		why += fmt.Sprintf("\n  %s: %s", e.at, e)
	}
	return unclearError{why: why, isDoubt: true}
}

var (
	// A prompt may ask about <b>, but does not start with a bracket and a quote.
	codeStart = pattern.New(`^[\[({] ?["'{]`, `^[\]}]`, `^["']?\w+["']?: ?["'\[{]`, `^\\\w+\{`, `^(?i:insert into) `)
	markup    = pattern.New(`</?[a-z][a-z0-9]*(?: [^<>]*)?/?>`, `\{\{|\}\}`, `^[\[\]{}(),; ]+$`, `["'],$`, `[{\\]$`,
		`^[^(\[]*\]`, `\[[^)\]]*$`)
	endOfLine = pattern.New(`\p{Ll}{2}[.!]$`)
	// What separates a term from its definition, but may as well be part of a name.
	pairSeparators = []string{" - ", " – ", " — ", ": ", " = ", "`", "=", "*", "~", "|", ":", "#"}
)

func (e *entry) hasMarkup() bool {
	isCode := func(text string) bool { return codeStart.In(text) || markup.In(text) }
	inPrompt := codeStart.In(e.Prompt) || strings.Contains(e.Prompt, "{{")
	return inPrompt || codeStart.In(e.Note) || tally.Share(e.names(), isCode) >= 0.1
}

// hasQuestionsAmongAnswers lets a list of films have a few titles that ask.
func (e *entry) hasQuestionsAmongAnswers() bool {
	asks := func(name string) bool {
		return wording.IsQuestion(name) && wording.Words(name) > 3 && !wording.IsTitleCase(name)
	}
	names := e.names()
	found := tally.Those(names, asks)
	isSure := len(found) > 1 || e.mayBeOptions && slices.ContainsFunc(found, wording.EndsInQuestionMark)
	return isSure && 20*len(found) >= len(names)
}

// hasSentences lets short ones pass under a title line, as in a list of rules.
func (e *entry) hasSentences() bool {
	hasTitleLine := e.Answers[0].Pos.Line > e.at.Line && wording.MayBeTitle(e.Prompt)
	return tally.Share(e.names(), func(name string) bool {
		words := wording.Words(name)
		isSentence := words > 10 || words > 5 && endOfLine.In(name) && !hasTitleLine
		return isSentence && !wording.IsTitleCase(name)
	}) >= 0.25
}

func (e *entry) hasPairs() bool {
	names := e.names()
	return len(names) > 2 && slices.ContainsFunc(pairSeparators, func(separator string) bool {
		var terms []string
		for _, name := range names {
			if term, _, found := strings.Cut(name, separator); found {
				terms = append(terms, term)
			}
		}
		// The films of one series share what stands before the colon.
		return 10*len(terms) >= 9*len(names) && 2*tally.Distinct(terms) > len(names)
	})
}

// hasSpellings is for a few answers that each hold the shortest, as "Jane Austen" holds "Austen".
func (e *entry) hasSpellings() bool {
	names := e.names()
	shortest := match.Fold(slices.MinFunc(names, func(a, b string) int { return len(a) - len(b) }))
	holds := func(name string) bool { return strings.Contains(match.Fold(name), shortest) }
	if wording.IsTitle(e.Prompt) || wording.MayBeTitle(e.Prompt) && wording.Words(e.Prompt) <= 4 {
		return false
	}
	return len(names) > 1 && len(shortest) > 3 && tally.Share(names, holds) == 1
}

// likeOptions gives the lists if most ask for one thing and are of one small size, or have a number among them.
func likeOptions(lists []*entry) []*entry {
	const mostOptions = 9
	asking := tally.Those(lists, func(e *entry) bool {
		return e.mayBeOptions && wording.IsQuestion(e.Prompt) && !wording.AsksForList(e.Prompt)
	})
	size := tally.Commonest(asking, func(e *entry) int { return len(e.Answers) })
	alike := tally.Those(asking, func(e *entry) bool {
		return len(e.Answers) == size || slices.ContainsFunc(e.names(), rowNumber.In)
	})
	ordering := tally.Share(lists, func(e *entry) bool { return wording.OrdersList(e.Prompt) })
	if size > mostOptions || 2*len(alike) <= len(lists) || ordering >= 0.2 {
		return nil
	}
	return alike
}

func (e *entry) hasUnfitNumber() bool {
	return !e.isList() && !e.keyed && !amount.Fits(e.number, e.Prompt)
}

func (e *entry) seemsSwapped() bool {
	if len(e.spellings) == 0 || wording.IsPrompt(e.Prompt) {
		return false
	}
	return wording.Words(e.spellings[0].Text) >= max(5, 2*wording.Words(e.Prompt))
}
