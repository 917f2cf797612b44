package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/game/table"
)

const (
	seatHeader   = "Antedeck-Seat"
	hostHeader   = "Antedeck-Host"
	maxBodyBytes = 256 << 10
)

// route answers a request, or gives the error to answer it with.
type route func(http.ResponseWriter, *http.Request, room.Keys) error

// refusal is an error with the status that says what kind it is.
type refusal struct {
	status int
	text   string
}

func (r refusal) Error() string { return r.text }

type failure struct {
	Error string `json:"error"`
}

type joined struct {
	Token string `json:"token"`
}

func (s *Server) api(answer route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		keys := room.Keys{Seat: r.Header.Get(seatHeader), Host: r.Header.Get(hostHeader), For: r.URL.Query().Get("for")}
		err := checkOrigin(r)
		if err == nil {
			err = s.rates.spend(s.allowanceOf(r, keys))
		}
		if err == nil {
			err = answer(w, r, keys)
		}
		if err != nil {
			reply(w, statusOf(err), failure{err.Error()})
		}
	})
}

func statusOf(err error) int {
	if refused, ok := errors.AsType[refusal](err); ok {
		return refused.status
	}
	switch {
	case errors.Is(err, room.ErrNotHost), errors.Is(err, room.ErrNoSeat), errors.Is(err, table.ErrNotAllowed):
		return http.StatusForbidden
	case errors.Is(err, table.ErrStale), errors.Is(err, room.ErrNameTaken):
		return http.StatusConflict
	case errors.Is(err, table.ErrClosed), errors.Is(err, table.ErrNotSaved):
		return http.StatusServiceUnavailable
	}
	return http.StatusUnprocessableEntity
}

func reply[T room.State | joined | failure](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	if status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "1")
	}
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // The phone has gone, and will ask again.
}

func read[T room.Joiner | room.Move | room.Command](w http.ResponseWriter, r *http.Request) (body T, err error) {
	// A form on another site cannot send this type, and a script there must ask first and is refused.
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		return body, refusal{http.StatusUnsupportedMediaType, "send JSON, with Content-Type: application/json"}
	}
	text, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, tooBig := errors.AsType[*http.MaxBytesError](err); tooBig {
		return body, refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("a request holds at most %d KB; send less", maxBodyBytes>>10)}
	}
	if err == nil {
		err = json.Unmarshal(text, &body)
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = fmt.Errorf("%q cannot be that %s", mistyped.Field, mistyped.Value)
	}
	if err != nil {
		return body, refusal{http.StatusBadRequest, "the request cannot be read: " + err.Error()}
	}
	return body, nil
}

func (s *Server) state(w http.ResponseWriter, _ *http.Request, keys room.Keys) error {
	reply(w, http.StatusOK, s.room.State(keys))
	return nil
}

func (s *Server) join(w http.ResponseWriter, r *http.Request, _ room.Keys) error {
	joiner, err := read[room.Joiner](w, r)
	if err != nil {
		return err
	}
	if err := s.rates.spend("joins from "+addressOf(r.RemoteAddr), joinRate); err != nil {
		return err
	}
	token, err := s.room.Join(joiner)
	if err == nil {
		reply(w, http.StatusOK, joined{token})
	}
	return err
}

// command answers with the new state, so that a phone whose stream has died still sees its own move.
func command[T room.Move | room.Command](in *room.Room, do func(room.Keys, T) error) route {
	return func(w http.ResponseWriter, r *http.Request, keys room.Keys) error {
		body, err := read[T](w, r)
		if err == nil {
			err = do(keys, body)
		}
		if err == nil {
			reply(w, http.StatusOK, in.State(keys))
		}
		return err
	}
}
