package results

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/play"
)

const ledgerNameWidth = 24

// Ledger is a table of what each round did to each seat, the richest first.
// When the rounds are too many for the width, it goes on in further tables.
func Ledger(v *play.View, width int) []string {
	if len(v.Ledger) == 0 {
		return []string{"No round has been paid yet."}
	}
	order := make([]int, len(v.Seats))
	for i := range order {
		order[i] = i
	}
	closing := v.Ledger[len(v.Ledger)-1].Chips
	slices.SortStableFunc(order, func(a, b int) int { return closing[b] - closing[a] })

	names, totals := []string{"Round"}, []string{"Chips"}
	if v.Game == play.Numbers {
		totals[0] = "Money"
	}
	for _, i := range order {
		names = append(names, ansi.Truncate(printable.Line(v.Seats[i].Name), min(ledgerNameWidth, width/3), "…"))
		totals = append(totals, strconv.Itoa(closing[i]))
	}
	var columns [][]string
	for _, round := range v.Ledger {
		column := []string{roundLabel(round)}
		for _, i := range order {
			column = append(column, signed(round.Change[i]))
		}
		columns = append(columns, column)
	}
	return tables(names, append(columns, totals), width)
}

// History gives each finished round's card, and under it the payouts with their working.
func History(v *play.View) []string {
	var lines []string
	for _, round := range v.Ledger {
		title := cmp.Or(Prompt(round.Card), round.Card.Category)
		lines = append(lines, printable.Line(fmt.Sprintf("Round %s: %s", roundLabel(round), title)))
		for _, payout := range round.Payouts {
			line := fmt.Sprintf("  %s %+d: %s", cmp.Or(payout.Player, "Bank"), payout.Amount, payout.Sum)
			lines = append(lines, printable.Line(line))
		}
	}
	return lines
}

// Prompt gives a subject with its count, or a question with its unit. It is
// empty while the subject is hidden.
func Prompt(card play.CardView) string {
	prompt := strings.Join(strings.Fields(card.Prompt), " ")
	switch {
	case card.Count > 0:
		return fmt.Sprintf("%s (%d)", prompt, card.Count)
	case card.Unit != "" && !strings.Contains(asWords(prompt), asWords(card.Unit)):
		return fmt.Sprintf("%s (%s)", prompt, card.Unit)
	}
	return prompt
}

// asWords has a space on each side of each word, so that the unit m is not found in Mount.
func asWords(text string) string {
	words := strings.Fields(strings.ToLower(text))
	for i, word := range words {
		words[i] = strings.Trim(word, "?.,()")
	}
	return " " + strings.Join(words, " ") + " "
}

// Winners says who won a game that is over.
func Winners(v *play.View) string {
	first, second := v.Standings[0], v.Standings[1]
	text := fmt.Sprintf("%s wins with %d.", first.Player, first.Chips)
	isRemoved := func(seat play.SeatView) bool { return seat.Name == second.Player && seat.Removed }
	if last := len(v.Winners) - 1; last > 0 {
		text = strings.Join(v.Winners[:last], ", ") + " and " + v.Winners[last] + " share the win."
	} else if second.Chips == first.Chips && !slices.ContainsFunc(v.Seats, isRemoved) {
		text = fmt.Sprintf("%s wins with %d, as the youngest of those tied.", first.Player, first.Chips)
	}
	return printable.Line(text)
}

func roundLabel(round play.Round) string {
	if round.Voided {
		return fmt.Sprint(round.Number, " void")
	}
	return strconv.Itoa(round.Number)
}

func signed(n int) string {
	if n == 0 {
		return "0"
	}
	return fmt.Sprintf("%+d", n)
}

func tables(names []string, columns [][]string, width int) []string {
	var lines []string
	for len(columns) > 0 {
		rows, room := make([]string, len(names)), widest(names)
		for i, name := range names {
			rows[i] = name + strings.Repeat(" ", room-ansi.StringWidth(name))
		}
		for first := true; len(columns) > 0; first, columns = false, columns[1:] {
			cell := max(widest(columns[0]), 3) + 2
			if room += cell; room > width && !first {
				rows = append(rows, "")
				break
			}
			for i, text := range columns[0] {
				rows[i] += fmt.Sprintf("%*s", cell, text)
			}
		}
		lines = append(lines, rows...)
	}
	return lines
}

func widest(texts []string) int {
	width := 0
	for _, text := range texts {
		width = max(width, ansi.StringWidth(text))
	}
	return width
}
