package room

import "context"

// Watch signals at once and after each change to the keys' State, until ctx
// ends or the room closes, and then closes the channel. A slow reader delays nobody
// and only skips ahead. A member counts as there while their phone watches.
func (r *Room) Watch(ctx context.Context, keys Keys) <-chan struct{} {
	r.mu.Lock()
	p := r.hear(r.now.Load().identify(keys).name)
	p.watching++
	r.mu.Unlock()

	changes := make(chan struct{})
	go func() {
		defer close(changes)
		for seen := r.look(keys); !seen.closed && ctx.Err() == nil; seen = r.look(keys) {
			seen.follow(ctx, changes)
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		p.watching--
	}()
	return changes
}

// follow signals at each change to the game that was seen, until the room itself changes.
func (s sight) follow(ctx context.Context, changes chan<- struct{}) {
	var moved <-chan struct{}
	if s.table != nil {
		var cancel func()
		moved, cancel = s.table.Subscribe(s.who.viewer)
		defer cancel()
		<-moved
	}
	for {
		select {
		case changes <- struct{}{}:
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
