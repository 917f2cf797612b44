package printjob

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/render"
)

// Flags is the command line as it was typed. What was not given is empty.
type Flags struct {
	Decks  []string
	Filter source.Filter
	// Layout holds --size, --font and --ink-saver.
	Layout render.Options

	Output, Format, Answers string
	Paper, Duplex, Offset   string
	Bleed, ImageURL, Mat    string
	Link, Count, Stock      string
	Kit, Changed, Unplayed  bool
	TitleCard, RulesCards   bool
}

// The values of --format.
const (
	formatSheets   = "sheets"
	formatShop     = "shop"
	formatPNG      = "png"
	formatTabletop = "tts"
	formatBox      = "box"
)

// Choices lists the values of each flag that has a fixed few, the default first.
var Choices = map[string][]string{
	"format":  {formatSheets, formatShop, formatPNG, formatTabletop, formatBox},
	"answers": {"back", "cards", "booklet"},
	"mat":     {"centered", "offset"},
	"paper":   {string(render.A4), string(render.Letter), string(render.A3)},
	"duplex":  {string(render.LongEdge), string(render.ShortEdge), string(render.Fold), string(render.Manual)},
}

// Job is a command line that makes sense.
type Job struct {
	flags     Flags
	format    string
	options   render.Options
	printer   render.Printer
	offsetMat bool
	// layout reads the fonts, once.
	layout func() (*render.Layout, error)
	// count is 0 for all cards, and stock is in millimetres.
	count int
	stock float64
	// bookletAlone writes the booklet in place of the cards.
	bookletAlone bool
}

// NewJob reads the flags. Its error is a fault in the command line.
func NewJob(flags Flags, getenv func(string) string) (*Job, error) {
	if flags.Output == "/dev/stdout" {
		flags.Output = toStdout // or the report would end up in the PDF
	}
	var r flagReader
	job := &Job{flags: flags, format: r.choice("format", flags.Format)}
	job.offsetMat = r.choice("mat", flags.Mat) == "offset"
	answers := r.choice("answers", flags.Answers)
	job.options = render.Options{
		Size: cmp.Or(flags.Layout.Size, render.Poker), Fonts: flags.Layout.Fonts, InkSaver: flags.Layout.InkSaver,
		Booklet: answers == "booklet", AnswerCards: answers == "cards",
		Link: flags.Link, Shop: job.format != formatSheets,
	}
	job.printer.Paper = render.Paper(r.choice("paper", flags.Paper))
	if flags.Paper == "" {
		job.printer.Paper = localPaper(getenv, systemRegion)
	}
	job.layout = sync.OnceValues(func() (*render.Layout, error) { return render.NewLayout(job.options) })
	job.printer.Duplex = render.Duplex(r.choice("duplex", flags.Duplex))
	job.readNumbers(&r)
	job.checkAddresses(&r)
	if err := errors.Join(r.faults...); err != nil {
		return nil, err
	}
	return job, job.checkCombination()
}

// flagReader gathers every fault, so that one run reports them all.
type flagReader struct{ faults []error }

// require passes a flag that was not given.
func (r *flagReader) require(ok bool, flag, typed, advice string, args ...any) {
	if typed != "" && !ok {
		r.faults = append(r.faults, fmt.Errorf("--%s cannot be %q; %s", flag, typed, fmt.Sprintf(advice, args...)))
	}
}

func (r *flagReader) choice(flag, typed string) string {
	choices, last := Choices[flag], len(Choices[flag])-1
	choice := cmp.Or(strings.ToLower(typed), choices[0])
	r.require(slices.Contains(choices, choice), flag, typed,
		"choose %s or %s", strings.Join(choices[:last], ", "), choices[last])
	return choice
}

func (j *Job) wantsFresh() bool {
	return j.count > 0 || j.flags.Unplayed
}

func (j *Job) writesBooklet() bool {
	return j.options.Booklet && !j.flags.Kit && j.format != formatBox
}

func (j *Job) writesFolder() bool {
	return j.format == formatPNG || j.format == formatTabletop
}

func (j *Job) hasBleed() bool {
	return j.format == formatShop || j.format == formatPNG
}

func (j *Job) readNumbers(r *flagReader) {
	f := j.flags
	across, down, _ := strings.Cut(f.Offset, ",")
	x, okX := millimetres(across)
	y, okY := millimetres(down)
	r.require(okX && okY && max(math.Abs(x), math.Abs(y)) <= render.MaxOffset, "offset", f.Offset,
		"give X,Y in millimetres, each at most %d, such as 1.5,-2", render.MaxOffset)
	j.printer.OffsetX, j.printer.OffsetY = x, y

	bleed, ok := millimetres(cmp.Or(f.Bleed, "0.125in"))
	r.require(ok && 0 <= bleed && bleed <= render.MaxBleed, "bleed", f.Bleed,
		"give 0 to %g mm, such as 3mm, 0.125in or 36px", render.MaxBleed)
	if j.hasBleed() {
		j.options.Bleed = bleed
	}

	stock, ok := millimetres(f.Stock)
	r.require(ok && render.MinStock <= stock && stock <= render.MaxStock, "stock", f.Stock,
		"give the thickness of one card, from %g to %g mm, such as 0.3mm", render.MinStock, render.MaxStock)
	j.stock = cmp.Or(stock, render.DefaultStock)

	count, err := strconv.Atoi(f.Count)
	r.require(err == nil && count > 0, "count", f.Count, "give a number of cards, such as 14")
	j.count = count
}

func (j *Job) checkAddresses(r *flagReader) {
	address, err := url.Parse(j.flags.ImageURL)
	r.require(err == nil && address.Scheme != "", "image-url", j.flags.ImageURL,
		"give the address of a folder, such as https://example.com/cards/")
	if j.flags.Link == "" {
		return
	}
	// The layout is asked now, so that a bad address is a fault in the command line.
	if _, err := render.NewLayout(render.Options{Size: j.options.Size, Link: j.flags.Link}); err != nil {
		r.faults = append(r.faults, fmt.Errorf("--link: %w", err))
	}
}

// millimetresIn gives the length of each unit. A pixel is one at 300 dpi.
var millimetresIn = map[string]float64{"": 1, "mm": 1, "cm": 10, "in": 25.4, "pt": 25.4 / 72, "px": 25.4 / 300}

// millimetres reads a length such as 3, 3mm, 0.125in or 1/8in.
func millimetres(length string) (float64, bool) {
	length = strings.ToLower(strings.TrimSpace(length))
	number := strings.TrimRight(length, "abcdefghijklmnopqrstuvwxyz")
	unit, knownUnit := millimetresIn[length[len(number):]]
	above, below, _ := strings.Cut(strings.TrimSpace(number), "/")
	numerator, aboveErr := strconv.ParseFloat(above, 64)
	denominator, belowErr := strconv.ParseFloat(cmp.Or(below, "1"), 64)
	mm := unit * numerator / denominator
	return mm, knownUnit && aboveErr == nil && belowErr == nil && !math.IsNaN(mm)
}
