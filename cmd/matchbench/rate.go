package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"runtime"
	"slices"
	"time"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/cli/judging"
)

const passes = 15

// writeRate times the code of `judge --batch` on one core, a case to a line.
// Each pass reads and writes JSON and prepares the cards afresh.
func writeRate(out io.Writer, s *set, other peer) error {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var input bytes.Buffer
	for _, c := range s.cases {
		line := struct {
			Card    string   `json:"card"`
			Answers []string `json:"answers"`
		}{c.List, []string{c.Input}}
		if err := json.NewEncoder(&input).Encode(line); err != nil {
			return err
		}
	}
	times := make([]time.Duration, passes)
	for i := range times {
		start := time.Now()
		if err := judging.Batch(bytes.NewReader(input.Bytes()), io.Discard, &deck.Deck{Subjects: s.subjects}); err != nil {
			return err
		}
		times[i] = time.Since(start)
	}
	// The fastest pass is the one that other programs disturbed least.
	rate := float64(len(s.cases)) / slices.Min(times).Seconds()
	fmt.Fprintf(out, "\nbatch: %.0f entries a second (fastest of %d passes)\n", rate, passes)
	if other.InputsPerSecond > 0 {
		fmt.Fprintf(out, "%s: %.0f a second; ratio %.0f\n", other.Checker, other.InputsPerSecond, rate/other.InputsPerSecond)
	}
	return nil
}
