package room

import "context"

// Watch sends the keys' State at once and after each change, until ctx ends
// or the room closes, and then closes the channel. A slow reader delays nobody
// and only skips ahead. A member counts as there while their phone watches.
func (r *Room) Watch(ctx context.Context, keys Keys) <-chan State {
	r.mu.Lock()
	p := r.hear(r.saved.identify(keys).name)
	p.watching++
	r.mu.Unlock()

	states := make(chan State)
	go func() {
		defer close(states)
		for open := true; open && ctx.Err() == nil; {
			seen := r.look(keys)
			if open = !seen.closed; open {
				seen.follow(ctx, states)
			}
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		p.watching--
	}()
	return states
}

// follow sends the state at each change to its game, until the room itself changes.
func (s sight) follow(ctx context.Context, states chan<- State) {
	var moved <-chan struct{}
	if s.table != nil {
		var cancel func()
		moved, cancel = s.table.Subscribe(s.viewer)
		defer cancel()
		<-moved
	}
	for {
		state := s.withGame()
		select {
		case <-s.changed:
			return // The keys may have lost their seat since the look.
		default:
		}
		select {
		case states <- state:
		case <-ctx.Done():
			return
		}
		select {
		case _, running := <-moved:
			if !running {
				moved = nil
			}
		case <-s.changed:
			return
		case <-ctx.Done():
			return
		}
	}
}
