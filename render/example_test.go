package render_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/render"
)

func ExamplePack_WriteSheets() {
	lakes := &deck.Deck{Name: "Lakes", Subjects: []deck.Subject{{
		Card: deck.Card{ID: "great-lakes", Category: "Geography", Prompt: "Name the Great Lakes"},
		Answers: []deck.Answer{
			{Name: "Erie"}, {Name: "Huron"}, {Name: "Michigan"}, {Name: "Ontario"}, {Name: "Superior"},
		},
	}}}
	layout, err := render.NewLayout(render.Options{Size: render.Poker})
	if err != nil {
		log.Fatal(err)
	}
	cards := layout.Deck(lakes, nil, nil)
	pack, err := layout.Pack(lakes.Name, cards)
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer // or an *os.File
	sheets, err := pack.WriteSheets(&file, render.Printer{Paper: render.A4, Duplex: render.LongEdge})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d card on %d sheet, as %.8s\n", pack.Len(), sheets.Count, file.Bytes())
	// Output: 1 card on 1 sheet, as %PDF-1.7
}
