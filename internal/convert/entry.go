package convert

import (
	"cmp"
	"strings"
	"time"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/convert/amount"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
	"github.com/antedeck/antedeck/internal/printable"
)

// Why an entry gives no card. Package amount has more.
const (
	reasonNoPrompt     = "there is no prompt"
	reasonNoAnswer     = "there is no answer"
	reasonNeedsOptions = "the question needs its options"
	reasonNeedsMedia   = "the question needs a picture or a sound"
	reasonSameAnswer   = "the judge cannot tell this answer from another on its list, which is kept"
	reasonUntypable    = "this answer has nothing in it to type; the rest of its list is kept"
	reasonAboveTitle   = "it stands above the first title"
	reasonNotACard     = "it is a heading or a total, not a card"
	reasonOutOfStep    = "the row's cells are out of step with the others; " +
		"put quotes round any cell that holds the separator"
	reasonFormula    = "the answer is a formula with no saved value; open the file in a spreadsheet and save it again"
	reasonFailsCheck = "the card would not pass check"
)

// entry is a would-be card: a subject if it has Answers, and else a question.
type entry struct {
	deck.Subject
	at Place
	// text shows the entry in a report, if its prompt does not.
	text string
	// problem is a reason to leave it out.
	problem string

	// spellings are those of a question's one answer, and number is what they come to.
	spellings []amount.Spelling
	number    deck.Number
	unit      string
	// options are those of a multiple-choice question. Where they are keyed,
	// the one spelling points at an option, perhaps by letter or position.
	options []amount.Spelling
	keyed   bool

	// spare counts the values under a header that were not used.
	spare int
	// mayBeOptions says that only their place makes the answers a list.
	mayBeOptions bool
	// own is for antedeck's own files, whose text is kept to the letter.
	own bool
}

func (e *entry) isList() bool {
	return len(e.Answers) > 0
}

func (e *entry) isForeign() bool {
	return !e.own
}

func (e *entry) names() []string {
	return each(e.Answers, func(a deck.Answer) string { return a.Name })
}

// answer gives the first spelling of a question's answer, or "".
func (e *entry) answer() string {
	if len(e.spellings) == 0 {
		return ""
	}
	return e.spellings[0].Text
}

func (e *entry) addAnswer(line int, name string, aliases sheet.Cell) {
	answer := deck.Answer{Name: cleanName(name), Pos: deck.Position{Line: line}}
	if aliases.Items == nil {
		aliases.Items = cellsOf(splitWords(aliases.Text))
	}
	for _, alias := range aliases.Items {
		if text := cleanName(alias.Text); text != "" {
			answer.Aliases = append(answer.Aliases, text)
		}
	}
	if answer.Name != "" {
		e.Answers = append(e.Answers, answer)
	}
}

func spellingsOf(cells []sheet.Cell) []amount.Spelling {
	var spellings []amount.Spelling
	for _, cell := range cells {
		lines := cellLines(sheet.Unguard(cell.Text))
		text := strings.Join(lines, " ")
		// What stands below the number is a remark, not its unit.
		if len(lines) > 1 && wordCount(text) > wordCount(lines[0])+2 {
			text = lines[0] + " — " + strings.Join(lines[1:], " ")
		}
		spellings = append(spellings, amount.Spelling{Text: text, Machine: cell.Number})
	}
	return spellings
}

// Some files were made from a CSV without taking off its quoting.
var stillQuoted = pattern.New(`^"[^"]*(?:""[^"]*)+"$`)

func (e *entry) setPrompt(text string) {
	if media.In(text) {
		e.problem = reasonNeedsMedia
	}
	e.Prompt = cleanPrompt(text)
	if stillQuoted.In(e.Prompt) {
		e.Prompt = strings.ReplaceAll(e.Prompt[1:len(e.Prompt)-1], `""`, `"`)
	}
}

// String shows the entry in a report.
func (e *entry) String() string {
	answer := cmp.Or(e.answer(), strings.Join(e.names(), " | "))
	if e.text != "" || answer == "" {
		return cmp.Or(e.text, e.Prompt)
	}
	return cut(e.Prompt, 110) + " → " + cut(answer, 80)
}

// cut shortens text and leaves its markup, for a message that has to show it.
func cut(text string, limit int) string {
	if runes := []rune(text); len(runes) > limit {
		text = string(runes[:limit-1]) + "…"
	}
	return printable.Line(text)
}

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

// describe fills in what a field with one of the describing roles says about the card.
func (e *entry) describe(role columnRole, text string) {
	text = clean(text)
	if text == "" {
		return
	}
	switch role {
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
		e.AsOf = isoDate(text)
		if e.AsOf == "" {
			e.addNote("As of " + text + ".")
		}
	}
}

func (e *entry) addNote(text string) {
	if !strings.Contains(e.Note, text) {
		e.Note = strings.TrimSpace(e.Note + " " + text)
	}
}
