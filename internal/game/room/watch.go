package room

import "context"

// Watch sends the JSON of the keys' State at once and after each change, until ctx
// ends or the room closes, and then closes the channel. A slow reader delays nobody
// and only skips ahead. A member counts as there while their phone watches.
func (r *Room) Watch(ctx context.Context, keys Keys) <-chan []byte {
	r.mu.Lock()
	p := r.hear(r.now.Load().identify(keys).name)
	p.watching++
	r.mu.Unlock()

	states := make(chan []byte)
	go func() {
		defer close(states)
		for seen := r.look(keys); !seen.closed && ctx.Err() == nil; seen = r.look(keys) {
			r.follow(ctx, keys, seen, states)
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		p.watching--
	}()
	return states
}

// follow sends the state at each change to the game that was seen, until the room itself changes.
func (r *Room) follow(ctx context.Context, keys Keys, seen sight, states chan<- []byte) {
	var moved <-chan struct{}
	if seen.table != nil {
		var cancel func()
		moved, cancel = seen.table.Subscribe(seen.who.viewer)
		defer cancel()
		<-moved
	}
	for {
		select {
		case states <- r.JSON(keys):
		case <-ctx.Done():
			return
		}
		select {
		case _, running := <-moved:
			if !running {
				moved = nil
			}
		case <-seen.changed:
			return
		case <-ctx.Done():
			return
		}
	}
}
