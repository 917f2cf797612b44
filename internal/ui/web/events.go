package web

import (
	"context"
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
	// Unchunked, an event is one write to the socket and not three.
	w.Header().Set("Transfer-Encoding", "identity")
	changes := s.room.Watch(ctx, keys)
	var event []byte
	for {
		select {
		case _, open := <-changes:
			if !open {
				return nil
			}
			event = s.room.AppendJSON(append(event[:0], "data: "...), keys)
			beats.Reset(nudgeAfter)
		case <-beats.C:
			event = append(event[:0], ':')
			beats.Reset(heartbeat)
		}
		event = append(event, "\n\n"...)
		if push(w, event) != nil {
			return nil // The page has gone, and will ask again.
		}
	}
}

func push(w http.ResponseWriter, event []byte) error {
	control := http.NewResponseController(w)
	if err := control.SetWriteDeadline(time.Now().Add(writeWithin)); err != nil {
		return err
	}
	if _, err := w.Write(event); err != nil {
		return err
	}
	return control.Flush()
}
