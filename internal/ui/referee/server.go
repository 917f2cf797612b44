package referee

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/library/source"
	"github.com/antedeck/antedeck/internal/ui/common"
	"github.com/antedeck/antedeck/internal/ui/guard"
	"github.com/antedeck/antedeck/internal/ui/lan"
)

// DefaultAddr is on every network, since the page is for phones.
const DefaultAddr = ":8049"

const maxRequestBytes = 1 << 20

// Server serves the page behind a link that cannot be guessed, and judges what is typed there.
type Server struct {
	site  site
	cards map[string]source.Found
	token guard.Token
}

// NewServer prepares the page for decks that have been checked.
func NewServer(decks []*deck.Deck) (*Server, error) {
	files, err := newSite(decks, true)
	s := &Server{site: files, cards: map[string]source.Found{}, token: guard.NewToken()}
	for _, card := range source.All(decks...) {
		s.cards[card.Ref()] = card
	}
	return s, err
}

// Links gives the addresses at which a phone might open the page, the likeliest first.
func (s *Server) Links(listener net.Listener) []string {
	bound, _ := netip.ParseAddrPort(listener.Addr().String()) // A TCP listener's always parses.
	links := lan.URLs(bound, "", lan.Interfaces)
	for i := range links {
		links[i] += "/" + string(s.token) + "/"
	}
	return links
}

// Welcome prints the link to out, and to notes what else the referee should know.
func (s *Server) Welcome(out, notes io.Writer, listener net.Listener) {
	links := s.Links(listener)
	lan.PrintQR(out, links[0])
	fmt.Fprintf(out, "Referee's page  %s\n", links[0])
	fmt.Fprintln(notes, cmp.Or(lan.Obstacle(), "Open it on a phone on the same Wi-Fi. It holds every answer."))
	for _, link := range links[1:] {
		fmt.Fprintln(notes, "If the phone cannot connect, try", link)
	}
	fmt.Fprintln(notes, "Ctrl-C stops the server.")
}

// Serve answers on listener until ctx ends.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", s.serveFile)
	mux.HandleFunc("POST /judge", s.judge)
	return guard.Serve(ctx, listener, guard.Network(s.token.Require(mux)))
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	read, found := s.site[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	content, err := read()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	common.Serve(w, r, name, content)
}

// ruling has a subject's verdicts, with split entries in their parts, or a
// question's guesses in plain digits. A guess that is no clear number is empty.
type ruling struct {
	Verdicts []match.Verdict `json:"verdicts,omitempty"`
	Values   []string        `json:"values,omitempty"`
}

func (s *Server) judge(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Card    string   `json:"card"`
		Entries []string `json:"entries"`
	}
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxRequestBytes)).Decode(&request)
	card, found := s.cards[request.Card]
	if err != nil || !found || len(request.Entries) > match.MaxEntries {
		http.Error(w, "Send a card's ref and its entries, as JSON.", http.StatusBadRequest)
		return
	}
	var reply ruling
	if card.Subject != nil {
		reply.Verdicts = judgeBoard(card.Subject, request.Entries)
	} else {
		reply.Values = readGuesses(card.Question, request.Entries)
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(reply) // The phone has gone, and will ask again.
}

func judgeBoard(subject *deck.Subject, entries []string) (calls []match.Verdict) {
	for _, verdict := range match.Prepare(subject).Judge(entries).Verdicts {
		calls = append(calls, verdict.Calls()...)
	}
	return calls
}

func readGuesses(question *deck.Question, entries []string) []string {
	values := make([]string, len(entries))
	for i, entry := range entries {
		if guess, err := question.ReadGuess(entry); err == nil {
			values[i] = guess.String()
		}
	}
	return values
}
