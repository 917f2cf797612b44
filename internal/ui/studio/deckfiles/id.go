package deckfiles

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

// idFillers are left out of an id that is made from a prompt.
var idFillers = strings.Fields(`a an the of in on at to for with that how many much what which is are was were does do
	did has have we i you der die das wie viele ist el la los las de le les des du`)

// idFrom makes a short id from the first words of a text.
func idFrom(text string) string {
	const mostWords, mostRunes = 3, 40
	words := strings.Fields(match.Fold(text))
	words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(idFillers, word) })
	id := []rune(strings.Join(words[:min(len(words), mostWords)], "-"))
	return strings.Trim(string(id[:min(len(id), mostRunes)]), "-")
}

// isID asks the deck's own reader.
func isID(id string) bool {
	_, problems := deck.Parse("", fmt.Appendf(nil, "deck: {id: %q}", id))
	return !deck.HasErrors(problems)
}

func (d *Deck) hasCard(id string) bool {
	return slices.ContainsFunc(d.parts, func(p *part) bool { return slices.Contains(p.ids, strings.ToLower(id)) })
}

// freeID gives wanted, with a number after it if a card has it. The card that asks may keep its own.
func (d *Deck) freeID(wanted, own string) string {
	if !isID(wanted + "-1000") {
		wanted = "card"
	}
	id := wanted
	for n := 2; id != own && d.hasCard(id); n++ {
		id = fmt.Sprintf("%s-%d", wanted, n)
	}
	return id
}

// settleID makes an id where none was typed, and refuses one that would not tell the card from the others.
func (d *Deck) settleID(m *merger, save Save) error {
	id, own, prompt := m.wanted["id"].(string), m.current["id"].(string), m.wanted["prompt"].(string)
	switch {
	case save.IsNew:
		m.wanted["id"] = d.freeID(cmp.Or(id, idFrom(prompt)), own)
	case id == "", save.IDFollows && m.changes("prompt"):
		m.wanted["id"] = d.freeID(idFrom(prompt), own)
	case !m.changes("id"):
	case !isID(id):
		return fmt.Errorf("%q cannot be an id; use letters, digits and hyphens", id)
	case d.hasCard(id) && !strings.EqualFold(id, own):
		return fmt.Errorf("another card has the id %q; choose another", id)
	}
	return nil
}
