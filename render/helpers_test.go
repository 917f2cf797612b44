package render_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/testtool"
	"github.com/antedeck/antedeck/render"
	"github.com/antedeck/antedeck/render/internal/canvas"
)

var (
	sizes  = []render.Size{render.Poker, render.Bridge, render.Tarot, render.Index}
	papers = []render.Paper{render.A4, render.Letter}
)

func subject(id, prompt string, answers ...string) deck.Subject {
	s := deck.Subject{Card: deck.Card{DeckID: "test", ID: id, Category: "Odds and Ends", Prompt: prompt, Kind: deck.Things}}
	for _, name := range answers {
		s.Answers = append(s.Answers, deck.Answer{Name: name})
	}
	return s
}

func question(t testing.TB, id, prompt, answer string) deck.Question {
	t.Helper()
	number, err := deck.ParseNumber(answer)
	require.NoError(t, err)
	return deck.Question{Card: deck.Card{DeckID: "test", ID: id, Category: "Figures", Prompt: prompt, Kind: deck.Quantity}, Answer: number}
}

// madeUp gives answers of one to three words, where no word is used twice.
func madeUp(prefix string, count int) []string {
	random := rand.New(rand.NewPCG(1, uint64(count)))
	syllables := strings.Fields("ba lo mi ré ten ška wo ığ ção")
	answers := make([]string, count)
	for i := range answers {
		words := make([]string, 1+random.IntN(5)/2)
		for n := range words {
			words[n] = fmt.Sprintf("%s%s%d%c", prefix, syllables[random.IntN(len(syllables))], i, 'a'+n)
		}
		answers[i] = strings.Join(words, " ")
	}
	return answers
}

// mixedDeck has short, long and overflowing lists, and questions. Each prompt
// starts with a word of its own.
func mixedDeck(t testing.TB) *deck.Deck {
	t.Helper()
	d := &deck.Deck{ID: "test", Name: "Test"}
	for i, count := range []int{1, 6, 14, 27, 45, 60, 330, 9} {
		letter := string(rune('A' + i))
		d.Subjects = append(d.Subjects, subject("s"+letter, "Subject"+letter+strings.Repeat(" and so on", 2*i), madeUp(letter, count)...))
	}
	for i, answer := range []string{"7", "-1234567.5", "88000"} {
		letter := string(rune('A' + i))
		q := question(t, "q"+letter, "Question"+letter+strings.Repeat(" how many", 8*i)+"?", answer)
		q.Unit, q.Note = "unit"+letter, strings.Join(madeUp("n"+letter, 1+8*i), " ")
		d.Questions = append(d.Questions, q)
	}
	return d
}

func newLayout(t testing.TB, options render.Options) *render.Layout {
	t.Helper()
	layout, err := render.NewLayout(options)
	require.NoError(t, err)
	return layout
}

func newPack(t testing.TB, options render.Options, d *deck.Deck) (*render.Pack, []*render.Card) {
	t.Helper()
	layout := newLayout(t, options)
	cards := layout.Deck(d, render.NewPalette(d, nil), nil)
	pack, err := layout.Pack(d.Name, cards)
	require.NoError(t, err)
	return pack, cards
}

func sheetsOf(pack *render.Pack, printer render.Printer) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := pack.WriteSheets(w, printer)
		return err
	}
}

func filesOf(t *testing.T, write func(render.Save) error) map[string][]byte {
	t.Helper()
	var lock sync.Mutex
	files := map[string][]byte{}
	require.NoError(t, write(func(name string, content []byte) error {
		lock.Lock()
		defer lock.Unlock()
		files[name] = content
		return nil
	}))
	return files
}

// tool runs an outside program, which must not complain.
func tool(t *testing.T, name string, args ...string) []byte {
	t.Helper()
	testtool.Path(t, name)
	var complaints bytes.Buffer
	command := exec.Command(name, args...)
	command.Stderr = &complaints
	output, err := command.Output()
	require.NoError(t, err, "%s%s", output, &complaints)
	require.Empty(t, complaints.String())
	return output
}

