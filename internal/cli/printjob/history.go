package printjob

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/render"
)

// digest covers only what is printed, so a new alias or tag costs no paper.
// Libraries keep digests: a change here makes every card count as changed.
func digest(card *deck.Card, more ...string) string {
	var text []byte
	for _, part := range append([]string{card.Category, card.Prompt, card.AsOf}, more...) {
		text = append(append(text, part...), 0)
	}
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:12])
}

func subjectDigest(subject *deck.Subject) string {
	names := make([]string, len(subject.Answers))
	for i := range names {
		names[i] = subject.Answers[i].Name
	}
	return digest(&subject.Card, names...)
}

func questionDigest(question *deck.Question) string {
	// Stored digests hold the English form, whatever the card's language.
	english := *question
	english.Language = ""
	return digest(&question.Card, english.Display(question.Answer), question.Unit, question.Note)
}

// dropUnchanged takes from d the cards that are as they were last printed,
// and gives the looks that their categories had.
func (j *Job) dropUnchanged(open source.OpenLibrary, d *deck.Deck) (render.Palette, error) {
	library, err := open()
	if err != nil {
		return nil, err
	}
	last, err := library.Printed(d.ID, j.format)
	d.Subjects = slices.DeleteFunc(d.Subjects, func(s deck.Subject) bool { return last.Digests[s.ID] == subjectDigest(&s) })
	d.Questions = slices.DeleteFunc(d.Questions, func(q deck.Question) bool { return last.Digests[q.ID] == questionDigest(&q) })
	return last.Looks, err
}

// remember keeps what was printed, for a later --changed.
func (j *Job) remember(open source.OpenLibrary, chosen []selection) error {
	library, err := open()
	if err != nil {
		return err
	}
	runs := make([]store.Printed, len(chosen))
	for i, s := range chosen {
		run := store.Printed{DeckID: s.ID, Format: j.format, Digests: map[string]string{}, Looks: map[string]int{}}
		for n := range s.Subjects {
			run.Digests[s.Subjects[n].ID] = subjectDigest(&s.Subjects[n])
		}
		for n := range s.Questions {
			run.Digests[s.Questions[n].ID] = questionDigest(&s.Questions[n])
		}
		for card := range s.Cards() {
			run.Looks[card.Category] = s.palette[card.Category]
		}
		runs[i] = run
	}
	return library.SavePrinted(runs...)
}
