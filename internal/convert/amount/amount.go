// Package amount reads the answer to a numeric question as hosts write it:
// $395.8m, 8.80%, 753 BC, "about 77 million" or "twenty-two".
//
// It reads the prompt too, since only the prompt tells 330m from 330 million,
// or 12 monkeys from the film.
package amount

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/convert/pattern"
)

// Why a text gives no amount. Each is worded for the person who wrote the text.
var (
	ErrText    = errors.New("the answer is neither a number nor a list")
	ErrRange   = errors.New("the answer is a range or a bound, not one number")
	ErrDate    = errors.New("the answer is a date or a time")
	ErrSeveral = errors.New("several different numbers count as right")
	ErrWords   = errors.New("the answer has words after its number, and the prompt asks for no quantity")
	ErrLetter  = errors.New("the letter after the number may be a unit or a multiplier; write it out")
	ErrScale   = errors.New("the prompt asks for millions or billions, but the answer seems to be written in full")
	ErrMark    = errors.New("the point or comma may mark thousands or decimals")
	ErrBillion = errors.New("the multiplier is not the same number in every language; write the digits out")
)

// Spelling is one way in which a file writes an answer.
type Spelling struct {
	Text string
	// Machine says that a program wrote the digits, so a point is a decimal point.
	Machine bool
}

// Question is what is known about an answer before it is read.
type Question struct {
	Prompt string
	// Unit is the unit that the file gives apart from the answer.
	Unit string
	Mark Mark
	// Language is the deck's, which says what a billion is.
	Language string
	// NumericOptions says that all of the question's options are numbers,
	// and AmongNumbers that most answers in its file are.
	NumericOptions, AmongNumbers bool
}

// Amount is an answer that can be guessed at.
type Amount struct {
	Value deck.Number
	Unit  string
	Year  bool
	// Remark is what stood in brackets after the number.
	Remark string
}

// Read gives the amount that the spellings of one answer agree on.
func Read(spellings []Spelling, question Question) (Amount, error) {
	if !slices.ContainsFunc(spellings, mayHoldNumber) {
		return Amount{}, ErrText
	}
	asked := understand(question)
	var first *figure
	var firstErr error
	for _, spelling := range spellings {
		found, err := asked.readWithRemark(spelling)
		switch {
		case errors.Is(err, ErrMark):
			return Amount{}, err
		case err != nil:
			firstErr = cmp.Or(firstErr, err)
		case first == nil:
			// "Apollo 11" is a name, although "11" is taken for it too.
			_, inWords := fromWords(spellings[0].Text)
			isName := firstErr != nil && !inWords && !errors.Is(firstErr, ErrWords)
			if isName && !asked.wantsNumber() {
				return Amount{}, firstErr
			}
			first = &found
		case first.contradicts(found):
			return Amount{}, ErrSeveral
		}
	}
	if first != nil {
		return asked.amountOf(*first)
	}
	return Amount{}, cmp.Or(firstErr, ErrText)
}

// mayHoldNumber spares most trivia the cost of understanding its prompt.
func mayHoldNumber(spelling Spelling) bool {
	_, inWords := fromWords(spelling.Text)
	return inWords || strings.ContainsFunc(spelling.Text, unicode.IsNumber)
}

// Looks reports whether text could be an amount under some prompt.
func Looks(text string) bool {
	found, err := split(Spelling{Text: text}, Point)
	return err == nil && found.hasPlausibleUnit()
}

// figure is an answer taken apart: digits times ten to the power, in a unit.
type figure struct {
	digits   deck.Number
	mark     Mark
	power    int
	currency string
	// unit is the text after the digits, and touches says that no space came first.
	unit    string
	touches bool
	plain   bool
	remark  string
}

func (f figure) shifted(power int) (deck.Number, error) {
	return deck.ParseNumber(fmt.Sprintf("%se%d", f.digits, power))
}

