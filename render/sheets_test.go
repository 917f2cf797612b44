package render_test

import (
	"bytes"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/cardcode"
	"github.com/antedeck/antedeck/render"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/sheet"
)

var trims = map[render.Size][2]float64{
	render.Poker: {63 * canvas.MM, 88 * canvas.MM}, render.Bridge: {162, 252}, render.Tarot: {198, 342}, render.Index: {288, 432},
}

// expected is what one card of the mixed deck must show.
type expected struct {
	id, title string
	back      []string
}

func expectationsOf(d *deck.Deck) []expected {
	var all []expected
	for _, s := range d.Subjects {
		want := expected{id: s.ID, title: strings.Fields(s.Prompt)[0]}
		for _, answer := range s.Answers {
			want.back = append(want.back, strings.Fields(answer.Name)...)
		}
		all = append(all, want)
	}
	for _, q := range d.Questions {
		all = append(all, expected{q.ID, strings.Fields(q.Prompt)[0], append(strings.Fields(q.Note), q.Display(q.Answer), q.Unit)})
	}
	return all
}

// behind works out from the paper's movement alone where a back must be.
func behind(front canvas.Rect, p page, duplex render.Duplex) (back canvas.Rect, turned bool) {
	sideways := (p.H > p.W) == (duplex == render.LongEdge)
	if duplex == render.Fold {
		// The crease has all the fronts on one side of it.
		sideways = !frontsInTopHalf(p)
	}
	if sideways {
		return canvas.Rect{X: p.W - front.Right(), Y: front.Y, W: front.W, H: front.H}, false
	}
	return canvas.Rect{X: front.X, Y: p.H - front.Bottom(), W: front.W, H: front.H}, true
}

// frontsInTopHalf goes by the counts, such as (6), which only fronts have.
func frontsInTopHalf(p page) bool {
	for _, w := range p.Words {
		if strings.HasPrefix(w.Text, "(") && strings.HasSuffix(w.Text, ")") && w.Bottom > p.H/2 {
			return false
		}
	}
	return true
}

func TestEveryAnswerIsInsideItsCardBehindItsOwnFront(t *testing.T) {
	flips := map[render.Duplex]sheet.Flip{render.LongEdge: sheet.LongEdge, render.ShortEdge: sheet.ShortEdge, render.Fold: sheet.Fold}
	measures := map[render.Paper]sheet.Paper{render.A4: {W: 210 * canvas.MM, H: 297 * canvas.MM}, render.Letter: {W: 612, H: 792}}
	measures[render.A3] = sheet.Paper{W: 297 * canvas.MM, H: 420 * canvas.MM}
	d := mixedDeck(t)
	for _, size := range sizes {
		pack, cards := newPack(t, render.Options{Size: size}, d)
		for _, paper := range append(papers, render.A3) {
			for duplex, flip := range flips {
				t.Run(fmt.Sprint(size, "/", paper, "/", duplex), func(t *testing.T) {
					t.Parallel()
					path := savePDF(t, sheetsOf(pack, render.Printer{Paper: paper, Duplex: duplex}))
					pages := readBack(t, path)
					grid := sheet.NewGrid(measures[paper], flip, trims[size][0], trims[size][1])
					checkSheets(t, pages, grid, duplex, cards, expectationsOf(d))
					assertBareMargins(t, path, 2)
				})
			}
		}
	}
}

func checkSheets(t *testing.T, pages []page, grid sheet.Grid, duplex render.Duplex, cards []*render.Card, wants []expected) {
	t.Helper()
	const safe = 4 * canvas.MM
	perSheet, leaf := 2, 0
	if duplex == render.Fold {
		perSheet = 1
	}
	for i, want := range wants {
		onBacks := map[string]bool{}
		for range cards[i].Fit.Cards {
			first, slot := leaf/grid.Cards()*perSheet, grid.Front(leaf%grid.Cards())
			front := pages[first].within(slot.Inset(safe))
			require.Contains(t, front, want.title)
			require.Contains(t, front, want.id)

			place, turned := behind(slot, pages[0], duplex)
			back := pages[first+perSheet-1].within(place.Inset(safe))
			require.Contains(t, back, want.id)
			assert.Equal(t, turned, back[want.id].Top < place.MidY(), "the id is at the foot of an upright back")
			for text := range back {
				onBacks[text] = true
			}
			leaf++
		}
		for _, text := range want.back {
			require.True(t, onBacks[text], "%s is not behind %s", text, want.title)
		}
	}
	assert.Len(t, pages, (leaf+grid.Cards()-1)/grid.Cards()*perSheet)
	for _, p := range pages {
		assertNoOverlap(t, p)
		assert.Contains(t, p.within(canvas.Rect{W: p.W, H: p.H}.Inset(sheet.Margin)), "100%")
		assert.Contains(t, p.text(), string(duplex))
	}
}

