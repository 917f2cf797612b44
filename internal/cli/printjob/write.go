package printjob

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/internal/safefile"
	"github.com/antedeck/antedeck/render"
)

func (j *Job) write(pack *render.Pack, out outputs) error {
	write := map[string]func(*render.Pack, outputs) error{
		formatSheets: j.writeSheets, formatShop: j.writeShop, formatPNG: j.writeImages, formatTabletop: j.writeTabletop,
	}[j.format]
	unit := "pages"
	if out.isFolder {
		unit = "images"
	}
	if j.bookletAlone {
		return j.writeBookletAlone(pack, out)
	}
	pack.Progress = out.showProgress("Drawing", unit)
	if err := write(pack, out); err != nil {
		return err
	}
	if err := j.writeBooklet(pack, out); err != nil {
		return err
	}
	j.sayHowToPlay(out)
	return nil
}

func (j *Job) writeBooklet(pack *render.Pack, out outputs) error {
	if out.booklet == "" {
		return nil
	}
	err := safefile.Write(out.booklet, ours, func(w io.Writer) error { return pack.WriteBooklet(w, j.printer.Paper) })
	if err == nil {
		out.say("Wrote " + out.booklet + ": the answers, by card id. Print it on plain " + j.paper() + " paper.")
	}
	return err
}

func (j *Job) cards(pack *render.Pack) string {
	return printable.Count(pack.Len(), string(j.options.Size)+" card")
}

func (j *Job) writeSheets(pack *render.Pack, out outputs) error {
	var sheets render.Sheets
	err := out.writePDF(func(w io.Writer) (err error) {
		sheets, err = pack.WriteSheets(w, j.printer)
		return err
	})
	if err != nil {
		return err
	}
	if sheets.PastMargin {
		fmt.Fprintln(out.Err, "warning: this offset moves some backs into the 6.35 mm margin that many printers leave bare; try one sheet first")
	}
	out.say(out.wrote(j.cards(pack) + " on " + printable.Count(sheets.Count, j.paper()+" sheet")))
	if j.printer.Duplex == render.Manual && sheets.Count > 1 {
		out.say(fmt.Sprintf("Try these steps on one sheet first: page 1, with page %d on its back.", sheets.Count+1))
	}
	out.say(j.howToPrint(sheets.Count)...)
	if j.printer.Duplex != render.Fold && j.flags.Offset == "" {
		out.suggest("To check that backs land behind their fronts, first print the sheet from " + j.calibration() + ".")
	}
	out.say(howToCutAnswers(sheets)...)
	return nil
}

func (j *Job) writeShop(pack *render.Pack, out outputs) error {
	if err := out.writePDF(pack.WritePages); err != nil {
		return err
	}
	out.say(out.wrote(fmt.Sprintf("%s, a face a page, with %.4g mm of bleed", j.cards(pack), j.options.Bleed)),
		"Tell the shop that pages run front, back, front, back, and that the TrimBox is the cut.",
		"It is RGB, and not the PDF/X-1a that some shops ask for.")
	return nil
}

func (j *Job) writeImages(pack *render.Pack, out outputs) error {
	files, err := writeFolder(out.path, pack.WriteImages)
	if err != nil {
		return err
	}
	out.say(out.wrote(fmt.Sprintf("%s as %d PNGs at 300 dpi, with %.4g mm of bleed", j.cards(pack), files, j.options.Bleed)),
		"Each card's front and back share a number.")
	return nil
}

