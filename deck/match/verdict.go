// Package match judges typed answers against a subject's list.
//
// It takes what a fair host would take (another spelling, a surname, a slip of
// the thumb) and gives nothing for a different thing or for spam.
package match

import "github.com/antedeck/antedeck/deck"

// Limits on a board. An entry past one is Unknown, and its verdict says why.
const (
	// MaxEntryRunes is the length of the longest entry that is read.
	MaxEntryRunes = deck.MaxAnswerRunes
	// MaxEntries is the fullest board that a game allows on the longest list.
	MaxEntries = 2*deck.MaxAnswers + 10
)

// Kind is the sort of verdict that an entry got.
type Kind string

// The first three kinds score a point.
const (
	// Exact is an answer's name in any form that changes no spelling: a plural, a surname.
	Exact Kind = "exact"
	// Alias is one of an answer's aliases, in any such form.
	Alias Kind = "alias"
	// Typo is a misspelt name or alias.
	Typo Kind = "typo"
	// Duplicate names an answer that another entry has scored.
	Duplicate Kind = "duplicate"
	// Rejected is on the card's list of known wrong answers.
	Rejected Kind = "rejected"
	// Unknown is anything else.
	Unknown Kind = "unknown"
)

// Verdict is the call on one entry of a board.
type Verdict struct {
	// Input is the entry as it was typed.
	Input string `json:"input"`
	Kind  Kind   `json:"verdict"`
	// Answer is the list's name for the entry; empty when Rejected or Unknown.
	Answer string `json:"answer"`
	// Counts says that the entry scored a point.
	Counts bool `json:"counts"`
	// Close marks a call, for or against, that is worth a host's look.
	Close bool `json:"close"`
	// Why explains the call to people. When Rejected it is the card's reason.
	Why string `json:"why"`
	// Near is the answer that a close entry came near without scoring.
	Near string `json:"near,omitempty"`
	// Parts is nil unless the entry was split. It then has a verdict for each part, and those
	// carry the points: Kind, Answer and Counts above only repeat the first part that scored,
	// and Close is set if any part is close.
	Parts *[]Verdict `json:"parts,omitempty"`
}

// Calls gives the verdicts that can each score a point: the entry's parts, or else itself.
func (v Verdict) Calls() []Verdict {
	if v.Parts != nil {
		return *v.Parts
	}
	return []Verdict{v}
}

// Result is a judged board.
type Result struct {
	// Score is the number of points: one for each whole entry or part that counts.
	Score int `json:"score"`
	// Verdicts has one verdict for each entry, in order, and is never nil.
	Verdicts []Verdict `json:"verdicts"`
}
