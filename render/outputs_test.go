package render_test

import (
	"bytes"
	"image"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/render"
	"github.com/antedeck/antedeck/render/internal/canvas"
)

const eighthInch = 3.175

func oneCard() *deck.Deck {
	return &deck.Deck{Name: "One", Subjects: []deck.Subject{subject("metals", "AVAWAY: Tiếng Việt, Ελλάδα, Россия", madeUp("A", 30)...)}}
}

func TestAShopPDFHasAFaceAPageWithBleedAndTrimBox(t *testing.T) {
	t.Parallel()
	d := mixedDeck(t)
	pack, _ := newPack(t, render.Options{Shop: true, Bleed: eighthInch}, d)
	path := savePDF(t, pack.WritePages)
	assert.Regexp(t, `MediaBox: +0.00 +0.00 +198.00 +270.00(?s:.*)TrimBox: +9.00 +9.00 +189.00 +261.00`, string(tool(t, "pdfinfo", "-box", path)))
	pages := readBack(t, path)
	require.Len(t, pages, 2*pack.Len())
	assert.Contains(t, pages[2].text(), "SubjectB")
	assert.Contains(t, pages[3].text(), d.Subjects[1].Answers[0].Name)
	for _, p := range pages {
		safe := p
		safe.Words = slices.Collect(maps.Values(p.within(canvas.Rect{W: p.W, H: p.H}.Inset(18))))
		assert.Len(t, safe.Words, len(p.within(canvas.Rect{X: -99, Y: -99, W: 999, H: 999})), "all text is in the safe zone")
	}
	front := picturesOf(t, path, 1, 72)[0]
	assert.Greater(t, min(darkness(front, 0, 0), darkness(front, 197, 269)), 0.3, "colour reaches the corners")
}

func TestImagesHaveTheSizesThatShopsAskFor(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		size  render.Size
		bleed float64
		want  image.Point
	}{
		{render.Poker, eighthInch, image.Pt(825, 1125)}, {render.Poker, 36 * 25.4 / 300, image.Pt(822, 1122)},
		{render.Bridge, eighthInch, image.Pt(750, 1125)}, {render.Tarot, 36 * 25.4 / 300, image.Pt(897, 1497)},
	} {
		pack, _ := newPack(t, render.Options{Size: c.size, Shop: true, Bleed: c.bleed}, oneCard())
		files := filesOf(t, pack.WriteImages)
		require.ElementsMatch(t, []string{"001-metals-front.png", "001-metals-back.png"}, slices.Collect(maps.Keys(files)))
		file := files["001-metals-front.png"]
		front := decode(t, file)
		assert.Equal(t, c.want, front.Bounds().Size())
		assert.Greater(t, darkness(front, c.want.X-1, c.want.Y-1), 0.3)
		assert.Contains(t, string(file[:100]), "pHYs\x00\x00\x2e\x23\x00\x00\x2e\x23\x01", "11,811 pixels a metre")
		assert.True(t, render.Wrote(file[:512]))
	}
}

func TestAnImageShowsWhatThePDFDoes(t *testing.T) {
	t.Parallel()
	pack, _ := newPack(t, render.Options{Shop: true}, oneCard())
	pages, files := picturesOf(t, savePDF(t, pack.WritePages), 2, 300), filesOf(t, pack.WriteImages)
	for n, name := range []string{"001-metals-front.png", "001-metals-back.png"} {
		ours, poppler := decode(t, files[name]), pages[n]
		require.Equal(t, ours.Bounds(), poppler.Bounds())
		assert.Less(t, strays(ours, poppler)+strays(poppler, ours), 50, name)
	}
}

// strays counts the pixels of a that have no like pixel near them in b.
// Poppler moves glyphs to whole pixels, so edges do not match exactly.
func strays(a, b image.Image) (count int) {
	for y := 1; y < a.Bounds().Dy()-1; y++ {
		for x := 1; x < a.Bounds().Dx()-1; x++ {
			shade, matched := darkness(a, x, y), false
			for n := 0; n < 9 && !matched; n++ {
				matched = math.Abs(shade-darkness(b, x+(n+1)%3-1, y+(n/3+1)%3-1)) < 0.55
			}
			if !matched {
				count++
			}
		}
	}
	return count
}

func TestInkSaverUsesAFractionOfTheInk(t *testing.T) {
	t.Parallel()
	ink := func(saver bool) (total float64) {
		var file bytes.Buffer
		require.NoError(t, newLayout(t, render.Options{InkSaver: saver}).Subject(&oneCard().Subjects[0], nil).WritePNG(&file, 0, 50))
		picture := decode(t, file.Bytes())
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				total += darkness(picture, x, y)
			}
		}
		return total
	}
	assert.Less(t, ink(true), ink(false)/4)
}

func TestABookletLeavesOnlyTheCategoryOnTheBack(t *testing.T) {
	t.Parallel()
	d := mixedDeck(t)
	pack, _ := newPack(t, render.Options{Booklet: true}, d)
	faces := readBack(t, savePDF(t, pack.WritePages))
	require.Len(t, faces, 2*11, "no list needs a second card")

	path := savePDF(t, func(w io.Writer) error { return pack.WriteBooklet(w, render.Letter) })
	book := strings.Fields(string(tool(t, "pdftotext", "-raw", path, "-")))
	for i, want := range expectationsOf(d) {
		assert.Contains(t, []string{"Odds and Ends", "? Figures"}, faces[2*i+1].text())
		assert.Contains(t, faces[2*i].text(), want.id)
		at := slices.Index(book, want.title)
		require.Positive(t, at)
		assert.Equal(t, want.id, book[at-1])
		assert.Subset(t, book[at:], want.back)
	}
	assert.Less(t, slices.Index(book, "QuestionC"), slices.Index(book, "SubjectA"), "entries are in the order of their ids")
	for _, p := range readBack(t, path) {
		assertNoOverlap(t, p)
	}
	assertBareMargins(t, path, 1)
}

func TestAQuestionsFrontDoesNotLeakItsAnswer(t *testing.T) {
	t.Parallel()
	q := question(t, "apollo-11-1969", "When did people first walk on the Moon?", "1969")
	q.Kind, q.Note = deck.Year, "In July."
	pack, _ := newPack(t, render.Options{}, &deck.Deck{Questions: []deck.Question{q}})
	faces := readBack(t, savePDF(t, pack.WritePages))
	assert.NotRegexp(t, "1,?969|July", faces[0].text())
	assert.Contains(t, faces[0].text(), "apollo-11-…")
	assert.Contains(t, faces[1].text(), "1969 In July. apollo-11-1969")
}
