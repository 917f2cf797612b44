package validate_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/validate"
)

func TestEachBadFileIsReportedOnceOnItsLine(t *testing.T) {
	var sound bytes.Buffer
	require.NoError(t, png.Encode(&sound, image.NewGray(image.Rect(0, 0, 300, 200))))
	rotten := bytes.Clone(sound.Bytes())
	rotten[len(rotten)-30]++
	decks, problems := deck.LoadFS(fstest.MapFS{
		"sound.png": {Data: sound.Bytes()}, "rotten.png": {Data: rotten}, "a.ttf": {Data: []byte("no font")},
		"d.yaml": {Data: []byte(`format: 1
deck:
  id: d
  look:
    cover: sound.png
    font: a.ttf
questions:
  - {id: a, prompt: Sweets in the jar, answer: 1, image: rotten.png}
  - {id: b, prompt: Length of the bridge, answer: 2, image: rotten.png}
`)},
	}, "d")
	require.Empty(t, problems)
	places := func(found []deck.Diagnostic) (all []string) {
		for _, problem := range found {
			all = append(all, fmt.Sprint(problem.Pos.Line, " ", problem.Rule))
		}
		return all
	}
	errors := []string{"6 damaged-file", "8 damaged-file"}
	assert.Equal(t, errors, places(validate.Errors(decks)))
	assert.Equal(t, append([]string{"5 coarse-picture"}, errors...), places(validate.Check(decks, validate.Options{})))
}

func TestACoverIsJudgedByTheSideThatSurvivesCropping(t *testing.T) {
	for height, want := range map[int]int{120: 1, 400: 0} {
		var cover bytes.Buffer
		require.NoError(t, png.Encode(&cover, image.NewGray(image.Rect(0, 0, 1000, height))))
		decks, problems := deck.LoadFS(fstest.MapFS{
			"cover.png": {Data: cover.Bytes()},
			"d.yaml": {Data: []byte(`format: 1
deck: {id: d, look: {cover: cover.png}}
questions: [{id: a, prompt: Sweets in the jar, answer: 1}]
`)},
		}, "d")
		require.Empty(t, problems)
		assert.Len(t, validate.Check(decks, validate.Options{}), want, height)
	}
}

func TestTheExampleDeckPasses(t *testing.T) {
	decks, problems := deck.Load("../examples/seaside")
	require.Len(t, decks, 1)
	assert.Empty(t, append(problems, validate.Check(decks, validate.Options{})...))
}
