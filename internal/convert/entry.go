package convert

import (
	"cmp"
	"strings"
	"time"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// Why an entry gives no card. The amount package has more.
const (
	reasonNoPrompt     = "there is no prompt"
	reasonNoAnswer     = "there is no answer"
	reasonNeedsOptions = "the question needs its options"
	reasonNeedsMedia   = "the question needs a picture or a sound"
	reasonTrueOrFalse  = "it is a true-or-false question"
	reasonManyCorrect  = "several options are correct, so the answer is neither a number nor a closed list"
	reasonNoCorrect    = "no option is marked as correct"
	reasonSameAnswer   = "the judge cannot tell this answer from another on its list, which is kept"
	reasonUntypable    = "this answer has nothing in it to type; the rest of its list is kept"
	reasonNotACard     = "it is a heading or a total, not a card"
	reasonExtraCells   = "the row's cells are out of step with the others; put quotes round any cell that holds the separator"
	reasonFormula      = "the answer is a formula with no saved value; open the file in a spreadsheet and save it again"
	reasonFailsCheck   = "the card would not pass check"
)

// entry is a would-be card.
type entry struct {
	at Place
	// text shows the entry in a report, if its prompt does not.
	text string
	// problem is a reason that the reader found to leave it out.
	problem string
	deck.Card

	// A question has the spellings of its one answer.
	spellings []amount.Spelling
	unit      string
	// options are those of a multiple-choice question. Where they are keyed,
	// the one spelling points at an option, perhaps by letter or position.
	options []amount.Spelling
	keyed   bool

	// A subject has a list.
	list          []item
	expect        int
	optionalWords []string
	reject        []deck.Reject

	// verbatim is for antedeck's own files, whose text is kept to the letter.
	verbatim bool
}

// item is one answer on a list.
type item struct {
	at Place
	deck.Answer
}

func (e *entry) addItem(at Place, name string, aliases ...string) {
	if name = withoutFootnotes(clean(name)); name != "" {
		e.list = append(e.list, item{at, deck.Answer{Name: name, Aliases: aliases}})
	}
}

func (e *entry) addSpelling(cell sheet.Cell) {
	if spelling := spellingOf(cell); spelling.Text != "" {
		e.spellings = append(e.spellings, spelling)
	}
}

func spellingOf(cell sheet.Cell) amount.Spelling {
	text := sheet.Unguard(cell.Text)
	// What stands below the number is a remark, not its unit.
	if lines := lineBreak.FindStringSubmatch(text); lines != nil && clean(lines[1]) != "" && clean(blockTag.ReplaceAllString(lines[2], "")) != "" && wordCount(lines[2]) > 2 {
		text = lines[1] + " — " + blockTag.ReplaceAllString(lines[2], " ")
	}
	return amount.Spelling{Text: clean(text), Machine: cell.Number}
}

func (e *entry) setPrompt(text string) {
	if hasMedia.MatchString(text) {
		e.problem = reasonNeedsMedia
	}
	// Some files were made from a CSV without taking off its quoting.
	if e.Prompt = clean(text); stillQuoted.MatchString(e.Prompt) {
		e.Prompt = strings.ReplaceAll(e.Prompt[1:len(e.Prompt)-1], `""`, `"`)
	}
}

func (e *entry) summary() string {
	if len(e.spellings) > 0 && e.text == "" {
		return excerpt(e.Prompt) + " → " + e.spellings[0].Text
	}
	return cmp.Or(e.text, e.Prompt)
}

var (
	hasMedia    = pattern.New(`(?i)<(?:img|audio|video)\b[^>]*\bsrc\b|\[sound:|!\[[^\]]*\]\(|https?://\S*(?:\.(?:png|jpe?g|gif|webp|svg|mp3|ogg)\b|imgur\.com|youtu)`)
	lineBreak   = pattern.New(`(?s)^(.{1,40}?)(?:\n|<br ?/?>)(.+)`)
	stillQuoted = pattern.New(`^"[^"]*(?:""[^"]*)+"$`)
)

// isoDate gives "2026-02" for "February 2026", and "" for what is no date or could be two.
func isoDate(text string) string {
	for _, layouts := range [][]string{
		{"2006"},
		{"2006-01", "January 2006", "Jan 2006"},
		{time.DateOnly, "January 2, 2006", "Jan 2, 2006", "2 January 2006", "2 Jan 2006"},
	} {
		for _, layout := range layouts {
			if date, err := time.Parse(layout, text); err == nil {
				return date.Format(layouts[0])
			}
		}
	}
	return ""
}

// describe fills in what a column or key with the given role says about the card.
func (e *entry) describe(what role, text string) {
	if text = clean(text); text == "" {
		return
	}
	switch what {
	case roleID:
		e.ID = text
	case roleCategory:
		// Anki writes the path to a deck.
		e.Category = cmp.Or(e.Category, strings.ReplaceAll(text, "::", ": "))
	case roleScope:
		if e.Prompt != "" {
			e.Prompt += " (" + text + ")"
		}
	case roleUnit:
		e.unit = text
	case roleNote:
		e.addNote(text)
	case roleSource:
		e.Source = cmp.Or(e.Source, text)
	case roleTags:
		e.Tags = append(e.Tags, splitWords(text)...)
	case roleKind:
		e.Kind = deck.Kind(strings.ToLower(text))
	case roleAsOf:
		if date := isoDate(text); date != "" {
			e.AsOf = date
		} else {
			e.addNote("As of " + text + ".")
		}
	}
}

func (e *entry) addNote(text string) {
	if !strings.Contains(e.Note, text) {
		e.Note = strings.TrimSpace(e.Note + " " + text)
	}
}

// splitWords parts a cell of tags or aliases.
func splitWords(text string) []string {
	separators := ";|\n"
	if !strings.ContainsAny(text, separators) {
		separators = ","
	}
	return splitAt(text, separators)
}
