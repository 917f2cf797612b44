package referee

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/cardcode"
	"github.com/antedeck/antedeck/internal/locale/localetest"
	"github.com/antedeck/antedeck/internal/ui/browsertest"
)

const harbour = `format: 1
deck: {id: harbour, name: <b>Harbour</b> Quiz}
subjects:
  - id: baltic-ports
    category: All at Sea
    prompt: Big ports on the Baltic
    answers: [Turku, Tallinn, Riga, Kiel, Rostock, Malmö, Helsinki, Stockholm, Lübeck, Klaipėda, Liepāja, Gdynia, Visby,
      Szczecin, {name: Gdańsk, aliases: [Danzig]}, Kołobrzeg, <i>Luleå</i>, Oulu]
    reject: [{name: Hamburg, why: It faces the North Sea.}]
questions:
  - {id: sea-mile, prompt: Metres in a nautical mile, answer: 1852, unit: metres, note: A minute of latitude.}
`

func parse(t *testing.T, text string) *deck.Deck {
	t.Helper()
	d, problems := deck.Parse("deck.yaml", []byte(text))
	require.Empty(t, problems)
	return d
}

func serve(t *testing.T, decks ...*deck.Deck) (link string, stop func()) {
	t.Helper()
	server, err := NewServer(decks)
	require.NoError(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- server.Serve(ctx, listener) }()
	stop = sync.OnceFunc(func() {
		cancel()
		assert.NoError(t, <-done)
	})
	t.Cleanup(stop)
	return server.Links(listener)[0], stop
}

func openPhone(t *testing.T, link string) *browsertest.Page {
	t.Helper()
	page := browsertest.Start(t).Open(link, 360, 740)
	page.Wait(`document.querySelector("main")`)
	return page
}

func shows(page *browsertest.Page, text string) {
	page.Wait(fmt.Sprintf(`document.body.innerText.replaceAll("\u00a0", " ").includes(%q)`, text))
}

func reload(page *browsertest.Page) {
	browsertest.Eval[bool](page, `window.old = true, location.reload(), true`)
	page.Wait(`!window.old && document.querySelector("main")`)
}

func look(t *testing.T, page *browsertest.Page, name string) {
	t.Helper()
	page.Screenshot("referee-" + name)
	page.CheckAccessibility()
	assert.LessOrEqual(t, browsertest.Eval[int](page, "document.documentElement.scrollWidth"), 360, name)
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	localetest.Check(t, messages, "assets")
}

func TestFourBoardsAreScoredWithATapAnAnswer(t *testing.T) {
	link, _ := serve(t, parse(t, harbour))
	page := openPhone(t, link)
	look(t, page, "find")
	page.Type("#find", strings.ToLower(cardcode.Of("harbour", "baltic-ports"))+"\r")
	shows(page, "Big ports on the Baltic (18)")
	shows(page, "<b>Harbour</b> Quiz")
	page.Click(".timer .run")
	reload(page)
	shows(page, "Pause")
	assert.NotContains(t, browsertest.Eval[string](page, "document.body.innerHTML"), "Riga")
	look(t, page, "timer")

	page.Click(".show")
	for player, answers := range []int{14, 15, 13, 15} {
		page.Click(fmt.Sprintf(".tab:nth-child(%d)", player+1))
		for answer := range answers {
			page.Click(fmt.Sprintf(".answer:nth-child(%d)", answer+1))
		}
	}
	shows(page, "Player 2 and Player 4 tie with 15 right")
	page.Click(".extra .more")
	reload(page)
	shows(page, "Most right: Player 4, with 16.")
	shows(page, "Not Hamburg. It faces the North Sea.")
	look(t, page, "boards")

	// The card's QR code is scanned again.
	page.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(link+"#harbour/baltic-ports"))
	page.Click(".show")
	page.Click(".next")
	page.Type("#find", "baltic\r")
	page.Click(".show")
	shows(page, "Most right: Player 4, with 16.")
}

func TestSearchFindsAliasesAndADoubleTapTicksOnce(t *testing.T) {
	link, _ := serve(t, parse(t, harbour))
	page := openPhone(t, link+"#harbour/baltic-ports")
	page.Click(".show")
	page.Type("#search", "danz\r")
	page.Type("#search", "kolob\r")
	page.Type("#search", "\r")
	shows(page, "Most right: Player 1, with 2.")
	page.Type("#search", "malmo")
	assert.Equal(t, "Malmö", page.Text(".answers"))
	doubleTap(page, ".answer")
	shows(page, "Most right: Player 1, with 3.")
}

// doubleTap taps twice on the place where an element is, whatever is there the second time.
func doubleTap(page *browsertest.Page, selector string) {
	browsertest.Eval[bool](page, fmt.Sprintf(`(async () => {
		const { x, y, width, height } = document.querySelector(%q).getBoundingClientRect();
		const [clientX, clientY] = [x + width / 4, y + height / 2];
		const taps = [1, 2].map((detail) => new MouseEvent("click", { bubbles: true, detail, clientX, clientY }));
		for (const tap of taps) await document.elementFromPoint(clientX, clientY).dispatchEvent(tap);
	})(), true`, selector))
}

func TestLongWordsStayOnThePhoneAndADoubleTapStartsTheTimer(t *testing.T) {
	link, _ := serve(t, parse(t, `format: 1
deck: {id: shop, name: The Corner Shop}
questions:
  - {id: takings, category: Lebensmitteleinzelhandelsumsätze, prompt: Takings, answer: 9100, unit: £, as_of: 2021}
`))
	page := openPhone(t, link+"#shop/takings")
	doubleTap(page, ".timer .run")
	assert.Equal(t, "Pause", page.Text(".timer .run"))
	page.Type("[name=guess0]", "8250")
	shows(page, "= £8 250")
	shows(page, "as of 2021")
	assert.Contains(t, page.Text(".mat"), "8,250")
	look(t, page, "long")
}

