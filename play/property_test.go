package play_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/play"
)

// dealer makes up games. Every secret in them is a word found nowhere else.
type dealer struct {
	*rand.Rand
	t      testing.TB
	record play.Record
	game   *play.Game
	// unruly adds voids, overrules and seats that come and go.
	unruly bool
}

func pick[T any](d *dealer, choices []T) T { return choices[d.IntN(len(choices))] }

func newDealer(t testing.TB, seed uint64, setup func(*dealer) play.Setup) *dealer {
	d := &dealer{Rand: rand.New(rand.NewPCG(seed, 0)), t: t}
	d.record.Setup = setup(d)
	for i := range d.record.Settings.Rounds + 2 {
		card := deck.Card{ID: fmt.Sprint("cardid", i), Category: "Category", Prompt: fmt.Sprint("subject", i, "?"), Note: fmt.Sprint("hidden note ", i)}
		if d.record.Game == play.Lists {
			card.Kind = deck.Things
			d.record.Subjects = append(d.record.Subjects, deck.Subject{Card: card, Answers: []deck.Answer{{Name: "Erie"}, {Name: "Huron"}, {Name: "Ontario"}, {Name: "Hidden Lake"}}})
			continue
		}
		answer, err := deck.ParseNumber(strconv.Itoa(770001 + d.IntN(6)))
		require.NoError(t, err)
		card.Kind = deck.Year
		d.record.Questions = append(d.record.Questions, deck.Question{Card: card, Answer: answer})
	}
	var err error
	d.game, err = play.New(d.record.Setup)
	require.NoError(t, err)
	return d
}

func players(n int) (list []play.Player) {
	for i := range n {
		list = append(list, play.Player{Name: fmt.Sprint("Player ", i)})
	}
	return list
}

func anySetup(d *dealer) play.Setup {
	d.unruly = d.IntN(2) == 0
	game := pick(d, []play.Kind{play.Lists, play.Lists, play.Numbers})
	settings := play.Settings{
		Rounds: 1 + d.IntN(7), Chips: pick(d, []int{1, 2, 3, 7, 12, 47}), Stakes: d.IntN(2) == 0,
		Mat: pick(d, []play.Mat{play.Centered, play.Offset}), Bonus: pick(d, []play.Bonus{play.BonusExact, play.BonusWinning}),
	}
	return play.Setup{Game: game, Players: players(2 + d.IntN(game.MaxPlayers()-1)), Settings: settings.For(game)}
}

// legalMove chooses among the options that the game offers.
func (d *dealer) legalMove() play.Move {
	view := d.game.View(play.Viewer{Host: true})
	if d.unruly && d.IntN(12) == 0 {
		return d.fill("", pick(d, view.Legal), &view)
	}
	if judged := d.game.Judge(); len(judged) > 0 && d.IntN(2) == 0 {
		return judged[0]
	}
	by := view.Turn
	if view.Phase.Timed() && d.IntN(8) > 0 {
		by = pick(d, view.Seats).Name
	}
	if options := d.game.Legal(play.Viewer{Seat: by}); len(options) > 0 {
		return d.fill(by, pick(d, options), &view)
	}
	return d.fill("", view.Legal[0], &view)
}

func (d *dealer) fill(by string, option play.Option, view *play.View) play.Move {
	m := play.Move{By: by, Do: option.Do}
	if option.Players != nil {
		m.Player = pick(d, option.Players)
	}
	switch m.Do {
	case play.Bet, play.Raise:
		m.Amount = pick(d, []int{option.Min, option.Max, option.Min + d.IntN(option.Max-option.Min+1)})
	case play.Write:
		m.Answers = []string{"secret of " + by, "Erie", "Huron, Erie", "Ontario"}[:1+d.IntN(4)]
	case play.Guess:
		m.Value = strconv.Itoa(770000 + d.IntN(9))
	case play.Wager:
		slots := slices.DeleteFunc(slices.Clone(view.Mat), func(s play.Slot) bool { return s.ID == "" })
		stake := d.IntN(option.Max + 1)
		m.Slots, m.Stakes = []string{pick(d, slots).ID, pick(d, slots).ID}, []int{stake, d.IntN(option.Max - stake + 1)}
	case play.Overrule:
		board := view.Reveal.Boards[slices.IndexFunc(view.Reveal.Boards, func(b play.Board) bool { return b.Player == m.Player })]
		m.Entry = 1 + d.IntN(len(board.Verdicts))
		calls := board.Verdicts[m.Entry-1].Calls()
		m.Part = d.IntN(len(calls) + 1)
		m.Counts = !append(board.Verdicts[m.Entry-1:m.Entry:m.Entry], calls...)[m.Part].Counts
	}
	return m
}

func (d *dealer) apply(m play.Move) {
	if err := d.game.Apply(m); err != nil {
		d.t.Fatalf("%v was offered but refused: %v", m, err)
	}
	if d.record.Moves = append(d.record.Moves, m); len(d.record.Moves) > 2000 {
		d.t.Fatal("the game does not end")
	}
}

// views is what everyone but one seat sees.
func (d *dealer) views(except string) []play.View {
	views := []play.View{d.game.View(play.Viewer{}), d.game.View(play.Viewer{Host: true})}
	for _, player := range d.record.Players {
		if player.Name != except {
			views = append(views, d.game.View(play.Viewer{Seat: player.Name}))
		}
	}
	return views
}

func forEachGame(t *testing.T, games uint64, test func(*dealer)) {
	t.Parallel()
	var seed uint64
	defer func() {
		if t.Failed() {
			t.Log("seed", seed)
		}
	}()
	for seed = range games {
		test(newDealer(t, seed, anySetup))
	}
}

