package render_test

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/cardcode"
	"github.com/antedeck/antedeck/render"
)

func tools() deck.Subject {
	s := subject("spanner-and-co", "Tools in the shed", "Spanner", "Claw hammer", "Vice")
	s.Answers[0].Aliases = []string{"Wrench", "Spanners", "Monkey wrench"}
	s.Answers[1].Aliases = []string{"Big claw hammer", "Claw hamer"}
	s.Reject = []deck.Reject{{Name: "Rake", Why: "Kept outside"}, {Name: "Drill"}}
	return s
}

func deckOf(subjects ...deck.Subject) *deck.Deck {
	return &deck.Deck{Name: "Shed", Subjects: subjects}
}

// facesOf gives the words on each face, in the order that they are drawn.
func facesOf(t *testing.T, options render.Options, d *deck.Deck) []string {
	t.Helper()
	pack, _ := newPack(t, options, d)
	return pageTexts(t, pack.WritePages)
}

func pageTexts(t *testing.T, write func(io.Writer) error) (texts []string) {
	t.Helper()
	for page := range strings.SplitSeq(string(tool(t, "pdftotext", "-raw", savePDF(t, write), "-")), "\f") {
		texts = append(texts, strings.Join(strings.Fields(page), " "))
	}
	return texts[:len(texts)-1]
}

func TestPaperShowsTheAliasesThatAHostWouldNotGuess(t *testing.T) {
	t.Parallel()
	const want = "Spanner or Wrench Claw hammer Vice Not: Rake (Kept outside) · Drill"
	assert.Contains(t, facesOf(t, render.Options{}, deckOf(tools()))[1], want)
	assert.Contains(t, facesOf(t, render.Options{AnswerCards: true}, deckOf(tools()))[3], want)
	pack, _ := newPack(t, render.Options{Booklet: true}, deckOf(tools()))
	book := pageTexts(t, func(w io.Writer) error { return pack.WriteBooklet(w, render.A4) })[0]
	assert.Contains(t, book, "Spanner or Wrench")
	assert.Contains(t, book, "Not: Rake (Kept outside) · Drill")
}

func TestExtrasGiveWayBeforeAListContinues(t *testing.T) {
	t.Parallel()
	layout := newLayout(t, render.Options{})
	var stages []string
	for count := 60; count <= 112; count += 2 {
		plain := subject("s", "Towns", slices.Repeat([]string{"Strasbourg"}, count)...)
		s := plain
		s.Answers = slices.Clone(plain.Answers)
		s.Answers[0].Aliases = []string{"Argentoratum"}
		s.Reject = []deck.Reject{{Name: "Kehl", Why: strings.Repeat("It is over the river. ", 9)}}
		fit := layout.FitSubject(&s)
		require.Equal(t, layout.FitSubject(&plain).Cards, fit.Cards, "%d answers", count)
		var keys []string
		for _, text := range fit.CrowdedOut {
			keys = append(keys, text.Key)
		}
		stages = append(stages, fmt.Sprint(fit.Cards, keys))
	}
	stages = slices.Compact(stages)
	assert.Equal(t, []string{"1 []", "1 [why]"}, stages[:2])
	assert.Equal(t, []string{"1 [aliases reject why]", "2 []"}, stages[len(stages)-2:])
}

func TestAnAliasThatCannotBePrintedDoesNotStopItsCard(t *testing.T) {
	s := tools()
	s.Answers[2].Aliases = []string{"万力"}
	fit := newLayout(t, render.Options{}).FitSubject(&s)
	assert.True(t, fit.Printable())
	assert.Equal(t, []render.Text{{Key: "aliases", Text: "万力"}}, fit.Unset)
}

func TestALongListIsPrintedInItsLanguagesOrder(t *testing.T) {
	t.Parallel()
	s := subject("s", "Orte", strings.Fields("Zug Örebro Oslo Bern Ulm Kiel Graz Wien Linz Bonn Hof Aue Jena")...)
	for language, want := range map[string]string{"de": "Örebro Oslo Ulm Wien Zug", "sv": "Oslo Ulm Wien Zug Örebro"} {
		s.Language = language
		assert.Contains(t, facesOf(t, render.Options{}, deckOf(s))[1], want)
	}
}

