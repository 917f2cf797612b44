package room

import (
	"fmt"
	"slices"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

// Command is a change to the room. All but "leave" are the host's. Each says
// what should be so, or names the game that it leaves, so none takes effect twice.
type Command struct {
	Do string `json:"do"`
	// Game is the id of the game at the table, or 0 in the lobby. "start" and "lobby" need it.
	Game    int64    `json:"game,omitempty"`
	Name    string   `json:"name,omitempty"`
	Code    string   `json:"code,omitempty"`
	URL     string   `json:"url,omitempty"`
	Choices *Choices `json:"choices,omitempty"`
}

// Do carries out a command and saves the room. On an error nothing has changed.
func (r *Room) Do(keys Keys, c Command) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	who, s := r.saved.identify(keys), r.draft()
	switch {
	case c.Do == "leave" && who.claim != nil:
		c = Command{Do: "refuse", Code: who.claim.Code}
	case c.Do == "leave" && who.name != "":
		c = Command{Do: "remove", Name: who.name}
	case c.Do == "leave":
		return ErrNoSeat
	case !who.host:
		return ErrNotHost
	case c.Do == "start" || c.Do == "lobby":
		return r.changeGame(s, c)
	}
	if err := r.edit(&s, c); err != nil {
		return err
	}
	if err := r.commit(s, r.table); err != nil {
		return err
	}
	if r.table != nil && c.Do == "choose" {
		return r.table.SetPace(s.Choices.HoldTimer, 0)
	}
	return nil
}

func (r *Room) changeGame(s saved, c Command) error {
	if c.Game != s.Game {
		return table.ErrStale
	}
	if r.table != nil {
		for _, seat := range r.table.Snapshot(play.Viewer{}).Seats {
			if seat.Removed {
				s.drop(seat.Name)
			}
		}
	}
	if c.Do == "lobby" {
		return r.commit(s, nil)
	}
	next := r.plan(s)
	if next.problem != nil {
		return next.problem
	}
	t, err := table.New(r.library, next.setup, r.tableOptions(s.Choices))
	if err != nil {
		return err
	}
	return r.commit(s, t)
}

func (r *Room) edit(s *saved, c Command) error {
	switch c.Do {
	case "choose":
		if c.Choices != nil {
			s.Choices = *c.Choices
		}
		return s.Choices.check(r.shelf)
	case "add":
		return r.addMember(s, member{Name: c.Name})
	case "lock", "unlock":
		s.Locked = c.Do == "lock"
		return nil
	case "show-url":
		if s.URL = c.URL; !slices.Contains(r.urls, c.URL) {
			return fmt.Errorf("this computer cannot be reached at %q; choose one of its addresses", c.URL)
		}
		return nil
	case "allow", "refuse":
		return s.answerClaim(c.Code, c.Do == "allow")
	}
	return r.editMember(s, c)
}

func (s *saved) answerClaim(code string, allow bool) error {
	asked := s.claim(code)
	switch {
	case asked == nil:
		return table.ErrStale
	case allow:
		// Being a host was granted to the old phone, so it does not move with the seat.
		owner := s.member(asked.Name)
		owner.Phone, owner.Host = asked.Phone, false
		s.dropClaims(owner.Name)
	default:
		s.Claims = slices.DeleteFunc(s.Claims, func(c claim) bool { return c.Code == code })
	}
	return nil
}

func (r *Room) editMember(s *saved, c Command) error {
	if !slices.Contains([]string{"remove", "go-first", "sit-out", "deal-in", "grant-host", "revoke-host", "drop-phone"}, c.Do) {
		return fmt.Errorf("the room has no command %q", c.Do)
	}
	m := s.member(c.Name)
	if m == nil {
		return table.ErrStale
	}
	switch c.Do {
	case "remove":
		if r.seated(m.Name) {
			return fmt.Errorf("%s has a seat in this game, which the host must remove or end first", m.Name)
		}
		s.drop(m.Name)
	case "go-first":
		first := *m
		first.SitsOut = false
		s.Members = slices.Insert(slices.DeleteFunc(s.Members, func(m member) bool { return m.Name == c.Name }), 0, first)
	case "sit-out", "deal-in":
		m.SitsOut = c.Do == "sit-out"
	case "grant-host", "revoke-host":
		m.Host = c.Do == "grant-host" && m.Phone != ""
	case "drop-phone":
		m.Phone, m.Host = "", false
	}
	return nil
}

func (r *Room) seated(name string) bool {
	return slices.ContainsFunc(r.seats, func(seat table.Seat) bool { return seat.Name == name && seat.Bot == "" })
}

// maxSeqLeap keeps a phone from leaving its seat's count beyond what the next phone can pass.
const maxSeqLeap = 1_000_000

// Move is a command for the table.
type Move struct {
	// Game is the id of the game that the move was meant for.
	Game int64 `json:"game"`
	table.Command
}

// Move makes a move for the seat that the keys hold, or for the host.
func (r *Room) Move(keys Keys, m Move) error {
	r.mu.Lock()
	who := r.saved.identify(keys)
	t, viewer := r.table, r.viewer(who)
	r.mu.Unlock()
	switch {
	case viewer == play.Viewer{}:
		return ErrNoSeat
	case m.By != "" && m.By != viewer.Seat:
		// The table would let a host act for anyone, but a seat with a phone is that phone's alone.
		return table.ErrNotAllowed
	case m.Do.ByHost() && m.Do != play.Back && !viewer.Host:
		return ErrNotHost
	case t == nil || t.ID() != m.Game:
		return table.ErrStale
	}
	// The engine's own refusal lists what every seat may do, which is not this one's business.
	snapshot := t.Snapshot(viewer)
	if _, offered := snapshot.Option(m.Do); !offered || m.Seq > snapshot.Seq+maxSeqLeap {
		return table.ErrStale
	}
	return t.Do(viewer, m.Command)
}

func (r *Room) viewer(who identity) play.Viewer {
	for _, name := range []string{who.guest, who.name} {
		if r.seated(name) {
			return play.Viewer{Seat: name, Host: who.host}
		}
	}
	return play.Viewer{Host: who.host}
}
