package render_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/testtool"
	"github.com/antedeck/antedeck/render"
	"github.com/antedeck/antedeck/render/internal/canvas"
)

func fitOf(layout *render.Layout, answers ...string) render.Fit {
	s := subject("s", "Things", answers...)
	return layout.FitSubject(&s)
}

func TestTypeShrinksBeforeAListContinues(t *testing.T) {
	layout := newLayout(t, render.Options{})
	tenLetters := func(count int) []string { return slices.Repeat([]string{"Strasbourg"}, count) }
	assert.GreaterOrEqual(t, fitOf(layout, tenLetters(6)...).Smallest, 12.0)
	assert.GreaterOrEqual(t, fitOf(layout, tenLetters(66)...).Smallest, render.ComfortableType)
	assert.Equal(t, render.Fit{Cards: 1, Smallest: render.SmallestType}, fitOf(layout, tenLetters(104)...))

	most := fitOf(layout, tenLetters(deck.MaxAnswers)...)
	assert.True(t, most.Printable())
	assert.Equal(t, 10, most.Cards, "four columns of 26")
	assert.Equal(t, 2, fitOf(layout, tenLetters(200)...).Cards, "each half fits one")
}

func TestOneLongAnswerWrapsInsteadOfShrinkingTheRest(t *testing.T) {
	answers := append(slices.Repeat([]string{"Strasbourg"}, 29), "The United Kingdom of Great Britain and Northern Ireland, with its islands")
	assert.GreaterOrEqual(t, fitOf(newLayout(t, render.Options{}), answers...).Smallest, 8.5)
}

func TestTheLongestAnswerFitsTheSmallestCard(t *testing.T) {
	assert.True(t, fitOf(newLayout(t, render.Options{Size: render.Bridge}), strings.Repeat("W", deck.MaxAnswerRunes), "Tin").Printable())
}

func TestContinuationCardsAreNumberedOnBothSides(t *testing.T) {
	d := &deck.Deck{Subjects: []deck.Subject{subject(strings.Repeat("long-", 11), "Things", slices.Repeat([]string{"Strasbourg"}, 220)...)}}
	pack, cards := newPack(t, render.Options{}, d)
	require.Equal(t, 3, cards[0].Fit.Cards)
	for n, p := range readBack(t, savePDF(t, pack.WritePages)) {
		assert.Contains(t, p.text(), fmt.Sprintf("%d of 3", n/2+1))
	}
}

func TestTextThatCannotFitIsNamedAndRefused(t *testing.T) {
	layout := newLayout(t, render.Options{})
	q := question(t, "q", "How many?", "1")
	q.Note, q.Pos = strings.Repeat("and on ", 100_000), deck.Position{File: "a.yaml", Line: 4, Column: 5}
	card := layout.Question(&q, nil)
	require.Len(t, card.Fit.TooLong, 1)
	assert.Equal(t, "note", card.Fit.TooLong[0].Key)
	assert.Equal(t, q.Pos, card.Fit.TooLong[0].Pos)
	require.NoError(t, card.WritePNG(io.Discard, 1, 50))
	_, err := layout.Pack("Test", []*render.Card{card})
	assert.ErrorContains(t, err, "test/q cannot be printed")
}

func TestUnprintableCharactersAreNamed(t *testing.T) {
	layout := newLayout(t, render.Options{})
	for answer, want := range map[string]render.Character{
		"Tokyo 東東":   {Rune: '東', Reason: render.MissingGlyph},
		"Aleph א":    {Rune: 'א', Reason: render.RightToLeft},
		"Ka क":       {Rune: 'क', Reason: render.NeedsShaping},
		"Q\u0301":    {Rune: '\u0301', Reason: render.NeedsShaping},
		"Pizza 🍕":    {Rune: '🍕', Reason: render.Unsupported},
		"Bell \a":    {Rune: '\a', Reason: render.Unsupported},
		"Del \u007F": {Rune: '\u007F', Reason: render.Unsupported},
	} {
		want.In = render.Text{Key: "answers", Text: answer}
		assert.Equal(t, []render.Character{want}, fitOf(layout, "Tin", answer).Unprintable)
	}
}

func TestLettersComeBackAsTheyWereWritten(t *testing.T) {
	t.Parallel()
	answers := map[string]string{
		"Žluťoučký kůň": "", "İğneada ışık": "", "São João": "", "Đà Nẵng Huế": "", "Ἀθῆναι Αθήνα": "", "Київ Москва": "",
		"(a\\b) čĨĩŜ": "", "“€5” – ½": "", "Cafe\u0301": "Café", "soft\u00ADly  \n said": "softly said",
	}
	for written, read := range answers {
		pack, _ := newPack(t, render.Options{Size: render.Index}, &deck.Deck{Subjects: []deck.Subject{subject("s", written, written)}})
		if read == "" {
			read = written
		}
		pages := readBack(t, savePDF(t, pack.WritePages))
		assert.Contains(t, pages[0].text(), read)
		assert.Contains(t, pages[1].text(), read+" "+read)
	}
}

