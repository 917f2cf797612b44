package story

import (
	"embed"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/locale"
	"github.com/antedeck/antedeck/play"
)

//go:embed messages
var messages embed.FS

// Catalog holds the story's messages.
var Catalog = locale.NewCatalog(messages)

// Options say how a story is told.
type Options struct {
	// Language is a tag such as de-AT. Left empty, it is that of the card's deck.
	Language string
	// CardNumbers writes guesses and answers as the card's language does, whatever the reader's is.
	CardNumbers bool
}

// teller tells one snapshot.
type teller struct {
	words
	*table.Snapshot
	// own is the viewer's seat, or nil.
	own *play.SeatView
}

func newTeller(s *table.Snapshot, language string) *teller {
	t := &teller{words: wordsFor(&s.View, language), Snapshot: s}
	t.own = t.seat(s.Viewer.Seat)
	return t
}

// Tell gives the story of a snapshot, for the viewer whose snapshot it is.
func Tell(s *table.Snapshot, options Options) *Story {
	t := newTeller(s, options.Language)
	if options.CardNumbers {
		t.question = Question(&s.View)
	}
	story := &Story{
		Language: t.Language,
		Round:    t.Text("round", s.Round, s.Settings.Rounds),
		Aim:      t.Text("aim."+string(s.Game), s.Settings.Rounds),
		Wealth:   t.Text("wealth." + string(s.Game)),
		Rules:    t.rules(s.Game, s.Settings),
		News:     []string{}, Mat: []Slot{}, Actions: []Action{}, Host: t.hostActions(),
	}
	if s.Phase == play.Over {
		story.Phase, story.Status = t.Text("phase.over"), t.Text("status.over")
		story.Seats, story.Ending = t.finalSeats(), t.ending()
		return story
	}
	story.Phase, story.Help = t.Text("phase."+string(s.Phase)), t.help()
	story.Status, story.Yours = t.status()
	story.News, story.Card, story.Mat = t.news(), t.card(), t.mat()
	story.Own, story.Actions = t.ownPart(), t.actions()
	if s.Reveal != nil {
		story.Reveal = t.reveal()
	} else if s.Game == play.Lists {
		story.Pot = new(t.amount(s.Pot))
	}
	story.Seats = t.seats()
	return story
}

func (t *teller) seat(name string) *play.SeatView {
	for i := range t.Seats {
		if t.Seats[i].Name == name {
			return &t.Seats[i]
		}
	}
	return nil
}

func (t *teller) isYou(name string) bool {
	return t.own != nil && t.own.Name == name
}

func (t *teller) may(do play.Action) bool {
	_, possible := t.option(do)
	return possible
}

// option also finds a secret move that waits for the timer, or for the end of a pause.
func (t *teller) option(do play.Action) (play.Option, bool) {
	waiting := play.View{Legal: t.Later}
	if option, waits := waiting.Option(do); waits {
		return option, true
	}
	return t.Option(do)
}

func (t *teller) help() string {
	switch {
	case t.Phase == play.Revealing:
		return t.Text("help.reveal." + string(t.Game))
	case t.own != nil && t.own.Out && !t.own.Removed:
		return t.Text("help.out")
	case t.own != nil && t.own.Folded:
		return t.foldedHelp()
	}
	return t.Text("help." + string(t.Phase))
}

func (t *teller) foldedHelp() string {
	switch {
	case t.Phase == play.SecondBetting || t.own.Removed:
		return t.Text("help.folded")
	case t.own.Chips < play.SideBetSize:
		return t.Text("help.folded.poor", play.SideBetSize)
	}
	return t.Text("help.folded.side-bet")
}

func (t *teller) status() (status string, yours bool) {
	switch {
	case t.Paused:
		return t.Text("status.paused"), false
	case t.Phase == play.Revealing && t.Viewer.Host:
		return t.Text("status.settle"), false
	case t.Phase == play.Revealing && t.isLastRound():
		return t.Text("status.last-round"), false
	case t.Phase == play.Revealing:
		return t.Text("status.next-round"), false
	case t.own != nil && t.own.Absent && !t.own.Out:
		return t.Text("status.away"), false
	case t.Timer != nil && t.Timer.Held:
		return t.Text("status.held"), false
	case t.isYou(t.Turn) || slices.ContainsFunc(t.Waiting, t.isYou):
		return t.Text("status.yours"), true
	case t.Turn != "":
		return t.Text("status.waiting", t.Turn), false
	case len(t.Waiting) > 0:
		return t.Text("status.waiting", t.list(t.Waiting)), false
	}
	return t.Text("status.all-done"), false
}

// isLastRound reports whether paying the reveal ends the game.
func (t *teller) isLastRound() bool {
	return t.Round == t.Settings.Rounds || t.Game == play.Lists && t.Standings[1].Chips == 0
}

func (t *teller) card() *Card {
	seen := t.Card
	card := &Card{Category: seen.Category, Prompt: strings.Join(strings.Fields(seen.Prompt), " ")}
	if seen.Image != nil {
		card.Image = seen.Image.Digest
	}
	if seen.Count > 0 {
		card.Detail = t.Text("card.count", seen.Count)
	} else if seen.Unit != "" {
		card.Detail = t.Text("card.unit", seen.Unit)
	}
	foldedUnseen := t.Game == play.Lists && t.Reveal != nil && t.Reveal.Answers == nil
	if t.Phase != play.FirstBetting && !foldedUnseen {
		return card
	}
	card.Private = t.isYou(t.Dealer)
	switch {
	case card.Private:
		card.Secret = t.Text("card.yours")
	case foldedUnseen:
		card.Secret = t.Text("card.stays-secret")
	default:
		card.Secret = t.Text("card.dealers", t.Dealer)
	}
	return card
}

func (t *teller) ownPart() *Own {
	if t.own == nil {
		return nil
	}
	own := &Own{Tokens: []OwnToken{}}
	switch {
	case t.Game == play.Numbers:
		t.tellGuessAndTokens(own)
	case t.Own.SideBet != "":
		own.Summary = t.Text("own.side-bet", t.Own.SideBet)
	case len(t.Own.Board) > 0 || t.may(play.Write):
		own.Summary = t.Text("own.board", len(t.Own.Board))
	}
	if write, possible := t.option(play.Write); possible {
		own.Room = write.Max - len(t.Own.Board)
	}
	return own
}
