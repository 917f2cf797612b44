package studio

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/author/suggest"
	"github.com/antedeck/antedeck/internal/ui/studio/deckfiles"
	"github.com/antedeck/antedeck/internal/ui/studio/form"
	"github.com/antedeck/antedeck/internal/yamltext"
	"github.com/antedeck/antedeck/validate"
)

const mostRemarks = 50

// savedOnlyRules are those that need the real files or the other cards, so a draft cannot fail them.
var savedOnlyRules = []string{"duplicate-id", "duplicate-card", "same-code", "file", "split-text", "encoding"}

// review is what there is to say about a form.
type review struct {
	Remarks []remark        `json:"remarks"`
	Offers  []suggest.Offer `json:"offers"`
}

// remark is a problem beside its field.
type remark struct {
	// Severity is error, warning, or todo for a field that is only not filled in yet.
	Severity string `json:"severity"`
	Message  string `json:"message"`
	// Key is empty for the card as a whole. Index is that of an entry in its list, or -1.
	Key   string `json:"key"`
	Index int    `json:"index"`
	Cures []cure `json:"cures"`
}

// cure is a button, and the values that it gives the form.
type cure struct {
	Label   string    `json:"label"`
	Changes form.Form `json:"changes"`
}

func (e *Editor) review(t typed) (review, error) {
	s := e.preview.latest()
	d, err := newDraft(t, s.deck)
	if err != nil {
		return review{}, err
	}
	file, err := yamltext.Open(d.data)
	if err != nil {
		return review{}, err
	}
	mapping := file.At(d.path...)
	checked := validate.Check([]*deck.Deck{d.deck}, validate.Options{Layout: e.preview.layout})
	problems := slices.DeleteFunc(slices.Concat(d.problems, checked), func(p deck.Diagnostic) bool {
		return !d.concerns(p, mapping.Line, s)
	})
	deck.SortDiagnostics(problems)

	var r review
	for _, problem := range problems[:min(len(problems), mostRemarks)] {
		place := yamltext.Place{Line: problem.Pos.Line, Column: problem.Pos.Column}
		key, index := d.codec.Section.FieldAt(mapping, place)
		r.Remarks = append(r.Remarks, d.remarkOn(problem, key, index))
	}
	r.Remarks = slices.Concat(r.Remarks, d.savedRemarks(s, t.Ref), d.yearRemarks())
	if len(d.deck.Subjects) > 0 {
		r.Offers = e.shelf.offers(&d.deck.Subjects[0], s)
	}
	return r, nil
}

// concerns leaves out what a draft has only because it stands alone. A card is not blamed for the name and the
// look that it only wears.
func (d *draft) concerns(found deck.Diagnostic, firstLine int, whole *snapshot) bool {
	if found.Rule == "language" && d.codec.Section != form.Header {
		// Any one card can silence this for the deck.
		return slices.ContainsFunc(whole.Problems, func(p problem) bool { return p.Rule == "language" })
	}
	return found.Pos.File == "" && found.Pos.Line >= firstLine && found.Rule != "empty-deck"
}

func (d *draft) remarkOn(problem deck.Diagnostic, key string, index int) remark {
	r := remark{Severity: string(problem.Severity), Message: inPlainWords(problem), Key: key, Index: index}
	if request := requests[key]; request != "" && problem.Severity == deck.Error && form.IsEmpty(d.values[key]) {
		r.Severity, r.Message = "todo", request
		return r
	}
	if key == "" && problem.Rule == "unprintable" && d.values["category"] == "" {
		r.Key, r.Message = "category", "with no category the card shows the deck's name, and "+r.Message
	}
	r.Cures = slices.Concat(d.fixCure(problem.Fix), d.ownCures(problem, key, index), d.allowCure(problem))
	return r
}

