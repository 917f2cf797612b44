package convert

import (
	"cmp"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// The marks before the lines of a list. Word's bullets arrive as U+F0B7 and U+F0A7, or "o" and a tab.
var (
	bullet = pattern.New(`^(?:[•◦▪▫■□●○◆◇►▸▶➢➤→⇒✓✔☐☑·‣⁃∙・\x{F0B7}\x{F0A7}]\x{FE0F}? *`+
		`|(?:[-*+–—>]|[\p{So}\x{FE0F}\x{200D}]+|\d\x{FE0F}?\x{20E3}) +)(?:\[[ xX]\] +)?`, `^o \t`)
	numbering = pattern.New(`^Q?\d{1,4}(?:\. +|\) *|、|．)`, `^Q\d{1,4}\.`, `^\(\d{1,4}\) *`, `^\[\d{1,4}\] +`)
)

var (
	// The surest first.
	listSeparators = []string{"\n", "\t", "|", ";", "•", "、", ",", " / "}

	// What follows the comma in "Washington, D.C." or "Sammy Davis, Jr.".
	nameEnding = pattern.Whole(`(?:Jr|Sr|Inc|Ltd)\.?, D\.? ?C\.?, The`)
	// The comma of "20,000 Leagues".
	thousandsComma = pattern.New(`(\b\d{1,3}),(\d{3}\b)`)
	// The middle of "Earth, Wind & Fire".
	joinedPair = pattern.New(`^\S+ & \S+$`)
	lastAnd    = pattern.New(`^(?:and|&) `)
	// The places whose "and" separates nothing, and a last name that is marked off as one.
	wholeName = pattern.New(`["”)]\s*$`, `(?i) and `+pattern.Any(`Tobago, Barbuda, Herzegovina, Nevis, Pr[ií]ncipe,
		the Grenadines, Caicos, Labrador`))
	fullStop = pattern.New(`(\p{Ll}{3})\.$`)
)

// typedList is a list that was typed on one line or in one cell.
type typedList struct {
	parts     []string
	separator string
	// unsure has two neighbouring parts that may be one name.
	unsure string
}

// splitList splits at the given separator, or else at the surest one that the text holds.
func splitList(text, separator string) typedList {
	text = strings.TrimSpace(withoutTags(text))
	guessed := separator == ""
	if guessed {
		spelled := entity.Replace(text, "") // an entity ends in a semicolon
		index := slices.IndexFunc(listSeparators, func(s string) bool { return strings.Contains(spelled, s) })
		if index < 0 {
			return typedList{parts: splitAt(text, "")}
		}
		separator = listSeparators[index]
	}
	if separator == ";" {
		text = clean(text)
	}
	if separator != "," {
		return typedList{parts: splitAt(strings.ReplaceAll(text, separator, "\n"), "\n"), separator: separator}
	}
	list := typedList{parts: splitAtCommas(fullStop.Replace(text, "$1")), separator: separator}
	if guessed {
		list.settleAnd(text)
	}
	return list
}

func splitAtCommas(text string) []string {
	const hiddenComma = "\ue000"
	raw := splitAt(thousandsComma.Replace(text, "${1}"+hiddenComma+"$2"), ",")
	if rows, _ := sheet.Split(text, ","); len(rows) == 1 && strings.Contains(text, `"`) {
		raw = nil
		for _, column := range rows[0].Filled() {
			raw = append(raw, clean(rows[0].Cells[column].Text))
		}
	}
	var parts []string
	for i, part := range raw {
		part = strings.ReplaceAll(part, hiddenComma, ",")
		if i > 0 && nameEnding.In(part) {
			parts[len(parts)-1] += ", " + part
		} else {
			parts = append(parts, lastAnd.Replace(part, ""))
		}
	}
	return parts
}

// settleAnd splits the end of "red, yellow and blue".
func (l *typedList) settleAnd(text string) {
	if i := slices.IndexFunc(l.parts, joinedPair.In); i > 0 {
		l.unsure = l.parts[i-1] + ", " + l.parts[i]
		return
	}
	last := len(l.parts) - 1
	if last < 1 || strings.Count(text, " and ") != 1 || wholeName.In(text) {
		return
	}
	if first, second, found := strings.Cut(l.parts[last], " and "); found {
		l.unsure = l.parts[last]
		l.parts = append(l.parts[:last], first, second)
	}
}

// splitWords splits a cell of tags or aliases.
func splitWords(text string) []string {
	if strings.ContainsAny(text, ";|\n") {
		return splitAt(text, ";|\n")
	}
	return splitAt(text, ",")
}

// cellLines gives the lines of a cell, which HTML may break too.
func cellLines(text string) []string {
	return splitAt(withoutTags(text), "\n")
}

// withoutMarks takes off bullets or numbering that a share of the texts have.
// "1. FC Köln" beside "1. FC Nürnberg" has none.
func withoutMarks(texts []string, mark pattern.Regexp, share float64) []string {
	found := each(filter(texts, mark.In), mark.Find)
	if len(found) < 2 || shareOf(texts, mark.In) < share || numbering.In(found[0]) && found[0] == found[1] {
		return texts
	}
	return each(texts, func(text string) string { return cmp.Or(mark.Replace(text, ""), text) })
}
