package plain

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/ui/term/sight"
)

const (
	// maxRefusals stops a script that is out of step with the game, such as `yes`.
	maxRefusals = 50
	// blankScreen is how many empty lines push secrets off a terminal that cannot be cleared.
	blankScreen = 100
)

// ErrLeft means that the input ended, or the players asked to stop.
var ErrLeft = errors.New("the players left")

// Console asks questions a line at a time.
type Console struct {
	// Live means that people type the input, and so also see it. CanClear means
	// that the output understands escape codes.
	Live, CanClear bool

	lines    *bufio.Scanner
	out      io.Writer
	writeErr error
	refusals int
}

// NewConsole gives a console for a pipe.
func NewConsole(in io.Reader, out io.Writer) *Console {
	return &Console{lines: bufio.NewScanner(in), out: out}
}

func (c *Console) write(text string) {
	if c.writeErr == nil {
		_, c.writeErr = io.WriteString(c.out, text)
	}
}

func (c *Console) say(lines ...string) {
	for _, line := range lines {
		c.write(sight.Safe(line) + "\n")
	}
}

func (c *Console) sayf(format string, args ...any) {
	c.say(fmt.Sprintf(format, args...))
}

func (c *Console) clear() {
	if c.CanClear {
		c.write("\x1b[H\x1b[2J\x1b[3J")
	} else {
		c.write(strings.Repeat("\n", blankScreen))
	}
}

// ask reads one line. If alarm rings first, it says that time is up and goes on
// waiting, since a terminal hands over what was typed only with Enter.
func (c *Console) ask(ctx context.Context, prompt string, alarm <-chan time.Time) (string, error) {
	if c.write(sight.Safe(prompt) + " "); c.writeErr != nil {
		return "", c.writeErr
	}
	// One line is read for each question, so that none is taken from the full screen.
	read := make(chan bool, 1)
	go func() { read <- c.lines.Scan() }()
	for {
		select {
		case <-ctx.Done():
			c.say("")
			return "", ErrLeft
		case <-alarm:
			c.say("", sight.TimeIsUp+" Press Enter; what you have typed counts.")
		case more := <-read:
			return c.line(more)
		}
	}
}

func (c *Console) line(more bool) (string, error) {
	if !more {
		c.say("")
		if err := c.lines.Err(); errors.Is(err, bufio.ErrTooLong) {
			return "", errors.New("a line of input is over 64 KB; give one move a line")
		} else if err != nil {
			return "", fmt.Errorf("cannot read the input: %w", err)
		}
		return "", ErrLeft
	}
	line, err := deck.DecodeText(c.lines.Bytes())
	if err != nil {
		c.say("")
		return "", fmt.Errorf("cannot read the input, which should be UTF-8 text: %w", err)
	}
	line = strings.TrimSpace(line)
	if !c.Live {
		c.say(line)
	}
	return line, nil
}

// refuse explains why an entry was not taken. It fails when a script has had too many refused in a row.
func (c *Console) refuse(why error) error {
	c.say(sight.Sentence(why.Error()))
	return c.noProgress()
}

func (c *Console) noProgress() error {
	if c.refusals++; c.refusals >= maxRefusals && !c.Live {
		return fmt.Errorf("%d lines of input in a row made no move, so play has stopped", maxRefusals)
	}
	return nil
}

// Choose asks for one of the names until it gets one. An empty line is the first.
func (c *Console) Choose(ctx context.Context, question string, names []string) (string, error) {
	c.say(question)
	for {
		line, err := c.ask(ctx, fmt.Sprintf("%s (Enter for %s):", numbered(names), names[0]), nil)
		if err != nil || line == "" {
			return names[0], err
		}
		name, err := pick(line, names)
		if err == nil {
			c.refusals = 0
			return name, nil
		}
		if err = c.refuse(err); err != nil {
			return "", err
		}
	}
}

func numbered(names []string) string {
	items := make([]string, len(names))
	for i, name := range names {
		items[i] = fmt.Sprintf("%d %s", i+1, name)
	}
	return strings.Join(items, ", ")
}
