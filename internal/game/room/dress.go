package room

import (
	"cmp"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/locale"
	"github.com/antedeck/antedeck/internal/picture"
	"github.com/antedeck/antedeck/play"
)

// Deck is the name and look that the pages wear.
type Deck struct {
	Name     string `json:"name"`
	Language string `json:"language"`
	Colors
	// Logo, Cover and Font are URLs.
	Logo  string `json:"logo,omitempty"`
	Cover string `json:"cover,omitempty"`
	Font  string `json:"font,omitempty"`
}

// Colors are a ground and the text that can be read on it, in the form #8a1538.
type Colors struct {
	Color string `json:"color,omitempty"`
	Text  string `json:"text,omitempty"`
}

func colorsOf(hex string) Colors {
	ground, isColor := picture.ParseColor(hex)
	if !isColor {
		return Colors{}
	}
	return Colors{picture.Hex(ground), picture.Hex(picture.TextOn(ground))}
}

// deckOf gives the deck of the card in play, or in the lobby the first one chosen.
func (e *evening) deckOf(game *table.Snapshot) play.DeckView {
	if game != nil {
		return game.Deck
	}
	if len(e.next.setup.Decks) == 0 {
		return play.DeckView{}
	}
	first := e.next.setup.Decks[0]
	return play.DeckView{Name: cmp.Or(first.Name, first.ID), Language: first.Language, Look: first.Look}
}

func (r *Room) dress(view play.DeckView) Deck {
	d := Deck{Name: view.Name, Language: cmp.Or(view.Language, locale.Languages[0])}
	if look := view.Look; look != nil {
		d.Colors = colorsOf(look.Color)
		d.Logo = r.urlOf(Media{Asset: look.Logo}, "logo")
		d.Cover = r.urlOf(Media{Asset: look.Cover}, "cover")
		d.Font = r.urlOf(Media{Asset: look.Font, IsFont: true}, "font")
	}
	return d
}

// language gives the one that the holder of the keys reads.
func (r *Room) language(keys Keys) string {
	now := r.now.Load()
	return languageFor(keys, now.deckOf(now.public()))
}

func languageFor(keys Keys, view play.DeckView) string {
	return locale.Match(cmp.Or(keys.Language, view.Language))
}
