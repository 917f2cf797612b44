package render_test

import (
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"slices"
	"testing"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/render"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type tabletopObject struct {
	Name, Nickname   string
	CardID           int
	Transform        struct{ PosX, RotZ float64 }
	DeckIDs          []int
	CustomDeck       map[string]json.RawMessage
	ContainedObjects []tabletopObject
}

func tabletopFiles(t *testing.T, pack *render.Pack) map[string][]byte {
	t.Helper()
	return filesOf(t, func(save render.Save) error { return pack.WriteTabletop(save, "file:///cards/") })
}

func objectsIn(t *testing.T, files map[string][]byte) []tabletopObject {
	t.Helper()
	var saved struct{ ObjectStates []tabletopObject }
	require.NoError(t, json.Unmarshal(files["deck.json"], &saved))
	return saved.ObjectStates
}

func TestTabletopSheetsKeepTheirLastSlotNeutral(t *testing.T) {
	t.Parallel()
	d := &deck.Deck{Name: "Pub Night"}
	for i := range 15 {
		d.Questions = append(d.Questions, question(t, fmt.Sprint("q", i), "How many?", "500"))
	}
	pack, _ := newPack(t, render.Options{Shop: true}, d)
	files := tabletopFiles(t, pack)
	require.Len(t, files, 5)
	assert.True(t, render.Wrote(files["deck.json"]))
	pile := objectsIn(t, files)[0]
	assert.Equal(t, []string{"DeckCustom", "Pub Night"}, []string{pile.Name, pile.Nickname})
	assert.Equal(t, []int{100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 200}, pile.DeckIDs)
	assert.Equal(t, 200, pile.ContainedObjects[14].CardID)
	names := slices.Sorted(maps.Keys(files))
	assert.JSONEq(t, `{"FaceURL": "file:///cards/`+names[2]+`", "BackURL": "file:///cards/`+names[1]+`",
		"NumWidth": 5, "NumHeight": 3, "BackIsHidden": false, "UniqueBack": true}`, string(pile.CustomDeck["1"]))
	assert.Regexp(t, `^sheet-01-front-[0-9a-f]{8}\.png$`, names[2])

	fronts, backs := decode(t, files[names[4]]), decode(t, files[names[3]])
	require.Equal(t, image.Pt(2*750, 2*1050), fronts.Bounds().Size())
	for y := 1050; y < 2100; y += 7 {
		require.Equal(t, fronts.At(750+y%750, y), backs.At(750+y%750, y))
		require.Positive(t, darkness(fronts, 760, y))
	}
}

func TestOneCardIsACardAndItsImagesAreNamedByTheirContent(t *testing.T) {
	t.Parallel()
	export := func(answer string) map[string][]byte {
		d := &deck.Deck{Questions: []deck.Question{question(t, "q", "How many?", answer)}}
		pack, _ := newPack(t, render.Options{Shop: true}, d)
		return tabletopFiles(t, pack)
	}
	before, after := export("5"), export("6")
	card := objectsIn(t, before)[0]
	assert.Equal(t, "Card", card.Name)
	assert.Equal(t, 100, card.CardID)
	assert.Contains(t, card.CustomDeck, "1")
	assert.Empty(t, card.DeckIDs)

	old, renewed := slices.Sorted(maps.Keys(before)), slices.Sorted(maps.Keys(after))
	assert.NotEqual(t, old[1], renewed[1], "the back has changed")
	assert.Equal(t, old[2], renewed[2], "the front has not")
}

func TestAnswerCardsAreAPileOfTheirOwnOnTheTable(t *testing.T) {
	t.Parallel()
	d := questions(t, 3)
	pack, _ := newPack(t, render.Options{Shop: true, AnswerCards: true}, d)
	require.NoError(t, pack.AddTitleCard(d))
	objects := objectsIn(t, tabletopFiles(t, pack))
	require.Len(t, objects, 3)
	playing, answers := objects[0], objects[1]
	assert.Equal(t, []float64{180, 0}, []float64{playing.Transform.RotZ, answers.Transform.RotZ})
	assert.NotEqual(t, playing.Transform.PosX, answers.Transform.PosX)
	assert.Equal(t, []int{200, 201, 202}, answers.DeckIDs)
	for i, code := range codesOf(d) {
		assert.Equal(t, code, answers.ContainedObjects[i].Nickname)
		assert.Empty(t, playing.ContainedObjects[i].Nickname)
	}
}
