package wording

import (
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

// The marks before the lines of a list. Word's bullets arrive as U+F0B7 and U+F0A7.
var (
	Bullet = pattern.New(`^(?:[•◦▪▫■□●○◆◇►▸▶➢➤→⇒✓✔☐☑·‣⁃∙・\x{F0B7}\x{F0A7}]\x{FE0F}? *` +
		`|(?:[-*+–—>]|[\p{So}\x{FE0F}\x{200D}]+|\d\x{FE0F}?\x{20E3}) +)(?:\[[ xX]\] +)?`)
	Numbering = pattern.New(`^Q?\d{1,4}(?:\. +|\) *|、|．)`, `^\(\d{1,4}\) *`, `^\[\d{1,4}\] +`)
)

var (
	// The surest first.
	listSeparators = []string{"\n", "|", ";", "•", "、", ",", " / "}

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

// List is a list that was typed on one line or in one cell.
type List struct {
	Parts     []string
	Separator string
	// Unsure has two neighbouring parts that may be one name.
	Unsure string
}

// SplitList splits at the given separator, or else at the surest one that the text holds.
func SplitList(text, separator string) List {
	text = strings.TrimSpace(withoutTags(text))
	guessed := separator == ""
	if guessed {
		spelled := entity.Replace(text, "") // an entity ends in a semicolon
		index := slices.IndexFunc(listSeparators, func(s string) bool { return strings.Contains(spelled, s) })
		if index < 0 {
			return List{Parts: SplitAt(text, "")}
		}
		separator = listSeparators[index]
	}
	if separator == ";" {
		text = Clean(text)
	}
	if separator != "," {
		return List{Parts: SplitAt(strings.ReplaceAll(text, separator, "\n"), "\n"), Separator: separator}
	}
	list := List{Parts: splitAtCommas(fullStop.Replace(text, "$1")), Separator: separator}
	if guessed {
		list.settleAnd(text)
	}
	return list
}

func splitAtCommas(text string) []string {
	const hiddenComma = "\ue000"
	raw := SplitAt(thousandsComma.Replace(text, "${1}"+hiddenComma+"$2"), ",")
	if rows, _ := sheet.Split(text, ","); len(rows) == 1 && strings.Contains(text, `"`) {
		raw = nil
		for _, column := range rows[0].Filled() {
			raw = append(raw, Clean(rows[0].Cells[column].Text))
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
func (l *List) settleAnd(text string) {
	if i := slices.IndexFunc(l.Parts, joinedPair.In); i > 0 {
		l.Unsure = l.Parts[i-1] + ", " + l.Parts[i]
		return
	}
	last := len(l.Parts) - 1
	if last < 1 || strings.Count(text, " and ") != 1 || wholeName.In(text) {
		return
	}
	if first, second, found := strings.Cut(l.Parts[last], " and "); found {
		l.Unsure = l.Parts[last]
		l.Parts = append(l.Parts[:last], first, second)
	}
}

// SplitWords splits a cell of tags or aliases.
func SplitWords(text string) []string {
	if strings.ContainsAny(text, ";|\n") {
		return SplitAt(text, ";|\n")
	}
	return SplitAt(text, ",")
}

// Lines gives the lines of a cell, which HTML may break too.
func Lines(text string) []string {
	return SplitAt(withoutTags(text), "\n")
}