func TestAnotherFontSuppliesMissingCharacters(t *testing.T) {
	font := testtool.File(t, "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf")
	long := strings.Repeat("東京と大阪、", 8)
	pack, _ := newPack(t, render.Options{Fonts: []string{font}}, &deck.Deck{Subjects: []deck.Subject{subject("s", "Cities", "Kyoto 京都", long)}})
	path := savePDF(t, pack.WritePages)
	assert.Contains(t, strings.ReplaceAll(readBack(t, path)[1].text(), " ", ""), "Kyoto京都"+long)
	assert.Regexp(t, `\+DroidSansFallback +CID TrueType +Identity-H +yes yes yes`, string(tool(t, "pdffonts", path)))
}

func TestBadFontsAreRefusedByName(t *testing.T) {
	whole, err := os.ReadFile("internal/typeset/fonts/RobotoCondensed-Bold.ttf")
	require.NoError(t, err)
	folder := t.TempDir()
	for name, content := range map[string][]byte{"empty.ttf": {}, "text.ttf": []byte("not a font at all"), "cut.ttf": whole[:len(whole)/2]} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), content, 0o600))
	}
	for _, name := range []string{"empty.ttf", "text.ttf", "cut.ttf", "absent.ttf", "."} {
		_, err := render.NewLayout(render.Options{Fonts: []string{filepath.Join(folder, name)}})
		assert.ErrorContains(t, err, filepath.Join(folder, name))
	}
}

func TestADamagedFontNeverPanics(t *testing.T) {
	t.Parallel()
	path, random := filepath.Join(t.TempDir(), "damaged.ttf"), rand.New(rand.NewPCG(7, 7))
	// Go's own font has these symbols, and comes before the built-in ones.
	d := &deck.Deck{Subjects: []deck.Subject{subject("s", "♠ ♣", "♥ ♦ ☺")}}
	printed := 0
	for range 25 {
		damaged := slices.Clone(goregular.TTF)
		for range 1 + random.IntN(3000) {
			damaged[random.IntN(len(damaged))] = byte(random.Uint32())
		}
		require.NoError(t, os.WriteFile(path, damaged, 0o600))
		layout, err := render.NewLayout(render.Options{Fonts: []string{path}})
		if err != nil {
			continue
		}
		cards := layout.Deck(d, nil, nil)
		require.NoError(t, cards[0].WritePNG(io.Discard, 1, 30))
		if pack, err := layout.Pack("Test", cards); err == nil {
			require.NoError(t, pack.WritePages(io.Discard))
			printed++
		}
	}
	assert.Positive(t, printed)
}

func TestRandomCardsKeepEveryLetterInsideTheCard(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(4, 4))
	text := func(most int) string {
		letters := []rune("WWMmiiaeoẾЖgj-/")
		words := make([]string, 1+random.IntN(1+random.IntN(most)))
		for i := range words {
			for range 1 + random.IntN(2+random.IntN(3)*random.IntN(14)) {
				words[i] += string(letters[random.IntN(len(letters))])
			}
			words[i] += "z"
		}
		return strings.Join(words, " ")
	}
	for _, size := range sizes {
		d, letters := &deck.Deck{}, 0
		for range 8 {
			s, q := subject("s", text(25)), question(t, "q", text(25), fmt.Sprint(random.Int64()>>random.IntN(60)))
			s.Category, q.Category, q.Unit, q.Note = text(6), text(6), text(3), text(25)
			for range 1 + random.IntN(1+random.IntN(150)) {
				// Each answer has one x, and nothing else does.
				s.Answers, letters = append(s.Answers, deck.Answer{Name: text(5) + "x"}), letters+1
			}
			d.Subjects, d.Questions = append(d.Subjects, s), append(d.Questions, q)
		}
		pack, cards := newPack(t, render.Options{Size: size}, d)
		for _, card := range cards {
			assert.GreaterOrEqual(t, card.Fit.Smallest, render.SmallestType)
		}
		for _, p := range readBack(t, savePDF(t, pack.WritePages)) {
			assertNoOverlap(t, p)
			assert.Len(t, p.within(canvas.Rect{W: p.W, H: p.H}.Inset(4*canvas.MM)), len(p.within(canvas.Rect{X: -999, Y: -999, W: 9999, H: 9999})))
			letters -= strings.Count(p.text(), "x")
		}
		assert.Zero(t, letters, size)
	}
}

func TestCategoriesGetDistinctLooksThatCanBeKept(t *testing.T) {
	d := &deck.Deck{}
	add := func(category string) {
		d.Subjects = append(d.Subjects, deck.Subject{Card: deck.Card{Category: category}})
	}
	for i := range 72 {
		add(fmt.Sprint("Category ", i))
	}
	palette, colors, looks := render.NewPalette(d, nil), map[int]bool{}, map[int]bool{}
	for i, s := range d.Subjects {
		if looks[palette[s.Category]] = true; i < 12 {
			colors[palette[s.Category]%12] = true
		}
	}
	assert.Len(t, colors, 12)
	assert.Len(t, looks, 72)

	add("Newcomer")
	slices.Reverse(d.Subjects)
	assert.Subset(t, render.NewPalette(d, palette), palette)
}
