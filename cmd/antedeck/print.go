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
		Short: "Make cards, their kit and their box, for a home printer, a print shop or Tabletop Simulator",
		Long: `Make cards, their kit and their box, for a home printer, a print shop or Tabletop Simulator.

With no DECK it prints the starter deck. A file or folder is checked and
printed without being added to the library. Text shrinks to fit, card by card,
and a long list goes on to more cards: nothing is ever cut off.

Answers are on the backs, where the kit's sleeve hides them. --answers cards
keeps the secret best, for twice the paper.`,
		Example: `  antedeck print                                # starter.pdf
  antedeck print my-deck --answers cards --title-card --rules-cards
  antedeck print my-deck --answers cards --title-card --rules-cards --format box
  antedeck print my-deck --kit                  # rules, mat, boards, chips and sleeve
  antedeck print --count 14 --unplayed          # a fresh set for this week
  antedeck print my-deck --changed              # only what differs since last time
  antedeck print my-deck --paper letter --duplex manual --ink-saver
  antedeck print my-deck --format png --bleed 36px -o shop-files`,
		ValidArgsFunction: a.completeDecks,
		RunE: func(command *cobra.Command, args []string) error {
			flags.Decks = args
			job, err := printjob.NewJob(flags, os.Getenv)
			if err != nil {
				return usageError(err.Error())
			}
			printjob.CollectLazily()
			return job.Print(a.openLibrary, printjob.Console{Out: command.OutOrStdout(), Err: command.ErrOrStderr()})
		},
	}
	addPrintFlags(command, &flags)
	completePrintChoices(command)
	return command
}

func addPrintFlags(command *cobra.Command, flags *printjob.Flags) {
	set := command.Flags()
	set.SortFlags = false
	set.StringVarP(&flags.Output, "output", "o", "",
		"write to this `PATH`: a PDF, - for standard output, or a folder of images (default named after the deck)")
	set.StringVar(&flags.Format, "format", "",
		"`FORMAT`: sheets for a home printer (default), shop for a PDF with bleed, png, tts (Tabletop), or box")
	set.StringVar(&flags.Duplex, "duplex", "",
		"`EDGE` that the printer flips on: long (default) or short; for a one-sided printer, manual or fold")
	addPrinterFlags(command, flags)

	addLayoutFlags(command, &flags.Layout)
	set.BoolVar(&flags.Layout.InkSaver, "ink-saver", false, "draw outlines in place of areas of colour")
	set.StringVar(&flags.Answers, "answers", "",
		"`WHERE` the answers go: back (default); or cards or booklet, which leave only the category on the back")
	set.StringVar(&flags.Link, "link", "", "put a QR code on each card, for the referee's page at this `URL`")
	set.BoolVar(&flags.TitleCard, "title-card", false, "add a card with the deck's name and cover")
	set.BoolVar(&flags.RulesCards, "rules-cards", false, "add cards with the rules")

	addFilterFlags(command, &flags.Filter)
	set.BoolVar(&flags.Changed, "changed", false, "only cards that are new or differ since they were last printed")
	set.BoolVar(&flags.Unplayed, "unplayed", false, "only cards that this library has neither dealt nor printed")
	set.StringVar(&flags.Count, "count", "", "only `N` cards: the least used, spread over games and categories")

	set.StringVar(&flags.Bleed, "bleed", "",
		"`LENGTH` of bleed for shop and png, such as 3mm or 36px (default 0.125in)")
	set.StringVar(&flags.ImageURL, "image-url", "", "`URL` of the folder that the tts images will be uploaded to")
	set.StringVar(&flags.Stock, "stock", "", "`THICKNESS` of one card, which sizes the box (default 0.33mm)")
	set.BoolVar(&flags.Kit, "kit", false, "print the other pieces: rules, mat, boards, chips, score sheet and sleeve")
	set.StringVar(&flags.Mat, "mat", "", "the kit's betting `MAT`: centered (default) or offset")
}

// addPrinterFlags adds the flags that print and calibrate share.
func addPrinterFlags(command *cobra.Command, flags *printjob.Flags) {
	command.Flags().StringVar(&flags.Paper, "paper", "", "`PAPER`: a4, letter or a3 (default by your region)")
	command.Flags().StringVar(&flags.Offset, "offset", "",
		"move backs right and down by `X,Y` millimetres, as read from the calibrate sheet")
}

func completePrintChoices(command *cobra.Command) {
	for name, choices := range printjob.Choices {
		completeWords(command, name, choices...)
	}
}
