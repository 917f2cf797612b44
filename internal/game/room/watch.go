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
			select {
			case changes <- struct{}{}:
				seen.awaitChange(ctx)
			case <-ctx.Done():
			}
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		p.watching--
	}()
	return changes
}

func (s sight) awaitChange(ctx context.Context) {
	var moved <-chan struct{}
	if s.game != nil {
		moved = s.game.Changed()
	}
	select {
	case <-moved:
	case <-s.changed:
	case <-ctx.Done():
	}
}
