package printjob

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/play"
	"github.com/antedeck/antedeck/render"
)

// shelf is a library that cards are printed from.
type shelf struct {
	*store.Library
	t *testing.T
}

func newShelf(t *testing.T, content []byte) shelf {
	t.Helper()
	path := filepath.Join(t.TempDir(), "library.db")
	require.NoError(t, os.WriteFile(path, content, 0o600))
	library, err := store.Open(path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, library.Close()) })
	return shelf{library, t}
}

func releasedShelf(t *testing.T) shelf {
	t.Helper()
	content, err := os.ReadFile("../../../cmd/antedeck/testdata/released/aa242c4.db")
	require.NoError(t, err)
	return newShelf(t, content)
}

func (s shelf) pub() *deck.Deck {
	d, err := s.Deck("pub")
	require.NoError(s.t, err)
	return d
}

// print chooses, lays out and records. It gives nil if no card is chosen.
func (s shelf) print(flags Flags, d *deck.Deck) *selection {
	s.t.Helper()
	job, err := NewJob(flags, noLocale)
	require.NoError(s.t, err)
	layout, err := render.NewLayout(job.options)
	require.NoError(s.t, err)
	past := history{func() (*store.Library, error) { return s.Library, nil }, layout, job.format}
	chosen, err := job.choose(past, []*deck.Deck{d}, io.Discard)
	require.NoError(s.t, err)
	if len(chosen) == 0 {
		return nil
	}
	chosen[0].cards = layout.Deck(chosen[0].Deck, chosen[0].looks, nil)
	require.NoError(s.t, past.remember(chosen, past.record(chosen)))
	return chosen[0]
}

func (s shelf) ids(flags Flags, d *deck.Deck) (ids []string) {
	s.t.Helper()
	if printed := s.print(flags, d); printed != nil {
		for card := range printed.Cards() {
			ids = append(ids, card.ID)
		}
	}
	return ids
}

var changed = Flags{Changed: true}

func TestAReprintedCardKeepsItsLook(t *testing.T) {
	categories := func(from, to int) *deck.Deck {
		d := &deck.Deck{ID: "d"}
		for i := from; i < to; i++ {
			card := deck.Card{ID: fmt.Sprint("s", i), Category: fmt.Sprint("Category ", i)}
			d.Questions = append(d.Questions, deck.Question{Card: card})
		}
		return d
	}
	s := newShelf(t, nil)
	whole := s.print(Flags{}, categories(20, 32))
	assert.Equal(t, whole.looks, s.print(Flags{Filter: source.Filter{IDs: []string{"s31"}}}, categories(20, 32)).looks)

	// New categories at the head of the deck would otherwise choose first.
	grown := s.print(changed, categories(0, 32))
	assert.Len(t, grown.Questions, 20)
	assert.Subset(t, grown.looks, whole.looks)
}

func TestOnlyWhatShowsOnACardChangesIt(t *testing.T) {
	const text = `
deck: {id: d, name: D}
subjects:
  - {id: lakes, category: Water, prompt: Lakes, answers: [Erie, Superior]}
questions:
  - {id: keys, category: Music, prompt: "How many keys?", answer: 88}
`
	for _, c := range []struct{ from, to, want string }{
		{"Superior", "{name: Superior, aliases: [Gichigami]}", "lakes"},
		{"Superior", "{name: Superior, aliases: [The Superior]}", ""},
		{"prompt: Lakes", "prompt: Lakes, reject: [{name: Tahoe, why: Too far west.}]", "lakes"},
		{"prompt: Lakes", "prompt: Lakes, tags: [easy], order: a-z", ""},
		{"name: D", "name: D, language: de", "lakes keys"},
		{"name: D", "name: D, language: en-GB", ""},
		{"name: D", `name: D, look: {color: "#123456"}`, "lakes keys"},
		{"name: D", `name: D, look: {categories: {Music: "#123456"}}`, "lakes keys"},
		{"name: D", "name: Renamed", ""},
	} {
		s := newShelf(t, nil)
		s.print(Flags{}, parsed(t, text))
		edited := parsed(t, strings.Replace(text, c.from, c.to, 1))
		assert.Equal(t, c.want, strings.Join(s.ids(changed, edited), " "), c.to)
		assert.Empty(t, s.ids(changed, edited), c.to)
	}
}

