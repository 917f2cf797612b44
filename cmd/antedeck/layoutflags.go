package main

import (
	"github.com/spf13/cobra"

	"github.com/antedeck/antedeck/render"
)

// addLayoutFlags adds --size and --font, which decide whether a card fits.
func addLayoutFlags(command *cobra.Command, options *render.Options) {
	options.Size = render.Poker
	command.Flags().Var(sizeFlag{&options.Size}, "size", "card `SIZE`: poker, bridge, tarot or index")
	command.Flags().StringArrayVar(&options.Fonts, "font", nil,
		"font `FILE` for characters that the built-in fonts lack (repeat for more)")
	completeWords(command, "size", "poker", "bridge", "tarot", "index")
}

type sizeFlag struct{ size *render.Size }

func (f sizeFlag) String() string { return string(*f.size) }
func (sizeFlag) Type() string     { return "size" }

func (f sizeFlag) Set(name string) (err error) {
	*f.size, err = render.ParseSize(name)
	return err
}
