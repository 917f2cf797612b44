package printjob

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/internal/safefile"
	"github.com/antedeck/antedeck/render"
)

var (
	paperNames = map[render.Paper]string{render.A4: "A4", render.Letter: "Letter"}
	howToPrint = map[render.Duplex]string{
		render.LongEdge:  "Print it at 100% (actual size), two-sided, flipping on the long edge.",
		render.ShortEdge: "Print it at 100% (actual size), two-sided, flipping on the short edge.",
		render.Fold:      "Print it at 100% (actual size), one-sided. Fold each sheet on the dashes, glue it, then cut.",
	}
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
	pack.Progress = showProgress(out.Err, "Drawing", unit)
	if err := write(pack, out); err != nil || out.booklet == "" {
		return err
	}
	if err := safefile.Write(out.booklet, ours, func(w io.Writer) error { return pack.WriteBooklet(w, j.printer.Paper) }); err != nil {
		return err
	}
	out.say(fmt.Sprintf("Wrote %s: the answers, by card id. Print it on plain %s paper.", out.booklet, paperNames[j.printer.Paper]))
	return nil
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
	out.say(out.wrote(j.cards(pack)+" on "+printable.Count(sheets.Count, paperNames[j.printer.Paper]+" sheet")), howToPrint[j.printer.Duplex])
	if j.printer.Duplex != render.Fold && j.flags.Offset == "" {
		out.say("To check that backs land behind their fronts, first print the sheet from 'antedeck calibrate'.")
	}
	return nil
}

func (j *Job) writeShop(pack *render.Pack, out outputs) error {
	if err := out.writePDF(pack.WritePages); err != nil {
		return err
	}
	out.say(out.wrote(fmt.Sprintf("%s, a face a page, with %.4g mm of bleed", j.cards(pack), j.options.Bleed)),
		"Tell the shop that pages run front, back, front, back, and that the TrimBox is the cut.")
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

// writeAlone writes a PDF that holds no deck.
func (j *Job) writeAlone(out outputs, write func(*render.Layout, io.Writer) error) error {
	layout, err := render.NewLayout(j.options)
	if err = errors.Join(err, out.check()); err != nil {
		return err
	}
	return out.writePDF(func(w io.Writer) error { return write(layout, w) })
}

func (j *Job) printKit(out outputs) error {
	err := j.writeAlone(out, func(layout *render.Layout, w io.Writer) error {
		return layout.WriteKit(w, render.Kit{Paper: j.printer.Paper, OffsetMat: j.offsetMat})
	})
	if err == nil {
		out.say(out.wrote("both games' rules, the betting mat, answer boards, chips, tokens and the end-of-game card"),
			"Print it at 100% (actual size), one-sided, on "+paperNames[j.printer.Paper]+".")
	}
	return err
}

// NewCalibration reads the flags of the calibrate command. Its error is a
// fault in the command line.
func NewCalibration(flags Flags, getenv func(string) string) (*Job, error) {
	if strings.EqualFold(flags.Duplex, string(render.Fold)) {
		return nil, errors.New("folded sheets have one side, so they need no calibration; use --duplex long or short")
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
		out.say(out.wrote("a test sheet for "+paperNames[j.printer.Paper]), howToPrint[j.printer.Duplex],
			"Hold it up to a light, read X and Y on the back, and give them to 'antedeck print --offset X,Y'.")
	}
	return err
}
