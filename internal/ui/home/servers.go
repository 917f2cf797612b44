package home

import (
	"context"
	"net"
)

// job is one server: the game night, the referee, or the editor of one deck.
type job struct{ kind, deck string }

type server struct {
	// deck is what it was started with.
	deck, link string
	cancel     context.CancelFunc
	stopped    <-chan error
}

// starter starts a server in the background, to run until ctx ends.
type starter func(ctx context.Context) (link string, stopped <-chan error, err error)

// ensure gives the link of a job's server for a deck, in place of the one that it had for another.
func (h *Home) ensure(j job, deck string, start starter) (link string, err error) {
	if s := h.running[j]; s != nil && s.deck == deck {
		return s.link, nil
	}
	if err := h.stop(j); err != nil {
		return "", err
	}
	ctx, cancel := context.WithCancel(context.Background())
	link, stopped, err := start(ctx)
	if err != nil {
		cancel()
		return "", err
	}
	h.running[j] = &server{deck, link, cancel, stopped}
	return link, nil
}

func (h *Home) stop(j job) error {
	s := h.running[j]
	if s == nil {
		return nil
	}
	delete(h.running, j)
	s.cancel()
	return <-s.stopped
}

func inBackground(serve func() error) <-chan error {
	stopped := make(chan error, 1)
	go func() { stopped <- serve() }()
	return stopped
}

// listenForPhones prefers a command's usual port, where phones from an earlier start will look.
func (h *Home) listenForPhones(usual string) (net.Listener, error) {
	if listener, err := net.Listen("tcp", h.host+usual); err == nil {
		return listener, nil
	}
	return net.Listen("tcp", h.host+":0")
}
