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
	var faults []error
	choose := func(flag, typed string) string {
		choices := Choices[flag]
		choice := cmp.Or(strings.ToLower(typed), choices[0])
		if !slices.Contains(choices, choice) {
			last := len(choices) - 1
			others := strings.Join(choices[:last], ", ")
			err := fmt.Errorf("--%s cannot be %q; choose %s or %s", flag, typed, others, choices[last])
			faults = append(faults, err)
		}
		return choice
	}
	job := &Job{flags: flags, format: choose("format", flags.Format), offsetMat: choose("mat", flags.Mat) == "offset"}
	answers := choose("answers", flags.Answers)
	job.options = render.Options{
		Size: cmp.Or(flags.Layout.Size, render.Poker), Fonts: flags.Layout.Fonts, InkSaver: flags.Layout.InkSaver,
		Booklet: answers == "booklet", AnswerCards: answers == "cards",
		Link: flags.Link, Shop: job.format != formatSheets,
	}
	job.printer.Paper = render.Paper(choose("paper", flags.Paper))
	if flags.Paper == "" {
		job.printer.Paper = localPaper(getenv, systemRegion)
	}
	job.layout = sync.OnceValues(func() (*render.Layout, error) { return render.NewLayout(job.options) })
	job.printer.Duplex = render.Duplex(choose("duplex", flags.Duplex))
	faults = append(faults,
		job.readOffset(), job.readBleed(), job.readStock(), job.readCount(), job.checkImageURL(), job.checkLink())
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	return job, job.checkCombination()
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

func (j *Job) readOffset() error {
	if j.flags.Offset == "" {
		return nil
	}
	across, down, _ := strings.Cut(j.flags.Offset, ",")
	x, okX := millimetres(across)
	y, okY := millimetres(down)
	if !okX || !okY || max(math.Abs(x), math.Abs(y)) > render.MaxOffset {
		return fmt.Errorf("--offset cannot be %q; give X,Y in millimetres, each at most %d, such as 1.5,-2", j.flags.Offset, render.MaxOffset)
	}
	j.printer.OffsetX, j.printer.OffsetY = x, y
	return nil
}

func (j *Job) readBleed() error {
	bleed, ok := millimetres(cmp.Or(j.flags.Bleed, "0.125in"))
	if !ok || bleed < 0 || bleed > render.MaxBleed {
		return fmt.Errorf("--bleed cannot be %q; give 0 to %g mm, such as 3mm, 0.125in or 36px", j.flags.Bleed, render.MaxBleed)
	}
	if j.hasBleed() {
		j.options.Bleed = bleed
	}
	return nil
}

func (j *Job) readStock() error {
	if j.flags.Stock == "" {
		j.stock = render.DefaultStock
		return nil
	}
	stock, ok := millimetres(j.flags.Stock)
	if !ok || stock < render.MinStock || stock > render.MaxStock {
		return fmt.Errorf("--stock cannot be %q; give the thickness of one card, from %g to %g mm, such as 0.3mm",
			j.flags.Stock, render.MinStock, render.MaxStock)
	}
	j.stock = stock
	return nil
}

func (j *Job) readCount() error {
	if j.flags.Count == "" {
		return nil
	}
	count, err := strconv.Atoi(j.flags.Count)
	if err != nil || count < 1 {
		return fmt.Errorf("--count cannot be %q; give a number of cards, such as 14", j.flags.Count)
	}
	j.count = count
	return nil
}

// checkLink asks the layout, so that a bad address is a fault in the command line.
func (j *Job) checkLink() error {
	if j.flags.Link == "" {
		return nil
	}
	if _, err := render.NewLayout(render.Options{Size: j.options.Size, Link: j.flags.Link}); err != nil {
		return fmt.Errorf("--link: %w", err)
	}
	return nil
}

func (j *Job) checkImageURL() error {
	if address, err := url.Parse(j.flags.ImageURL); j.flags.ImageURL != "" && (err != nil || address.Scheme == "") {
		return fmt.Errorf("--image-url cannot be %q; give the address of a folder, such as https://example.com/cards/", j.flags.ImageURL)
	}
	return nil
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
