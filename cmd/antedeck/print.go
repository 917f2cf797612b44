package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/cli/printjob"
)

func newPrintCommand(a *app) *cobra.Command {
	var flags printjob.Flags
	command := &cobra.Command{
		Use:   "print [DECK...]",
		Short: "Make two-sided cards for a home printer, a print shop or Tabletop Simulator",
		Long: `Make two-sided cards for a home printer, a print shop or Tabletop Simulator.

With no DECK it prints the starter deck. A file or folder is checked and
printed without being added to the library. Text shrinks to fit, card by card,
and a long list goes on to more cards: nothing is ever cut off.`,
		Example: `  antedeck print                                # starter.pdf
  antedeck print my-deck --paper letter --duplex short --ink-saver
  antedeck print --tag family --answers booklet
  antedeck print my-deck --changed              # only what differs since last time
  antedeck print my-deck --format png --bleed 36px -o shop-files
  antedeck print --kit                          # mat, boards, chips and rules`,
		ValidArgsFunction: a.completeDecks,
		RunE: func(command *cobra.Command, args []string) error {
			flags.Decks = args
			job, err := printjob.NewJob(flags, os.Getenv)
			if err != nil {
				return usageError(err.Error())
			}
			return job.Print(a.openLibrary, printjob.Console{Out: command.OutOrStdout(), Err: command.ErrOrStderr()})
		},
	}
	set := command.Flags()
	set.SortFlags = false
	set.StringVarP(&flags.Output, "output", "o", "", "write to this `PATH`: a PDF, - for standard output, or a folder of images (default named after the deck)")
	set.StringVar(&flags.Format, "format", "", "`FORMAT`: sheets for a home printer (default), shop for a PDF with bleed, png, or tts for Tabletop Simulator")
	set.StringVar(&flags.Duplex, "duplex", "", "`EDGE` that the printer flips on: long (default) or short; or fold, for a one-sided printer")
	addPrinterFlags(command, &flags)
	addLayoutFlags(command, &flags.Layout)
	set.BoolVar(&flags.Layout.InkSaver, "ink-saver", false, "draw outlines in place of areas of colour")
	set.StringVar(&flags.Answers, "answers", "", "`WHERE` the answers go: back (default), or booklet, which leaves only the category on the back")
	addFilterFlags(command, &flags.Filter)
	set.BoolVar(&flags.Changed, "changed", false, "only cards that are new or differ since they were last printed")
	set.StringVar(&flags.Bleed, "bleed", "", "`LENGTH` of bleed for shop and png, such as 3mm or 36px (default 0.125in)")
	set.StringVar(&flags.ImageURL, "image-url", "", "`URL` of the folder that the tts images will be uploaded to")
	set.BoolVar(&flags.Kit, "kit", false, "print the rest of the box: rules, betting mat, boards, chips and tokens")
	set.StringVar(&flags.Mat, "mat", "", "the kit's betting `MAT`: centered (default) or offset")
	completePrintChoices(command)
	return command
}

// addPrinterFlags adds the flags that print and calibrate share.
func addPrinterFlags(command *cobra.Command, flags *printjob.Flags) {
	command.Flags().StringVar(&flags.Paper, "paper", "", "`PAPER`: a4 or letter (default by your locale)")
	command.Flags().StringVar(&flags.Offset, "offset", "", "move backs right and down by `X,Y` millimetres, as read from the calibrate sheet")
}

func completePrintChoices(command *cobra.Command) {
	for name, choices := range printjob.Choices {
		// This fails only for a flag that the command does not have.
		_ = command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
	}
}
