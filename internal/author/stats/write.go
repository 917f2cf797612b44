package stats

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/antedeck/antedeck/internal/printable"
)

// Write writes the figures as tables.
func Write(w io.Writer, decks []DeckStats) error {
	var sections []string
	addTable := func(header string, rows [][]string) {
		var text strings.Builder
		if len(rows) > 0 {
			_ = printable.Columns(&text, append([][]string{strings.Split(header, ",")}, rows...)) // A Builder takes every write.
			sections = append(sections, text.String())
		}
	}
	for _, d := range decks {
		sections = append(sections, fmt.Sprintf("%s: %s, %s\n", d.Deck, printable.Count(d.Subjects, "subject"), printable.Count(d.Questions, "question")))
		addTable("SUBJECTS,QUESTIONS,SHARE,CATEGORY", d.categoryRows())
		addTable("SUBJECT,DIFFICULTY,ROUNDS,VOIDED,BOARDS,MEAN SCORE", d.subjectRows())
		addTable("SUBJECT,NEVER FOUND", d.neverFoundRows())
		addTable("QUESTION,DIFFICULTY,ROUNDS,VOIDED,GUESSES,EXACT,MEDIAN MISS", d.questionRows())
		if len(d.PlayedSubjects)+len(d.PlayedQuestions) == 0 {
			sections = append(sections, "No person has played these cards in a saved game yet, so their difficulty is not known.\n")
		}
	}
	_, err := io.WriteString(w, strings.Join(sections, "\n"))
	return err
}

func (d *DeckStats) categoryRows() (rows [][]string) {
	for _, c := range d.Categories {
		rows = append(rows, []string{strconv.Itoa(c.Subjects), strconv.Itoa(c.Questions), fmt.Sprintf("%.1f%%", 100*c.Share), c.Category})
	}
	return rows
}

func (c *CardStats) row(more ...string) []string {
	row := []string{c.Card, cmp.Or(c.Difficulty, "-"), strconv.Itoa(c.Rounds), strconv.Itoa(c.Voided)}
	if c.Rounds == 0 {
		return row
	}
	return append(row, more...)
}

func (d *DeckStats) subjectRows() (rows [][]string) {
	for _, s := range d.PlayedSubjects {
		rows = append(rows, s.row(strconv.Itoa(s.Boards), fmt.Sprintf("%.1f of %d", s.MeanScore, s.Answers)))
	}
	return rows
}

func (d *DeckStats) neverFoundRows() (rows [][]string) {
	for _, s := range d.PlayedSubjects {
		if len(s.NeverFound) > 0 {
			rows = append(rows, []string{s.Card, strings.Join(s.NeverFound, "; ")})
		}
	}
	return rows
}

func (d *DeckStats) questionRows() (rows [][]string) {
	for _, q := range d.PlayedQuestions {
		miss := fmt.Sprintf("%.0f%%", q.MedianMiss)
		if q.MissUnit == "years" {
			miss = fmt.Sprintf("%g years", q.MedianMiss)
		}
		rows = append(rows, q.row(strconv.Itoa(q.Guesses), strconv.Itoa(q.Exact), miss))
	}
	return rows
}
