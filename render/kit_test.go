package render_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/render"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func kitPDF(t *testing.T, options render.Options, kit render.Kit) string {
	t.Helper()
	return savePDF(t, func(w io.Writer) error { return newLayout(t, options).WriteKit(w, kit) })
}

func TestTheKitHasEveryPiece(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		size render.Size
		kit  render.Kit
		odds string
	}{
		{render.Poker, render.Kit{Paper: render.A4}, "6:1 5:1 4:1 3:1 2:1 3:1 4:1 5:1"},
		{render.Index, render.Kit{Paper: render.Letter, OffsetMat: true}, "6:1 6:1 5:1 4:1 3:1 2:1 3:1 4:1 5:1"},
	} {
		path := kitPDF(t, render.Options{Size: c.size}, c.kit)
		pages := readBack(t, path)
		require.Len(t, pages, 12)
		for _, p := range pages {
			assertNoOverlap(t, p)
		}
		assertBareMargins(t, path, len(pages))
		assert.Contains(t, pages[0].text(), "Equal chips share the win.")
		assert.Equal(t, c.kit.OffsetMat, strings.Contains(pages[5].text(), "extra guess"))
		assert.Contains(t, pages[8].text(), "End of game")

		assert.Contains(t, pages[10].text(), "Score sheet")
		assert.Contains(t, pages[11].text(), "The sleeve")

		var odds []string
		for _, half := range pages[6:8] {
			slices.SortFunc(half.Words, func(a, b word) int { return int(a.Left - b.Left) })
			for _, w := range half.Words {
				if strings.HasSuffix(w.Text, ":1") {
					odds = append(odds, w.Text)
				}
			}
		}
		assert.Equal(t, c.odds, strings.Join(odds, " "))
	}
}

func TestTheKitWearsItsDecksNameAndLanguage(t *testing.T) {
	words := map[string]string{"de-AT": "Nebenwetten", "es": "Repartidor", "fr": "Donneur", "pl": "Dealer"}
	for language, want := range words {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			d := &deck.Deck{Name: "Quizmas", Language: language, Look: &deck.Look{Color: "#ffee00"}}
			path := kitPDF(t, render.Options{}, render.Kit{Paper: render.A3, Deck: d})
			pages := readBack(t, path)
			require.Len(t, pages, 6, "A3 holds two pages, or the whole mat")
			assert.Contains(t, pages[0].text(), want)
			assert.Contains(t, pages[3].text(), "Quizmas")
			for _, p := range pages {
				assertNoOverlap(t, p)
			}
			assertBareMargins(t, path, len(pages))
		})
	}
}

func TestTheRulesSayHowTheseCardsKeepTheirSecret(t *testing.T) {
	t.Parallel()
	rules := func(options render.Options) (string, int) {
		pages := readBack(t, kitPDF(t, options, render.Kit{}))
		return pages[0].text(), len(pages)
	}
	either, withSleeve := rules(render.Options{})
	assert.Regexp(t, "keep the secret best.*need the sleeve.*referee", either)
	apart, withoutSleeve := rules(render.Options{AnswerCards: true, Link: "https://example.com/"})
	assert.Regexp(t, "keep the secret best.*QR code", apart)
	assert.NotContains(t, apart, "sleeve")
	assert.Equal(t, withSleeve-1, withoutSleeve)
}

func TestTitleAndRulesCardsComeFirstAndKeepToTheSafeZone(t *testing.T) {
	t.Parallel()
	d := questions(t, 2)
	d.Language, d.Authors = "de", []string{"Red"}
	pack, _ := newPack(t, render.Options{Shop: true, Bleed: 3.175, Size: render.Bridge}, d)
	require.NoError(t, pack.AddTitleCard(d))
	require.NoError(t, pack.AddRulesCards(d))
	faces := readBack(t, savePDF(t, pack.WritePages))
	require.Len(t, faces, 2*pack.Len())
	assert.Contains(t, faces[0].text(), d.Name)
	assert.Regexp(t, "2 Fragen.*Red", faces[1].text())
	assert.Contains(t, faces[2].text(), "Zahlen", "there is no subject, so there are no rules for lists")
	assert.Contains(t, faces[len(faces)-5].text(), "Spielende")
	for _, p := range faces {
		assertNoOverlap(t, p)
		safe := p.within(canvas.Rect{W: p.W, H: p.H}.Inset(canvas.Inch / 4))
		for _, w := range p.Words {
			assert.Contains(t, safe, w.Text)
		}
	}
}

func TestABoxIsSizedFromEveryCardThatIsCutOut(t *testing.T) {
	t.Parallel()
	d := mixedDeck(t)
	pack, _ := newPack(t, render.Options{AnswerCards: true}, d)
	require.NoError(t, pack.AddTitleCard(d))
	require.Greater(t, pack.Len(), 1+2*11, "one list's answers continue")
	var boxes render.Boxes
	write := func(stock float64) []page {
		path := savePDF(t, func(w io.Writer) (err error) {
			boxes, err = pack.WriteBox(w, render.Box{Deck: d, Stock: stock})
			return err
		})
		assertBareMargins(t, path, 1)
		return readBack(t, path)
	}
	assert.Contains(t, write(1)[0].text(), fmt.Sprint(pack.Len(), " cards"))
	assert.Equal(t, 1, boxes.Count)
	assert.InDelta(t, pack.Len()+3, boxes.Depth, 1)

	pages := write(2)
	require.Len(t, pages, 2)
	codes := codesOf(d)
	assert.Contains(t, pages[1].text(), "Answer cards "+codes[0]+" to "+codes[len(codes)-1])

	_, err := pack.WriteBox(io.Discard, render.Box{Stock: 30})
	assert.ErrorContains(t, err, "out of range")
}
