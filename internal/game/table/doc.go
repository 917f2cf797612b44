// Package table runs one live game: its clock, its bots and its saving. The
// terminal and the web both drive a Table, and neither needs to know a rule.
//
// Start with New, or with Resume for a saved game, and Close when done:
//
//	t, err := table.New(library, setup, table.Options{BotPace: time.Second})
//	me := play.Viewer{Seat: "Red"}   // the zero Viewer is the big screen
//	for s := t.Snapshot(me); !s.Stopped; s = t.Snapshot(me) {
//		draw(s)
//		<-s.Changed()
//	}
//
// A Snapshot holds all that its viewer may see, and is ready to send as JSON.
// Its Legal list has every action that the viewer may take now, so offer those
// and no others. Each is taken with Do, quoting the snapshot's Step:
//
//	err := t.Do(me, table.Command{Step: s.Step, Move: play.Move{Do: play.Bet, Amount: 5}})
//
// An error from Do is fit to show, and nothing has changed. ErrStale needs no
// showing: the screen was behind, or the tap was a double one. When Do returns
// nil, the move is in the library.
//
// A round, from the driver's side:
//
//   - Betting (lists): the seat named by Turn has check, bet, call, raise or fold.
//   - Timed phases: once the timer runs, seats send write (the whole board) or
//     PutEntry and RemoveEntry, side-bet, guess or wager, and then Done. The
//     table makes the time-up move itself, when the timer ends or all are done.
//   - Reveal: the host may overrule any verdict in Reveal.Boards, and then
//     settles, which pays and deals. Close marks the calls worth a look.
//   - Over: show Winners and Ledger.
//
// With Options.HotSeat, Snapshot.Keyboard names the person whose go it is.
// Show a hand-over screen when it changes, send StartTimer if it is offered,
// and then show Snapshot(play.Viewer{Seat: keyboard, Host: true}).
//
// A host may act for any person by setting Move.By, to type for someone who
// has no phone. Bots move by themselves, and a game of bots alone settles itself.
package table