// savePDF writes a PDF that qpdf finds sound.
func savePDF(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var file bytes.Buffer
	require.NoError(t, write(&file))
	require.True(t, render.Wrote(file.Bytes()))
	path := filepath.Join(t.TempDir(), "out.pdf")
	require.NoError(t, os.WriteFile(path, file.Bytes(), 0o600))
	tool(t, "qpdf", "--check", path)
	return path
}

type word struct {
	Left   float64 `xml:"xMin,attr"`
	Top    float64 `xml:"yMin,attr"`
	Right  float64 `xml:"xMax,attr"`
	Bottom float64 `xml:"yMax,attr"`
	Text   string  `xml:",chardata"`
}

type page struct {
	W     float64 `xml:"width,attr"`
	H     float64 `xml:"height,attr"`
	Words []word  `xml:"word"`
}

// readBack gives each page's words and their boxes, as poppler finds them.
func readBack(t *testing.T, path string) []page {
	t.Helper()
	var document struct {
		Pages []page `xml:"body>doc>page"`
	}
	require.NoError(t, xml.Unmarshal(tool(t, "pdftotext", "-bbox", path, "-"), &document))
	return document.Pages
}

// within gives the words that lie wholly inside a rectangle.
func (p page) within(r canvas.Rect) map[string]word {
	found := map[string]word{}
	for _, w := range p.Words {
		if w.Left >= r.X && w.Right <= r.Right() && w.Top >= r.Y && w.Bottom <= r.Bottom() {
			found[w.Text] = w
		}
	}
	return found
}

func (p page) text() string {
	words := make([]string, len(p.Words))
	for i, w := range p.Words {
		words[i] = w.Text
	}
	return strings.Join(words, " ")
}

func assertNoOverlap(t *testing.T, p page) {
	t.Helper()
	const graze = 0.05
	for i, a := range p.Words {
		for _, b := range p.Words[:i] {
			if min(a.Right, b.Right)-max(a.Left, b.Left) > graze && min(a.Bottom, b.Bottom)-max(a.Top, b.Top) > graze {
				assert.Failf(t, "words overlap", "%+v and %+v", a, b)
			}
		}
	}
}

// picturesOf has poppler draw the first pages, in colour.
func picturesOf(t *testing.T, path string, pages, dpi int) (pictures []image.Image) {
	t.Helper()
	// Plain pixel maps, which it writes many times faster than PNG.
	maps := bytes.NewBuffer(tool(t, "pdftoppm", "-r", fmt.Sprint(dpi), "-l", fmt.Sprint(pages), path))
	for maps.Len() > 0 {
		var w, h int
		_, err := fmt.Fscanf(maps, "P6\n%d %d\n255\n", &w, &h)
		require.NoError(t, err)
		picture := image.NewRGBA(image.Rect(0, 0, w, h))
		for i := range w * h {
			copy(picture.Pix[4*i:], maps.Next(3))
		}
		pictures = append(pictures, picture)
	}
	require.Len(t, pictures, pages)
	return pictures
}

func decode(t *testing.T, file []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(file))
	require.NoError(t, err)
	return picture
}

// darkness is 0 for bare paper and 1 for black.
func darkness(picture image.Image, x, y int) float64 {
	r, g, b, _ := picture.At(x, y).RGBA()
	return 1 - float64(r+g+b)/(3*0xFFFF)
}

// assertBareMargins looks at the first pages for ink within a quarter inch of their edges.
func assertBareMargins(t *testing.T, path string, pages int) {
	t.Helper()
	const dpi = 40
	for n, picture := range picturesOf(t, path, pages, dpi) {
		// Poppler rounds a thin line outwards to a whole pixel.
		printable := picture.Bounds().Inset(dpi/4 - 1)
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				if !image.Pt(x, y).In(printable) && darkness(picture, x, y) > 0 {
					require.Failf(t, "ink in the margin", "page %d at %d,%d", n+1, x, y)
				}
			}
		}
	}
}
