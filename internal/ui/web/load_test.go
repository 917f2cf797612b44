package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

const (
	loadWatchers = 400
	loadUpdates  = 40
	loadEvery    = 500 * time.Millisecond
	// A board for 50 answers holds 110 entries, so each phone adds nine and then edits them in turn.
	loadAnswers     = 50
	loadEntriesEach = 9
)

// BenchmarkLoad has every phone send two entries a second for 20 seconds, while 400 people
// watch. Numbers has 7 teams of 10 phones; lists, which seats only 6, has 6 teams of 12.
// Entries reach no watcher, so the host also makes two changes a second that everyone is sent.
//
// A delay runs from when an update was due to be sent until a stream has shown it: a board's
// entry on every phone of the team, and a guess, which the next replaces, on its own phone.
// Phones send evenly spread through each half second, or all at the same instant.
func BenchmarkLoad(b *testing.B) {
	for _, game := range []play.Kind{play.Numbers, play.Lists} {
		for _, pace := range []string{"spread", "at-once"} {
			b.Run(string(game)+"/"+pace, func(b *testing.B) {
				var entries, changes delays
				for b.Loop() {
					newLoad(b, game, pace == "spread").run(&entries, &changes)
				}
				b.ReportMetric(0, "ns/op")
				entries.report(b, "entry")
				changes.report(b, "watcher")
			})
		}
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

// sender is a phone, or the host.
type sender struct {
	*caller
	number, team int
	start        time.Time
}

func (s sender) dueAt(update int) time.Time { return s.start.Add(time.Duration(update) * loadEvery) }

// follow times the updates of some senders. reached notes how many of each one's a state shows.
func (d *delays) follow(events *stream, senders []sender, reached func(state []byte, counts map[int]int)) {
	var seen []time.Duration
	timed, counts := map[int]int{}, map[int]int{}
	expected := len(senders) * loadUpdates
	for len(seen) < expected && events.lines.Scan() {
		if state, isState := bytes.CutPrefix(events.lines.Bytes(), []byte("data: ")); isState {
			reached(state, counts)
		}
		for _, s := range senders {
			for ; timed[s.number] < counts[s.number]; timed[s.number]++ {
				seen = append(seen, time.Since(s.dueAt(timed[s.number])))
			}
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.all, d.lost = append(d.all, seen...), d.lost+expected-len(seen)
}

// numberAfter picks a number out of a state, because real phones do not parse their JSON on the server's cores.
func numberAfter(state []byte, marker string) (number int, rest []byte) {
	_, rest, _ = bytes.Cut(state, []byte(marker))
	after := bytes.TrimLeft(rest, "0123456789")
	number, _ = strconv.Atoi(string(rest[:len(rest)-len(after)]))
	return number, after
}

func entriesReached(state []byte, counts map[int]int) {
	const marker = `"text":"Entry `
	for phone, rest := numberAfter(state, marker); len(rest) > 0; phone, rest = numberAfter(rest, marker) {
		count, _ := numberAfter(rest, " ")
		counts[phone] = max(counts[phone], count)
	}
}

type load struct {
	*night
	kind   play.Kind
	spread bool
	phones []sender
}

func newLoad(b *testing.B, kind play.Kind, spread bool) load {
	l := load{kind: kind, spread: spread, night: startNight(b, kind, func(o *room.Options) {
		o.Clock = nil
		for i := range o.Decks[0].Subjects {
			for subject := &o.Decks[0].Subjects[i]; len(subject.Answers) < loadAnswers; {
				subject.Answers = append(subject.Answers, deck.Answer{Name: fmt.Sprint("Lake ", len(subject.Answers))})
			}
		}
	})}
	teams := kind.MaxPlayers()
	l.client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 100}}
	for i := 0; i < 70 || i%teams != 0; i++ {
		phone := l.joinTeam(fmt.Sprint("Player ", i), fmt.Sprint("Team ", i%teams))
		l.phones = append(l.phones, sender{caller: phone, number: i, team: i % teams})
	}
	l.startGame()
	if kind == play.Lists {
		for _, phone := range l.phones[:teams] {
			l.do(play.Check, phone.caller)
		}
	}
	return l
}

func (l load) run(entries, changes *delays) {
	var phoneStreams, watcherStreams []*stream
	for _, phone := range l.phones {
		phoneStreams = append(phoneStreams, phone.watch())
	}
	for range loadWatchers {
		watcherStreams = append(watcherStreams, l.public().watch())
	}
	host, firstVersion := sender{caller: l.host, start: time.Now().Add(time.Second)}, l.game().Version
	for i := range l.phones {
		l.phones[i].start = host.start
		if l.spread {
			l.phones[i].start = host.start.Add(loadEvery * time.Duration(i) / time.Duration(len(l.phones)))
		}
	}
	var all sync.WaitGroup
	for _, events := range watcherStreams {
		all.Go(func() {
			changes.follow(events, []sender{host}, func(state []byte, counts map[int]int) {
				version, _ := numberAfter(state, `"version":`)
				counts[host.number] = version - firstVersion
			})
		})
	}
	for i, phone := range l.phones {
		all.Go(func() { phone.sendAll(func(n int) table.Command { return l.update(phone, n) }) })
		all.Go(func() { l.followPhone(phone, phoneStreams[i], entries) })
	}
	host.sendAll(func(int) table.Command { return table.Command{Move: play.Move{Do: table.AddTime}, Seconds: 1} })
	all.Wait()
	l.checkSaved()
}

// update gives a phone's nth, counted from 1.
func (l load) update(phone sender, n int) table.Command {
	if l.kind == play.Numbers {
		return table.Command{Seq: n, Move: play.Move{Do: play.Guess, Value: strconv.Itoa(n)}}
	}
	id, text := fmt.Sprint(phone.number, "-", n%loadEntriesEach), fmt.Sprint("Entry ", phone.number, n)
	return table.Command{Move: play.Move{Do: table.PutEntry}, ID: id, Rev: n, Text: text}
}

func (l load) followPhone(phone sender, events *stream, entries *delays) {
	if l.kind == play.Lists {
		team := slices.DeleteFunc(slices.Clone(l.phones), func(other sender) bool { return other.team != phone.team })
		entries.follow(events, team, entriesReached)
		return
	}
	entries.follow(events, []sender{phone}, func(state []byte, counts map[int]int) {
		counts[phone.number], _ = numberAfter(state, `"seq":`)
	})
}

func (s sender) sendAll(nth func(n int) table.Command) {
	game := s.state().Game
	for i := range loadUpdates {
		time.Sleep(time.Until(s.dueAt(i)))
		command := nth(i + 1)
		command.Step, command.Scope = game.Step, game.Scope
		body, _ := json.Marshal(room.Move{Game: game.ID, Command: command})
		response, err := s.client.Do(s.request(s.t.Context(), http.MethodPost, "/api/move", body))
		if !assert.NoError(s.t, err) {
			return
		}
		_, _ = io.Copy(io.Discard, response.Body)
		_ = response.Body.Close()
		assert.Equal(s.t, http.StatusOK, response.StatusCode)
	}
}

// checkSaved restarts the server, and looks for all that each phone last sent.
func (l load) checkSaved() {
	l.restart()
	for _, phone := range l.phones {
		game := phone.state().Game
		if l.kind == play.Numbers {
			require.Equal(l.t, loadUpdates, game.Seq)
			continue
		}
		for n := loadUpdates; n > loadUpdates-loadEntriesEach; n-- {
			require.Contains(l.t, game.Own.Board, l.update(phone, n).Text)
		}
	}
}
