package screen

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/cli/story"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/play"
)

// writing is a player's time to fill their board.
type writing struct {
	entry field
	// armed means that Enter was just pressed on an empty line, which fast typists do by mistake.
	armed bool
}

func (w *writing) page(m *model) page {
	board := m.s.Own.Board
	p := page{showsCard: true, label: fmt.Sprint("Answer ", len(board)+1), field: &w.entry}
	title := strong.on(clip(story.Safe(m.moment.seat), m.width()/2)+"'s board") + quiet.on(" · "+printable.Count(len(board), "answer"))
	p.body = append([]string{title}, columns(board, m.width())...)
	if len(board) == 0 {
		p.body = append(p.body, quiet.wrap(story.WriteHint(m.s.Card), m.width())...)
	} else {
		p.focus = len(p.body)
	}
	p.keys = []hint{{"Enter", "add"}, {"↑", "edit the last"}, {"Ctrl-D", "hand in"}}
	return p
}

func (w *writing) press(m *model, key tea.KeyPressMsg) {
	name, empty, armed := key.String(), w.entry.text() == "", w.armed
	w.armed = false
	switch board := m.s.Own.Board; {
	case name == "enter" && !empty:
		entries := story.Entries(w.entry.text())
		if w.add(m, entries) {
			m.notice = story.CommaHint(entries)
		}
	case name == "enter" && !armed:
		w.armed, m.notice = true, "Press Enter again to hand in your board, or type on."
	case name == "enter", name == "ctrl+d":
		w.keepDraft(m)
		m.do(play.Move{Do: table.Done})
	case name == "up" && empty && len(board) > 0:
		if last := len(board) - 1; m.do(play.Move{Do: play.Write, Answers: board[:last]}) {
			w.entry = field{before: story.Safe(board[last])}
		}
	default:
		w.entry.press(key)
	}
}

// add puts on the board as many of the entries as it takes, and reports whether that was all.
func (w *writing) add(m *model, entries []string) bool {
	option, _ := m.s.Option(play.Write)
	board := slices.Concat(m.s.Own.Board, entries)
	excess := max(len(board)-option.Max, 0)
	if excess < len(entries) {
		if !m.do(play.Move{Do: play.Write, Answers: board[:len(board)-excess]}) {
			return false
		}
	}
	w.entry = field{}
	if excess > 0 {
		m.notice = fmt.Sprintf("%s %s did not go in.", story.BoardFull, printable.Count(excess, "answer"))
	}
	return excess == 0
}

// paste takes each finished line as an entry, and leaves the last in the field.
func (w *writing) paste(m *model, text string) {
	w.armed = false
	end := strings.LastIndexAny(text, "\r\n\t")
	if end >= 0 {
		entries, after := story.Entries(w.entry.before+text[:end]), w.entry.after
		for i, entry := range entries {
			if runes := []rune(entry); len(runes) > deck.MaxAnswerRunes {
				entries[i] = string(runes[:deck.MaxAnswerRunes])
			}
		}
		w.add(m, entries)
		w.entry = field{after: after}
	}
	w.entry.insert(text[end+1:])
}

func (w *writing) keepDraft(m *model) {
	w.add(m, story.Entries(w.entry.text()))
}
