package convert

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/numerals"
)

// build keeps the entries that give a card, and reports the others.
func (im *importer) build() error {
	im.header.Language = cmp.Or(im.Language, im.header.Language)
	// A quiz's numbering stays off its cards, and so out of their ids.
	foreign := filter(im.entries, (*entry).isForeign)
	for i, prompt := range withoutMarks(each(foreign, func(e *entry) string { return e.Prompt }), numbering, 0.6) {
		foreign[i].Prompt = prompt
	}
	numeric := shareOf(each(im.entries, (*entry).answer), amount.Looks)
	asked := amount.Question{
		Mark: im.decimalMark(), Language: im.header.Language, AmongNumbers: numeric >= 0.7 && len(im.entries) > 2,
	}
	var cards []*entry
	for _, e := range im.entries {
		err := im.complete(e, asked)
		switch {
		case errors.Is(err, amount.ErrMark):
			return fmt.Errorf("%s: in %q %w, and the rest of the file does not settle it; "+
				"say which marks decimals with --decimal point or --decimal comma", e.at, e.answer(), err)
		case err != nil:
			im.skip(e.at, err.Error(), e.String())
		default:
			cards = append(cards, e)
		}
	}
	im.entries = cards
	return nil
}

var trueOrFalse = pattern.Whole(`true, false`)

// complete makes an entry a card, or says why it is none.
func (im *importer) complete(e *entry, asked amount.Question) error {
	switch {
	case e.problem != "":
		return errors.New(e.problem)
	case e.Prompt == "":
		return errors.New(reasonNoPrompt)
	case e.isList():
		return im.completeList(e)
	case e.answer() == "":
		return errors.New(reasonNoAnswer)
	case e.own:
	case strings.HasPrefix(e.answer(), "=") && !im.structured:
		return errors.New(reasonFormula)
	case needsOptions.In(e.Prompt), len(e.options) > 0 && exception.In(e.Prompt):
		return errors.New(reasonNeedsOptions)
	case trueOrFalse.In(e.answer()):
		return errors.New(reasonTrueOrFalse)
	}
	return e.completeQuestion(asked)
}

func (e *entry) completeQuestion(asked amount.Question) (err error) {
	if e.own && e.spellings[0].Machine {
		e.number, err = deck.ParseNumber(e.answer())
		return err
	}
	offered := e.offered()
	asked.Prompt, asked.Unit = e.Prompt, e.unit
	asked.NumericOptions = len(offered) > 1 && shareOf(offered, amount.Looks) == 1
	found, err := amount.Read(e.spellings, asked)
	if err != nil {
		return err
	}
	e.number, e.unit = found.Value, found.Unit
	e.addNote(found.Remark)
	if found.Year && !e.own {
		e.Kind = deck.Year
	} else if e.Kind != deck.Year {
		e.Kind = deck.Quantity
	}
	return nil
}

// decimalMark gives the mark that the file as a whole uses, or 0 if that is open.
func (im *importer) decimalMark() amount.Mark {
	if im.Decimal != "" {
		return map[string]amount.Mark{"point": amount.Point, "comma": amount.Comma}[im.Decimal]
	}
	seen, own := map[amount.Mark]int{}, false
	var prompts []string
	for _, e := range im.entries {
		if len(e.spellings) > 0 && !e.spellings[0].Machine {
			seen[amount.MarkIn(e.answer())]++
			prompts, own = append(prompts, e.Prompt), own || e.own
		}
	}
	points, commas := seen[amount.Point], seen[amount.Comma]
	prompts = prompts[:min(len(prompts), sampleRows)]
	// Spreadsheets put semicolons between cells where the comma is the decimal mark.
	english := im.delimiter != ";" && shareOf(prompts, englishWord.In) >= 0.4
	hasCommas := commas > 4*points && (!english || commas > 1 && !im.structured)
	hasPoints := points > 4*commas || english && (commas == 0 || im.structured)
	if numerals.Of(im.header.Language).Decimal == "," {
		// The language speaks for commas, unless the file does not, or programs wrote it.
		hasCommas = hasCommas || points == 0 && !hasPoints && !own && !im.structured
		hasPoints = false
	}
	switch {
	case hasCommas:
		im.note("Numbers were read with decimal commas (--decimal).")
		return amount.Comma
	case hasPoints:
		return amount.Point
	}
	return 0
}