func questions(t *testing.T, count int) *deck.Deck {
	t.Helper()
	d := &deck.Deck{ID: "test", Name: "Figures"}
	for i := range count {
		d.Questions = append(d.Questions, question(t, fmt.Sprint("q", i), "How many?", fmt.Sprint(700+i)))
	}
	return d
}

func codesOf(d *deck.Deck) (codes []string) {
	for card := range d.Cards() {
		codes = append(codes, cardcode.Of(card.DeckID, card.ID))
	}
	slices.Sort(codes)
	return codes
}

func TestAnswerCardsCutAsOneStackFallIntoTheOrderOfTheirCodes(t *testing.T) {
	t.Parallel()
	d := questions(t, 20)
	pack, _ := newPack(t, render.Options{AnswerCards: true}, d)
	pages := readBack(t, savePDF(t, sheetsOf(pack, render.Printer{})))
	require.Len(t, pages, 2*(3+3), "answer cards start a sheet of their own")
	for n, p := range pages {
		if n < 6 || n%2 == 0 {
			assert.NotRegexp(t, `(^| )7[01]\d( |$)`, p.text(), "only the back of an answer card has an answer")
		}
	}
	answers := map[string]string{}
	for _, q := range d.Questions {
		answers[cardcode.Of(q.DeckID, q.ID)] = q.Answer.String()
	}
	grid := sheet.NewGrid(sheet.Paper{W: pages[0].W, H: pages[0].H}, sheet.LongEdge, 63*canvas.MM, 88*canvas.MM)
	var piled []string
	for slot := range grid.Cards() {
		for n := 6; n < len(pages); n += 2 {
			for text := range pages[n].within(grid.Front(slot)) {
				if answer, isCode := answers[text]; isCode {
					piled = append(piled, text)
					back, _ := behind(grid.Front(slot), pages[n], render.LongEdge)
					assert.Contains(t, pages[n+1].within(back), answer)
				}
			}
		}
	}
	assert.Equal(t, codesOf(d), piled)
}

func TestManualDuplexHasTheLongEdgesFrontsAndThenItsBacks(t *testing.T) {
	t.Parallel()
	for _, size := range []render.Size{render.Poker, render.Index} {
		pack, _ := newPack(t, render.Options{Size: size}, mixedDeck(t))
		long := readBack(t, savePDF(t, sheetsOf(pack, render.Printer{OffsetX: 1})))
		manual := readBack(t, savePDF(t, sheetsOf(pack, render.Printer{OffsetX: 1, Duplex: render.Manual})))
		require.Len(t, manual, len(long))
		sheets := len(long) / 2
		cards := canvas.Rect{W: long[0].W, H: long[0].H}.Inset(sheet.Margin + 9)
		for n, p := range long {
			assert.Equal(t, p.within(cards), manual[n/2+n%2*sheets].within(cards))
		}
		assert.Contains(t, manual[0].text(), fmt.Sprint("backs start at page ", sheets+1))
	}
}

