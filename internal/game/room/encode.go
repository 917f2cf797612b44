package room

import (
	"encoding/json"
	"sync"

	"github.com/antedeck/antedeck/internal/game/table"
	"github.com/antedeck/antedeck/play"
)

// keptParts is about twice the number that a full table, read in every language, has in use at once.
const keptParts = 128

type commonKey struct {
	language string
	version  int64
	// The deck changes with the card, and the night with the game's end.
	step int
}

type gameKey struct {
	viewer   play.Viewer
	language string
	id       int64
	version  int
	stopped  bool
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
	common := commonKey{language: s.language, version: s.version}
	out = append(out, '{')
	if g := s.game; g != nil {
		common.step = g.Step
		out = append(out, `"game":{`...)
		out = append(out, fieldsOf(moment{&g.Seq, g.Scope, g.Timer, g.NextInMillis})...)
		out = append(out, ',')
		out = append(out, r.sharedGame(s)...)
		out = append(out, "},"...)
	}
	out = append(out, fieldsOf(r.own(s))...)
	out = append(out, ',')
	out = append(out, r.shared(common, func() any { return r.common(s) })...)
	return append(out, '}')
}

func (r *Room) sharedGame(s sight) []byte {
	return r.shared(gameKey{s.game.Viewer, s.language, s.game.ID, s.game.Version, s.game.Stopped}, func() any {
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

// shared keeps the JSON of what viewers share, which is nearly all of a State. So a change
// is told and encoded once for a seat, or for all onlookers, however many phones they have.
func (r *Room) shared(key any, build func() any) []byte {
	fields := sync.OnceValue(func() []byte { return fieldsOf(build()) })
	if earlier, known, _ := r.parts.PeekOrAdd(key, fields); known {
		return earlier()
	}
	return fields()
}
