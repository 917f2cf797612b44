package content_test

import (
	"fmt"
	"log"

	"github.com/antedeck/antedeck/content"
	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/validate"
)

func ExampleStarter() {
	starter, err := content.Starter()
	if err != nil {
		log.Fatal(err)
	}
	problems := validate.Errors([]*deck.Deck{starter})
	fmt.Printf("%s has %d errors\n", starter.ID, len(problems))
	// Output: starter has 0 errors
}
