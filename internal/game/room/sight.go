package room

import (
	"fmt"
	"slices"

	"github.com/antedeck/antedeck/internal/game/story"
	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/internal/numerals"
	"github.com/antedeck/antedeck/play"
)

// sight is one viewer's look at the room, from which their State is made.
type sight struct {
	*evening
	who      identity
	language string
	// game is nil in the lobby.
	game *table.Snapshot

	version int64
	urls    []string
	changed <-chan struct{}
	closed  bool
}

// look also counts as a sign of life from the viewer's phone.
func (r *Room) look(keys Keys) sight {
	r.mu.Lock()
	s := sight{evening: r.now.Load()}
	s.who = s.identify(keys)
	r.hear(s.who.name)
	s.version, s.urls, s.changed, s.closed = r.version, r.urls, r.changed, r.closed
	r.mu.Unlock()

	if s.table != nil {
		s.game = new(s.table.SnapshotFor(s.who.viewer, s.who.person))
	}
	s.language = languageFor(keys, s.deckOf(s.game))
	return s
}

// State gives what the holder of the keys may see now.
func (r *Room) State(keys Keys) State {
	s := r.look(keys)
	state := State{Own: r.own(s), Common: r.common(s)}
	if s.game != nil {
		state.Game = r.game(s)
	}
	return state
}

func (r *Room) own(s sight) Own {
	who := s.who
	viewpoint := digest(fmt.Sprintf("%s %q %q %v %s", r.run, who.name, who.person, who.viewer, s.language))
	own := Own{Viewpoint: viewpoint[:12], You: You{Claim: who.claim}}
	if m := s.member(who.name); m != nil {
		own.You = You{Name: m.Name, Team: m.Team, Seat: m.Seat}
	}
	if who.viewer.Host {
		own.Host = r.hostState(s)
	}
	return own
}

func (r *Room) hostState(s sight) *HostState {
	host := &HostState{
		Choices: s.Choices, Decks: r.shelf.Decks, Tags: r.shelf.Tags, Locked: s.Locked,
		URLs:    s.urls,
		Offline: len(r.offline(s.evening, &s.saved)), Crowds: s.crowds(),
	}
	for _, c := range s.Claims {
		host.Claims = append(host.Claims, c.Claim)
	}
	if s.next.problem != nil {
		host.Problem = explain(s.next.problem, s.language).Text
	}
	if len(s.next.waiting) > 0 {
		host.OfferTeams = s.evenTeamCount()
	}
	return host
}

func (r *Room) common(s sight) Common {
	common := Common{
		Version: s.version, Language: s.language, URL: s.urls[0], Deck: r.dress(s.deckOf(s.game)),
		People: make([]Person, len(s.Members)), Teams: s.teams(),
		Next: s.next.shown(), Night: s.nightWith(s.game, s.language),
	}
	if slices.Contains(s.urls, s.URL) {
		common.URL = s.URL
	}
	online := r.online()
	for i, m := range s.Members {
		common.People[i] = Person{m.Name, m.Phone != "", online[m.Name], m.Host, m.SitsOut, m.Team, m.Seat}
	}
	if s.game == nil {
		common.Rules = story.Rules(s.Choices.Game, s.Choices.Settings, s.language)
	}
	if s.game == nil && s.Left != nil {
		common.LastGame = new(s.Left.in(s.language))
	}
	if s.Crowned {
		common.Crowned = common.Night.leaders()
	}
	return common
}

func (p plan) shown() Next {
	game := p.setup.Game
	next := Next{
		Game: game, Rounds: p.setup.Settings.For(game).Rounds,
		Players: []string{}, Seats: game.MaxPlayers(), Waiting: p.waiting,
	}
	for _, seat := range p.setup.Seats {
		next.Players = append(next.Players, seat.Name)
	}
	return next
}

func (r *Room) game(s sight) *Game {
	g := &Game{Snapshot: *s.game}
	if g.Problem != "" && !g.Stopped {
		g.Problem = messages.In(s.language).Text("play-waits")
		if g.Viewer.Host {
			g.Problem = forHost(g.Problem, s.game.Problem, s.language)
		}
	}
	g.Story = story.Tell(&g.Snapshot, story.Options{Language: s.language})
	g.Picture = r.urlOf(Media{Asset: g.Card.Image}, fmt.Sprint("card ", g.ID, g.Dealt))
	g.Category = colorsOf(g.Deck.Look.ColorOf(g.Card.Category))
	if g.Game == play.Numbers {
		g.Decimal = numerals.Of(g.Deck.Language).Decimal
	}
	return g
}
