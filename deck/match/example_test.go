package match_test

import (
	"fmt"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

func ExampleList_Judge() {
	lakes := match.Prepare(&deck.Subject{
		Answers: []deck.Answer{
			{Name: "Erie"}, {Name: "Huron"}, {Name: "Michigan"}, {Name: "Ontario"}, {Name: "Superior"},
		},
	})
	result := lakes.Judge([]string{"huron", "Michigen", "Huron", "Tahoe"})
	for _, verdict := range result.Verdicts {
		fmt.Printf("%s: %s\n", verdict.Input, verdict.Kind)
	}
	fmt.Println("score:", result.Score)
	// Output:
	// huron: exact
	// Michigen: typo
	// Huron: duplicate
	// Tahoe: unknown
	// score: 2
}
