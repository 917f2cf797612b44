package convert

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/read"
	"github.com/antedeck/antedeck/internal/convert/tally"
	"github.com/antedeck/antedeck/internal/convert/wording"
)

var (
	optionLetter    = pattern.New(`^(?i:(?:option|answer|choice)[ _]?)?\(?([A-Ha-h])[.)]?$`)
	optionNumber    = pattern.New(`^(?i:option|answer|choice)[ _]?(\d)$`)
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
	fits := map[string]int{}
	numbered := tally.Those(im.entries, (*entry).hasOpenKey)
	for _, e := range numbered {
		for _, how := range read.Choices()["correct"] {
			if e.optionFor(how) >= 0 {
				fits[how]++
			}
		}
	}
	best := max(fits[read.CorrectText], fits[read.CorrectFromOne], fits[read.CorrectFromZero])
	likely := slices.DeleteFunc(read.Choices()["correct"], func(how string) bool { return fits[how] < best })
	if !im.Structured && slices.Contains(likely, read.CorrectFromOne) {
		// People count from 1; only programs count from 0.
		likely = slices.DeleteFunc(likely, func(how string) bool { return how == read.CorrectFromZero })
	}
	if im.keysFromOne {
		likely = []string{read.CorrectFromOne}
	} else if 2*best <= len(numbered) || 4*tally.Count(numbered, (*entry).hasKeyInWords) > len(numbered) {
		// The other columns hold only the wrong options.
		return read.CorrectText, nil
	}
	for _, e := range numbered {
		differs := func(how string) bool { return e.optionFor(how) != e.optionFor(likely[0]) }
		if slices.ContainsFunc(likely, differs) {
			return "", fmt.Errorf("%s: the correct answer %q may be the answer itself or an option's position; "+
				"say which with --correct %s", e.at, e.spellings[0].Text, strings.Join(likely, " or --correct "))
		}
	}
	if likely[0] != read.CorrectText {
		im.Note("The correct answer is an option's position, counted %s (--correct).", likely[0])
	}
	return likely[0], nil
}

// hasOpenKey is false for a key, such as "B", that can be read in one way only.
func (e *entry) hasOpenKey() bool {
	if !e.keyed || len(e.offered()) == 0 {
		return false
	}
	return !optionLetter.In(e.spellings[0].Text) && !severalKeys.In(e.spellings[0].Text)
}

func (e *entry) hasKeyInWords() bool {
	return !wording.Digit.In(e.spellings[0].Text) && e.optionFor(read.CorrectText) < 0
}

// offered gives the options that are not empty.
func (e *entry) offered() []string {
	var texts []string
	for _, option := range e.options {
		if option.Text != "" {
			texts = append(texts, option.Text)
		}
	}
	return texts
}

// optionFor gives the index of the option that the key points at, or -1.
func (e *entry) optionFor(how string) int {
	key := e.spellings[0].Text
	if how == read.CorrectText {
		return slices.IndexFunc(e.options, func(o amount.Spelling) bool { return strings.EqualFold(o.Text, key) })
	}
	position, err := strconv.Atoi(strings.TrimSuffix(key, ".0"))
	if how == read.CorrectFromOne {
		position--
	}
	if err != nil {
		return -1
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
	key := e.spellings[0].Text
	index := e.optionFor(how)
	both := positionAndText.Groups(key)
	letter, number := optionLetter.Groups(key), optionNumber.Groups(key)
	switch {
	case index < 0 && both != nil && slices.Contains(e.offered(), both[1]):
		e.spellings[0].Text = both[1]
	case index >= 0 || len(e.offered()) == 0:
	case severalKeys.In(key):
		e.problem = read.ManyCorrect
	case letter != nil:
		index = e.ifOffered(int(strings.ToLower(letter[1])[0] - 'a'))
	case number != nil:
		index = e.ifOffered(int(number[1][0] - '1'))
	case how != read.CorrectText && e.optionFor(read.CorrectText) < 0:
		e.problem = read.NoCorrect
	}
	if index >= 0 {
		e.spellings = []amount.Spelling{e.options[index]}
	}
	e.spellings[0].Text = letterBefore.Replace(e.spellings[0].Text, "")
}
