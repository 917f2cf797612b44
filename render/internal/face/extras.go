package face

import (
	"math"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// extras are what the judge knows beyond the answers' names.
type extras struct {
	*builder
	// aliases runs beside the answers, or is nil.
	aliases [][]extra
	rejects []reject
}

// extra is an alias, a reject or a reason. Its clean text is empty if it cannot be printed.
type extra struct {
	clean  string
	source Source
}

type reject struct{ name, why extra }

// detail is how much of the extras is printed.
type detail struct {
	aliasesEach      int
	rejects, reasons bool
}

var everything = detail{math.MaxInt, true, true}

// details are tried in turn. An alias decides a point, while a reject only ends an argument.
var details = []detail{
	everything,
	{math.MaxInt, true, false},
	{math.MaxInt, false, false},
	{1, false, false},
	{0, true, true},
	{0, true, false},
}

func (b *builder) readExtras(subject *deck.Subject, answers []entry) extras {
	more := extras{builder: b}
	// No flaw is noted: a card can be played without the extra.
	read := func(source Source) extra { return extra{b.Fonts.IfPrintable(typeset.Body, source.Text), source} }
	for _, wrong := range subject.Reject {
		name, why := Source{"reject", wrong.Name, wrong.Pos}, Source{"why", wrong.Why, wrong.Pos}
		more.rejects = append(more.rejects, reject{read(name), read(why)})
	}
	if !slices.ContainsFunc(subject.Answers, func(answer deck.Answer) bool { return len(answer.Aliases) > 0 }) {
		return more
	}
	names := withoutAliases(subject)
	more.aliases = make([][]extra, len(answers))
	for n := range answers {
		answer := answers[n].answer
		for _, i := range surprises(names, answer) {
			source := Source{"aliases", answer.Aliases[i], answer.Pos}
			if i < len(answer.AliasPos) {
				source.Pos = answer.AliasPos[i]
			}
			more.aliases[n] = append(more.aliases[n], read(source))
		}
	}
	return more
}

// withAliases gives the answers as "Spanner or Wrench".
func (e extras) withAliases(answers []entry, level detail) []entry {
	answers = slices.Clone(answers)
	for n, aliases := range e.aliases {
		var shown []string
		for _, alias := range aliases[:min(len(aliases), level.aliasesEach)] {
			if alias.clean != "" {
				shown = append(shown, alias.clean)
			}
		}
		if len(shown) > 0 {
			text := answers[n].Text + " " + e.Words().Text("or") + "\u00A0" + strings.Join(shown, ", ")
			answers[n].Paragraph = e.Fonts.Paragraph(typeset.Body, text)
		}
	}
	return answers
}

// notLine gives the rejects as "Not: Tomato (a fruit) · Rice". It is empty if there are none.
func (e extras) notLine(level detail) Toned {
	var line Toned
	for _, wrong := range e.rejects {
		if !level.rejects || wrong.name.clean == "" {
			continue
		}
		if line.Text == "" {
			line.add(e.Words().Text("not")+" ", e.scheme.Ink)
		} else {
			line.add("\u00A0· ", e.scheme.Ink)
		}
		line.add(wrong.name.clean, canvas.Black)
		if level.reasons && wrong.why.clean != "" {
			line.add(" ("+wrong.why.clean+")", Grey)
		}
	}
	return line
}

// account notes which extras are printed at a level of detail, and which are left off.
func (b *builder) account(more extras, level detail) {
	note := func(x extra, hasRoom bool) {
		switch {
		case x.source.Text == "":
		case x.clean == "":
			b.Unset = append(b.Unset, x.source)
		case hasRoom:
			b.Extras = append(b.Extras, x.source.Text)
		default:
			b.CrowdedOut = append(b.CrowdedOut, x.source)
		}
	}
	for _, aliases := range more.aliases {
		for i, alias := range aliases {
			note(alias, i < level.aliasesEach)
		}
	}
	for _, wrong := range more.rejects {
		note(wrong.name, level.rejects)
		if wrong.name.clean != "" {
			note(wrong.why, level.reasons)
		}
	}
}

// listing is a way to set a subject's backs. Each has a list in the room, and the "not" line under it.
type listing struct {
	room     canvas.Rect
	lists    []list
	not      Toned
	notBlock typeset.Block
}

// withExtras finds the most detail that fits on the backs that the plain answers take.
func (b *builder) withExtras(plain listing, whole lister, answers []entry, more extras) listing {
	if more.aliases == nil && more.rejects == nil {
		return plain
	}
	for _, level := range details {
		entries, not := more.withAliases(answers, level), more.notLine(level)
		for _, size := range []float64{max(typeset.Comfortable, 7.5*math.Sqrt(b.scale)), typeset.Smallest} {
			found := listing{room: whole.room, not: not, notBlock: b.notBlock(not, whole.room.W, size)}
			if not.Text != "" {
				found.room.H -= found.notBlock.Height() + 3*notPad*b.scale
			}
			found.lists = lister{found.room, whole.largest}.within(entries, len(plain.lists))
			if found.isAsGoodAs(plain) {
				b.account(more, level)
				return found
			}
		}
	}
	b.account(more, detail{})
	return plain
}

// isAsGoodAs wants no word broken for an extra's sake, and no answer smaller than the "not" line.
func (l listing) isAsGoodAs(plain listing) bool {
	breaksWords := func(each list) bool { return each.breaks == typeset.Anywhere }
	isOutdone := func(each list) bool { return each.size < l.notBlock.Size }
	if len(l.lists) == 0 || slices.ContainsFunc(l.lists, isOutdone) {
		return false
	}
	return !slices.ContainsFunc(l.lists, breaksWords) || slices.ContainsFunc(plain.lists, breaksWords)
}

// notPad is the space around the "not" line.
const notPad = 1.5

func (b *builder) notBlock(not Toned, width, size float64) typeset.Block {
	if not.Text == "" {
		return typeset.Block{}
	}
	paragraph := b.Fonts.Paragraph(typeset.Body, not.Text)
	lines := paragraph.FullLines((width-4*notPad*b.scale)/size, typeset.Anywhere)
	return paragraph.Block(lines, size, lineHeight)
}

func (b *builder) drawNotLine(drawing *canvas.Drawing, found listing, body canvas.Rect) {
	if found.not.Text == "" {
		return
	}
	pad := notPad * b.scale
	strip := body.Between(found.room.Bottom()+2*pad, body.Bottom()+pad)
	if b.InkSaver {
		drawing.Stamp(hairline, strip.X, strip.Y, strip.W, b.scheme.Ink)
	} else {
		drawing.Fill(new(canvas.Shape).Rounded(strip, pad), b.scheme.tint())
	}
	found.not.Draw(drawing, found.notBlock, canvas.Left, strip.X+2*pad, strip.Y+pad)
}