func (j *Job) writeTabletop(pack *render.Pack, out outputs) error {
	folder, err := filepath.Abs(out.path)
	if err != nil {
		return err
	}
	// Tabletop Simulator reads a local path as it is written, without escapes.
	local := "file:///" + strings.TrimPrefix(filepath.ToSlash(folder), "/")
	baseURL := strings.TrimSuffix(cmp.Or(j.flags.ImageURL, local), "/") + "/"
	files, err := writeFolder(out.path, func(save render.Save) error { return pack.WriteTabletop(save, baseURL) })
	if err != nil {
		return err
	}
	advice := "Other players see the cards only if the images are online: upload them, and run again with --image-url."
	if j.flags.ImageURL != "" {
		advice = "Upload the images to " + baseURL
	}
	out.say(out.wrote(fmt.Sprintf("%s on %d images, and deck.json", j.cards(pack), files-1)),
		"Copy deck.json to Tabletop Simulator's Saves/Saved Objects folder.", advice)
	return nil
}

func (j *Job) writeBox(pack *render.Pack, d *deck.Deck, out outputs) error {
	var boxes render.Boxes
	err := out.writePDF(func(w io.Writer) (err error) {
		boxes, err = pack.WriteBox(w, render.Box{Paper: j.printer.Paper, Stock: j.stock, Deck: d})
		return err
	})
	if err != nil {
		return err
	}
	count, each := "a tuck box", "It is"
	if boxes.Count > 1 {
		count, each = fmt.Sprintf("%d tuck boxes", boxes.Count), "Each is up to"
	}
	out.say(out.wrote(count+" for "+j.cards(pack)+", on "+printable.Count(boxes.Sheets, j.paper()+" sheet")),
		fmt.Sprintf("%s %.1f x %.1f x %.1f mm inside, for cards %.3g mm thick.",
			each, boxes.Width, boxes.Height, boxes.Depth, j.stock))
	out.suggest("If yours differ, give --stock. " +
		"Give the same --answers, --title-card and --rules-cards as for the cards.")
	out.say("Print it at 100% (actual size), one-sided, on card. The sheet says how to fold and glue it.")
	return nil
}

// writeAlone writes a PDF that holds no cards.
func (j *Job) writeAlone(out outputs, write func(*render.Layout, io.Writer) error) error {
	layout, err := j.layout()
	if err = errors.Join(err, out.check()); err != nil {
		return err
	}
	return out.writePDF(func(w io.Writer) error { return write(layout, w) })
}

// printKit dresses the kit in the deck, if there is one.
func (j *Job) printKit(decks []*deck.Deck, out outputs) error {
	kit := render.Kit{Paper: j.printer.Paper, OffsetMat: j.offsetMat}
	if len(decks) > 0 {
		kit.Deck = decks[0]
	}
	err := j.writeAlone(out, func(layout *render.Layout, w io.Writer) error { return layout.WriteKit(w, kit) })
	if err != nil {
		return err
	}
	pieces := "both games' rules, the betting mat, answer boards, chips, tokens, the end-of-game card and a score sheet"
	out.say(out.wrote(pieces), "Print it at 100% (actual size), one-sided, on "+j.paper()+".")
	if j.hasAnswersOnBacks() {
		out.say("It ends with a sleeve, to print on card, for cards with answers on their backs.")
	}
	return nil
}

// NewCalibration reads the flags of the calibrate command. Its error is a
// fault in the command line.
func NewCalibration(flags Flags, getenv func(string) string) (*Job, error) {
	if strings.EqualFold(flags.Duplex, string(render.Fold)) {
		return nil, errors.New("folded sheets have one side, so they need no calibration; choose another --duplex")
	}
	return NewJob(flags, getenv)
}

// Calibrate writes the test sheet.
func (j *Job) Calibrate(console Console) error {
	out := outputs{Console: console, path: cmp.Or(j.flags.Output, "calibrate.pdf")}
	err := j.writeAlone(out, func(layout *render.Layout, w io.Writer) error {
		return layout.WriteCalibration(w, j.printer)
	})
	if err == nil {
		out.say(out.wrote("a test sheet for " + j.paper()))
		out.say(j.howToPrint(1)...)
		out.say("Hold it up to a light, read X and Y on the back, and give them to 'antedeck print --offset X,Y'.")
	}
	return err
}
