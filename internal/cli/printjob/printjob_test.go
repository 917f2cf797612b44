package printjob

import (
	"bytes"
	"errors"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/render"
)

func noLocale(string) string { return "" }

func TestFlagsThatMakeNoSenseAreRefused(t *testing.T) {
	for _, c := range []struct {
		flags Flags
		want  string
	}{
		{Flags{Paper: "a2"}, "choose a4, letter or a3"},
		{Flags{Count: "0"}, "--count cannot be"},
		{Flags{Count: "ten"}, "--count cannot be"},
		{Flags{Link: "cards"}, "--link"},
		{Flags{Stock: "0.3"}, "add --format box"},
		{Flags{Format: "box", Stock: "300gsm"}, "thickness of one card"},
		{Flags{Format: "box", Unplayed: true}, "size it with --count"},
		{Flags{Format: "box", Duplex: "fold"}, "leave them out"},
		{Flags{Kit: true, Count: "7"}, "no cards to choose"},
		{Flags{Kit: true, TitleCard: true}, "go with the cards"},
		{Flags{Kit: true, Decks: []string{"a", "b"}}, "only one"},
		{Flags{Mat: "offset"}, "add --kit"},
		{Flags{Bleed: "3mm"}, "add --format shop"},
		{Flags{Format: "tts", Bleed: "3mm"}, "add --format shop"},
		{Flags{Format: "shop", Bleed: "-1"}, "--bleed cannot be"},
		{Flags{Format: "shop", Bleed: "0/0"}, "--bleed cannot be"},
		{Flags{Format: "shop", Paper: "a4"}, "--paper is for sheets"},
		{Flags{Format: "png", Output: "cards.PDF"}, "name a folder"},
		{Flags{Output: "cards.png"}, "add --format png"},
		{Flags{Duplex: "fold", Offset: "1,1"}, "leave it out with --duplex fold"},
		{Flags{Offset: "2"}, "give X,Y"},
		{Flags{Offset: "1,5,2"}, "give X,Y"},
		{Flags{Offset: "NaN,0"}, "give X,Y"},
		{Flags{ImageURL: "https://example.com"}, "add --format tts"},
		{Flags{Format: "tts", ImageURL: "cards"}, "--image-url cannot be"},
		{Flags{Answers: "booklet", Output: "-"}, "two files"},
		{Flags{Kit: true, Changed: true}, "no cards to choose"},
		{Flags{Kit: true, Duplex: "long"}, "one side"},
	} {
		_, err := NewJob(c.flags, noLocale)
		assert.ErrorContains(t, err, c.want)
	}
}

func TestLengths(t *testing.T) {
	for typed, want := range map[string]float64{"3": 3, "3 MM": 3, "0.125in": 3.175, "1/8in": 3.175, "36px": 3.048, "-.5": -0.5, "9pt": 3.175} {
		got, ok := millimetres(typed)
		assert.True(t, ok, typed)
		assert.InDelta(t, want, got, 1e-9, typed)
	}
}

func TestPaperFollowsTheLocale(t *testing.T) {
	for _, c := range []struct {
		all, paper, lang, region string
		want                     render.Paper
	}{
		{region: "US", want: render.Letter}, {lang: "de_DE", region: "US", want: render.A4},
		{want: render.A4}, {lang: "C.UTF-8", want: render.A4}, {lang: "es_MX", want: render.Letter},
		{paper: "de_DE@euro", lang: "en_US.UTF-8", want: render.A4}, {all: "en-US", paper: "de_DE", want: render.Letter},
	} {
		env := map[string]string{"LC_ALL": c.all, "LC_PAPER": c.paper, "LANG": c.lang}
		getenv := func(key string) string { return env[key] }
		assert.Equal(t, c.want, localPaper(getenv, func() string { return c.region }), c)
	}
}

func TestOnlyALongStepShowsProgress(t *testing.T) {
	run := func(each time.Duration) string {
		var log bytes.Buffer
		now := time.Unix(0, 0)
		progress := progressAt(func() time.Time { return now }, &log, "Drawing", "pages")
		for done := 1; done <= 5; done++ {
			now = now.Add(each)
			progress(done, 5)
		}
		return log.String()
	}
	assert.Empty(t, run(time.Millisecond))
	assert.Equal(t, "Drawing: 1 of 5 pages\nDrawing: 3 of 5 pages\n", run(time.Second))
}

func TestAFailedJobLeavesNoFolder(t *testing.T) {
	path, failure := filepath.Join(t.TempDir(), "images"), errors.New("disk full")
	_, err := writeFolder(path, func(save render.Save) error { return errors.Join(save("001-a-front.png", []byte("x")), failure) })
	require.ErrorIs(t, err, failure)
	assert.NoDirExists(t, path)
}
