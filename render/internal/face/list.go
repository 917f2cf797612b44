package face

import (
	"slices"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// A list's measures, in ems.
const (
	lineHeight = 1.1
	// leastGap parts one answer from the next, and mostGap caps what spare room adds.
	leastGap = 0.1
	mostGap  = 1.15
	// indent holds the bullet; gutter parts columns.
	indent = 0.66
	gutter = 0.6
)

// narrowestColumn, in points, holds a word of about ten letters.
const narrowestColumn = 36

// entry is an answer's name, and after it any aliases.
type entry struct {
	typeset.Paragraph
	answer  *deck.Answer
	nameEnd int
}

func (e *entry) toned() Toned {
	toned := In(canvas.Black, e.Text[:e.nameEnd])
	toned.add(e.Text[e.nameEnd:], Grey)
	return toned
}

// list is a way to set answers on one back.
type list struct {
	answers []entry
	size    float64
	// widths are those of each column's text, in ems.
	widths []float64
	breaks typeset.Breaks
	// lines counts the lines of all answers.
	lines int
}

// lister fits answers to the room on a back.
type lister struct {
	room    canvas.Rect
	largest float64
}

// paginate puts the answers on as few backs as hold them. It leaves out, and
// gives, each answer that is too long for a back of its own.
func (l lister) paginate(answers []entry) (lists []list, tooLong []entry) {
	if whole, ok := l.best(answers); ok {
		return []list{whole}, nil
	}
	var usable []entry
	for i := range answers {
		if _, ok := l.best(answers[i : i+1]); ok {
			usable = append(usable, answers[i])
		} else {
			tooLong = append(tooLong, answers[i])
		}
	}
	if whole, ok := l.best(usable); ok {
		return []list{whole}, tooLong
	}
	full := l.fillEach(usable)
	if even := l.shareOut(usable, len(full)); even != nil {
		return even, tooLong
	}
	return full, tooLong
}

// within puts all of the answers on this many backs, or gives nil.
func (l lister) within(answers []entry, backs int) []list {
	if even := l.shareOut(answers, backs); even != nil || backs == 1 {
		return even
	}
	if lists, tooLong := l.paginate(answers); len(lists) <= backs && tooLong == nil {
		return lists
	}
	return nil
}

// fillEach gives each back as many answers as it holds.
func (l lister) fillEach(answers []entry) []list {
	var lists []list
	for len(answers) > 0 {
		most, _ := l.best(answers[:1])
		for tooMany := len(answers) + 1; tooMany-len(most.answers) > 1; {
			count := min(2*len(most.answers), (tooMany+len(most.answers))/2)
			if more, ok := l.best(answers[:count]); ok {
				most = more
			} else {
				tooMany = count
			}
		}
		lists, answers = append(lists, most), answers[len(most.answers):]
	}
	return lists
}

// shareOut gives each back the same number of answers, so that the last is not bare. It is nil if they do not fit.
func (l lister) shareOut(answers []entry, backs int) []list {
	lists := make([]list, backs)
	for i := range lists {
		share, ok := l.best(answers[i*len(answers)/backs : (i+1)*len(answers)/backs])
		if !ok {
			return nil
		}
		lists[i] = share
	}
	return lists
}

// best tries each number of columns, with and without wrapping. Words are
// broken only if nothing else fits.
func (l lister) best(answers []entry) (list, bool) {
	if len(answers) == 0 {
		return list{}, true
	}
	var best list
	for _, breaks := range []typeset.Breaks{typeset.BetweenWords, typeset.Anywhere} {
		for columns := 1; columns <= min(len(answers), int(l.room.W/narrowestColumn)); columns++ {
			// No way to use this many columns has larger type than the rows allow.
			rows := (len(answers) + columns - 1) / columns
			limit := min(l.largest, l.room.H/(float64(rows)*(lineHeight+leastGap)))
			if l.merit(limit, columns, 0) <= l.score(best) {
				continue
			}
			if plain := l.unwrapped(answers, rows, limit); l.score(plain) > l.score(best) {
				best = plain
			}
			if wrapped := l.wrapped(answers, columns, limit, breaks); l.score(wrapped) > l.score(best) {
				best = wrapped
			}
		}
		if best.size > 0 {
			return best, true
		}
	}
	return list{}, false
}

func (l lister) score(candidate list) float64 {
	if candidate.size == 0 {
		return 0
	}
	count := len(candidate.answers)
	clutter := 0.0
	if wraps := candidate.lines - count; wraps > 0 {
		clutter = 0.04 + 0.7*float64(wraps)/float64(count)
	}
	if len(candidate.widths) == 1 {
		// A long single column is cramped between its rules.
		clutter += 0.025 * float64(max(0, count-12))
	}
	return l.merit(candidate.size, len(candidate.widths), clutter)
}

// merit ranks lists. Comfortable type comes first. After that, size counts
// for less as it grows, and extra columns and clutter count against.
func (l lister) merit(size float64, columns int, clutter float64) float64 {
	if size < typeset.Smallest {
		return 0
	}
	ample := 0.65 * l.largest
	merit := (min(size, ample) + 0.25*max(0, size-ample)) / (1 + 0.06*float64(columns) + clutter)
	if size >= typeset.Comfortable {
		merit += 100
	}
	return merit
}

// unwrapped sets one answer a line, in columns as wide as each needs.
func (l lister) unwrapped(answers []entry, rows int, limit float64) list {
	widths := make([]float64, (len(answers)+rows-1)/rows)
	for i := range answers {
		widths[i/rows] = max(widths[i/rows], answers[i].Width)
	}
	total := trimmings(len(widths))
	for _, width := range widths {
		total += width
	}
	size := typeset.LargestSize(limit, func(size float64) bool { return total*size <= l.room.W })
	return list{answers: answers, size: size, widths: widths, lines: len(answers)}
}

// trimmings is the width that bullets and gutters take. One column is
// centred, and needs neither.
func trimmings(columns int) float64 {
	if columns == 1 {
		return 0
	}
	return float64(columns)*(indent+gutter) - gutter
}

// wrapped sets equal columns, and wraps the answers that are wider.
func (l lister) wrapped(answers []entry, columns int, limit float64, breaks typeset.Breaks) list {
	found := list{answers: answers, breaks: breaks}
	var width float64
	found.size = typeset.LargestSize(limit, func(size float64) bool {
		tried := (l.room.W/size - trimmings(columns)) / float64(columns)
		height, used, left, lines := l.room.H/size, 0.0, columns-1, 0
		for i := range answers {
			count := answers[i].Count(tried, breaks)
			need := float64(count)*lineHeight + leastGap
			if used += need; used > height {
				used, left = need, left-1
			}
			if count == 0 || need > height || left < 0 {
				return false
			}
			lines += count
		}
		width, found.lines = tried, lines
		return true
	})
	found.widths = slices.Repeat([]float64{width}, columns)
	return found
}
