package table

import (
	"slices"
	"time"

	"github.com/antedeck/antedeck/internal/game/bot"
	"github.com/antedeck/antedeck/play"
)

// revealPaces is how many of a bot's pauses a reveal stays up for when no person plays.
const revealPaces = 5

// advance does all that is due without anyone's asking.
func (t *Table) advance() error {
	for {
		for _, judged := range t.game.Judge() {
			if err := t.apply(judged); err != nil {
				return err
			}
		}
		t.resetTimer()
		t.judgeEarly()
		t.state.Paused = t.state.Paused && t.game.Phase() != play.Over
		next, wait := t.nextAutomatic()
		if next == nil || wait > 0 {
			return nil
		}
		if err := next(); err != nil {
			return err
		}
	}
}

// judgeEarly has the boards judged outside the lock while the last bets are made.
func (t *Table) judgeEarly() {
	if t.game.Phase() != play.SecondBetting || t.judgedAt == t.state.Step {
		return
	}
	t.judgedAt = t.state.Step
	if judge := t.game.Judging(); judge != nil {
		go judge()
	}
}

// nextAutomatic gives what the table will next do by itself, if anything, and how soon.
func (t *Table) nextAutomatic() (next func() error, wait time.Duration) {
	if t.isHalted() {
		return nil, 0
	}
	settle := func() error { return t.apply(play.Move{Do: play.Settle}) }
	switch view := t.game.View(play.Viewer{}); {
	case view.Phase.Timed():
		return t.nextWhileTimed()
	case t.isBot(view.Turn):
		return func() error { return t.moveBot(view.Turn) }, t.afterPaces(1)
	case view.Phase == play.Revealing && !t.hasPeople():
		return settle, t.afterPaces(revealPaces)
	case t.settlesItself():
		return settle, t.after(t.options.RevealFor)
	}
	return nil, 0
}

// isHalted reports whether time stands still: in a pause, and while the game cannot be saved.
func (t *Table) isHalted() bool {
	return t.state.Paused || t.problem != "" || t.stopped != nil
}

func (t *Table) settlesItself() bool {
	return t.options.RevealFor > 0 && t.game.Phase() == play.Revealing
}

func (t *Table) nextWhileTimed() (next func() error, wait time.Duration) {
	timeUp := func() error { return t.apply(play.Move{Do: play.TimeUp}) }
	waiting := t.waitingFor()
	// Bots wait for the timer as people do, except at a hot seat, where each timer is one person's.
	botsWait := t.whyClosed() != nil && !t.options.HotSeat && slices.ContainsFunc(waiting, t.isPerson)
	if i := slices.IndexFunc(waiting, t.isBot); i >= 0 && !botsWait {
		return func() error { return t.moveBot(waiting[i]) }, 0
	}
	switch {
	case len(waiting) == 0 && slices.ContainsFunc(t.state.Done, t.isPerson):
		return timeUp, 0
	case len(waiting) == 0:
		// No person took part, so leave the card up long enough to be read.
		return timeUp, t.afterPaces(revealPaces / 2)
	case !t.timerRuns():
		return nil, 0
	case t.options.HotSeat:
		next = func() error { return t.control(Command{Move: play.Move{By: t.keyboard(), Do: Done}}) }
	default:
		next = timeUp
	}
	return next, t.state.Timer.Left + t.options.Grace
}

func (t *Table) afterPaces(n int) time.Duration {
	return t.after(time.Duration(n) * t.options.BotPace)
}

// after says how soon the step will have lasted so long.
func (t *Table) after(lasted time.Duration) time.Duration {
	return t.stepBegan.Add(lasted).Sub(t.now)
}

func (t *Table) moveBot(name string) error {
	view := t.game.View(play.Viewer{Seat: name})
	if view.Phase.Timed() {
		t.state.Done = append(t.state.Done, name)
		t.state.Shown++
	}
	player := bot.Bot{Name: name, Level: t.state.Bots[name], Seed: t.state.Seed}
	if move, moves := player.Move(&view, &t.setup, t.game.Dealt()-1); moves {
		return t.apply(move)
	}
	return nil
}

// waitingFor names the seats that have a part in the timed phase and are not done.
func (t *Table) waitingFor() []string {
	if !t.game.Phase().Timed() {
		return nil
	}
	var names []string
	for _, player := range t.setup.Players {
		if !slices.Contains(t.state.Done, player.Name) && len(t.game.Legal(play.Viewer{Seat: player.Name})) > 0 {
			names = append(names, player.Name)
		}
	}
	return names
}

// keyboard names the person whose go it is at a hot seat.
func (t *Table) keyboard() string {
	if !t.options.HotSeat {
		return ""
	}
	for _, name := range append(t.waitingFor(), t.game.View(play.Viewer{}).Turn) {
		if !t.isBot(name) {
			return name
		}
	}
	return ""
}

func (t *Table) isBot(name string) bool { return t.state.Bots[name] != "" }

func (t *Table) isPerson(name string) bool { return !t.isBot(name) }

func (t *Table) hasPeople() bool { return len(t.state.Bots) < len(t.setup.Players) }
