package room

import (
	"encoding/json"
	"sync"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

// parts keeps the JSON of what viewers share, which is nearly all of a State. So a change
// is told and encoded once for a seat, or for all onlookers, however many phones they have.
type parts struct {
	common latest[string, commonVersion]
	games  latest[gameReader, gameVersion]
}

type commonVersion struct {
	room int64
	// The deck changes with the card, and the night with the game's end.
	step int
}

type gameReader struct {
	viewer   play.Viewer
	language string
}

type gameVersion struct {
	id      int64
	version int
	stopped bool
}

// moment is the part of a Game that differs from person to person, or from one instant to the next.
type moment struct {
	Seq    *int         `json:"seq,omitempty"`
	Scope  string       `json:"scope,omitempty"`
	Timer  *table.Timer `json:"timer,omitempty"`
	NextIn *int64       `json:"next_in_ms,omitempty"`
}

// AppendJSON adds the encoded State to a buffer.
func (r *Room) AppendJSON(out []byte, keys Keys) []byte {
	s := r.look(keys)
	version := commonVersion{room: s.version}
	out = append(out, '{')
	if g := s.game; g != nil {
		version.step = g.Step
		out = append(out, `"game":{`...)
		out = append(out, fieldsOf(moment{&g.Seq, g.Scope, g.Timer, g.NextInMillis})...)
		out = append(out, ',')
		out = append(out, r.sharedGame(s)...)
		out = append(out, "},"...)
	}
	out = append(out, fieldsOf(r.own(s))...)
	out = append(out, ',')
	out = append(out, r.parts.common.get(s.language, version, func() any { return r.common(s) })...)
	return append(out, '}')
}

func (r *Room) sharedGame(s sight) []byte {
	reader, version := gameReader{s.game.Viewer, s.language}, gameVersion{s.game.ID, s.game.Version, s.game.Stopped}
	return r.parts.games.get(reader, version, func() any {
		// The moment's empty fields hide those of the snapshot, which lie deeper.
		return struct {
			moment
			*Game
		}{Game: r.game(s)}
	})
}

// fieldsOf gives a struct's JSON without its braces.
func fieldsOf(value any) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err) // A state holds only strings, whole numbers and lists and maps of them.
	}
	return encoded[1 : len(encoded)-1]
}

// latest holds, for each key, the encoding of the version that was last asked for.
type latest[Key, Version comparable] struct {
	mu   sync.Mutex
	held map[Key]versioned[Version]
}

type versioned[Version any] struct {
	version Version
	fields  func() []byte
}

func (l *latest[Key, Version]) get(key Key, version Version, build func() any) []byte {
	l.mu.Lock()
	entry, known := l.held[key]
	if !known || entry.version != version {
		entry = versioned[Version]{version, sync.OnceValue(func() []byte { return fieldsOf(build()) })}
		if l.held == nil {
			l.held = map[Key]versioned[Version]{}
		}
		l.held[key] = entry
	}
	l.mu.Unlock()
	return entry.fields()
}