// contradicts is false for 2.5 beside 2.5 million, for .406 beside 406, and for 5 km beside 3.1 miles.
func (f figure) contradicts(other figure) bool {
	sameDigits := f.digits.String() == "0."+other.digits.String() || f.digits.Cmp(other.digits) == 0
	if sameDigits || !strings.EqualFold(f.unit, other.unit) {
		return false
	}
	mine, _ := f.shifted(f.power)
	theirs, _ := other.shifted(other.power)
	return mine.Cmp(theirs) != 0
}

var (
	// What follows the number in "206 - babies have more" or "Two, Phobos and Deimos".
	wordsAfter = pattern.New(`^(.+?)(?: [-–—]|[,;:.]) (\pL.+)$`)
	// The same amount again, in "4,132 miles / 6,650 km".
	otherUnit = pattern.New(`^(.+\d ?[\pL°]+)(?: ?/ ?| or )(-?\d[\d.,]* ?[\pL°]+)$`)
	// These would make a remark part of the answer: "3, or 4 with Pluto", "6 - maybe 7".
	hedge = pattern.New(`(?i)^(?:or|and|to|maybe|possibly|plus)\b`)
)

// readWithRemark also takes an answer that goes on after its number, where a number is asked for.
func (a asked) readWithRemark(spelling Spelling) (figure, error) {
	found, err := a.read(spelling)
	asksNumber := a.quantity || a.year || a.when
	if err == nil || errors.Is(err, ErrMark) || errors.Is(err, ErrDate) || !asksNumber {
		return found, err
	}
	parts := wordsAfter.Groups(spelling.Text)
	if again := otherUnit.Groups(spelling.Text); again != nil && lastUnit(again[1]) != lastUnit(again[2]) {
		parts = again
	}
	if parts == nil || hedge.In(parts[2]) {
		return found, err
	}
	if _, counted := fromWords(parts[2]); counted && !strings.Contains(parts[2], " ") {
		return found, err
	}
	shorter, shorterErr := a.read(Spelling{Text: parts[1], Machine: spelling.Machine})
	if shorterErr != nil && !errors.Is(shorterErr, ErrMark) {
		return found, err
	}
	shorter.remark = strings.TrimSpace(shorter.remark + " " + parts[2])
	return shorter, shorterErr
}

func lastUnit(text string) string {
	return strings.TrimRight(strings.TrimLeft(text, "-0123456789., "), "s")
}

func (a asked) read(spelling Spelling) (figure, error) {
	if digits, ok := fromWords(spelling.Text); ok && a.wantsNumber() {
		spelling = Spelling{Text: digits, Machine: true}
	}
	found, err := split(spelling, a.Mark)
	if err != nil {
		return found, err
	}
	// In a file that uses decimal points, 3,14 may be a pair, and 10.200.100.250 an IP address.
	if a.Mark == Point && found.mark == Comma && (!a.wantsNumber() || strings.Count(spelling.Text, ".") == 3) {
		return found, ErrText
	}
	if found, err = a.takeMultiplier(found); err != nil {
		return found, err
	}
	switch {
	case !found.hasPlausibleUnit():
		return found, ErrText
	case found.unit != "" && found.currency == "" && !a.takesUnit(found.unit):
		return found, ErrWords
	}
	return found, nil
}

func (a asked) amountOf(f figure) (Amount, error) {
	power, unit := f.power, []string{f.currency, f.unit}
	if a.power > 0 && f.power > 0 {
		// 77 million, under a prompt that says "in millions", is 77.
		power, unit = f.power-a.power, append([]string{powerNames[a.power]}, unit...)
	}
	if a.power >= 6 && f.power == 0 && f.digits.Float64() >= 1e6 {
		return Amount{}, ErrScale
	}
	value, err := f.shifted(power)
	if err != nil {
		return Amount{}, ErrText
	}
	found := Amount{Value: value, Unit: strings.Join(strings.Fields(strings.Join(unit, " ")), " "), Remark: f.remark}
	if a.Unit != "" && (found.Unit == "" || a.power > 0 && multiplierIn(a.Unit) > 0 || f.unit == "") {
		found.Unit = a.Unit
	}
	found.Year = a.isYear(f)
	return found, nil
}