func TestAnOffsetMovesOnlyTheBacks(t *testing.T) {
	pack, _ := newPack(t, render.Options{}, &deck.Deck{Subjects: []deck.Subject{subject("metals", "Metals", "Tin", "Iron")}})
	for _, duplex := range []render.Duplex{render.LongEdge, render.ShortEdge} {
		plain := readBack(t, savePDF(t, sheetsOf(pack, render.Printer{Duplex: duplex})))
		moved := readBack(t, savePDF(t, sheetsOf(pack, render.Printer{Duplex: duplex, OffsetX: 1.5, OffsetY: -2})))
		assert.Equal(t, plain[0], moved[0])
		whole := canvas.Rect{W: plain[1].W, H: plain[1].H}
		before, after := plain[1].within(whole)["Tin"], moved[1].within(whole)["Tin"]
		assert.InDelta(t, 1.5*canvas.MM, after.Left-before.Left, 0.01)
		assert.InDelta(t, -2*canvas.MM, after.Top-before.Top, 0.01)
	}
}

func TestAnOffsetThatReachesTheMarginIsReported(t *testing.T) {
	pack, _ := newPack(t, render.Options{}, mixedDeck(t))
	for offset, past := range map[float64]bool{4: false, 5: true, -5: true} {
		sheets, err := pack.WriteSheets(io.Discard, render.Printer{Paper: render.Letter, OffsetY: offset})
		require.NoError(t, err)
		assert.Equal(t, past, sheets.PastMargin, offset)
	}
}

func TestImpossiblePrintersAreRefused(t *testing.T) {
	pack, _ := newPack(t, render.Options{}, mixedDeck(t))
	for want, printer := range map[string]render.Printer{
		"no paper size": {Paper: "a2"}, "no duplex mode": {Duplex: "both"},
		"at most 10 mm": {OffsetX: -11}, "take no offset": {Duplex: render.Fold, OffsetY: 1},
	} {
		assert.ErrorContains(t, sheetsOf(pack, printer)(io.Discard), want)
	}
}

func TestTheSameCardsGiveTheSameBytesOnAnyNumberOfCores(t *testing.T) {
	write := func(cores int) []byte {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		pack, _ := newPack(t, render.Options{}, mixedDeck(t))
		var file bytes.Buffer
		require.NoError(t, sheetsOf(pack, render.Printer{Duplex: render.ShortEdge})(&file))
		return file.Bytes()
	}
	first := write(1)
	assert.True(t, bytes.Equal(first, write(2)) && bytes.Equal(first, write(5)))
	assert.Contains(t, string(first), "/PrintScaling/None/Duplex/DuplexFlipShortEdge")
}

func TestTheTestSheetsScalesReadAsTheOffset(t *testing.T) {
	layout := newLayout(t, render.Options{})
	path := savePDF(t, func(w io.Writer) error { return layout.WriteCalibration(w, render.Printer{}) })
	pages := readBack(t, path)
	require.Len(t, pages, 2)
	front, back := pages[0], pages[1]
	middle := func(w word) (x, y float64) { return (w.Left + w.Right) / 2, (w.Top + w.Bottom) / 2 }

	ruler := front.within(canvas.Rect{Y: front.H/2 + 50*canvas.MM, W: front.W/2 + 53*canvas.MM, H: 15 * canvas.MM})
	start, _ := middle(ruler["0"])
	end, _ := middle(ruler["10"])
	assert.InDelta(t, 100*canvas.MM, end-start, 0.05)

	// A cross that shows at 5 lies right of, or below, the middle: where a positive offset goes.
	x, _ := middle(back.within(canvas.Rect{X: back.W/2 - 40, Y: back.H/2 - 90, W: 80, H: 40})["5"])
	_, y := middle(back.within(canvas.Rect{X: back.W/2 - 90, Y: back.H/2 - 40, W: 40, H: 80})["5"])
	assert.InDelta(t, back.W/2+5*canvas.MM, x, 0.05)
	assert.InDelta(t, back.H/2+5*canvas.MM, y, 0.5)
	assertBareMargins(t, path, 2)
}

func BenchmarkLayOutAndWriteSheets(b *testing.B) {
	d := &deck.Deck{}
	for i := range 150 {
		d.Subjects = append(d.Subjects, subject(fmt.Sprint("s", i), "The things on this list", madeUp("A", 8+i%53)...))
	}
	for b.Loop() {
		pack, _ := newPack(b, render.Options{}, d)
		require.NoError(b, sheetsOf(pack, render.Printer{})(io.Discard))
	}
}
