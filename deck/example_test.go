package deck_test

import (
	"fmt"

	"github.com/antedeck/antedeck/deck"
)

// Load reads files and folders in the same way.
func ExampleParse() {
	d, problems := deck.Parse("lakes.yaml", []byte(`
format: 1
deck: {id: lakes, name: Lakes}
subjects:
  - id: great-lakes
    category: Geography
    prompt: Name the Great Lakes
    answers: [Erie, Huron, Michigan, Ontario, Superior]
`))
	if deck.HasErrors(problems) {
		fmt.Println(problems)
		return
	}
	for _, subject := range d.Subjects {
		fmt.Printf("%s: %d answers\n", subject.Prompt, len(subject.Answers))
	}
	// Output: Name the Great Lakes: 5 answers
}

func ExampleLoad() {
	decks, problems := deck.Load("../content")
	if deck.HasErrors(problems) {
		fmt.Println(problems)
		return
	}
	fmt.Println(len(decks), "deck:", decks[0].ID)
	// Output: 1 deck: starter
}
