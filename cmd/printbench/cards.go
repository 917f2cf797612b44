package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
)

// convert writes the generator's JSON as a deck file.
func convert(from, to string) error {
	in, err := os.Open(from)
	if err != nil {
		return err
	}
	defer func() { _ = in.Close() }()
	out, err := os.Create(to)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(out)
	return errors.Join(writeDeck(buffered, in), buffered.Flush(), out.Close())
}

// writeDeck takes a card at a time, since a child's peak memory is never
// reported as less than its parent's. The generator's words need no quotes.
func writeDeck(w io.Writer, cards io.Reader) error {
	decoder := json.NewDecoder(cards)
	if _, err := decoder.Token(); err != nil {
		return err
	}
	fmt.Fprint(w, "format: 1\ndeck: {id: bench, name: Bench}\nsubjects:\n")
	for decoder.More() {
		var card struct {
			ID, Category, Prompt string
			Answers              []string
		}
		if err := decoder.Decode(&card); err != nil {
			return err
		}
		fmt.Fprintf(w, "  - id: %s\n    category: %s\n    prompt: %s\n    answers:\n", card.ID, card.Category, card.Prompt)
		for _, answer := range card.Answers {
			fmt.Fprintf(w, "      - %s\n", answer)
		}
	}
	return nil
}
