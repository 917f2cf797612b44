package safefile

import (
	"crypto/rand"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"syscall"

	"github.com/gofrs/flock"
)

// Draft is a hidden folder in which files are made before they are moved into place.
// It is removed on Ctrl-C and the like. If its program is killed outright, the next Draft beside it removes it.
type Draft struct {
	// Folder is empty at first.
	Folder string

	root string
	// lock shows other programs that the draft is in use.
	lock    *flock.Flock
	moving  sync.Mutex
	signals chan os.Signal
}

var draftName = regexp.MustCompile(`^\.antedeck-[A-Z2-7]{26}\.tmp$`)

// NewDraft makes a draft in a folder. The caller must Close it.
func NewDraft(parent string) (*Draft, error) {
	removeAbandoned(parent)
	root := filepath.Join(parent, ".antedeck-"+rand.Text()+".tmp")
	d := &Draft{Folder: filepath.Join(root, "files"), root: root, lock: lockOf(root), signals: make(chan os.Signal, 1)}
	signal.Notify(d.signals, os.Interrupt, syscall.SIGTERM)
	// Under nohup, a hang-up is to be ignored.
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(d.signals, syscall.SIGHUP)
	}
	err := os.Mkdir(root, 0o777)
	if err == nil {
		// A disk that has no locks only goes unswept.
		_ = d.lock.Lock()
		err = os.Mkdir(d.Folder, 0o777)
	}
	if err != nil {
		d.Close()
		return nil, err
	}
	go d.removeIfInterrupted()
	return d, nil
}

func lockOf(root string) *flock.Flock {
	return flock.New(filepath.Join(root, "lock"))
}

func removeAbandoned(parent string) {
	entries, _ := os.ReadDir(parent) // Making the new draft reports a bad folder.
	for _, entry := range entries {
		if !entry.IsDir() || !draftName.MatchString(entry.Name()) {
			continue
		}
		root := filepath.Join(parent, entry.Name())
		// Until a draft has its Folder, its maker may be about to lock it.
		if _, err := os.Stat(filepath.Join(root, "files")); err != nil {
			continue
		}
		lock := lockOf(root)
		if abandoned, _ := lock.TryLock(); abandoned {
			remove(root, lock)
		}
	}
}

// remove unlocks first, since Windows deletes no open file.
func remove(root string, lock *flock.Flock) {
	_ = lock.Unlock()
	// os.RemoveAll needs a way of deleting that Wine lacks.
	var paths []string
	_ = filepath.WalkDir(root, func(path string, _ fs.DirEntry, _ error) error {
		paths = append(paths, path)
		return nil
	})
	for _, path := range slices.Backward(paths) {
		_ = os.Remove(path)
	}
}

func (d *Draft) removeIfInterrupted() {
	const interrupted = 130
	if _, caught := <-d.signals; caught {
		d.moving.Lock()
		remove(d.root, d.lock)
		os.Exit(interrupted)
	}
}

// Finish calls move, which puts the files in place. Ctrl-C waits for it.
func (d *Draft) Finish(move func() error) error {
	d.moving.Lock()
	defer d.moving.Unlock()
	return move()
}

// Close removes what is left of the draft.
func (d *Draft) Close() {
	remove(d.root, d.lock)
	signal.Stop(d.signals)
	close(d.signals)
}
