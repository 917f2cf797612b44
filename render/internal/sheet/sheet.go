package sheet

import (
	"embed"
	"slices"
	"strconv"

	"github.com/antedeck/antedeck/internal/locale"
	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

//go:embed messages
var messageFiles embed.FS

var catalog = locale.NewCatalog(messageFiles)

// Run is piles of cards on sheets.
type Run struct {
	grid   Grid
	fonts  *typeset.Fonts
	words  *locale.Printer
	offset canvas.Point
	sheets []load
	// fullMarks serves every sheet that is full.
	fullMarks canvas.Drawing
}

// load is what one sheet holds, in the order of its slots.
type load struct {
	leaves  []face.Leaf
	answers bool
}

// NewRun starts a run with no sheets. The offset moves backs to the right and down.
func NewRun(grid Grid, fonts *typeset.Fonts, language string, offset canvas.Point) *Run {
	words := catalog.In(language)
	return &Run{grid: grid, fonts: fonts, words: words, offset: offset, fullMarks: grid.marks(grid.Cards())}
}

// Deal fills one new sheet after another.
func (r *Run) Deal(leaves []face.Leaf) {
	for some := range slices.Chunk(leaves, r.grid.Cards()) {
		r.sheets = append(r.sheets, load{leaves: some})
	}
}

// DealAnswers runs down through new sheets, a slot at a time. Cut as one stack,
// they fall into piles that follow one another, so nobody has to sort them.
func (r *Run) DealAnswers(leaves []face.Leaf) {
	stack := make([]load, (len(leaves)+r.grid.Cards()-1)/r.grid.Cards())
	for i, leaf := range leaves {
		sheet := &stack[i%len(stack)]
		sheet.leaves, sheet.answers = append(sheet.leaves, leaf), true
	}
	r.sheets = append(r.sheets, stack...)
}

// Sheets counts the sheets of paper.
func (r *Run) Sheets() int {
	return len(r.sheets)
}

// Pages gives a front and a back in turn; for Manual, all fronts and then
// all backs; and for Fold, one page a sheet.
func (r *Run) Pages() []canvas.Page {
	var pages, later []canvas.Page
	for n := range r.sheets {
		switch r.grid.Flip {
		case Fold:
			pages = append(pages, r.page(n, "sheet", r.addFronts, r.addBacks))
		case Manual:
			pages = append(pages, r.page(n, "front", r.addFronts))
			later = append(later, r.page(n, "back", r.addBacks))
		default:
			pages = append(pages, r.page(n, "front", r.addFronts), r.page(n, "back", r.addBacks))
		}
	}
	return append(pages, later...)
}

// page draws sides of the nth sheet. The title is the key of the words that name it.
func (r *Run) page(n int, title string, sides ...func(*canvas.Page, []face.Leaf)) canvas.Page {
	page := canvas.Page{W: r.grid.Page.W, H: r.grid.Page.H}
	for _, add := range sides {
		add(&page, r.sheets[n].leaves)
	}
	const separator = "  ·  "
	// As text, so that page 1001 reads as a print dialog wants it.
	label := r.words.Text(title, strconv.Itoa(n+1), strconv.Itoa(r.Sheets()))
	label += separator + r.grid.Flip.advice(r.words, r.Sheets())
	if r.sheets[n].answers {
		label += separator + r.words.Text("answers")
	}
	page.Parts = append(page.Parts, r.label(label))
	return page
}

// addFronts adds the cut marks too. Cards are cut from the front, and marks on the back would only show the drift.
func (r *Run) addFronts(page *canvas.Page, leaves []face.Leaf) {
	for i, leaf := range leaves {
		slot := r.grid.Front(i)
		page.Add(leaf.Front, slot.X, slot.Y)
	}
	if len(leaves) == r.grid.Cards() {
		page.Add(r.fullMarks, 0, 0)
	} else {
		page.Add(r.grid.marks(len(leaves)), 0, 0)
	}
}

func (r *Run) addBacks(page *canvas.Page, leaves []face.Leaf) {
	for i, leaf := range leaves {
		page.Parts = append(page.Parts, r.grid.PlaceBack(leaf.Back, r.grid.Front(i), r.offset))
	}
}

// advice says how to print some sheets with this flip.
func (f Flip) advice(words *locale.Printer, sheets int) string {
	return words.Text("print", words.Text(string(f), strconv.Itoa(sheets+1)))
}

// label writes along the top of the page, or up its side if there is more room there.
func (r *Run) label(text string) canvas.Placed {
	const size = 7
	var drawing canvas.Drawing
	drawing.Write(canvas.Pen{Fonts: r.fonts, Style: typeset.Body, Size: size, Color: face.Grey}, 0, 0, text)
	const baseline, indent = Margin + 0.9*size, Margin + 6
	if slack := r.grid.Slack(); slack.Y < slack.X && slack.Y < markLength+2*size {
		return canvas.Placed{Drawing: drawing, X: baseline, Y: r.grid.Page.H - indent, Turn: canvas.Upwards}
	}
	return canvas.Placed{Drawing: drawing, X: indent, Y: baseline}
}
