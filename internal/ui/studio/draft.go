package studio

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/ui/studio/deckfiles"
	"github.com/antedeck/antedeck/internal/ui/studio/form"
	"github.com/antedeck/antedeck/internal/yamltext"
	"github.com/antedeck/antedeck/render"
)

// typed is a form as it stands in a page, saved or not.
type typed struct {
	Ref    deckfiles.Ref `json:"ref"`
	Values form.Form     `json:"values"`
}

// draft is a form written as a deck file of its own and read back. So it is
// drawn and checked as the real file will be, in a time that no deck's size changes.
type draft struct {
	codec  form.Codec
	values form.Form
	data   []byte
	// path leads to the form's mapping in data.
	path     []any
	deck     *deck.Deck
	problems []deck.Diagnostic
}

func newDraft(t typed, whole *deck.Deck) (*draft, error) {
	section := t.Ref.Section
	if len(section.Keys()) == 0 {
		return nil, errors.New("there is no such form; reload the page")
	}
	d := &draft{codec: form.Codec{Section: section, Language: whole.Language, Folder: "."}}
	values, err := d.codec.Tidy(t.Values)
	if err != nil {
		return nil, err
	}
	d.values = d.codec.Read(nil)
	maps.Copy(d.values, values)
	if err := d.write(whole); err != nil {
		return nil, err
	}
	d.deck, d.problems = deck.Parse("", d.data)
	d.dress(whole)
	return d, nil
}

func (d *draft) write(whole *deck.Deck) error {
	file, err := yamltext.Open([]byte("format: 1\ndeck:\n  id: deck\n"))
	if err != nil {
		return err
	}
	header, section := form.Codec{Section: form.Header, Folder: "."}, string(d.codec.Section)
	if d.codec.Section == form.Header {
		d.path = []any{section}
		header.Write(file, file.At("deck"), d.values)
	} else {
		d.path = []any{section, 0}
		if d.values["id"] == "" {
			d.values["id"] = "new"
		}
		own := form.Form{"id": cmp.Or(whole.ID, "deck"), "name": whole.Name, "language": whole.Language}
		header.Write(file, file.At("deck"), own)
		file.Set(file.Root(), section, yamltext.NewList())
		file.Append(file.At(section), d.codec.New(d.values))
	}
	d.data, err = file.Bytes()
	return err
}

// dress gives the draft the look and the pictures that were loaded with the whole deck.
func (d *draft) dress(whole *deck.Deck) {
	loaded := assetsOf(whole)
	find := func(named *deck.Asset) *deck.Asset {
		if named == nil || loaded[named.Path] == nil {
			return nil
		}
		asset := *loaded[named.Path]
		asset.Pos = named.Pos
		return &asset
	}
	if look := d.deck.Look; look != nil {
		look.Logo, look.Cover, look.Font = find(look.Logo), find(look.Cover), find(look.Font)
	}
	for c := range d.deck.Cards() {
		c.Look, c.Image = whole.Look, find(c.Image)
	}
}

func assetsOf(d *deck.Deck) map[string]*deck.Asset {
	byPath := map[string]*deck.Asset{}
	for asset := range d.Assets() {
		if asset.Digest != "" {
			byPath[asset.Path] = asset
		}
	}
	return byPath
}

// card gives the draft's card. For a header it is a sample that wears it.
func (d *draft) card(whole *deck.Deck) (source.Found, error) {
	if d.codec.Section != form.Header {
		if all := source.All(d.deck); len(all) > 0 {
			return all[0], nil
		}
		return source.Found{}, errors.New("this card cannot be drawn")
	}
	sample := &deck.Deck{Subjects: []deck.Subject{{
		Card:    deck.Card{ID: "sample", Category: whole.Name, Prompt: "The four seasons"},
		Answers: []deck.Answer{{Name: "Spring"}, {Name: "Summer"}, {Name: "Autumn"}, {Name: "Winter"}},
	}}}
	if len(whole.Subjects) > 0 {
		sample = &deck.Deck{Subjects: slices.Clone(whole.Subjects[:1])}
	} else if len(whole.Questions) > 0 {
		sample = &deck.Deck{Questions: slices.Clone(whole.Questions[:1])}
	}
	found := source.All(sample)[0]
	if found.Category == whole.Name {
		found.Category = d.deck.Name
	}
	found.DeckID, found.DeckName, found.Language, found.Look = d.deck.ID, d.deck.Name, d.deck.Language, d.deck.Look
	return found, nil
}

// drawing is a draft's card, whose faces and judge are then served by its key.
type drawing struct {
	card
	// Echo says how a question's answer was read.
	Echo string `json:"echo,omitempty"`
}

func (e *Editor) draw(t typed) (drawing, error) {
	s := e.preview.latest()
	d, err := newDraft(t, s.deck)
	if err != nil {
		return drawing{}, err
	}
	found, err := d.card(s.deck)
	if err != nil {
		return drawing{}, err
	}
	drawn := drawing{card: e.preview.draw(found, errorPlaces(d.problems), s.paletteWith(found.Category), s)}
	if question := found.Question; question != nil && !drawn.NoAnswer {
		drawn.Echo = question.Echo(question.Answer)
	}
	e.drafts.keep(&drawn.card)
	return drawn, nil
}

// paletteWith gives a new category the look that it would get as the deck's last.
func (s *snapshot) paletteWith(category string) render.Palette {
	if _, known := s.palette[category]; known {
		return s.palette
	}
	categories := &deck.Deck{Subjects: []deck.Subject{{Card: deck.Card{Category: category}}}}
	for other := range s.palette {
		categories.Subjects = append(categories.Subjects, deck.Subject{Card: deck.Card{Category: other}})
	}
	return render.NewPalette(categories, s.palette)
}

// drafts holds the cards that were drawn last, for their pages to fetch.
type drafts struct {
	mu     sync.Mutex
	recent []*card
}

func (d *drafts) keep(c *card) {
	const most = 256
	d.mu.Lock()
	defer d.mu.Unlock()
	d.recent = append(d.recent[max(0, len(d.recent)-most+1):], c)
}

func (d *drafts) card(key string) *card {
	d.mu.Lock()
	defer d.mu.Unlock()
	if i := slices.IndexFunc(d.recent, func(c *card) bool { return c.Key == key }); i >= 0 {
		return d.recent[i]
	}
	return nil
}
