package screen

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/internal/ui/term/sight"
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
	title := strong.on(clip(sight.Safe(m.moment.seat), m.width()/2)+"'s board") + quiet.on(" · "+m.s.Story.Own.Summary)
	p.body = append([]string{title}, columns(board, m.width())...)
	if len(board) == 0 {
		help := m.s.Action(play.Write).Help
		p.body = slices.Concat(p.body, quiet.wrap(m.s.Story.Help, m.width()), quiet.wrap(help, m.width()))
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
		w.keepDraft(m)
	case name == "enter" && !armed:
		w.armed, m.notice = true, "Press Enter again to hand in your board, or type on."
	case name == "enter", name == "ctrl+d":
		w.keepDraft(m)
		m.do(play.Move{Do: table.Done})
	case name == "up" && empty && len(board) > 0:
		if last := len(board) - 1; m.do(play.Move{Do: play.Write, Answers: board[:last]}) {
			w.entry = field{before: sight.Safe(board[last])}
		}
	default:
		w.entry.press(key)
	}
}

// add puts on the board as many of the entries as it takes.
func (w *writing) add(m *model, entries []string) {
	taken := entries[:min(len(entries), m.s.Story.Own.Room)]
	if len(taken) > 0 && !m.do(play.Move{Do: play.Write, Answers: slices.Concat(m.s.Own.Board, taken)}) {
		return
	}
	w.entry = field{}
	if excess := len(entries) - len(taken); excess > 0 {
		m.notice = fmt.Sprintf("%s %s did not go in.", sight.BoardFull, printable.Count(excess, "answer"))
	}
}

// paste takes each finished line as an entry, and leaves the last in the field.
func (w *writing) paste(m *model, text string) {
	w.armed = false
	end := strings.LastIndexAny(text, "\r\n\t")
	if end >= 0 {
		entries, after := sight.Entries(w.entry.before+text[:end]), w.entry.after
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
	w.add(m, sight.Entries(w.entry.text()))
}
