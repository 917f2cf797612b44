package story

import (
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/play"
)

// Entries splits typed or pasted text into a board's entries. A comma parts
// nothing, since answers hold commas.
func Entries(text string) []string {
	var entries []string
	for entry := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(";\t\r\n", r) }) {
		if entry = strings.TrimSpace(entry); entry != "" {
			entries = append(entries, entry)
		}
	}
	return entries
}

// CommaHint warns of an entry that may have been meant as several, and is otherwise empty.
func CommaHint(entries []string) string {
	if len(entries) == 1 && strings.Contains(entries[0], ", ") {
		return "That went in as one answer. Put ; between several."
	}
	return ""
}

// Reading says how a guess is read: "2.5m" as "2,500,000".
func Reading(card play.CardView, text string) (string, error) {
	number, err := deck.ParseNumber(text)
	if err != nil {
		return "", err
	}
	question := deck.Question{Card: deck.Card{Kind: card.Kind}}
	return strings.TrimSpace(question.Display(number) + " " + card.Unit), nil
}

// Place is a slot that takes tokens. It goes by a letter, which cannot be taken for a guess.
type Place struct {
	play.Slot
	Letter string
}

// Places lists the mat's slots from low to high. An empty one has no letter.
func Places(v *play.View) []Place {
	places, letter := make([]Place, len(v.Mat)), 'a'
	for i, slot := range v.Mat {
		places[i].Slot = slot
		if slot.ID != "" {
			places[i].Letter = string(letter)
			letter++
		}
	}
	return places
}

// Tokens says whose tokens lie on a slot: "Red x2, Blue (staking 200)".
func Tokens(slot play.Slot) string {
	var owners []string
	for i := 0; i < len(slot.Tokens); i++ {
		token := slot.Tokens[i]
		owner := token.Player
		if i+1 < len(slot.Tokens) && slot.Tokens[i+1].Player == token.Player {
			i++
			owner, token.Stake = owner+" x2", token.Stake+slot.Tokens[i].Stake
		}
		owners = append(owners, owner+Staking(token.Stake))
	}
	return strings.Join(owners, ", ")
}

// Staking follows the name of a token that has money under it.
func Staking(stake int) string {
	if stake == 0 {
		return ""
	}
	return " (staking " + strconv.Itoa(stake) + ")"
}
