package play_test

import (
	"fmt"
	"log"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/play"
)

// One round of lists. Red wins the ante of 1 and the bet of 4.
func ExampleGame() {
	lakes := deck.Subject{
		Card: deck.Card{ID: "great-lakes", Category: "Geography", Prompt: "Name the Great Lakes"},
		Answers: []deck.Answer{
			{Name: "Erie"}, {Name: "Huron"}, {Name: "Michigan"}, {Name: "Ontario"}, {Name: "Superior"},
		},
	}
	game, err := play.New(play.Setup{
		Game:     play.Lists,
		Players:  []play.Player{{Name: "Red"}, {Name: "Blue"}},
		Settings: play.Settings{Rounds: 1, Chips: 50},
		Subjects: []deck.Subject{lakes},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range []play.Move{
		{By: "Red", Do: play.Bet, Amount: 4},
		{By: "Blue", Do: play.Call},
		{By: "Red", Do: play.Write, Answers: []string{"Erie", "Huron", "Michigen"}},
		{By: "Blue", Do: play.Write, Answers: []string{"Superior", "Tahoe"}},
		{Do: play.TimeUp},
		{By: "Red", Do: play.Check},
		{By: "Blue", Do: play.Check},
		{Do: play.Settle},
	} {
		if err := game.Apply(move); err != nil {
			log.Fatal(err)
		}
	}
	view := game.View(play.Viewer{})
	for _, seat := range view.Seats {
		fmt.Println(seat.Name, "has", seat.Chips)
	}
	fmt.Println("winners:", view.Winners)
	// Output:
	// Red has 55
	// Blue has 45
	// winners: [Red]
}
