package match

import (
	"slices"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/deck/match/internal/phrase"
)

// date is a day of the year, and perhaps the year.
type date struct {
	day   string
	month int
	year  phrase.Words
}

// addDates adds the other ways to write a name that is a date: Dec 25, 25 December, 25/12.
func (l *List) addDates(f form, standard phrase.Words) {
	d, ok := l.readDate(standard)
	if !ok {
		return
	}
	for i, month := range strings.Fields(l.lang.Dates.Months[d.month-1]) {
		for _, words := range []phrase.Words{{d.day, month}, {month, d.day}} {
			words = append(words, d.year...)
			if i == 0 {
				l.addForm(f, shortened, words)
			} else { // Jan is no slip for Jun
				l.index(l.newForm(&f, shortened, words), words.Key(), false)
			}
		}
	}
	month := strconv.Itoa(d.month)
	for _, pair := range [][]string{{d.day, month}, {padded(d.day), padded(month)}} {
		l.addDigitDate(f, slices.Concat(pair, d.year))
		if l.lang.Dates.MonthFirst {
			l.addDigitDate(f, slices.Concat([]string{pair[1], pair[0]}, d.year))
		}
	}
}

func (l *List) addDigitDate(f form, numbers []string) {
	for _, mark := range []string{"/", "."} {
		words := l.lang.Split(strings.Join(numbers, mark))
		l.index(l.newForm(&f, shortened, words), words.Key(), false)
	}
}

func padded(digits string) string {
	return strings.Repeat("0", 2-len(digits)) + digits
}

func (l *List) readDate(words phrase.Words) (d date, ok bool) {
	if !slices.ContainsFunc(words, phrase.IsDigits) {
		return d, false
	}
	if essential := l.lang.Essential(words, nil); essential != nil {
		words = essential
	}
	if len(words) < 2 || len(words) > 3 || len(words) == 3 && !phrase.IsDigits(words[2]) {
		return d, false
	}
	day, month := words[0], words[1]
	if !phrase.IsDigits(day) {
		day, month = month, day
	}
	isMonth := func(names string) bool { return slices.Contains(strings.Fields(names), month) }
	d = date{day, 1 + slices.IndexFunc(l.lang.Dates.Months, isMonth), words[2:]}
	return d, d.month > 0 && phrase.IsDigits(day) && len(day) <= 2
}