func TestChipsAreConservedAndEveryGameEndsAndReplays(t *testing.T) {
	forEachGame(t, 3000, func(d *dealer) {
		for d.game.Phase() != play.Over {
			d.apply(d.legalMove())
			view := d.game.View(play.Viewer{})
			total, removed := view.Pot, false
			for _, seat := range view.Seats {
				if seat.Chips < 0 || seat.Out && seat.Chips > 0 {
					t.Fatalf("%+v", seat)
				}
				total, removed = total+seat.Chips, removed || seat.Removed
			}
			for _, round := range view.Ledger {
				total += round.Bank
			}
			// What a removed seat gave up shows in the ledger when its round ends.
			if want := len(view.Seats) * view.Settings.Chips; total != want && (!removed || view.Phase == play.Over) {
				t.Fatalf("%d chips, want %d", total, want)
			}
		}
		again, err := d.record.Replay()
		require.NoError(t, err)
		require.Equal(t, d.game.View(play.Viewer{}), again.View(play.Viewer{}))
		require.NotEmpty(t, again.View(play.Viewer{}).Winners)
	})
}

func TestAWrittenRecordReadsBackTheSame(t *testing.T) {
	forEachGame(t, 300, func(d *dealer) {
		for d.game.Phase() != play.Over {
			d.apply(d.legalMove())
		}
		var text bytes.Buffer
		require.NoError(t, d.record.Write(&text))
		read := parse(t, text.String())
		require.Equal(t, d.record.Moves, read.Moves)
		again, err := read.Replay()
		require.NoError(t, err)
		require.Equal(t, d.game.View(play.Viewer{}), again.View(play.Viewer{}))
	})
}

func TestASecretMoveChangesNoOtherViewOrRefusal(t *testing.T) {
	forEachGame(t, 500, func(d *dealer) {
		for d.game.Phase() != play.Over {
			m := d.legalMove()
			if !m.Do.Secret() {
				d.apply(m)
				continue
			}
			before, refusal := d.views(m.By), d.game.Apply(play.Move{Do: play.Settle})
			d.apply(m)
			require.Equal(t, before, d.views(m.By))
			require.EqualError(t, d.game.Apply(play.Move{Do: play.Settle}), refusal.Error())
		}
	})
}

func TestNoViewHoldsASecretBeforeItsTime(t *testing.T) {
	forEachGame(t, 1000, func(d *dealer) {
		subjectShown := map[int]bool{}
		for d.game.Phase() != play.Over {
			card := d.game.Dealt() - 1
			subjectShown[card] = subjectShown[card] || d.game.Phase().Timed()
			viewer := play.Viewer{Seat: pick(d, append(players(len(d.record.Players)), play.Player{})).Name, Host: d.IntN(2) == 0}
			view := d.game.View(viewer)
			encoded, err := json.Marshal(view)
			require.NoError(t, err)
			for _, secret := range d.secretsFrom(viewer, &view, subjectShown) {
				if strings.Contains(string(encoded), secret) {
					t.Fatalf("%+v sees %q in %s", viewer, secret, encoded)
				}
			}
			d.apply(d.legalMove())
		}
	})
}

func (d *dealer) secretsFrom(viewer play.Viewer, view *play.View, subjectShown map[int]bool) (secrets []string) {
	current := d.game.Dealt() - 1
	for card := range current + 2 {
		if dealing := card == current && viewer.Seat == view.Dealer; !subjectShown[card] && !dealing {
			secrets = append(secrets, fmt.Sprint("subject", card), fmt.Sprint("cardid", card))
		}
	}
	revealing := view.Phase == play.Revealing
	if !revealing {
		secrets = append(secrets, fmt.Sprint("cardid", current))
	}
	for card, round := range view.Ledger {
		if round.Voided {
			secrets = append(secrets, fmt.Sprint("cardid", card))
		}
	}
	if !revealing || !subjectShown[current] {
		secrets = append(secrets, "Hidden Lake", "hidden note", `"answer":`, `"verdict":`, `"tokens":`)
	}
	for _, seat := range view.Seats {
		if seat.Name != viewer.Seat && (!revealing || view.Reveal.ByFolds || seat.Folded) {
			secrets = append(secrets, "secret of "+seat.Name)
		}
	}
	if view.Phase == play.Guessing && view.Own.Guess == "" {
		secrets = append(secrets, `"77000`)
	}
	return secrets
}

func TestOnlyOfferedMovesAreTakenAndARefusalChangesNothing(t *testing.T) {
	actions := strings.Fields("check bet call raise fold write side-bet withdraw guess wager time-up settle void overrule absent back remove dance")
	forEachGame(t, 150, func(d *dealer) {
		names := []string{"", "Nobody", "Player 0", "Player 1", "Player 2"}
		for d.game.Phase() != play.Over {
			m := play.Move{
				By: pick(d, names), Do: play.Action(pick(d, actions)), Player: pick(d, names), Amount: d.IntN(12) - 1, Entry: d.IntN(3),
				Value: pick(d, []string{"4", "many"}), Slots: []string{pick(d, []string{play.AllTooHigh, "", "5"})}, Stakes: []int{d.IntN(3) - 1},
			}
			before, own := d.views(""), d.game.View(play.Viewer{Seat: m.By, Host: m.By == ""})
			if err := d.game.Apply(m); err != nil {
				require.Equal(t, before, d.views(""))
				d.apply(d.legalMove())
				continue
			}
			option, offered := own.Option(m.Do)
			require.True(t, offered, "%v", m)
			require.True(t, option.Players == nil || slices.Contains(option.Players, m.Player), "%v", m)
			require.True(t, m.Do != play.Bet && m.Do != play.Raise || m.Amount >= option.Min && m.Amount <= option.Max, "%v", m)
		}
	})
}
