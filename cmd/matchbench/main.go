// Command matchbench measures the judge on a set of typed answers.
//
//	go run ./cmd/matchbench [-lists all|tuning|held-out] [-misses] [[-peer FILE] FOLDER]
//
// Without FOLDER the set is made from the starter deck, with generated slips.
// Those are not people's misspellings, so the figures serve to compare versions.
//
// FOLDER holds lists.json, [{id, prompt, kind, language, answers: [{name, aliases}]}], and
// cases.jsonl, a {list, input, want, kind} to a line, where want is the name of
// the answer that should score, or null. FILE is what the set's qb.mjs prints
// for qb-answer-checker, which is then shown beside the judge's figures.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
)

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "matchbench:", err)
		os.Exit(1)
	}
}

// Every third list is held out, to show how well tuning on the rest carries over.
var parts = map[string]func(place int) bool{
	"all":      func(int) bool { return true },
	"tuning":   func(place int) bool { return place%3 != 2 },
	"held-out": func(place int) bool { return place%3 == 2 },
}

func run(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("matchbench", flag.ContinueOnError)
	part := flags.String("lists", "all", "the lists to measure: all, tuning or held-out (every third)")
	misses := flags.Bool("misses", false, "show each wrong verdict")
	peerFile := flags.String("peer", "", "a `FILE` of another checker's figures on all the lists")
	if err := flags.Parse(args); err != nil {
		return err
	}
	wholeFolder := flags.NArg() == 1 && *part == "all"
	if flags.NArg() > 1 || parts[*part] == nil || *peerFile != "" && !wholeFolder {
		return errors.New("usage: matchbench [-lists all|tuning|held-out] [-misses] [[-peer FILE] FOLDER]")
	}
	s, err := readSet(flags.Arg(0))
	if err != nil {
		return err
	}
	other, err := readPeer(*peerFile)
	if err != nil {
		return err
	}
	s.keep(parts[*part])
	result := measureAccuracy(s)
	if *misses {
		for _, miss := range slices.Sorted(slices.Values(result.misses)) {
			fmt.Fprintln(out, miss)
		}
	}
	if err := result.write(out, other); err != nil {
		return err
	}
	return writeRate(out, s, other)
}
