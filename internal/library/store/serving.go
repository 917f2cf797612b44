package store

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// ServedError refuses a second game night on one library.
type ServedError struct {
	// URL is where the first one is served. It is empty while that is still starting.
	URL string
}

func (e *ServedError) Error() string {
	return fmt.Sprintf("this library is already being served at %s; use that table, or stop it first. "+
		"For a second table, name another library with --library and choose another address with --addr",
		cmp.Or(e.URL, "an address that it has yet to print"))
}

// ClaimServing makes this process the only one that serves the library, or
// gives a *ServedError. The system ends the claim with the process, so a crash leaves none behind.
func (l *Library) ClaimServing(url string) (release func(), err error) {
	path, err := filepath.EvalSymlinks(l.path)
	if err != nil {
		return nil, err
	}
	// The address has a file of its own, because Windows lets nobody read a locked one.
	// The lock's file stays, because removing it would let two processes lock one each.
	lock, note := flock.New(path+".serve-lock"), path+".serve-url"
	locked, err := lock.TryLock()
	if err != nil {
		return nil, withAdvice(err)
	}
	if !locked {
		first, _ := os.ReadFile(note)
		return nil, &ServedError{string(first)}
	}
	// Without the note, a second server is refused all the same.
	_ = os.WriteFile(note, []byte(url), 0o600)
	return func() {
		_ = os.Remove(note)
		_ = lock.Unlock()
	}, nil
}
