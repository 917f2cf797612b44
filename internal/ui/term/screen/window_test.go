package screen

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/ui/term/termtest"
	"github.com/antedeck/antedeck/play"
)

func TestPauseStopsTheTimerAndHidesTheCard(t *testing.T) {
	p := atWriting(t)
	p.typeIn("Eri")
	p.press("esc")
	p.wait(5 * time.Second)
	p.sees("Paused, with 60 seconds left")
	p.cannotSee("Great Lakes", "Eri")
	p.choose("Add time")
	p.press("esc")
	p.sees("1:15", "› Eri")
}

func TestUndoAndVoid(t *testing.T) {
	p := sit(t, termtest.Setup(t, play.Lists, 0, "Ann", "Bo"))
	p.press("enter", "9", "enter", "f", "esc")
	p.choose("Undo Bo's fold")
	p.sees("Took back Bo's fold", "First bets", "Pot 11")
	p.choose("Void")
	p.sees("Void this card?", "Pot 11")
	p.press("enter")
	p.sees("The card is void", "Pot 2")
	p.choose("Ledger")
	p.sees("1 void", "Ann +10: ante and bets of 10 returned")
}

func TestUndoAsksBeforeItThrowsAwayABoard(t *testing.T) {
	p := atWriting(t)
	p.paste("Erie\n")
	p.press("esc")
	p.choose("Undo Bo's check")
	p.sees("throws away every board")
	assert.Equal(t, []string{"Erie"}, p.annsSecrets().Board)
	p.press("enter")
	p.sees("Took back Bo's check", "First bets")
}

func TestTheRulesAreInTheMenu(t *testing.T) {
	p := atWriting(t)
	p.press("esc")
	p.choose("Rules")
	p.sees("Most chips after 2 rounds wins")
}

func TestASmallWindowPausesTheGame(t *testing.T) {
	p := atWriting(t)
	p.resize(40, 10)
	p.sees("Window too small")
	p.press("enter")
	assert.True(t, p.s.Paused)
	p.resize(2, 1)
	p.resize(80, 24)
	p.press("enter")
	p.sees("Ann's board")
}

func TestAGameResumedElsewhereStops(t *testing.T) {
	p := atWriting(t)
	_, err := table.Resume(p.library, p.table.ID(), table.Options{Clock: &table.ManualClock{}})
	require.NoError(t, err)
	p.paste("Erie\n")
	assert.True(t, p.s.Stopped)
	assert.Contains(t, p.s.Problem, "resumed somewhere else")
}

// awkward fills a game with long, wide and unsafe text.
func awkward(t *testing.T, game play.Kind, people int) table.Setup {
	names := []string{strings.Repeat("Wolfeschlegel", 4), strings.Repeat("山田", 25), "Zoë 🎉\u202e"}[:people]
	setup := termtest.Setup(t, game, game.MaxPlayers()-people, names...)
	setup.Settings = play.Settings{Rounds: 2, Stakes: true, Chips: 1_000_000}
	spoil := func(card *deck.Card) {
		card.Category, card.Note = "富士山 🗻\x1b[2J", "A note\nof two lines\x1b]0;title\a"
		card.Prompt = strings.Repeat("A long\tprompt-with-hyphens, 日本の都道府県 \x1b[H", 4)
	}
	cards := setup.Decks[0]
	for i := range cards.Subjects {
		spoil(&cards.Subjects[i].Card)
		spoil(&cards.Questions[i].Card)
		cards.Questions[i].Unit = "\x1b[2Jメートル"
		for n := range 55 {
			name := fmt.Sprintf("No.%d. %s\x1b[K", n, strings.Repeat("都🍕", n%7*n%30))
			cards.Subjects[i].Answers = append(cards.Subjects[i].Answers, deck.Answer{Name: name})
		}
	}
	return setup
}

func TestEveryAnswerOfALongListCanBeScrolledTo(t *testing.T) {
	p := sit(t, awkward(t, play.Lists, 2))
	for p.s.Phase != play.Revealing {
		p.press("enter", "ctrl+d")
		if p.s.May(play.Fold) {
			p.press("c")
		}
	}
	var seen string
	for strings.Contains(p.screen(), "more (PgDn)") {
		seen += p.screen()
		p.press("pgdown")
	}
	for n := range 55 {
		assert.Contains(t, seen+p.screen(), fmt.Sprintf("No.%d.", n))
	}
}

// Every screen on the way is checked by player.screen.
func TestRandomKeysFinishAGameWithinTheWindow(t *testing.T) {
	keys := strings.Fields("enter enter enter enter ctrl+d c c c a b o 1 7 東 up down left right tab backspace delete pgup pgdown end home")
	sizes := [][2]int{{80, 24}, {80, 24}, {minWidth, minHeight}, {61, 19}, {200, 50}}
	for seed := range uint64(4) {
		game, people := []play.Kind{play.Lists, play.Numbers}[seed%2], 1+int(seed/2)*2
		t.Run(fmt.Sprint(game, people), func(t *testing.T) {
			t.Parallel()
			p, random := sit(t, awkward(t, game, people)), rand.New(rand.NewPCG(seed, 0))
			for steps := 0; p.s.Phase != play.Over; steps++ {
				require.Less(t, steps, 3000, "stuck at\n%s", p.screen())
				switch n := random.IntN(40); {
				case n < 4:
					size := sizes[random.IntN(len(sizes))]
					p.resize(size[0], size[1])
				case n == 4:
					p.paste("Erie\n\x1b[2J" + strings.Repeat("長", 600) + "\n12")
				case n == 5 && p.overlay == nil:
					p.press("esc", "l", "enter", "esc", "esc")
				default:
					p.press(keys[random.IntN(len(keys))])
				}
			}
			p.sees("Final standings")
		})
	}
}
