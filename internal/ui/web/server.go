// Package web serves a game night to phones and a big screen, over plain HTTP
// on the local network. The pages are embedded, and show what package room gives them.
package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"os"
	"slices"
	"time"

	"github.com/antedeck/antedeck/internal/game/room"
	"github.com/antedeck/antedeck/internal/library/store"
	"github.com/antedeck/antedeck/internal/ui/lan"
)

const (
	requestTimeout = 15 * time.Second
	maxHeaderBytes = 32 << 10
	// stopWithin is how long a request in progress may hold up Ctrl-C.
	stopWithin = 300 * time.Millisecond
)

// Server is a room with its pages and routes.
type Server struct {
	room     *room.Room
	listener net.Listener
	bound    netip.AddrPort
	// names are the host names, beside IP addresses, that requests may be addressed to.
	names   []string
	rates   rates
	streams tally
	// release lets another process serve the library.
	release func()
}

// New opens the room and readies it for the listener, which Run closes.
// advertise, if set, is the HOST or HOST:PORT to show to phones.
// If another process serves the library, the error is a *store.ServedError.
func New(listener net.Listener, advertise string, library *store.Library, options room.Options) (*Server, error) {
	bound, err := netip.ParseAddrPort(listener.Addr().String())
	if err != nil {
		return nil, err
	}
	options.URLs = func() []string { return lan.URLs(bound, advertise, lan.Interfaces) }
	s := &Server{listener: listener, bound: bound, names: []string{"localhost", lan.HostName(advertise)}}
	if own, err := os.Hostname(); err == nil {
		s.names = append(s.names, lan.HostName(own), lan.HostName(own)+".local")
	}
	s.names = slices.DeleteFunc(s.names, func(name string) bool { return name == "" })
	s.release, err = library.ClaimServing(options.URLs()[0])
	if err != nil {
		return nil, err
	}
	s.room, err = room.Open(library, options)
	if err != nil {
		s.release()
		return nil, err
	}
	return s, nil
}

// HostLink opens the host's page on this computer. It holds the host's token.
func (s *Server) HostLink() string {
	return lan.OwnURL(s.bound) + "/host#" + s.room.HostToken()
}

// Run serves until ctx ends, and then saves and closes the room.
func (s *Server) Run(ctx context.Context) error {
	server := &http.Server{
		Handler: s.handler(), ConnState: limitConnections(), MaxHeaderBytes: maxHeaderBytes,
		ReadTimeout: requestTimeout, WriteTimeout: requestTimeout, IdleTimeout: requestTimeout,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	err = errors.Join(err, s.room.Close())
	s.release()
	soon, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopWithin)
	defer cancel()
	if server.Shutdown(soon) != nil {
		_ = server.Close()
	}
	return err
}

func (s *Server) handler() http.Handler {
	mux := http.NewServeMux()
	s.routePages(mux)
	mux.Handle("GET /api/state", s.api(s.state))
	mux.Handle("GET /api/events", s.api(s.events))
	mux.Handle("POST /api/join", s.api(s.join))
	mux.Handle("POST /api/move", s.api(command(s, s.room.Move)))
	mux.Handle("POST /api/room", s.api(command(s, s.room.Do)))
	mux.Handle("POST /api/read", s.api(s.readGuess))
	mux.HandleFunc("GET "+room.MediaPath+"{id}", s.media)
	return s.guard(mux)
}
