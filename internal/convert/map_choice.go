package convert

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
)

var (
	optionName = pattern.New(`^(?i:(?:option|answer|choice)[ _]?)?\(?([A-Ha-h])[.)]?$`,
		`^(?i:option|answer|choice)[ _]?(\d)$`)
	severalKeys     = pattern.New(`^(?:\d(?: ?[,;&] ?\d)+|[A-Ha-h](?: ?[,;&] ?[A-Ha-h])+)$`)
	positionAndText = pattern.New(`^(?:\d|[A-Ha-h])(?:[.)]| -)? \(?(.+?)\)?$`)
	letterBefore    = pattern.New(`^\(?[A-Ha-h][.)] +`)
)

// resolveKeys replaces each "2" or "B" that points at an option with the option.
func (im *importer) resolveKeys() error {
	how, err := im.howKeysPoint()
	for _, e := range im.entries {
		if e.keyed {
			e.resolveKey(how)
		}
	}
	return err
}

// howKeysPoint decides for the whole file whether a key of 2 means the answer
// 2, the second option or the third, by which reading fits every question.
func (im *importer) howKeysPoint() (string, error) {
	if im.Correct != "" {
		return im.Correct, nil
	}
	numbered := filter(im.entries, (*entry).hasOpenKey)
	fits := func(how string) int {
		return countOf(numbered, func(e *entry) bool { return e.optionFor(how) >= 0 })
	}
	best := max(fits(correctText), fits(correctFromOne), fits(correctFromZero))
	likely := filter(Choices["correct"], func(how string) bool { return fits(how) == best })
	if !im.structured && slices.Contains(likely, correctFromOne) {
		// People count from 1; only programs count from 0.
		likely = slices.DeleteFunc(likely, func(how string) bool { return how == correctFromZero })
	}
	if im.keysFromOne {
		likely = []string{correctFromOne}
	} else if 2*best <= len(numbered) || 4*countOf(numbered, (*entry).hasKeyInWords) > len(numbered) {
		// The other columns hold only the wrong options.
		return correctText, nil
	}
	for _, e := range numbered {
		differs := func(how string) bool { return e.optionFor(how) != e.optionFor(likely[0]) }
		if slices.ContainsFunc(likely, differs) {
			return "", fmt.Errorf("%s: the correct answer %q may be the answer itself or an option's position; "+
				"say which with --correct %s", e.at, e.answer(), strings.Join(likely, " or --correct "))
		}
	}
	if likely[0] != correctText {
		im.note("The correct answer is an option's position, counted %s (--correct).", likely[0])
	}
	return likely[0], nil
}

// hasOpenKey is false for a key, such as "B", that can be read in one way only.
func (e *entry) hasOpenKey() bool {
	return e.keyed && len(e.offered()) > 0 && !optionName.In(e.answer()) && !severalKeys.In(e.answer())
}

func (e *entry) hasKeyInWords() bool {
	return !digit.In(e.answer()) && e.optionFor(correctText) < 0
}

func (e *entry) offered() []string {
	texts := each(e.options, func(option amount.Spelling) string { return option.Text })
	return filter(texts, atLeast(1))
}

// optionFor gives the index of the option that the key points at, or -1.
func (e *entry) optionFor(how string) int {
	key := e.answer()
	position, err := strconv.Atoi(strings.TrimSuffix(key, ".0"))
	switch {
	case how == correctText:
		return slices.IndexFunc(e.options, func(o amount.Spelling) bool { return strings.EqualFold(o.Text, key) })
	case err != nil:
		return -1
	case how == correctFromOne:
		position--
	}
	return e.ifOffered(position)
}

func (e *entry) ifOffered(index int) int {
	if index < 0 || index >= len(e.options) || e.options[index].Text == "" {
		return -1
	}
	return index
}

func (e *entry) resolveKey(how string) {
	key := e.answer()
	index := e.optionFor(how)
	both, name := positionAndText.Groups(key), optionName.Groups(key)
	switch {
	case index < 0 && both != nil && slices.Contains(e.offered(), both[1]):
		e.spellings[0].Text = both[1]
	case index >= 0 || len(e.offered()) == 0:
	case severalKeys.In(key):
		e.problem = reasonManyCorrect
	case name != nil:
		index = e.ifOffered(positionIn(name[1]+name[2]) - 1)
	case how != correctText && e.optionFor(correctText) < 0:
		e.problem = reasonNoCorrect
	}
	if index >= 0 {
		e.spellings = []amount.Spelling{e.options[index]}
	}
	e.spellings[0].Text = letterBefore.Replace(e.answer(), "")
}
