package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/internal/cli/printjob"
)

func newCalibrateCommand(*app) *cobra.Command {
	var flags printjob.Flags
	command := &cobra.Command{
		Use:   "calibrate",
		Short: "Make a test sheet that shows where your printer puts backs",
		Long: `Make a test sheet that shows where your printer puts backs.

Print it on both sides and hold it up to a light. It shows whether the page was
scaled, which edge the printer flips on, and the --offset to give to print.`,
		Example: `  antedeck calibrate
  antedeck calibrate --duplex short --offset 1.5,-2   # confirm an offset`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			job, err := printjob.NewCalibration(flags, os.Getenv)
			if err != nil {
				return usageError(err.Error())
			}
			return job.Calibrate(printjob.Console{Out: command.OutOrStdout(), Err: command.ErrOrStderr()})
		},
	}
	command.Flags().StringVarP(&flags.Output, "output", "o", "", "write to this `FILE`, or - for standard output (default calibrate.pdf)")
	command.Flags().StringVar(&flags.Duplex, "duplex", "", "`EDGE` that the printer flips on: long (default) or short; or manual")
	addPrinterFlags(command, &flags)
	command.Flags().Var(sizeFlag{&flags.Layout.Size}, "size", "card `SIZE`, since the sheets of some sizes lie sideways")
	completePrintChoices(command)
	return command
}
