package web

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/ui/browsertest"
	"github.com/antedeck/antedeck/play"
)

var (
	crowd  = []string{"Priya", "The Quizzard of Oz", "Maximiliana-Augustin", "Jo", "Jürgen", "Наталья", "Tea & Biscuits"}
	states = strings.Split("Alabama,Alaska,Arizona,Arkansas,California,Colorado,Connecticut,Delaware,Florida,Georgia,Hawaii,Idaho,"+
		"Illinois,Indiana,Iowa,Kansas,Kentucky,Louisiana,Maine,Maryland,Massachusetts,Michigan,Minnesota,Mississippi,Missouri,Montana,"+
		"Nebraska,Nevada,New Hampshire,New Jersey,New Mexico,New York,North Carolina,North Dakota,Ohio,Oklahoma,Oregon,Pennsylvania,"+
		"Rhode Island,South Carolina,South Dakota,Tennessee,Texas,Utah,Vermont,Virginia,Washington,West Virginia,Wisconsin,Wyoming", ",")
)

func bigCards(t testing.TB) func(*room.Options) {
	answer, err := deck.ParseNumber("384400")
	require.NoError(t, err)
	return func(o *room.Options) {
		o.Choices.Settings.WriteSeconds, o.Choices.Settings.GuessSeconds, o.Choices.Settings.WagerSeconds = 90, 90, 90
		for i := range o.Decks[0].Subjects {
			s, q := &o.Decks[0].Subjects[i], &o.Decks[0].Questions[i]
			s.Category, s.Prompt, s.Note, s.Answers = "Stars and Stripes", "The states of the USA", "Hawaii was the last to join, in 1959.", nil
			for _, name := range states {
				s.Answers = append(s.Answers, deck.Answer{Name: name})
			}
			q.Category, q.Prompt = "Far Out", "On average, how many kilometres is it from the centre of the Earth to the centre of the Moon?"
			q.Answer, q.Unit, q.Note = answer, "km", "The Moon drifts almost 4 cm further away each year."
		}
	}
}

// gallery is a full table seen on the big screen, one player's phone and the host's page.
type gallery struct {
	*night
	game                  play.Kind
	players               []*caller
	screen, phone, laptop page
}

func openGallery(t *testing.T, game play.Kind) *gallery {
	b := browsertest.Start(t)
	g := &gallery{night: startNight(t, game, bigCards(t)), game: game}
	g.screen, g.laptop = g.open(b, "/screen", 1280, 720).still(), g.openHost(b, 360, 640).still()
	g.open(b, "/", 360, 640).inspect(string(game) + "-join-phone")
	for _, name := range crowd[:game.MaxPlayers()] {
		g.players = append(g.players, g.join(name))
		g.players[len(g.players)-1].state()
	}
	g.phone = g.openAs(b, g.players[1]).still()
	g.screen.shows(".players", crowd[game.MaxPlayers()-1])
	g.laptop.shows(".host", crowd[game.MaxPlayers()-1])
	g.inspect("lobby")
	g.host.command(room.Command{Do: "start"})
	return g
}

type view struct {
	page
	name          string
	width, height int64
}

func (g *gallery) inspect(phase string) {
	g.t.Helper()
	views := []view{{g.screen, "720", 1280, 720}, {g.phone, "phone", 360, 640}, {g.laptop, "host-phone", 360, 640}}
	// The stage only scales, and drawing it large without a GPU is slow.
	if os.Getenv("ANTEDECK_SCREENSHOTS") != "" {
		views = append(views, view{g.screen, "1080", 1920, 1080}, view{g.laptop, "host", 1280, 800})
	}
	for _, view := range views {
		view.Do(chromedp.EmulateViewport(view.width, view.height))
		view.in(phase)
		// Two frames, so that the page has seen its new size.
		view.run(`window.framed = false; requestAnimationFrame(() => requestAnimationFrame(() => { window.framed = true }))`)
		view.Wait("window.framed")
		view.inspect(fmt.Sprintf("%s-%s-%s", g.game, phase, view.name))
	}
}

func TestListsFitsEveryScreen(t *testing.T) {
	t.Parallel()
	g := openGallery(t, play.Lists)
	p := g.players
	p[0].move(play.Move{Do: play.Bet, Amount: 5})
	g.phone.has(`[data-do="call"]`)
	g.inspect("first-betting")

	g.do(play.Call, p[1:]...)
	g.do(table.StartTimer, g.host)
	for i, player := range p {
		board := []string{"Texas", "Massachusets", "Californa", []string{"Chicago", "Ontario", "Puerto Rico"}[i%3]}
		for n := i; n < len(states); n += 3 + i {
			board = append(board, states[n])
		}
		player.move(play.Move{Do: play.Write, Answers: board})
	}
	g.do(table.Done, p[0], p[3])
	g.phone.shows(".entries", "Texas")
	g.phone.Type(`[name="entry"]`, "Rhode Is")
	g.inspect("write")

	g.do(play.TimeUp, g.host)
	g.do(play.Check, p[0])
	g.phone.has(`[data-do="check"]`)
	g.inspect("second-betting")
	g.do(play.Check, p[1:]...)
	g.laptop.tap(".review summary")
	g.inspect("reveal")

	g.do(play.Settle, g.host)
	g.do(play.Fold, p[1:]...)
	g.screen.shows(".news", "Priya takes the pot")
	g.screen.inspect("lists-folds")
	g.do(play.Settle, g.host)
	g.inspect("over")
}

func TestNumbersFitsEveryScreen(t *testing.T) {
	t.Parallel()
	g := openGallery(t, play.Numbers)
	guesses := []string{"12000", "250000", "380000", "400000", "1234567", "2500000", "93000"}
	for round := range 2 {
		inspect := func(phase string) {
			if round == 0 {
				g.inspect(phase)
			}
		}
		g.do(table.StartTimer, g.host)
		for i, player := range g.players {
			player.move(play.Move{Do: play.Guess, Value: guesses[i*(1-round)]})
		}
		if round == 0 {
			g.do(table.Done, g.players[0], g.players[4])
			g.phone.Type(`[name="guess"]`, "250k")
			g.phone.shows(".reading", "Read as 250,000")
		}
		inspect("guess")
		g.do(play.TimeUp, g.host)
		for i, player := range g.players {
			player.move(play.Move{Do: play.Wager, Slots: []string{guesses[(1+i%3)*(1-round)], guesses[i*(1-round)]}})
		}
		g.phone.has(".slot.held")
		inspect("wager")
		g.do(play.TimeUp, g.host)
		inspect("reveal")
		g.screen.in("reveal")
		g.screen.inspect(fmt.Sprint("numbers-mat-", round))
		g.do(play.Settle, g.host)
	}
	g.inspect("over")
}