// savedRemarks gives what only checking the whole deck found on the card, as it was last saved.
func (d *draft) savedRemarks(s *snapshot, ref deckfiles.Ref) (remarks []remark) {
	at := slices.IndexFunc(s.Cards, func(c card) bool { return c.Ref == ref })
	if at < 0 || s.Broken {
		return nil
	}
	for _, shown := range s.Cards[at].Problems {
		problem := shown.diagnostic
		isSecondReading := problem.Rule == "number" && problem.Fix != nil
		if !isSecondReading && !slices.Contains(savedOnlyRules, problem.Rule) {
			continue
		}
		r := remark{Severity: string(problem.Severity), Message: inPlainWords(problem), Index: -1}
		for _, key := range ref.Section.Keys() {
			if saved := s.Cards[at].found; problem.Pos == saved.PosOf(key) && problem.Pos != saved.Pos {
				r.Key = key
			}
		}
		if isSecondReading {
			meant, _ := d.codec.Tidy(form.Form{"answer": problem.Fix.Text}) // only a question has this warning
			r.Cures = []cure{{fmt.Sprintf("Change to %s", meant["answer"]), meant}}
		}
		r.Cures = append(r.Cures, d.allowCure(problem)...)
		remarks = append(remarks, r)
	}
	return remarks
}

// fixCure makes the fix in the draft's file, and sees what that does to the form.
func (d *draft) fixCure(fix *deck.Fix) []cure {
	if fix == nil {
		return nil
	}
	data, err := deckfiles.Fixed(d.data, fix)
	if err != nil {
		return nil
	}
	file, err := yamltext.Open(data)
	if err != nil {
		return nil
	}
	changes := d.codec.Read(file.At(d.path...))
	maps.DeleteFunc(changes, func(key string, value any) bool { return form.Same(value, d.values[key]) })
	if len(changes) == 0 {
		return nil
	}
	if fix.End.Line > 0 {
		return []cure{{"Fix it", changes}}
	}
	return []cure{{"Change to “" + fix.Text + "”", changes}}
}

// ownCures are for the problems that a form can cure in one step, though no change of one text does.
func (d *draft) ownCures(problem deck.Diagnostic, key string, index int) []cure {
	entries, _ := d.values[key].([]any)
	switch problem.Rule {
	case "expect":
		count := strconv.Itoa(len(d.deck.Subjects[0].Answers))
		return []cure{{"Expect " + count, form.Form{"expect": count}}}
	case "undated", "stale":
		year := strconv.Itoa(time.Now().Year())
		return []cure{{"It is true in " + year, form.Form{"as_of": year}}}
	case "number":
		answer, _ := d.values["answer"].(string)
		if digits, unit, ok := d.codec.SplitUnit(answer); ok {
			return []cure{{fmt.Sprintf("Make “%s” the unit", unit), form.Form{"answer": digits, "unit": unit}}}
		}
	case "empty", "duplicate-answer", "rejected-answer", "untypable":
		if index >= 0 && index < len(entries) {
			return d.removal(problem.Pos, key, entries, index)
		}
	}
	return nil
}

// removal takes out the alias at pos, or else the whole entry.
func (d *draft) removal(pos deck.Position, key string, entries []any, index int) []cure {
	entries = slices.Clone(entries)
	entry := maps.Clone(entries[index].(form.Form))
	for _, answer := range d.deck.Subjects[0].Answers {
		if at := slices.Index(answer.AliasPos, pos); at >= 0 {
			aliases := slices.Clone(entry["aliases"].([]any))
			at = slices.Index(aliases, any(answer.Aliases[at]))
			if at < 0 {
				return nil
			}
			entry["aliases"], entries[index] = slices.Delete(aliases, at, at+1), entry
			return []cure{{"Remove the alias", form.Form{key: entries}}}
		}
	}
	return []cure{{"Remove this one", form.Form{key: slices.Delete(entries, index, index+1)}}}
}

func (d *draft) allowCure(problem deck.Diagnostic) []cure {
	allowed, isCard := d.values["allow"].([]any)
	// Silencing these would leave a card that cannot be printed, or nothing changed.
	isFinal := slices.Contains([]string{"too-long", "unknown-allow", "encoding"}, problem.Rule)
	if problem.Severity != deck.Warning || !isCard || isFinal {
		return nil
	}
	return []cure{{"Keep it as it is", form.Form{"allow": append(slices.Clone(allowed), problem.Rule)}}}
}
