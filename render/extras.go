package render

import "slices"

// Extras gives the aliases and rejects that are printed with the card's answers.
func (c *Card) Extras() []string {
	return slices.Clone(c.extras)
}
