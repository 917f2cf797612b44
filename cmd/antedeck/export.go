package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/convert"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/internal/ui/referee"
)

func newExportCommand(a *app) *cobra.Command {
	var output, format string
	var asJSON, force bool
	formats := append(convert.ExportFormats(), "site")
	command := &cobra.Command{
		Use:   "export DECK [-o FILE]",
		Short: "Write a deck as YAML, JSON, CSV, xlsx or a web page",
		Long: `Write a deck as YAML, JSON, CSV or xlsx.

"antedeck import" reads each of them back to the same deck, so a deck can be
edited in a spreadsheet. With -o, the deck's pictures and font are written
beside the file.

--format site -o DIR writes the referee's page as static files, for any web host.`,
		Example: `  antedeck export starter > starter.yaml
  antedeck export pub-night --json
  antedeck export pub-night -o pub-night.xlsx`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: a.completeDecks,
		RunE: func(command *cobra.Command, args []string) error {
			if asJSON {
				format = "json"
			}
			byEnding := convert.ExportFormatOf(output)
			format = cmp.Or(format, byEnding, formats[0])
			toStdout := output == "" || output == "-"
			switch {
			case !slices.Contains(formats, format):
				return usageErrorf("--format cannot be %q; choose from %s", format, strings.Join(formats, ", "))
			case format == "site" && toStdout:
				return usageError("name a folder with -o")
			case format != "site" && byEnding != "" && byEnding != format:
				return usageErrorf("%s would hold %s; end its name in .%s", output, format, format)
			case format == "xlsx" && toStdout && printable.IsTerminal(command.OutOrStdout()):
				return usageError("a workbook cannot be shown in a terminal; name a file with -o")
			}
			d, err := a.deck(args[0])
			if err != nil {
				return err
			}
			if format == "site" {
				return exportSite(command.OutOrStdout(), output, d)
			}
			if toStdout {
				sayAssetsLeftOut(command.ErrOrStderr(), d)
				return convert.Export(command.OutOrStdout(), d, format)
			}
			if err := convert.ExportFile(output, d, format, force); err != nil {
				return err
			}
			cards := printable.Count(len(d.Subjects)+len(d.Questions), "card")
			fmt.Fprintf(command.OutOrStdout(), "Wrote %s to %s.\n", cards, printable.Line(output))
			if paths := convert.AssetPaths(d); len(paths) > 0 {
				fmt.Fprintf(command.OutOrStdout(), "Keep these beside it: %s.\n", printable.Line(strings.Join(paths, ", ")))
			}
			return nil
		},
	}
	flags := command.Flags()
	flags.StringVarP(&output, "output", "o", "", "`FILE` to write; its ending sets the format (default stdout)")
	flags.StringVar(&format, "format", "", "`FORMAT`: yaml (the default), json, csv, xlsx or site")
	flags.BoolVar(&asJSON, "json", false, "the same as --format json")
	flags.BoolVar(&force, "force", false, "replace the file whatever it holds")
	command.MarkFlagsMutuallyExclusive("json", "format")
	completeWords(command, "format", formats...)
	return command
}

func exportSite(w io.Writer, folder string, d *deck.Deck) error {
	if err := referee.Export(folder, d); err != nil {
		return err
	}
	fmt.Fprintf(w, "Wrote the referee's page to %s. Upload the folder to any web host; "+
		"print --link ADDRESS gives each card a QR code for it.\n", printable.Line(folder))
	return nil
}
