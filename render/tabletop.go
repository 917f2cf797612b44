package render

import (
	"github.com/antedeck/antedeck/internal/parallel"
	"github.com/antedeck/antedeck/render/internal/tabletop"
)

// WriteTabletop saves sheets of card images for Tabletop Simulator, on all
// cores, and the saved object deck.json. That looks for each image at baseURL
// followed by its name.
func (p *Pack) WriteTabletop(save Save, baseURL string) error {
	pile := tabletop.New(p.layout.design, p.leaves, printDPI)
	err := parallel.Try(2*pile.Sheets(), p.Progress, func(_, n int) error {
		sheet, backs := n/2, n%2 == 1
		picture, err := pile.Image(sheet, backs)
		if err != nil {
			return err
		}
		return save(tabletop.ImageName(sheet, backs), picture)
	})
	if err != nil {
		return err
	}
	object, err := pile.SavedObject(p.title, baseURL)
	if err != nil {
		return err
	}
	return save("deck.json", object)
}