func TestTheSidesThatTheTableSeesGiveNothingAway(t *testing.T) {
	t.Parallel()
	d := deckOf(tools())
	d.Questions = []deck.Question{question(t, "armada-1588", "When did the Armada sail?", "1588")}
	faces := facesOf(t, render.Options{AnswerCards: true}, d)
	list, number := cardcode.Of("test", "spanner-and-co"), cardcode.Of("test", "armada-1588")
	require.Len(t, faces, 8)
	assert.Subset(t, faces, []string{
		"Odds and Ends Tools in the shed (3) " + list,
		"Odds and Ends",
		list + " Answers Odds and Ends",
		"Figures ? When did the Armada sail? " + number,
		"? Figures",
		number + " ? Answer Figures",
	})
}

func TestCardsSpeakTheirDecksLanguage(t *testing.T) {
	t.Parallel()
	for language, want := range map[string][]string{
		"en":    {"or Wrench", "Not: Rake", "as of 2020", "Answers", "£23,500"},
		"de-DE": {"oder Wrench", "Gilt nicht: Rake", "Stand: 2020", "Antworten", "23.500 £"},
		"es":    {"o Wrench", "No vale: Rake", "datos de 2020", "Respuestas", "23.500 £"},
		"fr":    {"ou Wrench", "Refusé : Rake", "données de 2020", "Réponses", "23 500 £"},
	} {
		s, q := tools(), question(t, "q", "Price?", "23500")
		s.Language, s.AsOf, q.Language, q.Unit = language, "2020", language, "£"
		d := deckOf(s)
		d.Questions = []deck.Question{q}
		all := strings.Join(facesOf(t, render.Options{AnswerCards: true}, d), " ")
		for _, words := range want {
			assert.Contains(t, all, words)
		}
	}
}

// scan draws a page at 300 dpi, and gives what a QR reader finds on it.
func scan(t *testing.T, write func(io.Writer) error, page int) []string {
	t.Helper()
	folder := t.TempDir()
	path, number := savePDF(t, write), fmt.Sprint(page)
	tool(t, "pdftoppm", "-r", "300", "-gray", "-f", number, "-l", number, path, folder+"/page")
	pages, err := filepath.Glob(folder + "/*")
	require.NoError(t, err)
	options := []string{"--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable"}
	return strings.Fields(string(tool(t, "zbarimg", append(options, pages...)...)))
}

func TestEveryCardsQRCodeScansAtEverySize(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("long-", 11) + "id"
	d := deckOf(tools(), subject(long, "Things", "Tin"))
	d.Questions = []deck.Question{question(t, "öl", "How many?", "7")}
	for i, size := range sizes {
		link := "https://example.org/quiz/" + strings.Repeat("deep/", 35*((i+1)%2))
		pack, _ := newPack(t, render.Options{Size: size, Link: link, InkSaver: size == render.Tarot}, d)
		pages := map[bool]int{false: 1, true: 3}[size == render.Index] // two cards a sheet
		var found []string
		for page := 1; page <= pages; page += 2 {
			found = append(found, scan(t, sheetsOf(pack, render.Printer{}), page)...)
		}
		want := []string{link + "#test/spanner-and-co", link + "#test/" + long, link + "#test/%C3%B6l"}
		assert.ElementsMatch(t, want, found, size)
	}
}

func TestAQRCodeWhoseIDHoldsTheAnswerGoesWithTheAnswer(t *testing.T) {
	t.Parallel()
	d := &deck.Deck{Questions: []deck.Question{question(t, "armada-1588", "When did the Armada sail?", "1588")}}
	pack, _ := newPack(t, render.Options{Link: "http://quiz.test/"}, d)
	assert.Equal(t, []string{"http://quiz.test/#test/armada-1588"}, scan(t, pack.WritePages, 2))
	plain, _ := newPack(t, render.Options{}, d)
	front := func(p *render.Pack) any { return picturesOf(t, savePDF(t, p.WritePages), 1, 30)[0] }
	assert.Equal(t, front(plain), front(pack))
}

func TestALinkMustBeAPlainWebAddress(t *testing.T) {
	const site = "http://a.test/"
	for _, link := range []string{"a.test", "ftp://a.test/", site + "#x", site + "a b", site + strings.Repeat("x", 200)} {
		_, err := render.NewLayout(render.Options{Link: link})
		assert.ErrorContains(t, err, "the link", link)
	}
}
