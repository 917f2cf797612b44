package story

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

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

	names, totals := []string{"Round"}, []string{Wealth(v.Game)}
	for _, i := range order {
		names = append(names, ansi.Truncate(Safe(v.Seats[i].Name), min(ledgerNameWidth, width/3), "…"))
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

// History gives each finished round's card, and under it the payouts.
func History(v *play.View) []string {
	var lines []string
	for _, round := range v.Ledger {
		lines = append(lines, fmt.Sprintf("Round %s: %s", roundLabel(round), cmp.Or(Prompt(round.Card), round.Card.Category)))
		for _, payout := range round.Payouts {
			lines = append(lines, "  "+Payout(payout))
		}
	}
	return lines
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
