package web

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

const (
	loadWatchers = 100
	loadEntries  = 100
	loadEvery    = 200 * time.Millisecond
)

// BenchmarkLoad has a full table send five entries a second each, for 20
// seconds, while 100 people watch. Entries are secret and reach no watcher, so
// the host also makes five changes a second that everyone is sent. An update's
// delay runs from when it was due to be sent until a stream has shown it.
func BenchmarkLoad(b *testing.B) {
	for _, game := range []play.Kind{play.Numbers, play.Lists} {
		b.Run(string(game), func(b *testing.B) {
			var entries, changes delays
			for b.Loop() {
				runLoad(b, game, &entries, &changes)
			}
			b.ReportMetric(0, "ns/op")
			entries.report(b, "entry")
			changes.report(b, "watcher")
		})
	}
}

type delays struct {
	mu   sync.Mutex
	all  []time.Duration
	lost int
}

func (d *delays) report(b *testing.B, name string) {
	slices.Sort(d.all)
	for _, percent := range []int{50, 99} {
		b.ReportMetric(d.all[len(d.all)*percent/100].Seconds()*1000, fmt.Sprintf("%s-p%d-ms", name, percent))
	}
	b.ReportMetric(float64(d.lost), name+"-lost")
	assert.Zero(b, d.lost)
}

// follow times each update up to the one that a state has reached.
func (d *delays) follow(events *stream, start time.Time, reached func(state string) int) {
	var seen []time.Duration
	for len(seen) < loadEntries {
		data, open := events.next()
		if !open {
			break
		}
		for count := reached(data); len(seen) < count; {
			seen = append(seen, time.Since(dueAt(start, len(seen))))
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.all, d.lost = append(d.all, seen...), d.lost+loadEntries-len(seen)
}

// secondsAdded counts the host's changes to the held timer. It reads only that
// field, because real watchers do not parse their JSON on the server's cores.
func secondsAdded(state string) int {
	_, rest, _ := strings.Cut(state, `"total_ms":`)
	digits, _, _ := strings.Cut(rest, ",")
	millis, _ := strconv.Atoi(digits)
	return millis/1000 - 600
}

func dueAt(start time.Time, i int) time.Time { return start.Add(time.Duration(i) * loadEvery) }

func sendAll(b *testing.B, c *caller, start time.Time, nth func(n int) table.Command) {
	game := c.game()
	for i := range loadEntries {
		time.Sleep(time.Until(dueAt(start, i)))
		command := nth(i + 1)
		command.Step, command.Seq = game.Step, i+1
		status, body := post(c, "/api/move", room.Move{Game: game.ID, Command: command})
		assert.Equal(b, http.StatusOK, status, body)
	}
}

func runLoad(b *testing.B, game play.Kind, entries, changes *delays) {
	n := startNight(b, game, func(o *room.Options) {
		o.Clock = nil
		for i := range o.Decks[0].Subjects {
			for _, name := range states[5:] {
				o.Decks[0].Subjects[i].Answers = append(o.Decks[0].Subjects[i].Answers, deck.Answer{Name: name})
			}
		}
	})
	players := n.seat(crowd[:game.MaxPlayers()]...)
	entry := func(n int) table.Command {
		return table.Command{Move: play.Move{Do: play.Guess, Value: strconv.Itoa(n)}}
	}
	if game == play.Lists {
		n.do(play.Check, players...)
		entry = func(n int) table.Command {
			return table.Command{Move: play.Move{Do: play.Write, Answers: slices.Concat(states, states)[:n]}}
		}
	}
	var all sync.WaitGroup
	start := time.Now().Add(time.Second)
	for range loadWatchers {
		events := n.public().watch()
		all.Go(func() { changes.follow(events, start, secondsAdded) })
	}
	// All send at the same instant, which is the worst case.
	for _, player := range players {
		events := player.watch()
		all.Go(func() { sendAll(b, player, start, entry) })
		all.Go(func() {
			entries.follow(events, start, func(state string) int {
				own := decode[room.State](b, state).Game.Own
				guess, _ := strconv.Atoi(own.Guess)
				return guess + len(own.Board)
			})
		})
	}
	sendAll(b, n.host, start, func(int) table.Command { return table.Command{Move: play.Move{Do: table.AddTime}, Seconds: 1} })
	all.Wait()
}
