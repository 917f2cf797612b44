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
	optionLetter = pattern.New(`^(?i:(?:option|answer|choice)[ _]?)?\(?([A-Ha-h])[.)]?$`)
	optionNumber = pattern.New(`^(?i:option|answer|choice)[ _]?(\d)$`)
	severalKeys  = pattern.New(`^(?:\d(?: ?[,;&] ?\d)+|[A-Ha-h](?: ?[,;&] ?[A-Ha-h])+)$`)
	letterBefore = pattern.New(`^\(?[A-Ha-h][.)] +`)
)

// resolveKeys replaces each "2" or "B" that points at an option with the option.
func (r *reader) resolveKeys() error {
	how, err := r.howKeysPoint()
	for i := range r.entries {
		if e := &r.entries[i]; e.keyed && len(e.spellings) > 0 {
			e.resolveKey(how)
		}
	}
	return err
}

// howKeysPoint decides for the whole file whether a key of 2 means the answer
// 2, the second option or the third, by which reading fits every question.
func (r *reader) howKeysPoint() (string, error) {
	if r.options.Correct != "" {
		return r.options.Correct, nil
	}
	fits := map[string]int{}
	var numbered []*entry
	for i := range r.entries {
		e := &r.entries[i]
		if !e.hasOpenKey() {
			continue
		}
		numbered = append(numbered, e)
		for _, how := range Choices()["correct"] {
			if e.optionFor(how) >= 0 {
				fits[how]++
			}
		}
	}
	best := max(fits[correctText], fits[correctFromOne], fits[correctFromZero])
	likely := slices.DeleteFunc(Choices()["correct"], func(how string) bool { return fits[how] < best })
	if r.keysFromOne || !r.structured && slices.Contains(likely, correctFromOne) {
		// People count from 1; only programs count from 0.
		likely = slices.DeleteFunc(likely, func(how string) bool { return how == correctFromZero || r.keysFromOne && how == correctText })
	}
	switch {
	case len(likely) == 0:
		return correctFromOne, nil
	case 2*best <= len(numbered) && !r.keysFromOne:
		// The other columns hold only the wrong options.
		return correctText, nil
	}
	for _, e := range numbered {
		if option := e.optionFor(likely[0]); slices.ContainsFunc(likely, func(how string) bool { return e.optionFor(how) != option }) {
			return "", fmt.Errorf("%s: the correct answer %q may be the answer itself or an option's position; say which with --correct %s",
				e.at, e.spellings[0].Text, strings.Join(likely, " or --correct "))
		}
	}
	if likely[0] != correctText {
		r.note("The correct answer is an option's position, counted %s (--correct).", strings.Replace(likely[0], "-", " ", 1))
	}
	return likely[0], nil
}

// hasOpenKey is false for a key, such as "B", that can be read in one way only.
func (e *entry) hasOpenKey() bool {
	return e.keyed && len(e.spellings) > 0 && e.offered() > 0 && !optionLetter.MatchString(e.spellings[0].Text) && !severalKeys.MatchString(e.spellings[0].Text)
}

func (e *entry) offered() int {
	return len(slices.DeleteFunc(slices.Clone(e.options), func(option amount.Spelling) bool { return option.Text == "" }))
}

// optionFor gives the index of the option that the key points at, or -1.
func (e *entry) optionFor(how string) int {
	key := e.spellings[0].Text
	if how == correctText {
		return slices.IndexFunc(e.options, func(option amount.Spelling) bool { return strings.EqualFold(option.Text, key) })
	}
	position, err := strconv.Atoi(strings.TrimSuffix(key, ".0"))
	if how == correctFromOne {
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
	letter, number := optionLetter.FindStringSubmatch(key), optionNumber.FindStringSubmatch(key)
	switch {
	case index >= 0 || e.offered() == 0:
	case severalKeys.MatchString(key):
		e.problem = reasonManyCorrect
	case letter != nil:
		index = e.ifOffered(int(strings.ToLower(letter[1])[0] - 'a'))
	case number != nil:
		index = e.ifOffered(int(number[1][0] - '1'))
	case how != correctText && e.optionFor(correctText) < 0:
		e.problem = reasonNoCorrect
	}
	if index >= 0 {
		e.spellings = []amount.Spelling{e.options[index]}
	}
	e.spellings[0].Text = letterBefore.ReplaceAllString(e.spellings[0].Text, "")
}
