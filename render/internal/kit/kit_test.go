package kit

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/locale"
	"github.com/antedeck/antedeck/internal/locale/localetest"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/sheet"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

var (
	papers = []sheet.Paper{
		{W: 210 * canvas.MM, H: 297 * canvas.MM}, {W: 612, H: 792}, {W: 297 * canvas.MM, H: 420 * canvas.MM},
	}
	cardSizes = []canvas.Rect{
		{W: 63 * canvas.MM, H: 88 * canvas.MM}, {W: 162, H: 252}, {W: 198, H: 342}, {W: 288, H: 432},
	}
	contents = Contents{Subjects: 1500, Questions: 1500}
)

func designOf(t *testing.T, card canvas.Rect, finish face.Finish, dress face.Dress) *face.Design {
	t.Helper()
	fonts, err := typeset.Load(nil)
	require.NoError(t, err)
	format := face.Format{W: card.W, H: card.H, ShopW: card.W, ShopH: card.H}
	design, err := face.New(fonts, format, finish).Dressed(dress)
	require.NoError(t, err)
	return design
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	localetest.Check(t, catalog, ".")
}

// A piece fails if it lacks a message, or a text overflows its place.
func TestEveryPieceFitsInEveryLanguage(t *testing.T) {
	finishes := []face.Finish{{}, {AnswerCards: true, Link: "https://example.com/"}, {Booklet: true, InkSaver: true}}
	for _, language := range locale.Languages {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			dress := face.Dress{Name: "The Dog and Duck's Winter League", Language: language}
			for n, card := range cardSizes {
				for i, finish := range finishes {
					design := designOf(t, card, finish, dress)
					_, err := Pages(design, papers[(n+i)%len(papers)], i == 0)
					require.NoError(t, err)
					_, err = TitleCard(design, contents)
					require.NoError(t, err)
					_, err = RulesCards(design, contents)
					require.NoError(t, err)
					for _, cards := range []int{1, 35, 45, 100, 400} {
						codes := strings.Fields(strings.Repeat("WWWW-000 ", cards))
						_, _, err = Boxes(design, papers[i], Pile{contents, cards, codes, card, 0.33 * canvas.MM})
						require.NoError(t, err)
					}
				}
			}
		})
	}
}

func TestWhatCannotBeDrawnIsAnError(t *testing.T) {
	for name, want := range map[string]string{strings.Repeat("long ", 300): "too long", "東京": "--font"} {
		_, err := TitleCard(designOf(t, cardSizes[0], face.Finish{}, face.Dress{Name: name}), contents)
		assert.ErrorContains(t, err, want)
	}
	k := newKit(designOf(t, cardSizes[0], face.Finish{}, face.Dress{}), papers[0])
	k.section("setup", "lists.unwritten")
	assert.ErrorContains(t, k.err, "no message")
}

func TestRulesCardsHoldEveryWordInsideTheirSafePart(t *testing.T) {
	for _, language := range locale.Languages {
		for _, card := range cardSizes {
			k := newKit(designOf(t, card, face.Finish{}, face.Dress{Language: language}), papers[0])
			book, safe, printed := k.listsRules(), k.safe().Inset(-0.01), ""
			for _, leaf := range k.rulesLeaves(book) {
				for _, item := range append(leaf.Front, leaf.Back...) {
					if item.Text != "" {
						right := float64(item.X) + float64(item.Size)*k.Fonts.Width(item.Style, item.Text)
						assert.True(t, right <= safe.Right() && float64(item.Y) <= safe.Bottom(), item.Text)
						printed += strings.ReplaceAll(item.Text, " ", "")
					}
				}
			}
			for _, s := range book.sections {
				for _, r := range s.rules {
					assert.Contains(t, printed, strings.ReplaceAll(r.name+r.text, " ", ""))
				}
			}
		}
	}
}
