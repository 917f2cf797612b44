package studio

import (
	"slices"
	"sync"
	"time"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/author/history"
	"github.com/antedeck/antedeck/internal/author/suggest"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/library/store"
)

// shelfLife is how long offers may lag behind games and decks that reach the library meanwhile.
const shelfLife = 30 * time.Second

// shelf is the library, and what the offers have learnt from it.
type shelf struct {
	opening sync.Mutex
	open    source.OpenLibrary

	mu        sync.Mutex
	readAt    time.Time
	stored    *suggest.Known
	overrules history.History
	// known adds the cards of knownDeck to stored.
	known     *suggest.Known
	knownDeck *deck.Deck
}

func (s *shelf) library() (*store.Library, error) {
	s.opening.Lock()
	defer s.opening.Unlock()
	return s.open()
}

func (s *shelf) offers(subject *deck.Subject, whole *snapshot) []suggest.Offer {
	known, overrules := s.learn(whole.deck)
	return slices.Concat(suggest.Overrules(subject, overrules), known.Offers(subject))
}

// learn does without a library that cannot be read, since writing cards needs none. Adding the deck reports it.
func (s *shelf) learn(d *deck.Deck) (*suggest.Known, history.History) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Since(s.readAt) > shelfLife {
		var stored []*deck.Deck
		if library, err := s.library(); err == nil {
			stored, _ = library.AllDecks()
			s.overrules, _ = history.Read(library, d.ID)
		}
		s.stored, s.readAt, s.knownDeck = suggest.Learn(stored...), time.Now(), nil
	}
	if s.knownDeck != d {
		s.known, s.knownDeck = s.stored.With(d), d
	}
	return s.known, s.overrules
}
