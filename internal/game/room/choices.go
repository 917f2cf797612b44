package room

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/bot"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/play"
)

// Choices are the host's, for the next game.
type Choices struct {
	Game play.Kind `json:"game"`
	// Decks holds deck ids. Tag, if set, keeps only the cards that have it.
	Decks    []string      `json:"decks"`
	Tag      string        `json:"tag"`
	Settings play.Settings `json:"settings"`
	// Bots take only the seats that people leave free.
	Bots  int       `json:"bots"`
	Level bot.Level `json:"level"`
	// HoldTimer has the timer wait for the host, who reads the card out first.
	HoldTimer bool `json:"hold_timer"`
	// RunOn needs no host: timers start and reveals are paid by themselves, whatever HoldTimer says.
	RunOn bool `json:"run_on"`
}

// among gives the chosen decks, in the order in which they are offered.
func (c *Choices) among(offered []*deck.Deck) []*deck.Deck {
	return slices.DeleteFunc(slices.Clone(offered), func(d *deck.Deck) bool { return !slices.Contains(c.Decks, d.ID) })
}

func (c *Choices) check(offered shelf) (err error) {
	if c.Game != play.Lists && c.Game != play.Numbers {
		return fmt.Errorf("there is no game %q; choose %s or %s", c.Game, play.Lists, play.Numbers)
	}
	if most := play.Numbers.MaxPlayers(); c.Bots < 0 || c.Bots > most {
		return fmt.Errorf("there cannot be %d bots; choose from 0 to %d", c.Bots, most)
	}
	if c.Level, err = bot.ParseLevel(string(c.Level)); err != nil {
		return err
	}
	c.Decks = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(c.Decks))), func(id string) bool {
		return !slices.ContainsFunc(offered.Decks, func(d store.Summary) bool { return d.ID == id })
	})
	if !slices.Contains(offered.Tags, c.Tag) {
		c.Tag = ""
	}
	return c.Settings.Check()
}

// shelf is what the host may choose from.
type shelf struct {
	Decks []store.Summary
	Tags  []string
}

func newShelf(decks []*deck.Deck) shelf {
	var s shelf
	tags := map[string]bool{}
	for _, d := range decks {
		s.Decks = append(s.Decks, store.Summary{
			ID: d.ID, Name: cmp.Or(d.Name, d.ID), Subjects: len(d.Subjects), Questions: len(d.Questions),
		})
		for card := range d.Cards() {
			for _, tag := range card.Tags {
				tags[strings.ToLower(tag)] = true
			}
		}
	}
	s.Tags = slices.Sorted(maps.Keys(tags))
	return s
}

// OptionsFor gives the options that start from a setup with no seats, and
// also offer the other decks. A setup that names no game gets one that its cards suit.
func OptionsFor(setup table.Setup, others []*deck.Deck, bots int, level bot.Level) (Options, error) {
	if setup.Game == "" {
		setup.Game = play.Lists
		numbers := table.Setup{Game: play.Numbers, Decks: setup.Decks, Settings: setup.Settings}
		if setup.CheckCards() != nil && numbers.CheckCards() == nil {
			setup.Game = play.Numbers
		}
	}
	options := Options{
		Decks: distinctDecks(setup.Decks, others), Seed: setup.Seed,
		Choices: Choices{Game: setup.Game, Settings: setup.Settings, Bots: bots, Level: level, HoldTimer: true},
	}
	for _, d := range distinctDecks(setup.Decks) {
		options.Choices.Decks = append(options.Choices.Decks, d.ID)
	}
	return options, setup.CheckCards()
}

// distinctDecks keeps the first deck of each id.
func distinctDecks(lists ...[]*deck.Deck) []*deck.Deck {
	var kept []*deck.Deck
	for _, d := range slices.Concat(lists...) {
		if !slices.ContainsFunc(kept, func(earlier *deck.Deck) bool { return earlier.ID == d.ID }) {
			kept = append(kept, d)
		}
	}
	return kept
}
