package web

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/color/palette"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/ui/browsertest"
	"github.com/antedeck/antedeck/play"
)

var (
	crowd   = []string{"Red", "The Quizzard of Oz", "Aquamarine-Turquoise", "Sky", "Grün", "Синий", "Tea & Cake"}
	colours = strings.Fields(`Amber Azure Beige Black Bronze Brown Cerise Cobalt Copper Coral Cream Crimson Cyan
		Ebony Emerald Fuchsia Gold Green Indigo Ivory Jade Khaki Lavender Lemon Magenta Maroon Navy Ochre Olive Purple`)
	states = []string{
		"Alabama", "Alaska", "Arizona", "Arkansas", "California", "Colorado", "Connecticut", "Delaware",
		"Florida", "Georgia", "Hawaii", "Idaho", "Illinois", "Indiana", "Iowa", "Kansas", "Kentucky",
		"Louisiana", "Maine", "Maryland", "Massachusetts", "Michigan", "Minnesota", "Mississippi", "Missouri",
		"Montana", "Nebraska", "Nevada", "New Hampshire", "New Jersey", "New Mexico", "New York",
		"North Carolina", "North Dakota", "Ohio", "Oklahoma", "Oregon", "Pennsylvania", "Rhode Island",
		"South Carolina", "South Dakota", "Tennessee", "Texas", "Utah", "Vermont", "Virginia", "Washington",
		"West Virginia", "Wisconsin", "Wyoming",
	}
)

func bigCards(t testing.TB) func(*room.Options) {
	answer, err := deck.ParseNumber("384400")
	require.NoError(t, err)
	return func(o *room.Options) {
		d := o.Decks[0]
		d.Name = "Quiz Night"
		for i := range d.Subjects {
			s, q := &d.Subjects[i], &d.Questions[i]
			s.DeckName, q.DeckName = d.Name, d.Name
			s.Category, s.Prompt = "Stars and Stripes", "The states of the USA"
			s.Note, s.Answers = "Hawaii was the last to join, in 1959.", nil
			for i := range states {
				s.Answers = append(s.Answers, deck.Answer{Name: states[i]})
			}
			q.Category, q.Answer, q.Unit = "Far Out", answer, "km"
			q.Prompt = "On average, how many kilometres is it from the centre of the Earth to the centre of the Moon?"
			q.Note = "The Moon drifts almost 4 cm further away each year."
		}
	}
}

// drawing is a picture of coloured stripes.
type drawing image.Point

func (d drawing) Bytes() ([]byte, error) {
	stripes := image.NewPaletted(image.Rect(0, 0, d.X, d.Y), palette.WebSafe)
	for i := range stripes.Pix {
		stripes.Pix[i] = uint8(180 + i%d.X*12/d.X)
	}
	var file bytes.Buffer
	err := png.Encode(&file, stripes)
	return file.Bytes(), err
}

func withLook(o *room.Options) {
	asset := func(name string, width, height int) *deck.Asset {
		source := drawing{width, height}
		content, _ := source.Bytes()
		return &deck.Asset{Path: name + ".png", Digest: fmt.Sprintf("%x", sha256.Sum256(content)), Source: source}
	}
	d := o.Decks[0]
	d.Name = "Das große Sommerfest der Freiwilligen Feuerwehr"
	d.Look = &deck.Look{
		Color: "#8a1538", Categories: map[string]string{"Far Out": "#ffee00"},
		Logo: asset("logo", 200, 200), Cover: asset("cover", 900, 600),
	}
	photo := asset("photo", 800, 600)
	for card := range d.Cards() {
		card.DeckName, card.Look, card.Image = d.Name, d.Look, photo
	}
}

// flaws names what is cut off, off the page, or too small for a finger.
const flaws = `(() => {
	const found = [];
	const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
	if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
	for (const e of all(".fit, .stage, button")) {
		const overflow = Math.max(e.scrollHeight - e.clientHeight, e.scrollWidth - e.clientWidth);
		if (overflow > 2) found.push("cut off: " + e.className + " " + e.textContent.slice(0, 40));
	}
	for (const e of all(".page button")) {
		if (e.offsetHeight < 44 || e.offsetWidth < 44) found.push("too small to tap: " + e.textContent);
	}
	return found;
})()`

// inspect checks the layout and runs axe-core, and takes a screenshot if they are wanted.
func (p page) inspect(name string) {
	p.t.Helper()
	p.Wait(`document.fonts.status === "loaded" && [...document.images].every((image) => image.naturalWidth)`)
	// A frame, so that the page has seen its fonts and pictures.
	p.run(`window.framed = false; requestAnimationFrame(() => { window.framed = true })`)
	p.Wait("window.framed")
	assert.Empty(p.t, browsertest.Eval[[]string](p.Page, flaws), name)
	p.Screenshot(name)
	p.CheckAccessibility()
}

// gallery is a full table seen on the big screen, one player's phone and the host's page.
type gallery struct {
	*night
	name                  string
	players               []*caller
	screen, phone, laptop page
}

