package results

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/play"
)

// Replay reads and plays a game record. A fault in the file, an illegal move
// included, gives a *source.InvalidError.
func Replay(name string, file io.Reader) (play.View, error) {
	data, err := io.ReadAll(io.LimitReader(file, deck.MaxFileBytes+1))
	if err != nil {
		return play.View{}, err
	}
	record, problems := play.ParseRecord(name, data)
	if !deck.HasErrors(problems) {
		game, err := record.Replay()
		if err == nil {
			return game.View(play.Viewer{}), nil
		}
		illegal, isMove := errors.AsType[*play.MoveError](err)
		if !isMove {
			return play.View{}, err
		}
		problems = []deck.Diagnostic{{Pos: illegal.Pos, Severity: deck.Error, Rule: "illegal-move", Message: illegal.Error()}}
	}
	text, _ := deck.DecodeText(data) // Unreadable text is among the problems.
	return play.View{}, source.Refuse([]*deck.Deck{{Files: []deck.File{{Name: name, Text: text}}}}, problems)
}

// WriteResultJSON writes {"over": true, "chips": {"Red": 47}, "winners": ["Red"]}.
func WriteResultJSON(w io.Writer, view *play.View) error {
	chips := map[string]int{}
	for _, seat := range view.Seats {
		chips[seat.Name] = seat.Chips
	}
	return printable.NewEncoder(w).Encode(struct {
		Over    bool           `json:"over"`
		Chips   map[string]int `json:"chips"`
		Winners []string       `json:"winners"`
	}{view.Phase == play.Over, chips, append([]string{}, view.Winners...)})
}

// WriteResult writes each round's payouts, then the ledger and who won.
func WriteResult(w io.Writer, view *play.View) error {
	const width = 80
	lines := append(History(view), "")
	lines = append(append(lines, Ledger(view, width)...), "", outcome(view))
	_, err := fmt.Fprintln(w, strings.TrimSpace(strings.Join(lines, "\n")))
	return err
}

func outcome(view *play.View) string {
	if view.Phase == play.Over {
		return Winners(view)
	}
	unfinished := fmt.Sprintf("Unfinished: round %d of %d, phase %s", view.Round, view.Settings.Rounds, view.Phase)
	if view.Pot > 0 {
		return fmt.Sprintf("%s, with %d in the pot.", unfinished, view.Pot)
	}
	return unfinished + "."
}