func TestATypedBoardGoesToTheJudge(t *testing.T) {
	link, stop := serve(t, parse(t, harbour))
	page := openPhone(t, link+"#harbour/baltic-ports")
	page.Click(".show")
	page.Click(".typed summary")
	page.Type("textarea", "stokholm\rriga, kiel\rDanzig\rgdansk\rHamburg\r")
	page.Click(".judge")
	shows(page, "Most right: Player 1, with 4.")
	shows(page, "Gdańsk has scored already")
	look(t, page, "typed")

	stop()
	page.Click(".judge")
	shows(page, "The computer did not answer")
	shows(page, "Most right: Player 1, with 4.")
}

func TestGuessesAreLaidOnTheMatAndPaid(t *testing.T) {
	link, _ := serve(t, parse(t, harbour))
	page := openPhone(t, link+"#harbour/sea-mile")
	for player, guess := range []string{"1,852", "2k", "1852.0", "lots"} {
		page.Type(fmt.Sprintf("[name=guess%d]", player), guess)
	}
	shows(page, "= 2 000 metres")
	shows(page, "Not on the mat, as the guess is unclear: Player 4.")
	assert.NotContains(t, page.Text("main"), "latitude")
	page.Click(".show")
	reload(page)
	shows(page, "Winning slot: 1,852, at 3:1.")
	shows(page, "One token on it earns 300, and two earn 600.")
	shows(page, "Player 1 and Player 3 each get a bonus of 300.")
	browsertest.Eval[bool](page, `document.querySelector(".reveal").scrollIntoView(false), true`)
	look(t, page, "mat")
}

func TestTheExportedSiteWorksOfflineInTheDecksLanguage(t *testing.T) {
	folder := t.TempDir()
	german := strings.Replace(harbour, "id: harbour,", "id: harbour, language: de,", 1)
	require.NoError(t, Export(filepath.Join(folder, "quiz"), parse(t, german)))
	host := httptest.NewServer(http.FileServer(http.Dir(folder)))
	t.Cleanup(host.Close)
	page := openPhone(t, host.URL+"/quiz/index.html#harbour/gone")
	shows(page, "keine Karte „harbour/gone“")
	shows(page, "auch offline")

	// A new export reaches a phone that has the old one.
	require.NoError(t, Export(filepath.Join(folder, "quiz"), parse(t, strings.Replace(german, "Quiz", "Runde", 1))))
	reload(page)
	browsertest.Eval[bool](page, `navigator.serviceWorker.ready.then((worker) => worker.update()), true`)
	shows(page, "Runde")

	host.Close()
	browsertest.Eval[bool](page, `location.hash = "harbour/sea-mile", true`)
	reload(page)
	page.Type("[name=guess0]", "1.900")
	page.Click(".show")
	shows(page, "1.852 metres")
	shows(page, "Gewinnfeld: Alle zu hoch, mit 6:1.")
	shows(page, "zwei bringen 1.200")
	page.Click(".settings summary")
	look(t, page, "german")
}

func TestThePageReadsDigitsAsTheEngineDoes(t *testing.T) {
	link, _ := serve(t, parse(t, harbour))
	page := openPhone(t, link)
	browsertest.Eval[bool](page, `import("./referee/assets/digits.js").then((m) => { window.digits = m }), true`)
	page.Wait("window.digits")
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"0", "1", "25", "300", "007", "4500", ".", ",", " ", "-"}
	typed := make([]string, 3000)
	for i := range typed {
		for range 1 + random.IntN(5) {
			typed[i] += pieces[random.IntN(len(pieces))]
		}
	}
	asJSON, err := json.Marshal(typed)
	require.NoError(t, err)
	for language, decimal := range map[string]string{"en": ".", "de": ","} {
		question, read := deck.Question{Card: deck.Card{Language: language}}, 0
		script := fmt.Sprintf(`%s.map((text) => digits.readDigits(text, %q))`, asJSON, decimal)
		for i, value := range browsertest.Eval[[]string](page, script) {
			if value == "" {
				continue
			}
			read++
			want, err := question.ReadGuess(typed[i])
			require.NoError(t, err)
			got, err := deck.ParseNumber(value)
			require.NoError(t, err)
			assert.Zero(t, want.Cmp(got), "%q in %s", typed[i], language)
		}
		assert.Greater(t, read, 1000)
	}
}

func TestNothingIsServedWithoutTheLink(t *testing.T) {
	link, _ := serve(t, parse(t, harbour))
	root := link[:strings.LastIndex(strings.TrimSuffix(link, "/"), "/")]
	for address, want := range map[string]int{
		link + "cards.json": http.StatusOK, root + "/cards.json": http.StatusForbidden, root + "/": http.StatusForbidden,
	} {
		reply, err := http.Get(address)
		require.NoError(t, err)
		require.NoError(t, reply.Body.Close())
		assert.Equal(t, want, reply.StatusCode, address)
	}
}

func TestExportLeavesAFolderOfOtherFilesAlone(t *testing.T) {
	folder := t.TempDir()
	page := filepath.Join(folder, "index.html")
	require.NoError(t, os.WriteFile(page, []byte("mine"), 0o600))
	require.ErrorContains(t, Export(folder, parse(t, harbour)), "holds other files")
	kept, err := os.ReadFile(page)
	require.NoError(t, err)
	assert.Equal(t, "mine", string(kept))
}
