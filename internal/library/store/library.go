// Package store is the SQLite library of decks and saved games.
package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// busyMilliseconds is how long to wait for another program. A table of players should hear of it sooner than later.
const busyMilliseconds = "4000"

// Library is an open library file. It is safe for concurrent use, also
// beside other processes.
type Library struct {
	db   *sql.DB
	path string
}

// Open opens the library at path, making or upgrading it as needed. A file
// that is no library, or one from a newer release, is refused and left as it was.
func Open(path string) (*Library, error) {
	library, err := open(path)
	if err != nil {
		return nil, fmt.Errorf("library %s: %w", path, withAdvice(err))
	}
	return library, nil
}

func open(path string) (*Library, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := checkHeader(path); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	db, err := sql.Open(driverName, dataSource(path))
	if err != nil {
		return nil, err
	}
	library := &Library{db: db, path: path}
	if err := library.migrate(migrations()); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return library, nil
}

// dataSource keeps SQLite's rollback journal rather than WAL, so that a copy
// of the one file holds every commit.
func dataSource(path string) string {
	source := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: driverOptions,
	}
	return source.String()
}

// Path is the library's file.
func (l *Library) Path() string {
	return l.path
}

// Close releases the file.
func (l *Library) Close() error {
	return l.db.Close()
}

// write runs work in one transaction: all of it is stored, or none.
func (l *Library) write(work func(*sql.Tx) error) error {
	tx, err := l.db.Begin()
	if err != nil {
		return withAdvice(err)
	}
	defer func() { _ = tx.Rollback() }()
	if err := work(tx); err != nil {
		return withAdvice(err)
	}
	return withAdvice(tx.Commit())
}

// withAdvice adds the cure to SQLite's terse errors. It goes by their words,
// which both drivers share.
func withAdvice(err error) error {
	if err == nil || errors.Is(err, errElsewhere) {
		return err
	}
	says := func(words string) bool { return strings.Contains(err.Error(), words) }
	switch {
	case errors.Is(err, fs.ErrPermission), says("readonly database"), says("unable to open database file"):
		return fmt.Errorf("%w; make the library and its folder writable, or %w", err, errElsewhere)
	case says("disk image is malformed"):
		return fmt.Errorf("%w; the library is damaged or cut short, so put back a copy of it, or %w", err, errElsewhere)
	case says("database is locked"):
		return fmt.Errorf("%w; nothing was changed; try again, close the program that is holding the library, or %w",
			err, errElsewhere)
	}
	return err
}

var errElsewhere = errors.New("name another with --library or ANTEDECK_LIBRARY")
