package render

import (
	"github.com/antedeck/antedeck/internal/parallel"
	"github.com/antedeck/antedeck/render/internal/tabletop"
)

// WriteTabletop saves sheets of card images for Tabletop Simulator, on all
// cores, and the saved object deck.json. That looks for each image at baseURL
// followed by its name, which changes whenever the image does.
func (p *Pack) WriteTabletop(save Save, baseURL string) error {
	table := tabletop.New(p.layout.design, p.piles(), printDPI)
	urls := make([]string, table.Images())
	err := parallel.Try(len(urls), p.Progress, func(_, n int) error {
		name, picture, err := table.Image(n)
		if err != nil {
			return err
		}
		urls[n] = baseURL + name
		return save(name, picture)
	})
	if err != nil {
		return err
	}
	object, err := table.SavedObject(p.title, urls)
	if err != nil {
		return err
	}
	return save("deck.json", object)
}

// piles keeps the kinds of card apart, each with its harmless side up.
func (p *Pack) piles() []tabletop.Pile {
	return []tabletop.Pile{
		{Name: p.title, Leaves: p.playing.leaves, FaceDown: !p.layout.design.AnswersOnBacks()},
		{Leaves: p.answers.leaves, Nicknames: p.answers.names},
		{Leaves: p.opening.leaves},
	}
}
