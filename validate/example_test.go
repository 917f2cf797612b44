package validate_test

import (
	"fmt"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/validate"
)

func ExampleCheck() {
	d, problems := deck.Parse("lakes.yaml", []byte(`format: 1
deck: {id: lakes, name: Lakes}
subjects:
  - id: great-lakes
    category: Geography
    prompt: Name the Great Lakes
    expect: 5
    answers: [Erie, Huron, Michigan, Ontario]
`))
	if !deck.HasErrors(problems) {
		problems = append(problems, validate.Check([]*deck.Deck{d}, validate.Options{})...)
	}
	for _, problem := range problems {
		fmt.Printf("line %d: %s (%s)\n", problem.Pos.Line, problem.Severity, problem.Rule)
	}
	// Output: line 7: error (expect)
}
