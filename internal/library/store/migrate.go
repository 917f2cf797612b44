package store

import (
	"bytes"
	"database/sql"
	"embed"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// applicationID marks a SQLite file as a library. It spells "Ante".
const applicationID = 0x416e7465

//go:embed migrations/*.sql
var migrationFiles embed.FS

var errNotALibrary = fmt.Errorf("this file is not an antedeck library, so it was left alone; %w", errElsewhere)

// migrations are the scripts in order. A library's version is how many it has had.
func migrations() []string {
	// Reading embedded files cannot fail.
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql")
	scripts := make([]string, len(names))
	for i, name := range names {
		script, _ := migrationFiles.ReadFile(name)
		scripts[i] = string(script)
	}
	return scripts
}

// checkHeader looks without SQLite, which may write to a database that it only opens.
func checkHeader(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errNotALibrary
	case info.Size() == 0:
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	const versionAt, applicationAt, headerSize = 60, 68, 100
	header := make([]byte, headerSize)
	_, err = io.ReadFull(file, header)
	if err != nil || !bytes.HasPrefix(header, []byte("SQLite format 3\x00")) || binary.BigEndian.Uint32(header[applicationAt:]) != applicationID {
		return errNotALibrary
	}
	return checkVersion(int(binary.BigEndian.Uint32(header[versionAt:])), len(migrations()))
}

func checkVersion(version, newest int) error {
	if version > newest {
		return fmt.Errorf("it was made by a newer antedeck (library version %d; this release knows %d), so it was left alone; install a newer release", version, newest)
	}
	return nil
}

// migrate runs the missing scripts in one transaction, so a library is never half upgraded.
func (l *Library) migrate(scripts []string) error {
	var version int
	if err := l.db.QueryRow("PRAGMA user_version").Scan(&version); err != nil || version == len(scripts) {
		return err
	}
	return l.write(func(tx *sql.Tx) error {
		// Another process may have upgraded it while this one waited for the lock.
		if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
			return err
		}
		if err := checkVersion(version, len(scripts)); err != nil {
			return err
		}
		for ; version < len(scripts); version++ {
			if _, err := tx.Exec(scripts[version]); err != nil {
				return fmt.Errorf("upgrading to version %d: %w", version+1, err)
			}
		}
		_, err := tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, version))
		return err
	})
}
