package table

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/bot"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/printable"
	"github.com/antedeck/antedeck/play"
)

// spares is how many cards beyond the rounds are set aside to replace voided ones.
const spares = 7

var botNames = []string{"Ada", "Basil", "Cleo", "Dex", "Edie", "Finn", "Gus"}

// Seat is a person, or a bot of some level.
type Seat struct {
	Name string    `json:"name"`
	Age  int       `json:"age,omitempty"`
	Bot  bot.Level `json:"bot,omitempty"`
}

// Setup describes a new game.
type Setup struct {
	Game play.Kind
	// Seats run clockwise, and the first one deals first.
	Seats    []Seat
	Settings play.Settings
	// Decks hold the cards that may be dealt, already filtered.
	Decks []*deck.Deck
	// Seed fixes the deal and the bots' play. Without one the deal prefers the
	// cards that the library has played least.
	Seed *uint64
}

// AddBots seats more bots, under names that no seat has.
func (s *Setup) AddBots(count int, level bot.Level) {
	for n := 0; count > 0; n++ {
		name := botNames[n%len(botNames)] + " Bot"
		if n >= len(botNames) {
			name = fmt.Sprintf("Bot %d", n+1)
		}
		if s.seatCalled(name) < 0 {
			s.Seats = append(s.Seats, Seat{Name: name, Bot: level})
			count--
		}
	}
}

// GoFirst turns the seats so that the named player deals first.
func (s *Setup) GoFirst(name string) error {
	first := s.seatCalled(name)
	if first < 0 {
		return fmt.Errorf("%q cannot go first, because no player has that name", name)
	}
	s.Seats = slices.Concat(s.Seats[first:], s.Seats[:first])
	return nil
}

func (s *Setup) seatCalled(name string) int {
	return slices.IndexFunc(s.Seats, func(seat Seat) bool { return strings.EqualFold(seat.Name, name) })
}

// CheckCards reports too few cards for the rounds. It needs no seats, so it
// can be asked before anyone has joined.
func (s *Setup) CheckCards() error {
	short := &TooFewCards{Game: s.Game, Cards: len(s.cards()), Rounds: s.Settings.For(s.Game).Rounds}
	if short.Cards < short.Rounds {
		return short
	}
	return nil
}

// TooFewCards says that the chosen cards will not last the rounds.
type TooFewCards struct {
	Game          play.Kind
	Cards, Rounds int
}

func (e *TooFewCards) Error() string {
	noun := "question"
	if e.Game == play.Lists {
		noun = "subject card"
	}
	needed := printable.Count(e.Rounds, noun)
	if e.Cards == 0 {
		return fmt.Sprintf(
			"too few cards: %s needs %s, and the chosen cards include none; choose other decks or filters",
			e.Game, needed)
	}
	return fmt.Sprintf(
		"too few cards: %d rounds need %s, and the chosen cards include only %d; choose more cards, or play %s",
		e.Rounds, needed, e.Cards, printable.Count(e.Cards, "round"))
}

func (s *Setup) checkSeats() error {
	for i, seat := range s.Seats {
		if s.seatCalled(seat.Name) < i {
			return fmt.Errorf("two players are called %s; give each a name of their own", seat.Name)
		}
		if level, err := bot.ParseLevel(string(seat.Bot)); seat.Bot != "" && level != seat.Bot {
			return cmp.Or(err, fmt.Errorf("write the bot level %q as %s", seat.Bot, level))
		}
	}
	return nil
}

// cards gives those for the game, but not one that is given twice, or was copied from an earlier deck.
func (s *Setup) cards() (kept []source.Found) {
	refs, deckOfPrompt := map[string]bool{}, map[string]string{}
	for _, card := range source.All(s.Decks...) {
		if isSubject := card.Subject != nil; isSubject != (s.Game == play.Lists) {
			continue
		}
		if owner, asked := deckOfPrompt[card.Prompt]; refs[card.Ref()] || asked && owner != card.DeckID {
			continue
		}
		refs[card.Ref()], deckOfPrompt[card.Prompt] = true, card.DeckID
		kept = append(kept, card)
	}
	return kept
}

// deal picks the game's cards, the least played first and otherwise by chance.
func (s *Setup) deal(seed uint64, plays map[string]int) play.Setup {
	dealt := play.Setup{Game: s.Game, Settings: s.Settings.For(s.Game)}
	for _, seat := range s.Seats {
		dealt.Players = append(dealt.Players, play.Player{Name: seat.Name, Age: seat.Age})
	}
	cards := s.cards()
	// Sorted first, so that a seed deals the same whatever order the decks came in.
	slices.SortFunc(cards, func(a, b source.Found) int {
		return cmp.Or(cmp.Compare(a.DeckID, b.DeckID), cmp.Compare(a.ID, b.ID))
	})
	rand.New(rand.NewPCG(seed, 1)).Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	slices.SortStableFunc(cards, func(a, b source.Found) int { return plays[a.Ref()] - plays[b.Ref()] })
	for _, card := range cards[:min(dealt.Settings.Rounds+spares, len(cards))] {
		if card.Subject != nil {
			dealt.Subjects = append(dealt.Subjects, *card.Subject)
		} else {
			dealt.Questions = append(dealt.Questions, *card.Question)
		}
	}
	return dealt
}
