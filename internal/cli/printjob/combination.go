package printjob

import (
	"cmp"
	"errors"

	"github.com/antedeck/antedeck/render"
)

// checkCombination refuses a flag that would have no effect.
func (j *Job) checkCombination() error {
	if j.flags.Kit {
		return j.checkKit()
	}
	return cmp.Or(j.checkFormat(), j.checkBox(), j.checkOutput())
}

func (j *Job) checkKit() error {
	f := j.flags
	return firstOf(
		fault{len(f.Decks) > 1, "the kit has one deck's name, language and look; name only one"},
		fault{!f.Filter.IsEmpty() || f.Changed || j.wantsFresh(),
			"--kit has no cards to choose from; leave out the filters, --changed, --count and --unplayed"},
		fault{f.Duplex+f.Offset != "", "the kit is printed on one side; leave out --duplex and --offset"},
		fault{j.format != formatSheets || f.Bleed+f.ImageURL+f.Stock != "",
			"the kit comes only as sheets for a home printer; leave out --format, --bleed, --image-url and --stock"},
		fault{f.TitleCard || f.RulesCards,
			"--title-card and --rules-cards go with the cards; leave them out with --kit"},
		fault{len(f.Decks) == 0 && len(f.Layout.Fonts) > 0,
			"--font is for a deck's name; name the deck, or leave it out"},
	)
}

func (j *Job) checkFormat() error {
	f := j.flags
	usesPaper := j.format == formatSheets || j.format == formatBox || j.options.Booklet
	return firstOf(
		fault{f.Mat != "", "--mat chooses the kit's betting mat; add --kit"},
		fault{j.format != formatSheets && f.Duplex+f.Offset != "",
			"--duplex and --offset are for a home printer's sheets; leave them out with --format " + j.format},
		fault{!usesPaper && f.Paper != "",
			"--paper is for sheets, boxes and booklets; leave it out with --format " + j.format},
		fault{j.printer.Duplex == render.Fold && f.Offset != "",
			"--offset corrects a two-sided printer; leave it out with --duplex fold"},
		fault{!j.hasBleed() && f.Bleed != "", "--bleed is for print shops; add --format shop or --format png"},
		fault{j.format != formatTabletop && f.ImageURL != "",
			"--image-url is for Tabletop Simulator; add --format tts"},
	)
}

func (j *Job) checkBox() error {
	f := j.flags
	return firstOf(
		fault{j.format != formatBox && f.Stock != "", "--stock sizes the box; add --format box"},
		fault{j.format == formatBox && (f.Changed || f.Unplayed),
			"a box does not go by what was printed; leave out --changed and --unplayed, and size it with --count"},
	)
}

func (j *Job) checkOutput() error {
	output := j.flags.Output
	isOneFile := output == toStdout || hasExtension(output, ".pdf", ".png", ".json")
	return firstOf(
		fault{j.writesBooklet() && output == toStdout,
			"cards and their booklet are two files, so they cannot go to standard output; name a file with -o"},
		fault{j.writesFolder() && isOneFile, "--format " + j.format + " writes many files; name a folder with -o"},
		fault{!j.writesFolder() && hasExtension(output, ".png"),
			"this would be a PDF; for images add --format png and name a folder with -o"},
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