// openGallery starts a game with a full table: of long names, or of thirty people in teams.
func openGallery(t *testing.T, game play.Kind, inTeams bool, changes ...func(*room.Options)) *gallery {
	if language := os.Getenv("ANTEDECK_SCREENSHOT_LANGUAGE"); language != "" {
		changes = append(changes, inLanguage(language))
	}
	changes = slices.Insert(changes, 0, bigCards(t))
	g := &gallery{night: startNight(t, game, changes...), name: string(game)}
	b := browsertest.Start(t)
	g.screen, g.laptop, g.phone = g.openScreen(b), g.openHost(b), g.openPhone(b)
	names := crowd[:game.MaxPlayers()]
	if inTeams {
		names = colours
	}
	for _, name := range names {
		g.players = append(g.players, g.join(name))
	}
	if inTeams {
		g.laptop.has(".offer")
		g.inspect("lobby", "crowd")
		g.laptop.press("make-teams")
		g.laptop.lacks(".offer")
		g.phone.has(".teams label:nth-of-type(3)")
		g.phone.inspect(g.name + "-join-phone")
	}
	g.host.command(room.Command{Do: "start"})
	g.players = g.onePerSeat()
	g.phone = g.openAs(b, g.players[1])
	return g
}

func (g *gallery) onePerSeat() []*caller {
	bySeat := map[string]*caller{}
	for _, player := range g.players {
		bySeat[player.held().Viewer.Seat] = player
	}
	var players []*caller
	for _, seat := range g.game().Seats {
		players = append(players, bySeat[seat.Name])
		players[len(players)-1].watch()
	}
	return players
}

func (g *gallery) inspect(phase string, more ...string) {
	g.t.Helper()
	name := strings.Join(append([]string{g.name, phase}, more...), "-")
	for role, p := range map[string]page{"screen": g.screen, "phone": g.phone, "host": g.laptop} {
		p.in(phase)
		p.inspect(name + "-" + role)
	}
	if os.Getenv("ANTEDECK_SCREENSHOTS") != "" {
		g.laptop.Do(chromedp.EmulateViewport(1280, 900))
		g.laptop.Screenshot(name + "-laptop")
		g.laptop.Do(chromedp.EmulateViewport(360, 640))
	}
}

func TestListsFitsEveryScreen(t *testing.T) {
	t.Parallel()
	g := openGallery(t, play.Lists, false)
	p := g.players
	p[0].move(play.Move{Do: play.Bet, Amount: 5})
	g.phone.has(button("call"))
	g.inspect("first-betting")
	g.phone.press("rules")
	g.phone.inspect("lists-rules-phone")
	g.phone.press("close")

	g.do(play.Call, p[1:5]...)
	g.do(play.Fold, p[5])
	p[5].move(play.Move{Do: play.SideBet, Player: crowd[0]})
	for i, player := range p[:5] {
		board := []string{"Texas", "Massachusets", "Californa", []string{"Chicago", "Ontario", "Puerto Rico"}[i%3]}
		for n := i; n < len(states); n += 3 + i {
			board = append(board, states[n])
		}
		player.move(play.Move{Do: play.Write, Answers: board})
	}
	g.do(table.Done, p[0], p[3])
	g.phone.shows(".entries", "Texas")
	g.phone.write(entryBox, "Rhode Is")
	g.phone.has(".box .sent")
	g.inspect("write")

	g.do(play.TimeUp, g.host)
	g.do(play.Check, p[0])
	g.phone.has(button("check"))
	g.inspect("second-betting")
	g.do(play.Check, p[1:5]...)
	g.laptop.tap(".review summary")
	g.inspect("reveal")
	g.screen.has(".receipts")
	g.screen.inspect("lists-payouts-screen")

	g.do(play.Settle, g.host)
	g.do(play.Fold, p[1:]...)
	g.screen.has(".plate.paid .dealer, .beside .call")
	g.inspect("reveal", "folds")
	g.do(play.Settle, g.host)
	g.inspect("over")
}

// German has the longest words.
func TestNumbersFitsEveryScreenInGermanWithALookAndThirtyPeople(t *testing.T) {
	t.Parallel()
	g := openGallery(t, play.Numbers, true, inLanguage("de"), withLook, func(o *room.Options) {
		o.Choices.Settings.Rounds = 1
	})
	guesses := []string{"12000", "250000", "380000", "400000", "1234567", "2500000", "93000"}
	for i, player := range g.players {
		player.move(play.Move{Do: play.Guess, Value: guesses[i]})
	}
	g.do(table.Done, g.players[0], g.players[4])
	g.phone.write(guessBox, "250000")
	g.phone.lacks(".reading .unsent")
	g.screen.has(".picture")
	g.inspect("guess")

	g.do(play.TimeUp, g.host)
	for i, player := range g.players {
		player.move(play.Move{Do: play.Wager, Slots: []string{guesses[1+i%3], guesses[i]}})
	}
	g.phone.has(".slot.held")
	g.inspect("wager")
	g.do(play.TimeUp, g.host)
	g.inspect("reveal")
	g.do(play.Settle, g.host)
	g.inspect("over")

	g.laptop.press("lobby")
	g.inspect("lobby", "standings")
	g.laptop.press("crown")
	g.screen.has(".crowning")
	g.phone.has(".crowning")
	g.inspect("lobby", "crowning")
}
