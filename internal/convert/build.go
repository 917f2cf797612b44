package convert

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/convert/amount"
)

// card is an entry that became a subject or a question.
type card struct {
	from     *entry
	subject  *deck.Subject
	question *deck.Question
}

func (c card) common() *deck.Card {
	if c.subject != nil {
		return &c.subject.Card
	}
	return &c.question.Card
}

// answerKey is the same for two cards with the same answers, in any order.
func (c card) answerKey() string {
	if c.question != nil {
		return fmt.Sprint(c.question.Answer.Float64())
	}
	var names []string
	for _, answer := range c.subject.Answers {
		names = append(names, promptKey(answer.Name))
	}
	return strings.Join(slices.Sorted(slices.Values(names)), "\n")
}

func (r *reader) build() (*Result, error) {
	if err := r.resolveKeys(); err != nil {
		return nil, err
	}
	stripPromptNumbers(r.entries)
	mark := r.decimalMark()
	numeric := share(r.entries, func(e entry) bool { return len(e.spellings) > 0 && amount.Looks(e.spellings[0].Text) }) >= 0.7 && len(r.entries) > 2
	var cards []card
	for i := range r.entries {
		e := &r.entries[i]
		made, err := r.cardOf(e, amount.Question{Prompt: e.Prompt, Unit: e.unit, Mark: mark, Numeric: numeric})
		switch {
		case errors.Is(err, amount.ErrMark):
			return nil, fmt.Errorf("%s: in %q %w, and the rest of the file does not settle it; say which marks decimals with --decimal point or --decimal comma",
				e.at, e.spellings[0].Text, err)
		case err != nil:
			r.skip(e.at, err.Error(), e.summary())
		default:
			// The card has its own copy, and checking a large deck needs the room.
			cards, e.list = append(cards, made), nil
		}
	}
	r.identify(cards)
	result, err := r.finish(cards)
	if err != nil {
		return nil, err
	}
	r.sortSkipped()
	result.Notes, result.Skipped = r.notes, r.skipped
	return result, nil
}

// sortSkipped orders by place, with sheets as they came.
func (r *reader) sortSkipped() {
	sheets := map[string]int{}
	for _, skip := range r.skipped {
		sheets[skip.At.Sheet] = cmp.Or(sheets[skip.At.Sheet], len(sheets)+1)
	}
	slices.SortStableFunc(r.skipped, func(a, b Skip) int {
		return cmp.Or(sheets[a.At.Sheet]-sheets[b.At.Sheet], a.At.Line-b.At.Line, a.At.Entry-b.At.Entry)
	})
}

func (r *reader) cardOf(e *entry, question amount.Question) (card, error) {
	switch {
	case e.problem != "":
		return card{}, errors.New(e.problem)
	case e.Prompt == "":
		return card{}, errors.New(reasonNoPrompt)
	case len(e.list) > 0:
		return r.subjectOf(e)
	case len(e.spellings) == 0:
		return card{}, errors.New(reasonNoAnswer)
	case e.verbatim:
	case strings.HasPrefix(e.spellings[0].Text, "=") && !r.structured:
		return card{}, errors.New(reasonFormula)
	case refersToOptions.MatchString(e.Prompt), len(e.options) > 0 && asksForException.MatchString(e.Prompt):
		return card{}, errors.New(reasonNeedsOptions)
	case strings.EqualFold(e.spellings[0].Text, "true"), strings.EqualFold(e.spellings[0].Text, "false"):
		return card{}, errors.New(reasonTrueOrFalse)
	}
	return questionOf(e, question)
}

func (r *reader) subjectOf(e *entry) (card, error) {
	if e.Kind != deck.People && !e.verbatim {
		e.Kind = deck.Things
	}
	if !e.verbatim {
		stripItemMarkers(e.list)
	}
	answers := r.answersOf(e)
	switch {
	case len(answers) > deck.MaxAnswers:
		return card{}, fmt.Errorf("a list has at most %d answers", deck.MaxAnswers)
	case len(answers) == 0:
		return card{}, errors.New(reasonNoAnswer)
	}
	return card{from: e, subject: &deck.Subject{Card: e.Card, Expect: e.expect, OptionalWords: e.optionalWords, Answers: answers, Reject: e.reject}}, nil
}

func questionOf(e *entry, asked amount.Question) (card, error) {
	if e.verbatim && e.spellings[0].Machine {
		value, err := deck.ParseNumber(e.spellings[0].Text)
		if err == nil {
			return card{from: e, question: &deck.Question{Card: e.Card, Answer: value, Unit: e.unit}}, nil
		}
	}
	if offered := e.offered(); offered > 1 {
		looks := share(e.options, func(option amount.Spelling) bool { return option.Text == "" || amount.Looks(option.Text) })
		asked.Numeric = asked.Numeric || looks == 1
	}
	found, err := amount.Read(e.spellings, asked)
	if err != nil {
		return card{}, err
	}
	if e.addNote(found.Remark); found.Year && !e.verbatim {
		e.Kind = deck.Year
	} else if e.Kind != deck.Year {
		e.Kind = deck.Quantity
	}
	return card{from: e, question: &deck.Question{Card: e.Card, Answer: found.Value, Unit: found.Unit}}, nil
}

// decimalMark gives the mark that the file as a whole uses, or 0 if that is open.
func (r *reader) decimalMark() amount.Mark {
	if r.options.Decimal != "" {
		return map[string]amount.Mark{"point": amount.Point, "comma": amount.Comma}[r.options.Decimal]
	}
	seen := map[amount.Mark]int{}
	var prompts []string
	for _, e := range r.entries {
		if len(e.spellings) > 0 && len(e.list) == 0 && !e.spellings[0].Machine {
			seen[amount.MarkIn(e.spellings[0].Text)]++
			prompts = append(prompts, e.Prompt)
		}
	}
	points, commas := seen[amount.Point], seen[amount.Comma]
	// Spreadsheets part cells with semicolons where the comma is the decimal mark.
	english := r.separator != ";" && share(prompts[:min(len(prompts), sampleRows)], englishWord.MatchString) >= 0.4
	switch {
	case commas > 4*points && (!english || commas > 1 && !r.structured):
		r.note("Numbers have decimal commas (--decimal).")
		return amount.Comma
	case points > 4*commas, english && (commas == 0 || r.structured):
		return amount.Point
	}
	return 0
}
