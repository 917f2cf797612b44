package judging

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/parallel"
	"github.com/antedeck/antedeck/internal/printable"
)

type errorReply struct {
	Error string `json:"error"`
	Line  int    `json:"line"`
}

// Batch answers each JSON line of in with one on out. A bad line gets an error
// reply and the rest are still judged; the error returned then names the first.
func Batch(in io.Reader, out io.Writer, d *deck.Deck) error {
	// The default would stop a short run several times to collect a few megabytes.
	defer debug.SetGCPercent(debug.SetGCPercent(300))
	b := &batch{in: in, out: out, cards: newCardIndex(d)}
	for line, err := range lines(b) {
		if err != nil {
			return err
		}
		b.waiting = append(b.waiting, line)
	}
	if err := b.reply(); err != nil || b.badLines == 0 {
		return err
	}
	return fmt.Errorf("%s could not be judged, starting with %w", printable.Count(b.badLines, "line"), b.firstFault)
}

// batch holds the lines that have come in and have no reply yet.
type batch struct {
	in      io.Reader
	out     io.Writer
	cards   *cardIndex
	waiting []line

	badLines   int
	firstFault error
}

// Read sends every reply before it waits for input. A program that talks line
// by line is answered at once, and a file is judged many lines at a time.
func (b *batch) Read(into []byte) (int, error) {
	if err := b.reply(); err != nil {
		return 0, err
	}
	return b.in.Read(into)
}

// reply judges the waiting lines on all cores, and writes the replies in order.
func (b *batch) reply() error {
	const fewestToShare = 64
	share := max(fewestToShare, 1+len(b.waiting)/runtime.GOMAXPROCS(0))
	shares := slices.Collect(slices.Chunk(b.waiting, share))
	replies := make([][]byte, len(shares))
	parallel.Each(len(shares), nil, func(_, i int) { replies[i] = b.cards.replyTo(shares[i]) })
	for _, l := range b.waiting {
		if l.err != nil {
			b.badLines, b.firstFault = b.badLines+1, cmp.Or(b.firstFault, l.err)
		}
	}
	b.waiting = b.waiting[:0]
	for _, text := range replies {
		if _, err := b.out.Write(text); err != nil {
			return err
		}
	}
	return nil
}

// replyTo also notes in each bad line what is wrong with it.
func (c *cardIndex) replyTo(lines []line) []byte {
	const usualReplyBytes, usualEntries = 160, 32
	replies := bytes.NewBuffer(make([]byte, 0, usualReplyBytes*len(lines)))
	encoder := printable.NewEncoder(replies)
	spare := make([]string, 0, usualEntries)
	for i := range lines {
		// Plain structs always encode, and a Buffer always takes them.
		result, fault := c.judge(lines[i], spare)
		if fault != nil {
			lines[i].err = fmt.Errorf("line %d: %w", lines[i].number, fault)
			_ = encoder.Encode(errorReply{lines[i].err.Error(), lines[i].number})
		} else if plain, ok := appendPlainReply(replies.AvailableBuffer(), result); ok {
			replies.Write(plain)
		} else {
			_ = encoder.Encode(result)
		}
	}
	return replies.Bytes()
}

// cardIndex finds a deck's cards by their whole ids, and prepares each once.
type cardIndex struct {
	deckID string
	// lists holds nil for a question.
	lists map[string]func() *match.List
}

func newCardIndex(d *deck.Deck) *cardIndex {
	index := &cardIndex{d.ID, map[string]func() *match.List{}}
	for _, card := range source.All(d) {
		var list func() *match.List
		if subject := card.Subject; subject != nil {
			list = sync.OnceValue(func() *match.List { return match.Prepare(subject) })
		}
		index.lists[strings.ToLower(card.ID)] = list
	}
	return index
}

func (c *cardIndex) judge(l line, spare []string) (match.Result, error) {
	if l.err != nil {
		return match.Result{}, l.err
	}
	asked, err := readRequest(l.text, spare)
	if err != nil {
		return match.Result{}, err
	}
	list, err := c.list(asked.Card)
	if err != nil {
		return match.Result{}, err
	}
	return list.Judge(asked.Answers), nil
}

func (c *cardIndex) list(name string) (*match.List, error) {
	if list := c.lists[name]; list != nil {
		return list(), nil
	}
	deckID, id := source.SplitRef(name)
	list, ok := c.lists[strings.ToLower(id)]
	switch {
	case !ok || deckID != "" && !strings.EqualFold(deckID, c.deckID):
		return nil, fmt.Errorf("deck %s has no card %.100q; give a card's whole id", c.deckID, name)
	case list == nil:
		return nil, fmt.Errorf("%s is a numeric question, and --batch judges only lists", id)
	}
	return list(), nil
}
