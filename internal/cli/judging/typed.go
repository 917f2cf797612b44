package judging

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/printable"
)

const (
	tableHelp = "Type an answer and press Enter.\n" +
		"/new: next board   /missed: answers not found   /card ID: another card   /quit\n"
	entryWidth = 16
)

// Table judges answers as they are typed, for a game played with printed cards.
type Table struct {
	In       io.Reader
	Out, Err io.Writer
	// Prompts is set when a person is typing.
	Prompts bool

	find func(name string) (source.Found, error)
	card *source.Found
	list *match.List
	// scoring holds the entries that added a point. No other can change a later verdict.
	scoring []string
	guesses []guess
}

// Run takes lines until the input ends or says /quit. A person who gives a
// bad line is asked again; from a pipe, it fails the command at the end.
func (t *Table) Run(choice Choice) error {
	t.find = choice.Find
	if t.Prompts {
		fmt.Fprint(t.Err, tableHelp)
	}
	if choice.Card != nil {
		t.open(*choice.Card)
	}
	badLines := 0
	t.prompt()
	for line, err := range lines(t.In) {
		if err != nil {
			return err
		}
		if line.text == "/quit" {
			break
		}
		if err := t.take(line); err != nil && t.Prompts {
			fmt.Fprintln(t.Err, printable.Line(err.Error()))
		} else if err != nil {
			fmt.Fprintf(t.Err, "line %d: %s\n", line.number, printable.Line(err.Error()))
			badLines++
		}
		t.prompt()
	}
	return t.finish(badLines)
}

func (t *Table) finish(badLines int) error {
	if t.Prompts {
		fmt.Fprint(t.Err, "\r")
	}
	if _, err := io.WriteString(t.Out, t.summary()); err != nil {
		return err
	}
	switch {
	case badLines > 0:
		return fmt.Errorf("%s could not be used", printable.Count(badLines, "line"))
	case t.card == nil && !t.Prompts:
		return errors.New("no card was named; give its id as an argument or on the first line")
	}
	return nil
}

func (t *Table) prompt() {
	switch {
	case !t.Prompts:
	case t.card == nil:
		fmt.Fprint(t.Err, "Card id, or the start of it: ")
	case t.card.Subject != nil:
		fmt.Fprintf(t.Err, "%d so far> ", len(t.scoring))
	default:
		fmt.Fprint(t.Err, "guess> ")
	}
}

func (t *Table) take(l line) error {
	text := l.text
	command, rest, _ := strings.Cut(text, " ")
	switch {
	case l.err != nil:
		return l.err
	case command == "/help":
		fmt.Fprint(t.Err, tableHelp)
	case command == "/card" && rest == "":
		return errors.New("give the id that is printed on the card, or the start of it: /card ID")
	case command == "/card":
		return t.change(strings.TrimSpace(rest))
	case t.card == nil:
		return t.change(text)
	case command == "/new":
		fmt.Fprintln(t.Out, t.summary())
		t.open(*t.card)
	case command == "/missed":
		t.showMissed()
	case t.card.Subject != nil:
		t.judge(text)
	default:
		return t.guess(text)
	}
	return nil
}

func (t *Table) change(name string) error {
	card, err := t.find(name)
	if err != nil {
		return err
	}
	if t.card != nil {
		fmt.Fprintln(t.Out, t.summary())
	}
	t.open(card)
	return nil
}

func (t *Table) open(card source.Found) {
	t.card, t.scoring, t.guesses = &card, nil, nil
	if card.Subject != nil {
		t.list = match.Prepare(card.Subject)
	}
	fmt.Fprint(t.Out, heading(card))
}

// judge takes a line's parts one by one, as if each had been typed by itself.
func (t *Table) judge(line string) {
	for _, part := range t.list.Judge([]string{line}).Verdicts[0].Calls() {
		fmt.Fprint(t.Out, verdictLine(t.add(part.Input), entryWidth))
	}
}

func (t *Table) add(entry string) match.Verdict {
	board := slices.Concat(t.scoring, []string{entry})
	result := t.list.Judge(board)
	verdict := result.Verdicts[len(t.scoring)]
	switch {
	case result.Score > len(t.scoring):
		t.scoring = board
	case verdict.Counts: // it only took the point from a vaguer entry, which was shown with it
		why := "an earlier entry has the point for " + verdict.Answer
		return match.Verdict{Input: entry, Kind: match.Duplicate, Why: why}
	}
	return verdict
}

func (t *Table) guess(entry string) error {
	if len(t.guesses) == match.MaxEntries {
		return errManyEntries
	}
	g, err := readGuess(t.card.Question, entry)
	if err == nil {
		t.guesses = append(t.guesses, g)
		fmt.Fprint(t.Out, g.line(t.card.Question, entryWidth))
	}
	return err
}

func (t *Table) showMissed() {
	if t.card.Subject == nil {
		fmt.Fprint(t.Out, heading(*t.card))
		return
	}
	scored := map[string]bool{}
	for _, verdict := range t.list.Judge(t.scoring).Verdicts {
		scored[verdict.Answer] = true
	}
	fmt.Fprintf(t.Out, "Missed %d:\n", len(t.card.Subject.Answers)-len(t.scoring))
	for _, answer := range t.card.Subject.Answers {
		if !scored[answer.Name] {
			fmt.Fprintln(t.Out, " ", printable.Line(answer.Name))
		}
	}
}

func (t *Table) summary() string {
	switch {
	case t.card == nil:
		return ""
	case t.card.Subject != nil:
		return scoreLine(len(t.scoring), t.card.Subject)
	}
	return winnerLine(t.card.Question, t.guesses)
}
