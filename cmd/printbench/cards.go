package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/content"
)

// card is as much of a subject as the peers print.
type card struct {
	ID, Category, Prompt string
	Answers              []string
}

// writeDeck makes a deck file of the subjects that writeCards gives. They come
// a card at a time, since a child's peak memory is never reported as less than its parent's.
func writeDeck(path string, writeCards func(io.Writer) error) error {
	out, err := os.Create(path)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(out)
	fmt.Fprint(buffered, "format: 1\ndeck: {id: bench, name: Bench}\nsubjects:\n")
	return errors.Join(writeCards(buffered), buffered.Flush(), out.Close())
}

func (c card) write(w io.Writer) error {
	text, err := yaml.Marshal([]card{c})
	if err != nil {
		return err
	}
	_, err = w.Write(text)
	return err
}

// writeStarterCards goes round the starter deck's lists until it has count cards.
func writeStarterCards(w io.Writer, count int) error {
	starter, err := content.Starter()
	if err != nil {
		return err
	}
	for i := range count {
		subject := starter.Subjects[i%len(starter.Subjects)]
		c := card{ID: fmt.Sprint("c", i), Category: subject.Category, Prompt: subject.Prompt}
		for _, answer := range subject.Answers {
			c.Answers = append(c.Answers, answer.Name)
		}
		if err := c.write(w); err != nil {
			return err
		}
	}
	return nil
}

// writeJSONCards converts the file that the peers print.
func writeJSONCards(w io.Writer, path string) error {
	in, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = in.Close() }()
	decoder := json.NewDecoder(in)
	if _, err := decoder.Token(); err != nil {
		return err
	}
	for decoder.More() {
		var c card
		if err := decoder.Decode(&c); err != nil {
			return err
		}
		if err := c.write(w); err != nil {
			return err
		}
	}
	return nil
}
