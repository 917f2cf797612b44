package web

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

const dressedDeck = `format: 1
deck:
  id: fest
  name: Das Fest
  language: de
  look: {color: "#ffe000", categories: {Seen: "#102040"}, logo: logo.png, font: title.ttf}
subjects:
  - {id: seen, category: Seen, prompt: Seen in Bayern, image: chiemsee.png, answers: [Chiemsee, Ammersee]}
questions:
  - {id: weg-1233, category: Wege, prompt: Der Weg nach Rom, image: chiemsee.png, answer: 1233, unit: Meilen}
`

// dressed plays one round of a German deck that has a look and pictures.
func dressed(t *testing.T, font []byte) func(*room.Options) {
	var wide bytes.Buffer
	require.NoError(t, png.Encode(&wide, image.NewGray(image.Rect(0, 0, 2560, 20))))
	wide.WriteString("taken at the Chiemsee")
	decks, problems := deck.LoadFS(fstest.MapFS{
		"fest.yaml": {Data: []byte(dressedDeck)}, "title.ttf": {Data: font},
		"logo.png": {Data: wide.Bytes()}, "chiemsee.png": {Data: wide.Bytes()},
	}, "fest.yaml")
	require.Empty(t, problems)
	return func(o *room.Options) {
		o.Decks, o.Choices.Decks, o.Choices.Settings.Rounds = decks, []string{"fest"}, 1
	}
}

func TestThePagesWearTheDeck(t *testing.T) {
	n := startNight(t, play.Lists, dressed(t, goregular.TTF))
	worn := n.public().state().Deck
	assert.Equal(t, "Das Fest", worn.Name)
	assert.Equal(t, room.Colors{Color: "#ffe000", Text: "#000000"}, worn.Colors)
	_, font := n.public().get(worn.Font)
	assert.Equal(t, string(goregular.TTF), font)
	_, logo := n.public().get(worn.Logo)
	size, err := png.DecodeConfig(strings.NewReader(logo))
	require.NoError(t, err)
	assert.Equal(t, 1280, size.Width)
	assert.NotContains(t, logo, "Chiemsee")

	n.seat("Red", "Blue")
	assert.Equal(t, room.Colors{Color: "#102040", Text: "#ffffff"}, n.game().Category)
	n.options.Decks = nil
	n.restart()
	status, _ := n.public().get(n.public().state().Deck.Logo)
	assert.Equal(t, http.StatusOK, status, "a saved game keeps its look")
}

func TestAFileThatIsNoFontIsNotServedAsOne(t *testing.T) {
	n := startNight(t, play.Lists, dressed(t, []byte(dressedDeck)))
	status, body := n.public().get(n.public().state().Deck.Font)
	assert.Equal(t, http.StatusNotFound, status)
	assert.NotContains(t, body, "Ammersee")
}

func TestAPictureComesOnlyWithItsPrompt(t *testing.T) {
	n := startNight(t, play.Lists, dressed(t, goregular.TTF))
	ann, bob, cy, all := company(n)
	url := ann.state().Game.Picture
	known := onlyKnownTo(t, all)
	known(url, "Ann")
	known("chiemsee")
	assert.NotEqual(t, ann.state().Deck.Logo, url, "though the file is the same")
	assert.NotContains(t, url, n.options.Decks[0].Subjects[0].Image.Digest[:8])
	status, _ := n.public().get(room.MediaPath + n.options.Decks[0].Subjects[0].Image.Digest)
	assert.Equal(t, http.StatusNotFound, status)

	n.do(play.Check, ann, bob, cy)
	status, _ = n.public().get(n.game().Picture)
	assert.Equal(t, http.StatusOK, status)
}

func TestTheLanguageIsTheDecksUnlessTheReaderAsks(t *testing.T) {
	n := startNight(t, play.Numbers, dressed(t, goregular.TTF))
	red := n.seat("Red", "Blue")[0]
	assert.Equal(t, "Runde 1 von 1", red.state().Game.Story.Round)
	_, body := red.get("/api/state?lang=fr-CA")
	assert.Equal(t, "fr", decode[room.State](t, body).Game.Story.Language)
	assert.NotContains(t, body, "1233")

	_, body = post(n.public(), "/api/join", room.Joiner{Name: "RED"})
	assert.Contains(t, body, "der Name ist vergeben")
	_, body = post(n.public(), "/api/join?lang=es", room.Joiner{Name: "RED"})
	assert.Contains(t, body, "ese nombre ya está en uso")

	red.move(play.Move{Do: play.Guess, Value: "1.233"})
	game := red.state().Game
	assert.Equal(t, "1\u00a0233 Meilen", game.Story.Own.Guess)
	assert.Equal(t, ",", game.Decimal)
	guess := table.Command{Scope: game.Scope, Move: play.Move{Do: play.Guess, Value: "viele"}}
	assert.Equal(t, "422 not-a-number", refusedAs(red, "/api/move", room.Move{Game: game.ID, Command: guess}))
	assert.Contains(t, red.heard.String(), "Zahl")
}

func TestReadingAGuessCommitsNothing(t *testing.T) {
	n := startNight(t, play.Numbers)
	red := n.seat("Red", "Blue")[0]
	for text, want := range map[string]room.Reading{
		"26":         {Echo: "26 beans", Sure: true},
		"26 beans":   {Echo: "26 beans", Sure: true},
		"26 m":       {Echo: "26\u00a0000\u00a0000 beans"},
		"2k ":        {Echo: "2\u00a0000 beans"},
		"26 million": {Echo: "26\u00a0000\u00a0000 beans", Sure: true},
	} {
		_, body := post(red, "/api/read", typed{text})
		assert.Equal(t, want, decode[room.Reading](t, body), text)
	}
	assert.Equal(t, "422 not-a-number", refusedAs(red, "/api/read", typed{""}))
	assert.Empty(t, red.state().Game.Own.Guess)
	n.do(play.TimeUp, n.host)
	assert.Equal(t, "409 too-late", refusedAs(red, "/api/read", typed{"1"}))
}

func TestSharedJSONIsEachViewersOwnState(t *testing.T) {
	n := startNight(t, play.Lists, oneRound)
	red, blue, green := n.joinTeam("Red", "Owls"), n.joinTeam("Blue", "Owls"), n.join("Green")
	for _, step := range []func(){
		func() {},
		n.startGame,
		func() { n.do(play.Check, red, green) },
		func() { blue.enter("Erie") },
		func() { n.clock.Advance(time.Second) },
		func() { n.do(play.TimeUp, n.host); n.do(play.Check, red, green) },
		func() { n.choose(func(c *room.Choices) { c.RunOn = true }) },
		func() { n.do(play.Settle, n.host) },
		func() { n.do(table.Undo, n.host) },
	} {
		step()
		for _, keys := range []room.Keys{{}, {Language: "de"}, red.keys, blue.keys, green.keys, n.host.keys} {
			want, err := json.Marshal(n.server.room.State(keys))
			require.NoError(t, err)
			got := n.server.room.AppendJSON(nil, keys)
			assert.JSONEq(t, string(want), string(got))
			assert.Len(t, got, len(want), "no key comes twice")
		}
	}
}
