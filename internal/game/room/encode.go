package room

import (
	"bytes"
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

// JSON is State, encoded.
func (r *Room) JSON(keys Keys) []byte {
	return r.encode(r.look(keys))
}

func (r *Room) encode(s sight) []byte {
	version := commonVersion{room: s.version}
	if s.game != nil {
		version.step = s.game.Step
	}
	common := r.parts.common.get(s.language, version, func() any { return r.common(s) })
	var out bytes.Buffer
	writeAll := func(pieces ...[]byte) {
		for _, piece := range pieces {
			out.Write(piece)
		}
	}
	if g := s.game; g != nil {
		shared := r.parts.games.get(gameReader{g.Viewer, s.language}, gameVersion{g.ID, g.Version, g.Stopped}, func() any {
			// The empty fields of the moment hide those of the snapshot, which lie deeper.
			return struct {
				moment
				*Game
			}{Game: r.game(s)}
		})
		out.Grow(len(common) + len(shared) + bytes.MinRead)
		writeAll([]byte(`{"game":{`), fieldsOf(moment{&g.Seq, g.Scope, g.Timer, g.NextInMillis}), comma, shared, []byte("},"))
	} else {
		out.WriteByte('{')
	}
	writeAll(fieldsOf(r.own(s)), comma, common, []byte("}"))
	return out.Bytes()
}

var comma = []byte(",")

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