func TestAPicturesContentChangesACardAndItsNameDoesNot(t *testing.T) {
	of := func(image *deck.Asset) string {
		return textDigest(source.All(&deck.Deck{Questions: []deck.Question{{Card: deck.Card{Image: image}}}})[0])
	}
	jar := of(&deck.Asset{Path: "jar.png", Digest: "01"})
	assert.NotEqual(t, jar, of(nil))
	assert.NotEqual(t, jar, of(&deck.Asset{Path: "jar.png", Digest: "02"}))
	assert.Equal(t, jar, of(&deck.Asset{Path: "art/jar.png", Digest: "01"}))
}

func TestASizeWithRoomForMoreAliasesChangesNoCard(t *testing.T) {
	d := parsed(t, smallDeck)
	for i := range 70 {
		alias := fmt.Sprint("Quite another thing ", i)
		answer := deck.Answer{Name: fmt.Sprint("Answer number ", i), Aliases: []string{alias}}
		d.Subjects[0].Answers = append(d.Subjects[0].Answers, answer)
	}
	s, large := newShelf(t, nil), Flags{Layout: render.Options{Size: render.Index}}
	require.NotEqual(t, s.print(large, d).cards[0].Extras(), s.print(Flags{}, d).cards[0].Extras())
	large.Changed = true
	assert.Empty(t, s.ids(large, d))
}

func TestAnAliasAddedAfterTheUpgradeCountsAsSoonAsItCanBeKnown(t *testing.T) {
	withAlias := func(d *deck.Deck) *deck.Deck {
		d.Subjects[0].Answers[1].Aliases = []string{"Mishigami Sea"}
		return d
	}
	t.Run("added to the library before any print", func(t *testing.T) {
		s := releasedShelf(t)
		_, err := s.Add(withAlias(s.pub()))
		require.NoError(t, err)
		assert.Equal(t, []string{"lakes"}, s.ids(changed, s.pub()))
	})
	for name, first := range map[string]Flags{
		"in a file, after --changed":   changed,
		"in a file, after other cards": {Format: "shop", Filter: source.Filter{IDs: []string{"landing"}}},
	} {
		t.Run(name, func(t *testing.T) {
			s := releasedShelf(t)
			assert.NotContains(t, s.ids(first, s.pub()), "lakes")
			assert.Equal(t, []string{"lakes"}, s.ids(changed, withAlias(s.pub())))
		})
	}
	t.Run("in a file that may have had it all along", func(t *testing.T) {
		s := releasedShelf(t)
		assert.Empty(t, s.ids(changed, withAlias(s.pub())))
	})
}

// lopsided has 20 subjects, nearly all in one category, and 40 questions in four.
func lopsided() *deck.Deck {
	d := &deck.Deck{ID: "d"}
	for i := range 20 {
		card := deck.Card{DeckID: "d", ID: fmt.Sprint("s", i), Category: fmt.Sprint("Lists ", min(i, 2))}
		d.Subjects = append(d.Subjects, deck.Subject{Card: card, Answers: []deck.Answer{{Name: "One"}}})
	}
	for i := range 40 {
		card := deck.Card{DeckID: "d", ID: fmt.Sprint("q", i), Category: fmt.Sprint("Numbers ", i/10)}
		d.Questions = append(d.Questions, deck.Question{Card: card})
	}
	return d
}

func TestACountIsSpreadOverGamesAndCategories(t *testing.T) {
	set := newShelf(t, nil).print(Flags{Count: "6"}, lopsided())
	categories := map[string]bool{}
	for card := range set.Cards() {
		categories[card.Category] = true
	}
	assert.Len(t, set.Subjects, 3)
	assert.Len(t, categories, 6)
}

func TestACountGoesRoundADeckThatWasPrintedWhole(t *testing.T) {
	s, seen := newShelf(t, nil), map[string]bool{}
	s.print(Flags{}, lopsided())
	for range 6 {
		for _, id := range s.ids(Flags{Count: "10"}, lopsided()) {
			seen[id] = true
		}
	}
	assert.Len(t, seen, 60)
}

func TestUnplayedLeavesOutWhatWasDealtOrPrinted(t *testing.T) {
	s, d := newShelf(t, nil), lopsided()
	d.Subjects, d.Questions = nil, d.Questions[:4]
	players := []play.Player{{Name: "Red"}, {Name: "Blue"}}
	setup := play.Setup{Game: play.Numbers, Players: players, Questions: d.Questions[:2]}
	require.NoError(t, s.CreateGame(&store.Game{Record: play.Record{Setup: setup}}))
	s.print(Flags{Format: "shop", Filter: source.Filter{IDs: []string{"q3"}}}, d)
	assert.Equal(t, []string{"q1", "q2"}, s.ids(Flags{Unplayed: true}, d), "the game has dealt only its first card")
}
