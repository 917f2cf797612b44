// Package listing writes the library's decks and cards for people to read.
package listing

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/internal/printable"
)

// Decks writes a line for each deck.
func Decks(w io.Writer, summaries []store.Summary) error {
	rows := [][]string{{"DECK", "SUBJECTS", "QUESTIONS", "NAME"}}
	for _, s := range summaries {
		rows = append(rows, []string{s.ID, strconv.Itoa(s.Subjects), strconv.Itoa(s.Questions), s.Name})
	}
	return printable.Columns(w, rows)
}

// Cards writes a line for each card, without its answers.
func Cards(w io.Writer, cards []source.Found) error {
	rows := make([][]string, len(cards))
	for i, card := range cards {
		rows[i] = []string{card.Ref(), headline(card)}
	}
	return printable.Columns(w, rows)
}

func headline(card source.Found) string {
	prompt := strings.Join(strings.Fields(card.Prompt), " ")
	if card.Subject == nil {
		return prompt
	}
	return fmt.Sprintf("%s (%d)", prompt, len(card.Subject.Answers))
}
