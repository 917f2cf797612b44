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
	Kit, Changed            bool
}

// The values of --format.
const (
	formatSheets   = "sheets"
	formatShop     = "shop"
	formatPNG      = "png"
	formatTabletop = "tts"
)

// Choices lists the values of each flag that has a fixed few, the default first.
var Choices = map[string][]string{
	"format":  {formatSheets, formatShop, formatPNG, formatTabletop},
	"answers": {"back", "booklet"},
	"mat":     {"centered", "offset"},
	"paper":   {string(render.A4), string(render.Letter)},
	"duplex":  {string(render.LongEdge), string(render.ShortEdge), string(render.Fold)},
}

// Job is a command line that makes sense.
type Job struct {
	flags     Flags
	format    string
	options   render.Options
	printer   render.Printer
	offsetMat bool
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
		if last := len(choices) - 1; !slices.Contains(choices, choice) {
			faults = append(faults, fmt.Errorf("--%s cannot be %q; choose %s or %s", flag, typed, strings.Join(choices[:last], ", "), choices[last]))
		}
		return choice
	}
	job := &Job{flags: flags, format: choose("format", flags.Format), offsetMat: choose("mat", flags.Mat) == "offset"}
	job.options = render.Options{
		Size: cmp.Or(flags.Layout.Size, render.Poker), Fonts: flags.Layout.Fonts, InkSaver: flags.Layout.InkSaver,
		Booklet: choose("answers", flags.Answers) == "booklet", Shop: job.format != formatSheets,
	}
	job.printer.Paper = render.Paper(choose("paper", cmp.Or(flags.Paper, string(localPaper(getenv)))))
	job.printer.Duplex = render.Duplex(choose("duplex", flags.Duplex))
	if err := errors.Join(append(faults, job.readOffset(), job.readBleed(), job.checkImageURL())...); err != nil {
		return nil, err
	}
	return job, job.checkCombination()
}

func (j *Job) writesFolder() bool {
	return j.format == formatPNG || j.format == formatTabletop
}

func (j *Job) hasBleed() bool {
	return j.format == formatShop || j.format == formatPNG
}

// checkCombination refuses a flag that would have no effect.
func (j *Job) checkCombination() error {
	f := j.flags
	if f.Kit {
		return firstOf(
			fault{len(f.Decks) > 0, "--kit prints the rest of the box, and no deck; print the deck in a run of its own"},
			fault{!f.Filter.IsEmpty() || f.Changed, "--kit has no cards to choose from; leave out --tag, --category, --kind, --id and --changed"},
			fault{f.Duplex+f.Offset != "", "the kit is printed on one side; leave out --duplex and --offset"},
			fault{j.format != formatSheets || f.Bleed+f.ImageURL != "", "the kit comes only as sheets for a home printer; leave out --format, --bleed and --image-url"},
			fault{j.options.Booklet || len(f.Layout.Fonts) > 0, "--answers and --font are for cards; leave them out with --kit"},
		)
	}
	return firstOf(
		fault{f.Mat != "", "--mat chooses the kit's betting mat; add --kit"},
		fault{j.options.Shop && f.Duplex+f.Offset != "", "--duplex and --offset are for a home printer's sheets; leave them out with --format " + j.format},
		fault{j.options.Shop && !j.options.Booklet && f.Paper != "", "--paper is for sheets and booklets; leave it out with --format " + j.format},
		fault{j.printer.Duplex == render.Fold && f.Offset != "", "--offset corrects a two-sided printer; leave it out with --duplex fold"},
		fault{!j.hasBleed() && f.Bleed != "", "--bleed is for print shops; add --format shop or --format png"},
		fault{j.format != formatTabletop && f.ImageURL != "", "--image-url is for Tabletop Simulator; add --format tts"},
		fault{j.options.Booklet && f.Output == toStdout, "cards and their booklet are two files, so they cannot go to standard output; name a file with -o"},
		fault{j.writesFolder() && (f.Output == toStdout || hasExtension(f.Output, ".pdf", ".png", ".json")), "--format " + j.format + " writes many files; name a folder with -o"},
		fault{!j.writesFolder() && hasExtension(f.Output, ".png"), "this would be a PDF; for images add --format png and name a folder with -o"},
	)
}

type fault struct {
	found   bool
	message string
}

func firstOf(faults ...fault) error {
	for _, f := range faults {
		if f.found {
			return errors.New(f.message)
		}
	}
	return nil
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

// letterCountries are those whose usual paper is US Letter.
var letterCountries = strings.Fields("BZ CA CL CO CR GT MX NI PA PH PR SV US VE")

// localPaper follows the locale, in the order that POSIX gives its variables.
func localPaper(getenv func(string) string) render.Paper {
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_PAPER"), getenv("LANG"))
	_, country, _ := strings.Cut(strings.ReplaceAll(locale, "-", "_"), "_")
	if slices.Contains(letterCountries, strings.ToUpper(country[:min(2, len(country))])) {
		return render.Letter
	}
	return render.A4
}
