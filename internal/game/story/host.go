package story

import (
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

// hostMoves are in the order in which a host is likely to want them. Overrules go with their calls.
var hostMoves = []play.Action{
	play.Settle, table.StartTimer, table.Unpause, table.Pause, table.AddTime, play.TimeUp,
	table.Undo, play.Void, play.Absent, play.Back, play.Remove,
}

func (t *teller) hostActions() []Action {
	actions := []Action{}
	for _, do := range hostMoves {
		if option, legal := t.Option(do); legal && t.Viewer.Host {
			actions = append(actions, t.hostAction(option))
		}
	}
	return actions
}

func (t *teller) hostAction(option play.Option) Action {
	action := t.plainAction(option.Do)
	switch option.Do {
	case play.Settle:
		if t.isLastRound() {
			action.Label = t.Text("do.settle.last")
		}
	case play.TimeUp:
		if len(t.Waiting) > 0 {
			action.Confirm = t.Text("do.time-up.confirm", t.list(t.Waiting))
		}
	case play.Void:
		action.Confirm = t.Text("do.void.confirm")
	case table.Undo:
		t.describeUndo(&action)
	}
	for _, player := range option.Players {
		choice := Choice{Player: player, Label: t.Text("do."+string(option.Do)+".player", player)}
		if option.Do == play.Remove {
			choice.Confirm = t.Text("do.remove.confirm", player)
		}
		action.Choices = append(action.Choices, choice)
	}
	return action
}

func (t *teller) describeUndo(action *Action) {
	move := t.UndoMove
	if move == nil {
		return
	}
	action.Label = t.Text("do.undo.what", t.Text("undo."+string(move.Do), move.By+move.Player, move.Amount))
	if t.Phase.Timed() {
		action.Discards = t.Text("do.undo.confirm." + string(t.Phase))
	}
}
