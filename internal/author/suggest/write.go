package suggest

import (
	"io"
	"strconv"

	"github.com/antedeck/antedeck/internal/printable"
)

// WriteJSON writes {"suggestions": [...], "offers": [...]}.
func WriteJSON(w io.Writer, suggestions []Suggestion, offers []Offer) error {
	return printable.JSON(w, struct {
		Suggestions []Suggestion `json:"suggestions"`
		Offers      []Offer      `json:"offers"`
	}{append([]Suggestion{}, suggestions...), append([]Offer{}, offers...)})
}

// Write writes a line for each suggestion.
func Write(w io.Writer, suggestions []Suggestion) error {
	if len(suggestions) == 0 {
		return nil
	}
	rows := [][]string{{"CARD", "ENTRY", "TIMES", "ADD AS"}}
	for _, s := range suggestions {
		advice := s.addAs()
		if s.ByHand != "" {
			advice += " (by hand: " + s.ByHand + ")"
		}
		rows = append(rows, []string{s.Deck + "/" + s.Card, s.Entry, strconv.Itoa(s.Times), advice})
	}
	return printable.Columns(w, rows)
}

// WriteOffers writes a line for each offer.
func WriteOffers(w io.Writer, offers []Offer) error {
	if len(offers) == 0 {
		return nil
	}
	rows := [][]string{{"CARD", "OFFER", "ADD AS", "WHY"}}
	for _, o := range offers {
		advice := o.Suggestion().addAs()
		if o.Doubtful {
			advice += " (by hand)"
		}
		rows = append(rows, []string{o.Deck + "/" + o.Card, o.Text, advice, o.Why})
	}
	return printable.Columns(w, rows)
}

func (s Suggestion) addAs() string {
	if s.Add == addAlias {
		return s.Add + " of " + s.Answer
	}
	return s.Add
}
