package web

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/antedeck/antedeck/internal/game/room"
)

const (
	// A page that hears nothing for two heartbeats knows that its stream has died.
	heartbeat = 2 * time.Second
	// Some builds of WebKit keep a stream's chunk from the page until the next
	// comes, so a comment follows each burst of events this soon.
	nudgeAfter  = 30 * time.Millisecond
	writeWithin = 8 * time.Second
	// A server cannot tell a sleeping phone from a quiet one, so each stream
	// ends by itself, and a phone that is awake opens the next.
	streamLife = 30 * time.Second
)

// events sends the whole state at each change, as server-sent events.
func (s *Server) events(w http.ResponseWriter, r *http.Request, keys room.Keys) error {
	who, most := s.room.Who(keys), maxStreamsEach
	if who == "" {
		most = maxPublicStreams
	}
	if !s.streams.add(who, most) {
		return room.ErrBusy
	}
	defer s.streams.remove(who)

	ctx, cancel := context.WithTimeout(r.Context(), streamLife)
	defer cancel()
	beats := time.NewTimer(heartbeat)
	defer beats.Stop()
	w.Header().Set("Content-Type", "text/event-stream")
	for states, open := s.room.Watch(ctx, keys), true; open; {
		select {
		case state, more := <-states:
			open = more && push(w, "data: ", state) == nil
			beats.Reset(nudgeAfter)
		case <-beats.C:
			open = push(w, ":", nil) == nil
			beats.Reset(heartbeat)
		}
	}
	return nil
}

func push(w http.ResponseWriter, field string, data []byte) error {
	control := http.NewResponseController(w)
	if err := control.SetWriteDeadline(time.Now().Add(writeWithin)); err != nil {
		return err
	}
	if _, err := fmt.Fprintf(w, "%s%s\n\n", field, data); err != nil {
		return err
	}
	return control.Flush()
}
