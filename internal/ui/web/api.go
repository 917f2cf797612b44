package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"strconv"

	"github.com/antedeck/antedeck/internal/game/room"
)

const (
	seatHeader   = "Antedeck-Seat"
	hostHeader   = "Antedeck-Host"
	maxBodyBytes = 256 << 10
)

// route answers a request, or gives the error to answer it with.
type route func(http.ResponseWriter, *http.Request, room.Keys) error

// statuses has those of the refusals that are not 422, by their codes.
var statuses = map[string]int{
	"unreadable": http.StatusBadRequest,
	"too-big":    http.StatusRequestEntityTooLarge,
	"not-json":   http.StatusUnsupportedMediaType,
	"too-many":   http.StatusTooManyRequests,
	"other-site": http.StatusForbidden, "not-host": http.StatusForbidden,
	"no-seat": http.StatusForbidden, "not-yours": http.StatusForbidden,
	"stale": http.StatusConflict, "too-late": http.StatusConflict, "changed": http.StatusConflict,
	"not-started": http.StatusConflict, "paused": http.StatusConflict,
	"would-discard": http.StatusConflict, "name-taken": http.StatusConflict,
	"closed": http.StatusServiceUnavailable, "not-saved": http.StatusServiceUnavailable,
}

type typed struct {
	Value string `json:"value"`
}

type joined struct {
	Token string `json:"token"`
}

func (s *Server) api(answer route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		keys := keysOf(r)
		err := checkOrigin(r)
		if err == nil {
			err = s.rates.spend(s.allowanceOf(r, keys))
		}
		if err == nil {
			err = answer(w, r, keys)
		}
		if err != nil {
			refusal := s.room.Explain(keys, err)
			reply(w, cmp.Or(statuses[refusal.Code], http.StatusUnprocessableEntity), refusal)
		}
	})
}

func keysOf(r *http.Request) room.Keys {
	query := r.URL.Query()
	return room.Keys{
		Seat: r.Header.Get(seatHeader), Host: r.Header.Get(hostHeader),
		For: query.Get("for"), Language: query.Get("lang"),
	}
}

func reply[T joined | room.Reading | room.Refusal](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	if status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "1")
	}
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // The phone has gone, and will ask again.
}

func read[T room.Joiner | room.Move | room.Command | typed](w http.ResponseWriter, r *http.Request) (T, error) {
	var body T
	// A form on another site cannot send this type, and a script there must ask first and is refused.
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		return body, room.Refusal{Code: "not-json", Text: "send JSON, with Content-Type: application/json"}
	}
	text, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, tooBig := errors.AsType[*http.MaxBytesError](err); tooBig {
		why := fmt.Sprintf("a request holds at most %d KB; send less", maxBodyBytes>>10)
		return body, room.Refusal{Code: "too-big", Text: why}
	}
	if err == nil {
		err = json.Unmarshal(text, &body)
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = fmt.Errorf("%q cannot be that %s", mistyped.Field, mistyped.Value)
	}
	if err != nil {
		return body, room.Refusal{Code: "unreadable", Text: "the request cannot be read: " + err.Error()}
	}
	return body, nil
}

func (s *Server) state(w http.ResponseWriter, _ *http.Request, keys room.Keys) error {
	body := append(s.room.AppendJSON(nil, keys), '\n')
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	_, _ = w.Write(body) // The phone has gone, and will ask again.
	return nil
}

func (s *Server) join(w http.ResponseWriter, r *http.Request, _ room.Keys) error {
	joiner, err := read[room.Joiner](w, r)
	if err != nil {
		return err
	}
	joiner.From = addressOf(r.RemoteAddr)
	if err := s.rates.spend("joins from "+joiner.From, joinRate); err != nil {
		return err
	}
	token, err := s.room.Join(joiner)
	if err != nil {
		return err
	}
	if r.Context().Err() != nil {
		// The phone gave up while the library was busy, and would find its own name taken.
		return s.room.Do(room.Keys{Seat: token}, room.Command{Do: "leave"})
	}
	reply(w, http.StatusOK, joined{token})
	return nil
}

func (s *Server) readGuess(w http.ResponseWriter, r *http.Request, keys room.Keys) error {
	guess, err := read[typed](w, r)
	if err != nil {
		return err
	}
	reading, err := s.room.Read(keys, guess.Value)
	if err == nil {
		reply(w, http.StatusOK, reading)
	}
	return err
}

// command answers with the new state, so that a phone whose stream has died still sees its own move.
func command[T room.Move | room.Command](s *Server, do func(room.Keys, T) error) route {
	return func(w http.ResponseWriter, r *http.Request, keys room.Keys) error {
		body, err := read[T](w, r)
		if err != nil {
			return err
		}
		if err := do(keys, body); err != nil {
			return err
		}
		return s.state(w, r, keys)
	}
}
